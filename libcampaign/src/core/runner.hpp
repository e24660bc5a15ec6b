#pragma once

/// The phase runner. A `Game` is a tag that names its `State`, `Inputs` and `Event` types and lists its `phases`.
/// Its namespace provides:
///
///     Needs run_phase(State&, const Inputs&, PhaseContext<Event>&)
///         Runs `state.progress.phase` whole and moves it on, or returns what it lacks and leaves the state alone.
///     void apply_ruling(State&, const Ruling<Change>&, std::vector<Event>&)
///         Makes the change and records `Ruled`, or refuses it.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/round.hpp"
#include "core/table.hpp"

namespace campaign {

struct RunOptions {
    /// The last phase to run.
    std::optional<Phase> through{};
    DiceSource dice{};
    /// See `PhaseContext`.
    bool post_by_post = false;
};

/// One phase of a run, with the rulings before it.
struct PhaseRun {
    Phase phase{};
    /// Whether it ran whole. Only the last phase of a run may not have.
    bool complete = false;
    std::size_t first_event = 0;
    std::size_t event_count = 0;
};

/// The part of a run's result that is the same for both games.
struct RunLog {
    std::vector<PhaseRun> phases;
    std::vector<Roll> rolls;
    /// Sorted by who owes it.
    Needs waiting;
    /// The run stopped before a phase that needs a die which `DiceSource::only` does not allow.
    bool stopped_at_die = false;
};

template <class GameTag>
struct Resolution : RunLog {
    using Game = GameTag;

    typename Game::State state;
    std::vector<typename Game::Event> events;

    [[nodiscard]] std::span<const typename Game::Event> events_of(const PhaseRun& run) const {
        return std::span{events}.subspan(run.first_event, run.event_count);
    }
};

/// Whether a run goes on from the phase `last` into `next`, if they are of one round.
[[nodiscard]] constexpr bool runs_on(Phase last, Phase next) {
    return !runs_alone(last) && !runs_alone(next) && next != Phase::finished;
}

/// Whether the time has come for a ruling that waits for the phase `before`, and it has not been applied yet.
[[nodiscard]] inline bool is_due(std::optional<Phase> before, const std::string& mark, const Progress& progress) {
    return before.value_or(progress.phase) <= progress.phase && !contains(progress.applied_rulings, mark);
}

/// Applies the rulings that are due, in the order given.
template <class Game>
void apply_due_rulings(Resolution<Game>& result, const typename Game::Inputs& inputs) {
    for (const auto& ruling : inputs.rulings) {
        if (is_due(ruling.before, ruling.mark, result.state.progress)) {
            apply_ruling(result.state, ruling, result.events);
            result.state.progress.applied_rulings.push_back(ruling.mark);
        }
    }
}

/// Returns whether the phase ran whole.
template <class Game>
bool attempt_phase(Resolution<Game>& result, const typename Game::Inputs& inputs, const RunOptions& options) {
    Progress& progress = result.state.progress;
    const int round = progress.round;
    Dice dice{options.dice, inputs.dice, round, progress.phase, progress.spent_words, result.rolls};
    PhaseContext<typename Game::Event> context{dice, result.events, options.post_by_post};
    result.waiting = run_phase(result.state, inputs, context);
    if (!result.waiting.empty()) {
        std::stable_sort(result.waiting.begin(), result.waiting.end(),
                         [](const Need& a, const Need& b) { return a.from < b.from; });
        return false;
    }
    if (dice.loose_word() && progress.round == round) {
        progress.spent_words.push_back(*dice.loose_word());
    }
    return true;
}

/// As `attempt_phase`, but a die that may not be rolled takes back the half-run phase. Its events up to the die stay.
template <class Game>
bool preview_phase(Resolution<Game>& result, const typename Game::Inputs& inputs, const RunOptions& options) {
    auto before = result.state;
    try {
        return attempt_phase(result, inputs, options);
    } catch (const UnrolledDie&) {
        result.state = std::move(before);
        result.stopped_at_die = true;
        return false;
    }
}

/// The pure function at the heart of the engine: runs phases until the round ends or one lacks an input.
template <class Game>
[[nodiscard]] Resolution<Game> run_round(typename Game::State state, const typename Game::Inputs& inputs,
                                         const RunOptions& options) {
    Resolution<Game> result{{}, std::move(state), {}};
    result.phases.reserve(Game::phases.size());
    const Progress& progress = result.state.progress;
    const int round = progress.round;
    for (bool goes_on = true; goes_on;) {
        PhaseRun run{progress.phase, false, result.events.size(), 0};
        apply_due_rulings(result, inputs);
        if (progress.phase != Phase::finished) {
            run.complete =
                options.dice.only ? preview_phase(result, inputs, options) : attempt_phase(result, inputs, options);
        }
        run.event_count = result.events.size() - run.first_event;
        result.phases.push_back(run);
        goes_on = run.complete && run.phase != options.through && progress.round == round &&
                  runs_on(run.phase, progress.phase);
    }
    return result;
}

}  // namespace campaign
