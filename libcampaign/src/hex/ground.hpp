#pragma once

#include <algorithm>

#include "hex/logistics.hpp"

namespace campaign::hex {

/// G2 to G4: what it costs to enter a passable hex this season, on a kingdom's lines or off them.
[[nodiscard]] inline Mp entry_cost(const State& state, bool on_lines, HexId hex) {
    const MovementRules& rules = state.rules().movement;
    const Cell& cell = state.board->cell(hex);
    Mp cost;
    if (cell.road) {
        cost = on_lines ? rules.road_on_lines : rules.road_off_lines;
    } else {
        cost = state.rules().terrains[cell.terrain].cost[state.season];
        if (cell.river && !cell.structure) {
            cost = cost + state.this_season().river_cost;
        }
    }
    return std::clamp(cost, rules.least_cost, rules.most_cost);
}

[[nodiscard]] inline Mp entry_cost(const State& state, const Lines& lines, HexId hex) {
    return entry_cost(state, lines.contains(hex), hex);
}

/// M1: the budget of each kingdom's armies.
[[nodiscard]] Table<KingdomId, Mp> budgets_of(const State& state);

}  // namespace campaign::hex
