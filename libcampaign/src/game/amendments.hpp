#pragma once

#include <vector>

#include "game/engine.hpp"

namespace campaign {

/// The state that a round's inputs are read against: with the rules and the map that its rulings bring, and with any
/// new names reserved. Fills in the `amendment` of each `rules` and `map` ruling.
[[nodiscard]] State amended(State state, std::vector<RulingText>& rulings);

}  // namespace campaign
