#pragma once

#include "territory/game.hpp"

namespace campaign::territory {

/// P1, T1, D1: those who take part in the state's phase, by most territories, with ties rolled off. Records the rolls
/// and the order.
[[nodiscard]] std::vector<OrderSet::Seat> order_of_play(const State& state, RuleId rule, Context& context);

}  // namespace campaign::territory
