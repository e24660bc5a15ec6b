#include "hex/calendar.hpp"

#include "hex/game.hpp"

namespace campaign::hex {
namespace {

using VictoryBy = VictoryJudged::By;

bool holds_two_courts(const State& state, KingdomId kingdom) {
    const auto& kingdoms = state.roster->kingdoms;
    return state.holds_own_court(kingdom) && std::count_if(kingdoms.begin(), kingdoms.end(), [&](const Kingdom& other) {
                                                 return state.owner[other.court] == kingdom;
                                             }) > 1;
}

/// Those with most VP among the kingdoms that `qualify`.
template <class Qualify>
VictoryJudged leaders(const State& state, VictoryBy by, Qualify qualify) {
    VictoryJudged judged{by, {}, 0};
    for (const KingdomId kingdom : state.vp.ids()) {
        if (contains(state.resigned, kingdom) || !qualify(kingdom) || state.vp[kingdom] < judged.vp) {
            continue;
        }
        if (state.vp[kingdom] > judged.vp) {
            judged = {by, {}, state.vp[kingdom]};
        }
        judged.kingdoms.push_back(kingdom);
    }
    return judged;
}

/// A8. Returns the winners if the campaign is over.
std::optional<std::vector<KingdomId>> judge_victory(const State& state, Events& events) {
    VictoryJudged claim = leaders(state, VictoryBy::tied_claims, [&](KingdomId kingdom) {
        return state.this_season().victory &&
               (state.vp[kingdom] >= state.rules().victory_vp || holds_two_courts(state, kingdom));
    });
    if (claim.kingdoms.size() == 1) {
        claim.by = holds_two_courts(state, claim.kingdoms.front()) ? VictoryBy::courts : VictoryBy::vp;
        events.emplace_back(claim);
        return claim.kingdoms;
    }
    if (const auto limit = state.options().round_limit; limit && state.progress.round >= *limit) {
        const VictoryJudged shared = leaders(state, VictoryBy::round_limit, [](KingdomId) { return true; });
        events.emplace_back(shared);
        return shared.kingdoms;
    }
    if (!claim.kingdoms.empty()) {
        events.emplace_back(std::move(claim));
    }
    return std::nullopt;
}

/// A9
void roll_season(State& state, Dice& dice, Events& events) {
    const SeasonId next = state.this_season().next;
    const int season_round = state.season_round++;
    if (!next) {
        return;
    }
    const CalendarRules& calendar = state.rules().calendar;
    const int change_on =
        calendar.change_on[std::min(static_cast<std::size_t>(season_round), calendar.change_on.size()) - 1];
    const int roll = dice.roll(std::string{season_die}, calendar.die_sides);
    events.emplace_back(
        SeasonRolled{state.season, season_round, roll, change_on, roll <= change_on ? next : state.season});
    if (roll <= change_on) {
        state.season = next;
        state.season_round = 1;
    }
}

}  // namespace

void close_round(State& state, Dice& dice, Events& events) {
    if (auto winners = judge_victory(state, events)) {
        state.finish(std::move(*winners));
        return;
    }
    roll_season(state, dice, events);
    state.forget_round();
    state.progress.next_round(Phase::orders);
}

}  // namespace campaign::hex
