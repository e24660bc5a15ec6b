#include "hex/contest.hpp"

#include <tuple>

namespace campaign::hex {

Contested judge_contest(const State& state, HexId hex, ArmyId holder, Mp clock, std::vector<Contender> contenders) {
    const auto is_returning = [&](const Contender& contender) { return contender.army == holder; };
    const auto key = [&](const Contender& contender) {
        return std::tuple{!is_returning(contender), contender.entry_cost, contender.cost_from};
    };
    std::sort(contenders.begin(), contenders.end(), [&](const Contender& a, const Contender& b) {
        return std::pair{key(a), a.army} < std::pair{key(b), b.army};
    });

    const Contender best = contenders[0];
    const auto tied_end = std::find_if(contenders.begin(), contenders.end(),
                                       [&](const Contender& other) { return key(other) != key(best); });
    const bool enemies_tie = std::any_of(contenders.begin(), tied_end, [&](const Contender& other) {
        return state.armies[other.army].kingdom != state.armies[best.army].kingdom;
    });

    using By = Contested::By;
    By by = By::name;
    if (is_returning(best)) {
        by = By::own_hex;
    } else if (best.entry_cost != contenders[1].entry_cost) {
        by = By::entry_cost;
    } else if (best.cost_from != contenders[1].cost_from) {
        by = By::cost_from;
    } else if (enemies_tie && state.options().hex_tie == HexTie::nobody) {
        by = By::nobody;
    } else if (enemies_tie) {
        std::stable_sort(contenders.begin(), tied_end, [&](const Contender& a, const Contender& b) {
            return state.grid().north_then_west(a.from) < state.grid().north_then_west(b.from);
        });
        by = contenders[0].from == contenders[1].from ? By::name : By::north_west;
    }
    return {hex, clock, std::move(contenders), by};
}

}  // namespace campaign::hex
