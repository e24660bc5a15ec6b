#include "hex/ground.hpp"

#include <functional>
#include <queue>

namespace campaign::hex {

Table<KingdomId, Mp> budgets_of(const State& state) {
    Table<KingdomId, Mp> budgets(state.vp.size(), state.this_season().budget);
    for (const StructureId structure : state.owner.ids()) {
        if (const KingdomId owner = state.owner[structure]) {
            budgets[owner] = budgets[owner] + state.board->type_of(structure).extra_mp;
        }
    }
    return budgets;
}

bool is_supplied(const State& state, const Lines& lines, HexId from) {
    if (!lines.exist()) {
        return false;
    }
    if (lines.contains(from)) {
        return true;
    }
    using Arrival = std::pair<Mp, HexId>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> frontier;
    // A hex costs the same from every side, so the first way into it is the cheapest.
    Table<HexId, bool> seen(state.grid().size());
    seen[from] = true;
    for (frontier.emplace(Mp{}, from); !frontier.empty();) {
        const auto [spent, hex] = frontier.top();
        frontier.pop();
        for (const HexId next : state.grid().neighbours(hex)) {
            if (!next || seen[next] || !state.board->cell(next).passable) {
                continue;
            }
            seen[next] = true;
            const Mp total = spent + entry_cost(state, lines, next);
            if (total > state.rules().battles.supply_reach) {
                continue;
            }
            if (lines.contains(next)) {
                return true;
            }
            frontier.emplace(total, next);
        }
    }
    return false;
}

}  // namespace campaign::hex
