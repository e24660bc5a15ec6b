#pragma once

#include "hex/battles.hpp"

namespace campaign::hex {

/// A3 to A5: structures change hands, and score.
void change_control(State& state, const Records& records, Events& events);

}  // namespace campaign::hex
