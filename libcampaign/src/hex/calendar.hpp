#pragma once

#include "hex/events.hpp"

namespace campaign::hex {

/// A8 and A9: ends the campaign, or opens the next round.
void close_round(State& state, Dice& dice, Events& events);

}  // namespace campaign::hex
