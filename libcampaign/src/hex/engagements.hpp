#pragma once

#include <vector>

#include "hex/events.hpp"

namespace campaign::hex {

/// B1: who fights whom, as the armies stand. Sorted.
[[nodiscard]] std::vector<Pairing> pairings_of(const State& state);

/// B1 to B4: records an `Engaged` for each pairing, then a `BattleJoined` for each battle of several.
void set_up_engagements(const State& state, Events& events);

}  // namespace campaign::hex
