#pragma once

#include <vector>

#include "hex/events.hpp"

namespace campaign::hex {

/// M5: ranks two or more armies that are due into `hex` on one tick. The first contender gets the claim, unless the
/// contest is decided by `nobody`. `holder` is the army that really stands in the hex on this tick, if any.
[[nodiscard]] Contested judge_contest(const State& state, HexId hex, ArmyId holder, Mp clock,
                                      std::vector<Contender> contenders);

}  // namespace campaign::hex
