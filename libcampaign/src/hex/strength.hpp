#pragma once

#include "hex/battles.hpp"

namespace campaign::hex {

/// A6 and A7: recovery, losses and elimination, after control has changed from `owners_at_start`.
void update_strengths(State& state, const Records& records, const Table<StructureId, KingdomId>& owners_at_start,
                      Events& events);

}  // namespace campaign::hex
