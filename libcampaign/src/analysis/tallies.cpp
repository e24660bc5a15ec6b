#include "analysis/tallies.hpp"

#include "game/seam.hpp"

namespace campaign::analysis {
namespace {

struct Ending {
    std::string_view key;
    std::string_view words;
};

constexpr Ending by_courts{"courts", "Held its own Court and another (A8)"};
constexpr Ending by_vp{"vp", "Won on victory points (A8)"};
constexpr Ending by_hex_limit{"most-vp", "Most VP at the round limit (A8)"};
constexpr std::array endings{by_courts, by_vp, by_hex_limit};

void count_ending(const Ending& ending, Totals& totals) { ++totals.endings[std::string{ending.key}]; }

std::size_t place_count(const hex::State& state) { return state.grid().size(); }

void tally_event(const hex::Event& event, Totals& totals) {
    using By = hex::VictoryJudged::By;
    if (const auto* engaged = std::get_if<hex::Engaged>(&event)) {
        ++totals.battles[engaged->at[engaged->host == engaged->armies[0] ? 0 : 1].index()];
    } else if (const auto* judged = std::get_if<hex::VictoryJudged>(&event); judged && judged->by != By::tied_claims) {
        count_ending(judged->by == By::courts ? by_courts : judged->by == By::vp ? by_vp : by_hex_limit, totals);
    }
}

}  // namespace

Totals no_games(const State& start) {
    Totals totals;
    for (const std::string& side : start.sides()) {
        totals.sides[side] = {};
    }
    totals.battles.resize(with_game(start, [](const auto& state) { return place_count(state); }));
    return totals;
}

void tally_run(const Outcome& outcome, Totals& totals) {
    with_game(outcome, [&](const auto& /*start*/, const auto& run) {
        for (const PhaseRun& phase : run.phases) {
            // A phase that waits will be run again.
            for (const auto& event : run.events_of(phase).first(phase.complete ? phase.event_count : 0)) {
                tally_event(event, totals);
            }
        }
    });
}

std::string_view ending_in_words(std::string_view ending) {
    const auto found = std::find_if(endings.begin(), endings.end(), [&](const Ending& e) { return e.key == ending; });
    return found == endings.end() ? ending : found->words;
}

}  // namespace campaign::analysis
