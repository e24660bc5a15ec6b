#pragma once

/// The hex campaign's small value types.

#include <compare>
#include <cstdint>
#include <vector>

#include <campaign/id.hpp>

namespace campaign::hex {

using ArmyId = Id<struct ArmyTag>;
using KingdomId = Id<struct KingdomTag>;
using StructureId = Id<struct StructureTag>;

/// A hex by the numbers that the map prints.
struct Coord {
    int column = 0;
    int row = 0;

    constexpr auto operator<=>(const Coord&) const = default;
};

/// One move of an order. Its value is the number that players write.
enum class Move : std::uint8_t {
    wait = 0,
    north_east = 2,
    south_east = 4,
    south = 6,
    south_west = 8,
    north_west = 10,
    north = 12
};

/// An army's order for a round. An empty one holds.
using Moves = std::vector<Move>;

/// Movement points, counted in halves so that they are exact.
struct Mp {
    int halves = 0;

    [[nodiscard]] static constexpr Mp whole(int points) { return {2 * points}; }
    constexpr auto operator<=>(const Mp&) const = default;
    friend constexpr Mp operator+(Mp left, Mp right) { return {left.halves + right.halves}; }
    friend constexpr Mp operator-(Mp left, Mp right) { return {left.halves - right.halves}; }
};

/// Why an army stopped.
enum class Halt : std::uint8_t { done, impassable, out_of_mp, blocked, zoc };

}  // namespace campaign::hex
