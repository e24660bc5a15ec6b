#include "hex/supply.hpp"

#include "hex/ground.hpp"

namespace campaign::hex {

bool Supply::reaches(const Army& army) {
    const Lines& lines = lines_.of(army.kingdom);
    if (!lines.exist() || lines.contains(army.at)) {
        return lines.exist();
    }
    if (!unseen_) {
        unseen_.emplace(state_.grid());
    }
    const bool found = search(lines, army.at);
    for (const auto& [hex, spent] : arrivals_) {
        unseen_->forget(hex);
    }
    return found;
}

/// A hex costs the same from every side, so the first way into it is the cheapest.
bool Supply::search(const Lines& lines, HexId from) {
    constexpr std::size_t ordinary_count = 192;
    const Mp reach = state_.rules().battles.supply_reach;
    Frontier frontier{reach, ordinary_count};
    arrivals_.reserve(ordinary_count);
    arrivals_.assign(1, {from, Mp{}});
    frontier.add({}, true);
    unseen_->hide(from);
    bool found = false;
    for (std::uint32_t index = frontier.take(); index != Frontier::none && !found; index = frontier.take()) {
        const auto [hex, spent] = arrivals_[index];
        for (const auto [move, next] : unseen_->around(hex)) {
            const bool passable = state_.board->cell(next).passable;
            const Mp total = passable ? spent + entry_cost(state_, lines, next) : spent;
            const bool in_reach = passable && total <= reach;
            found |= in_reach && lines.contains(next);
            arrivals_.emplace_back(next, total);
            frontier.add(total, in_reach);
        }
    }
    return found;
}

}  // namespace campaign::hex
