#pragma once

#include <span>
#include <vector>

#include "hex/events.hpp"

namespace campaign::hex {

/// B1: who fights whom, as the armies stand. Sorted.
[[nodiscard]] std::vector<Pairing> pairings_of(const State& state);

/// B3 and B4: the forces and the ground of each of the round's pairings.
[[nodiscard]] std::vector<Engaged> engagements_of(const State& state, std::span<const Pairing> pairings);

/// B1 to B4: records an `Engaged` for each pairing, then a `BattleJoined` for each battle of several.
void set_up_engagements(const State& state, Events& events);

}  // namespace campaign::hex
