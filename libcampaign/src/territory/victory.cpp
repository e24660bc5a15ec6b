#include "core/problems.hpp"
#include "territory/phases.hpp"
#include "territory/refusals.hpp"

namespace campaign::territory {
namespace {

/// What sets the leaders apart from the best of the others.
VictoryJudged::By tie_break(const VictoryJudged& standing) {
    using By = VictoryJudged::By;
    if (standing.players.size() > 1) {
        return By::tie;
    }
    if (standing.realm.territories != standing.runner_up.territories) {
        return By::territories;
    }
    return standing.realm.cities != standing.runner_up.cities ? By::cities : By::shrines;
}

/// V1 to V3
std::optional<VictoryJudged> judge_victory(const State& state) {
    using By = VictoryJudged::By;
    const Players survivors = state.survivors();
    if (survivors.empty()) {
        return VictoryJudged{{"V1"}, By::no_capital, {}};
    }
    const auto realms = state.realms();
    VictoryJudged standing{{"V1"}, By::last_capital, leaders(state)};
    standing.realm = realms[standing.players.front()];
    if (survivors.size() == 1) {
        return standing;
    }
    for (const PlayerId other : survivors) {
        if (other != standing.players.front()) {
            standing.runner_up = std::max(standing.runner_up, realms[other]);
        }
    }
    const auto [territories, lead] = state.rules().victory;
    if (standing.realm.territories >= std::max(territories, standing.runner_up.territories + lead)) {
        standing.rule = {"V2"};
        standing.by = By::lead;
        return standing;
    }
    if (state.progress.round < state.options().round_limit && state.progress.phase != Phase::final) {
        return std::nullopt;
    }
    standing.rule = {"V3"};
    standing.by = tie_break(standing);
    return standing;
}

}  // namespace

Players leaders(const State& state) {
    const auto realms = state.realms();
    const Realm best = *std::max_element(realms.begin(), realms.end());
    Players ahead = state.survivors();
    std::erase_if(ahead, [&](PlayerId player) { return realms[player] != best; });
    return ahead;
}

void end_round(State& state, Events& events) {
    const auto verdict = judge_victory(state);
    if (!verdict) {
        state.progress.next_round(Phase::actions);
        return;
    }
    events.emplace_back(*verdict);
    if (verdict->by == VictoryJudged::By::tie) {
        state.progress.phase = Phase::final;
    } else {
        state.finish(verdict->players);
    }
}

Needs fight_final(State& state, const Inputs& inputs, Events& events) {
    const Players tied = leaders(state);
    const auto& winner = inputs.final_winner;
    if (winner && !contains(tied, winner->value)) {
        refuse(winner->where, "'{}' is not among those tied for the lead, so cannot win the final (V3); {}",
               state.name(winner->value), tied.empty() ? "remove this result" : "name " + any_of(state, tied));
    }
    // A ruling may have broken the tie.
    if (tied.size() < 2) {
        end_round(state, events);
        return {};
    }
    if (winner) {
        const Realm realm = state.realms()[winner->value];
        events.emplace_back(VictoryJudged{{"V3"}, VictoryJudged::By::final_battle, {winner->value}, realm, realm});
        state.finish({winner->value});
        return {};
    }
    Needs needs;
    FinalAwaited awaited{tied, {}};
    for (const PlayerId player : tied) {
        needs.push_back({input_key::final_winner, state.name(player)});
        if (!state.has_officer(player)) {
            awaited.without_officer.push_back(player);
        }
    }
    events.emplace_back(std::move(awaited));
    return needs;
}

}  // namespace campaign::territory
