#pragma once

/// The territory campaign's small value types.

#include <cstdint>
#include <vector>

#include <campaign/id.hpp>

namespace campaign::territory {

using PlayerId = Id<struct PlayerTag>;
using TerritoryId = Id<struct TerritoryTag>;

/// Where a side of a battle is meant, "no player" is the natives.
inline constexpr PlayerId natives{};

/// One thing that a player can spend an action on.
struct Action {
    enum class Kind : std::uint8_t { pin, reinforce };

    Kind kind{};
    TerritoryId at;

    bool operator==(const Action&) const = default;
};

/// How a player uses their Shrines and Cities for a round. A default-made one declares nothing.
struct Declaration {
    /// The Shrines given to each.
    int lemures = 0;
    int command = 0;
    /// The battles that get a City's points.
    std::vector<TerritoryId> cities{};

    bool operator==(const Declaration&) const = default;
};

}  // namespace campaign::territory
