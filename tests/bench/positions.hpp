#pragma once

#include <vector>

#include <campaign/campaign.hpp>

#include "io/node.hpp"

namespace campaign::bench {

/// A state of the hex game, and the structured input of a whole round.
struct Position {
    State state;
    Node input;
};

/// Rounds 4 to 8 of bots' campaigns on `winter-kings`: the first 64 in which all 12 armies have moves to make.
[[nodiscard]] const std::vector<Position>& mid_campaign();

enum class Kingdoms : bool { same, copied };

/// The position ten times over, five across and two down, with ten times the armies. Each copy's armies and holdings
/// belong to the same three kingdoms, or to three of its own.
[[nodiscard]] Position tenfold(const Position& position, Kingdoms kingdoms);

}  // namespace campaign::bench
