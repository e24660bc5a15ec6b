#pragma once

#include <span>
#include <vector>

#include "hex/battles.hpp"

namespace campaign::hex {

/// A2: each army that won all its battles and has a hex to advance into, in name order.
[[nodiscard]] std::vector<AdvanceOffered> advances_open(const State& state, const Records& records,
                                                        std::span<const Retreated> retreats);

/// A2: what comes of each advance order, in name order.
[[nodiscard]] std::vector<AdvanceRuled> rule_on_advances(const State& state, const Records& records,
                                                         std::span<const AdvanceOffered> open,
                                                         const ByArmy<Advance>& orders);

}  // namespace campaign::hex
