#pragma once

/// What a simulation counts in each game's events.

#include <string_view>

#include "analysis/simulation.hpp"

namespace campaign::analysis {

/// A row of noughts for each side and place of `start`.
[[nodiscard]] Totals no_games(const State& start);

/// Adds a run's battles, and its ending if it has one.
void tally_run(const Outcome& outcome, Totals& totals);

/// A key of `Totals::endings` in words, with its rule.
[[nodiscard]] std::string_view ending_in_words(std::string_view ending);

}  // namespace campaign::analysis
