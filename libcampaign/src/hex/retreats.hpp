#pragma once

#include <vector>

#include "hex/battles.hpp"

namespace campaign::hex {

/// A1: where each army that must retreat goes, in name order. Refuses a named hex that the rule does not allow.
[[nodiscard]] std::vector<Retreated> plan_retreats(const State& state, const Records& records,
                                                   const ByArmy<Coord>& named);

}  // namespace campaign::hex
