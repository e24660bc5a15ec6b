#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hex/events.hpp"

namespace campaign::hex {

struct Battle {
    /// Both sorted.
    std::vector<ArmyId> armies;
    std::vector<Pairing> engagements;
};

/// B2: the battles that sorted pairings make up, listed by their armies.
[[nodiscard]] std::vector<Battle> battles_of(const State& state, std::span<const Pairing> pairings);

/// B6, from `state.notes.results`.
[[nodiscard]] BattleDecided decide(const State& state, const Battle& battle);

/// Better ones sort first.
enum class Fortune : std::uint8_t { no_battle, won, drew, lost };

/// How the round's fighting went for one army.
struct Record {
    /// B6: its worst outcome.
    Fortune fortune = Fortune::no_battle;
    /// Summed over the round.
    int suffered = 0;
    int inflicted = 0;
    /// A1: its opponents in the battles that it did not win.
    std::vector<ArmyId> foes;
    /// A2: the hexes next to it where the losers of its battles stand, sorted.
    std::vector<HexId> beaten_neighbours;
    /// A7
    std::vector<Loss> losses;
};

using Records = Table<ArmyId, Record>;

/// From `state.notes.results`, before anyone has retreated.
[[nodiscard]] Records records_of(const State& state);

}  // namespace campaign::hex
