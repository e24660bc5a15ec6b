#pragma once

#include "hex/events.hpp"

namespace campaign::hex {

/// M1 to M8: carries out `state.notes.orders`, all armies at once. It changes where they stand and what they have
/// spent, and starts the round's footsteps. It records each `Contested` hex, then a `Marched` for every army.
void march(State& state, Events& events);

}  // namespace campaign::hex
