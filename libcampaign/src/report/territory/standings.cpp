#include "io/text.hpp"
#include "report/territory/phrases.hpp"
#include "report/territory/report.hpp"

namespace campaign::territory {
namespace {

std::string remarks_on(const State& state, PlayerId id) {
    const Player& player = state.players[id];
    if (player.eliminated || contains(state.winners, id)) {
        return player.eliminated ? "eliminated" : "winner";
    }
    std::vector<std::string> remarks;
    if (player.late) {
        remarks.emplace_back("late");
    }
    if (!state.has_officer(id)) {
        remarks.push_back(fmt::format("Officer out until the end of round {}", player.officer_out_through));
    }
    return joined(remarks, "; ");
}

PlayerId player_named(const State& state, const std::string& name) {
    for (const PlayerId player : state.players.ids()) {
        if (state.name(player) == name) {
            return player;
        }
    }
    return {};
}

}  // namespace

Document describe_standings(const State& state) {
    const auto realms = state.realms();
    TextTable table{{"Player", "Territories", "Cities", "Shrines", "Capital", "Notes"}};
    for (const PlayerId id : state.players.ids()) {
        const TerritoryId capital = state.players[id].capital;
        table.rows.push_back({with_player(state, id), std::to_string(realms[id].territories),
                              std::to_string(realms[id].cities), std::to_string(realms[id].shrines),
                              capital ? state.name(capital) : "none", remarks_on(state, id)});
    }
    Document document;
    document.table(std::move(table));
    for (const Battle& battle : state.battles) {
        if (battle.carried) {
            document.bullet({fmt::format("Carried over: {} v {} at {}", state.name(battle.sides[0].player),
                                         state.name(battle.sides[1].player), state.name(battle.at)),
                             cite({"R7"}), "."});
        }
    }
    return document;
}

Document describe_opening(const State& state) {
    Document document;
    if (state.progress.phase == Phase::setup) {
        document.heading(2, "Placing");
        document.paragraph({fmt::format("In the order of a roll-off, each player places a Capital on the edge of the "
                                        "map, at least {} from any other",
                                        counted(state.options().capital_distance, "border")),
                            cite({"P2"}), ", and then one pin in turn next to their own land", cite({"P3"}), "."});
        return document;
    }
    document.heading(2, "Actions");
    const auto realms = state.realms();
    for (const PlayerId player : state.survivors()) {
        const int territories = realms[player].territories;
        document.bullet(
            {fmt::format("{}: {}, so ", state.name(player),
                         state.takes_part(player) ? count_of_territories(territories) : "late"),
             strong(counted(state.takes_part(player) ? allowance_for(state.rules(), territories) : 0, "action")),
             cite({state.takes_part(player) ? "T1" : "R7"})});
    }
    document.paragraph(
        {"The largest realm goes first. On your go, post your actions after your name, with semicolons between: ",
         code("pin X"), ", ", code("pin X else pin Y"), ", ", code("reinforce X"), " or ", code("pass"), "."});
    return document;
}

std::vector<std::string> order_template(const State& state) {
    const auto realms = state.realms();
    std::vector<std::string> lines;
    for (const PlayerId player : state.survivors()) {
        if (state.progress.phase == Phase::setup) {
            lines.push_back(fmt::format("# {} places CAPITAL, PIN, PIN", state.name(player)));
        } else if (state.takes_part(player)) {
            lines.push_back(fmt::format("{}:    # {}", state.name(player),
                                        counted(allowance_for(state.rules(), realms[player].territories), "action")));
        }
    }
    return lines;
}

std::string example_answer(const State& state, const Need& need) {
    if (need.input == "placements") {
        return need.from + " places TERRITORY";
    }
    if (need.input == "actions") {
        return need.from + ": pin TERRITORY; pass";
    }
    if (need.input == "declarations") {
        const PlayerId player = player_named(state, need.from);
        const Territories battles = new_battles_of(state, player);
        return fmt::format("{} declares {}city {}", need.from, state.realms()[player].shrines > 0 ? "1 command, " : "",
                           battles.empty() ? "TERRITORY" : state.name(battles.front()));
    }
    if (need.input == "results") {
        return need.from + ": PLAYER wins";
    }
    if (need.input == "forfeits") {
        return need.from + ": PLAYER abandons TERRITORY";
    }
    return need.input == "capitals" ? need.from + "'s new capital: TERRITORY" : "final: " + need.from + " wins";
}

}  // namespace campaign::territory
