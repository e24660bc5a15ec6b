#pragma once

/// Where an army can go on what is publicly known: that is, if every other army holds.

#include <cstdint>
#include <optional>
#include <vector>

#include "hex/events.hpp"
#include "hex/logistics.hpp"

namespace campaign::hex {

/// The cheapest way into one hex.
struct Arrival {
    HexId hex;
    Mp cost;
    /// The arrival that it steps from, and the step. The army's own hex has neither.
    std::uint32_t previous = 0;
    Move step = Move::wait;
    /// M6: another army stands there, so this one cannot end its march there.
    bool filled = false;
    /// M7: it is in an enemy's zone, so an army that lands there halts.
    bool hostile = false;
};

/// The army's own hex comes first.
using Arrivals = std::vector<Arrival>;

/// The order that leads to `arrivals[index]`.
[[nodiscard]] Moves moves_to(const Arrivals& arrivals, std::size_t index);

/// The zones and the lines of one position, worked out once for any number of questions. It refers to the state.
class Pathfinder {
public:
    explicit Pathfinder(const State& state);

    /// Every hex that an army on the map can enter this round. It can end in those that are not `filled`.
    [[nodiscard]] Arrivals reach(ArmyId army) const;

    /// The cheapest order that leads to `goal`, however many rounds it takes; none if there is no way. A halt in a zone
    /// on the way weighs as much as a round's budget. An army that stands in `goal` itself is taken to leave.
    [[nodiscard]] std::optional<Moves> way_to(ArmyId army, HexId goal) const;

    /// G2 to G4, for a passable hex.
    [[nodiscard]] Mp cost(KingdomId kingdom, HexId hex) const;
    /// M1
    [[nodiscard]] Mp budget(KingdomId kingdom) const { return budgets_[kingdom]; }

private:
    [[nodiscard]] Arrivals search(ArmyId army, HexId goal) const;

    const State& state_;
    Zones zones_;
    Occupants occupants_;
    Table<KingdomId, Mp> budgets_;
    Table<KingdomId, Lines> lines_;
};

struct Itinerary {
    Moves moves;
    /// Of every step.
    Mp cost;
    /// The march of each round, if the season and all other armies stay as they are. The last one ends at the goal,
    /// unless an army is in the way.
    std::vector<Marched> legs;
};

/// The part of an order that took the army where it stands.
[[nodiscard]] Moves moves_made(const Marched& march);

/// `Pathfinder::way_to`, with the halts that the movement rules give it.
[[nodiscard]] std::optional<Itinerary> plan_route(const State& state, ArmyId army, HexId goal);

}  // namespace campaign::hex
