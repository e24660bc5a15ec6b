#include "analysis/simulation.hpp"

#include <atomic>
#include <future>
#include <thread>

#include "analysis/playout.hpp"
#include "analysis/tallies.hpp"
#include "core/problems.hpp"
#include "game/engine.hpp"

namespace campaign::analysis {
namespace {

void require_within(std::string_view flag, int value, int least, int most) {
    if (value < least || value > most) {
        refuse({}, "{} cannot be {}; give a number from {} to {}", flag, value, least, most);
    }
}

void check_plan(const State& start, const SimulationPlan& plan) {
    constexpr int billion = 1'000'000'000;
    require_within("--games", plan.games, 1, billion);
    require_within("--first", plan.first, 1, billion);
    require_within("--max-rounds", plan.max_rounds, 1, 100'000);
    require_within("--threads", plan.threads, 0, 1024);
    if (start.phase() == Phase::finished) {
        refuse({}, "the campaign finished in round {}, so there is nothing to simulate; use an earlier state",
               start.round());
    }
}

void play_game(const State& start, const Bot& bot, const SimulationPlan& plan, int number, Totals& totals) {
    std::vector<std::string> seats;
    const auto watch = [&](const Round& /*round*/, const Outcome& outcome) {
        tally_run(outcome, totals);
        if (start_of(outcome).phase() == Phase::setup) {
            seats = order_of_setup(outcome);
            totals.seats.resize(seats.size());
        }
    };
    const State end = play_out(start.with_seed(game_seed(plan.seed, number)), bot, plan.last_round(start), watch);
    ++totals.games;
    if (end.phase() != Phase::finished) {
        ++totals.unfinished;
        return;
    }
    ++totals.lengths[end.round() - start.round() + 1];
    const std::vector<std::string> winners = end.winners();
    const Totals::Side win = winners.size() == 1 ? Totals::Side{1, 0} : Totals::Side{0, 1};
    for (const std::string& winner : winners) {
        totals.sides[winner].add(win);
        if (const auto seat = std::find(seats.begin(), seats.end(), winner); seat != seats.end()) {
            totals.seats[static_cast<std::size_t>(seat - seats.begin())].add(win);
        }
    }
}

}  // namespace

void Totals::add(const Totals& other) {
    games += other.games;
    unfinished += other.unfinished;
    for (const auto& [name, side] : other.sides) {
        sides[name].add(side);
    }
    seats.resize(std::max(seats.size(), other.seats.size()));
    for (std::size_t seat = 0; seat < other.seats.size(); ++seat) {
        seats[seat].add(other.seats[seat]);
    }
    for (const auto& [ending, count] : other.endings) {
        endings[ending] += count;
    }
    for (const auto& [length, count] : other.lengths) {
        lengths[length] += count;
    }
    battles.resize(std::max(battles.size(), other.battles.size()));
    for (std::size_t place = 0; place < other.battles.size(); ++place) {
        battles[place] += other.battles[place];
    }
}

Totals simulate(const State& start, const SimulationPlan& plan, const ProgressMeter& meter) {
    check_plan(start, plan);
    const auto bot = bot_for(start, load_model(plan.model));
    std::atomic<int> taken = 0;
    const auto work = [&](const ProgressMeter& tell) {
        Totals totals = no_games(start);
        for (int index = taken++; index < plan.games; index = taken++) {
            if (tell) {
                tell(index);
            }
            play_game(start, *bot, plan, plan.first + index, totals);
        }
        return totals;
    };

    const int threads = plan.threads > 0 ? plan.threads : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::future<Totals>> others;
    for (int thread = 1; thread < std::min(threads, plan.games); ++thread) {
        others.push_back(std::async(std::launch::async, work, ProgressMeter{}));
    }
    Totals totals = work(meter);
    for (auto& other : others) {
        totals.add(other.get());
    }
    return totals;
}

Transcript transcribe(const State& start, const SimulationPlan& plan) {
    check_plan(start, plan);
    Transcript game{start.with_seed(game_seed(plan.seed, plan.first))};
    const auto take_down = [&](const Round& round, const Outcome& outcome) {
        const int number = start_of(outcome).round();
        if (game.turns.empty() || game.turns.back().round != number) {
            game.turns.push_back({number, Node::map()});
        }
        add_instructions(round, outcome, game.turns.back().input);
    };
    play_out(game.start, *bot_for(start, load_model(plan.model)), plan.last_round(start), take_down);
    return game;
}

}  // namespace campaign::analysis
