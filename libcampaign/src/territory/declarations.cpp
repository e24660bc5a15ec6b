#include "core/problems.hpp"
#include "territory/order.hpp"
#include "territory/phases.hpp"
#include "territory/refusals.hpp"

namespace campaign::territory {
namespace {

/// D3
void check_city_battles(const State& state, PlayerId player, const Realm& realm, const Stated<Declaration>& stated) {
    const Territories& named = stated.value.cities;
    const Territories battles = new_battles_of(state, player);
    for (auto at = named.begin(); at != named.end(); ++at) {
        if (!contains(battles, *at)) {
            refuse(stated.where, "'{}' has no new battle at '{}' for a City to pay for (D3); {}", state.name(player),
                   state.name(*at), battles.empty() ? "remove it" : "name " + any_of(state, battles));
        }
        if (std::find(named.begin(), at, *at) != at) {
            refuse(stated.where, "'{}' names the battle at '{}' twice, but Cities do not add up (D3); name it once",
                   state.name(player), state.name(*at));
        }
    }
    if (named.size() > static_cast<std::size_t>(realm.cities)) {
        refuse(stated.where, "'{}' names {} battles but has Cities for only {} (D3); leave out {}", state.name(player),
               named.size(), realm.cities, any_of(state, named));
    }
}

/// No declaration depends on another, so each is checked even out of turn.
void check_declaration(const State& state, PlayerId player, const Realm& realm, const Stated<Declaration>& stated) {
    const Declaration& declaration = stated.value;
    if (!state.takes_part(player) && declaration != Declaration{}) {
        refuse(stated.where, "'{}' {} and declares nothing (D1); remove this declaration", state.name(player),
               why_absent(state, player));
    }
    if (declaration.lemures + declaration.command > realm.shrines) {
        refuse(stated.where, "'{}' declares {} for lemures and {} for command, but has {} (D2); declare {}",
               state.name(player), declaration.lemures, declaration.command,
               realm.shrines == 0 ? "no Shrine" : fmt::format("Shrines for only {}", realm.shrines),
               realm.shrines == 0 ? "neither" : "fewer");
    }
    check_city_battles(state, player, realm, stated);
}

/// Returns whether the player has finished.
bool declare(State& state, PlayerId player, const Realm& realm, const Inputs& inputs, Events& events) {
    Territories battles = new_battles_of(state, player);
    if (const auto& stated = inputs.declarations[player]) {
        const auto& [lemures, command, cities] = stated->value;
        for (const TerritoryId at : battles) {
            state.battle_at(at)->side_of(player)->bonuses = {contains(cities, at), 0, lemures, command};
        }
        events.emplace_back(Declared{player, stated->value});
    } else if (!battles.empty()) {
        if (!inputs.holds(input_key::declarations, state.name(player))) {
            events.emplace_back(DeclarationAwaited{player, realm, std::move(battles)});
            return false;
        }
        events.emplace_back(Declared{player, {}, true});
    }
    return true;
}

}  // namespace

Territories new_battles_of(const State& state, PlayerId player) {
    Territories battles;
    for (const Battle& battle : state.battles) {
        if (!battle.carried && battle.side_of(player) != nullptr) {
            battles.push_back(battle.at);
        }
    }
    return battles;
}

Needs take_declarations(State& state, const Inputs& inputs, Context& context) {
    const auto realms = state.realms();
    Problems problems;
    for (const PlayerId player : state.players.ids()) {
        if (const auto& stated = inputs.declarations[player]) {
            problems.attempt([&] { check_declaration(state, player, realms[player], *stated); });
        }
    }
    problems.raise();

    Needs needs;
    for (const OrderSet::Seat seat : order_of_play(state, {"D1"}, context)) {
        if (!declare(state, seat.player, realms[seat.player], inputs, context.events)) {
            needs.push_back({input_key::declarations, state.name(seat.player)});
            break;
        }
    }
    for (const Battle& battle : state.battles) {
        context.events.emplace_back(sheet_of(state, {battle.at}));
    }
    return needs;
}

}  // namespace campaign::territory
