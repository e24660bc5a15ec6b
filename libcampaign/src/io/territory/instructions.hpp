#pragma once

/// How YAML and pasted text alike add to the inputs. The same instruction twice is fine; a second that differs is
/// refused, naming both places. Lists may come in any order. Legality is left to the instruction's own phase.

#include <vector>

#include "territory/inputs.hpp"

namespace campaign::territory {

/// How much of a player's placements or actions one statement gives.
enum class Extent : std::uint8_t {
    /// All so far, as in YAML.
    whole,
    /// The next of them, as in a pasted line.
    line
};

struct Instructions {
    const State& state;
    Inputs& inputs;

    /// A line adds to the earlier ones, unless it repeats them or starts again from the Capital.
    void place(PlayerId player, const std::vector<Stated<TerritoryId>>& pins, Extent extent) const;
    /// Lines add up, so one that repeats an earlier line's actions is refused, as is an action after a pass.
    /// Set `turn.actions`, `turn.passes` and `turn.where`.
    void act(PlayerId player, Turn turn, Extent extent) const;
    void declare(PlayerId player, Stated<Declaration> declaration) const;
    void merge(Stated<BattleName> battles) const;
    void report(Stated<Result> result) const;
    void forfeit(BattleName battle, const Stated<Forfeit>& forfeit) const;
    void choose_capital(PlayerId player, Stated<TerritoryId> city) const;
    void win_final(Stated<PlayerId> winner) const;
};

}  // namespace campaign::territory
