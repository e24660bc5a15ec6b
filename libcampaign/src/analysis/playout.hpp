#pragma once

/// One whole campaign, played by a bot.

#include <functional>
#include <memory>
#include <string>

#include "analysis/bot.hpp"
#include "io/node.hpp"

namespace campaign::analysis {

/// The bot of the state's game.
[[nodiscard]] std::unique_ptr<Bot> bot_for(const State& start, const ResultModel& model);

/// The seed of a simulation's game: `SEED/NUMBER`. It decides the dice, the bots' whims and the results.
[[nodiscard]] std::string game_seed(const std::string& seed, int number);

/// Is shown each run that moved the campaign on, with its inputs.
using Spectator = std::function<void(const Round&, const Outcome&)>;

/// Plays from `start`, with its seed, until the campaign ends or `last_round` has been played. Returns the last state.
State play_out(State start, const Bot& bot, int last_round, const Spectator& spectator);

/// Adds to a structured input the instructions of the phases that a run got through.
void add_instructions(const Round& round, const Outcome& outcome, Node& input);

}  // namespace campaign::analysis
