#include "report/picture/picture.hpp"

#include <fmt/core.h>

#include "game/seam.hpp"
#include "io/english.hpp"
#include "report/picture/games.hpp"

namespace campaign {

std::string picture::moment_of(const Progress& start, const Progress& end, const std::vector<std::string>& winners) {
    if (end.phase == Phase::finished) {
        return winners.empty() ? "The campaign has ended with no winner" : "Won by " + listed(winners);
    }
    return end.round > start.round ? "At the end of the round" : fmt::format("Next phase: {}", word_for(end.phase));
}

std::string picture_of(const State& state, const PictureOptions& options) {
    return with_game(state, [&](const auto& game) { return picture::draw_game(game, game, {}, options); });
}

std::string picture_of(const Outcome& outcome, const PictureOptions& options) {
    return with_game(outcome, [&](const auto& start, const auto& run) {
        return picture::draw_game(start, run.state, run.events, options);
    });
}

}  // namespace campaign
