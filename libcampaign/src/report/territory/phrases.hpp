#pragma once

/// How reports name the territory campaign's things.

#include <string>
#include <vector>

#include <fmt/core.h>

#include "report/document.hpp"
#include "report/english.hpp"
#include "territory/events.hpp"

namespace campaign::territory {

/// A player's name, or `the natives`.
[[nodiscard]] inline std::string side_name(const State& state, PlayerId side) {
    return side == natives ? "the natives" : state.name(side);
}

/// `Red`, or `Red (Faustina)`.
[[nodiscard]] inline std::string with_player(const State& state, PlayerId side) {
    const std::string player = side == natives ? "" : (*state.roster)[side].player;
    return state.name(side) + (player.empty() ? "" : " (" + player + ")");
}

/// `A, B or C`
[[nodiscard]] inline std::string one_of(const State& state, const Territories& choices) {
    return listed(names_of(state, choices), "or");
}

[[nodiscard]] inline std::string count_of_territories(int count) { return counted(count, "territory", "territories"); }

}  // namespace campaign::territory
