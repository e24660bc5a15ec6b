#pragma once

#include <optional>

#include "territory/events.hpp"

namespace campaign::territory {

/// T2 to T5, R7: what forbids an action, if anything. `ways` are the player's.
[[nodiscard]] std::optional<Obstacle> obstacle_to(const State& state, PlayerId player, Action action,
                                                  const Table<TerritoryId, Way>& ways);

/// Whom a legal pin would meet: see `Target::against`.
[[nodiscard]] PlayerId holder_of(const State& state, TerritoryId at);

}  // namespace campaign::territory
