#pragma once

/// D5: all that two players need at the table, under a heading of level 3 for each battle. A sheet that the run has
/// shown already is not repeated.

#include "report/territory/report.hpp"

namespace campaign::territory {

/// The phase's sheets as before any result, but for those of `describe_games_to_play`.
[[nodiscard]] Document describe_sheets(const Run& run, const PhaseRun& phase);

/// Once some results are in, the battles that have none, as they now stand.
[[nodiscard]] Document describe_games_to_play(const Run& run, const PhaseRun& phase);

}  // namespace campaign::territory
