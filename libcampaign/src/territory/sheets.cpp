#include "territory/sheets.hpp"

namespace campaign::territory {
namespace {

Modifiers total_of(const Rules::Battles& rules, const Force& force) {
    const auto& [city, levels, lemures, command] = force.bonuses;
    std::int64_t points =
        rules.points + (city ? rules.city_points : 0) + levels * rules.level_points + force.by_event.points;
    for (const Adjustment& adjustment : force.adjustments) {
        points += adjustment.by;
    }
    return {static_cast<int>(std::clamp<std::int64_t>(points, 0, INT32_MAX)),
            command * rules.shrine_command + force.by_event.command,
            lemures * rules.shrine_lemures + force.by_event.lemures};
}

Force force_of(const State& state, const Sheet& sheet, PlayerId player) {
    Force force{player, {}, {}, {}, {}, state.has_officer(player), player != natives && state.players[player].late};
    for (const TerritoryId part : sheet.at) {
        const Battle& battle = *state.battle_at(part);
        const Side& side = *battle.side_of(player);
        // R3: the best of the parts. Their Shrines are the same.
        const Bonuses here = force.late ? Bonuses{} : bonuses_of(state, battle, side);
        force.bonuses = {force.bonuses.city || here.city, std::max(force.bonuses.levels, here.levels), here.lemures,
                         here.command};
        force.adjustments.insert(force.adjustments.end(), side.adjustments.begin(), side.adjustments.end());
        force.defends = force.defends || (player != natives && state.lands[part].owner == player);
    }
    if (sheet.event) {
        const RandomEvent& event = state.rules().events.rows[sheet.event];
        force.by_event = player == natives ? event.for_natives : event.for_players;
    }
    force.total = total_of(state.rules().battles, force);
    return force;
}

}  // namespace

const Force* Sheet::side_of(PlayerId player) const {
    const Force& likely = sides[sides[0].player == player ? 0 : 1];
    return likely.player == player ? &likely : nullptr;
}

Bonuses bonuses_of(const State& state, const Battle& battle, const Side& side) {
    if (battle.carried) {
        return side.bonuses;
    }
    if (side.player == natives || state.players[side.player].late) {
        return {};
    }
    Bonuses bonuses = side.bonuses;
    const Land& land = state.lands[battle.at];
    bonuses.levels = land.owner == side.player ? land.level : 0;
    return bonuses;
}

Sheet sheet_of(const State& state, BattleName battle) {
    const Battle& first = *state.battle_at(battle.front());
    Sheet sheet{std::move(battle), {}, first.event, first.carried};
    sheet.sides = {force_of(state, sheet, first.sides[0].player), force_of(state, sheet, first.sides[1].player)};
    return sheet;
}

}  // namespace campaign::territory
