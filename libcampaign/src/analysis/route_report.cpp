#include "analysis/route_report.hpp"

#include <tuple>

#include "game/typed.hpp"
#include "hex/routes.hpp"
#include "io/hex/io.hpp"
#include "report/hex/march.hpp"
#include "report/hex/phrases.hpp"

namespace campaign::analysis {
namespace {

hex::ArmyId army_to_route(const hex::Vocabulary& names, const std::string& typed) {
    const hex::ArmyId army = names.armies.require(typed, {});
    if (!names.state.armies[army].at) {
        refuse({}, "the army '{}' is not on the map any more; name another", names.state.name(army));
    }
    return army;
}

hex::HexId goal_of_route(const hex::Vocabulary& names, const std::string& typed) {
    const hex::State& state = names.state;
    const auto coord = names.structures.find(typed) ? std::nullopt : hex::parse_coord(typed);
    const hex::HexId goal = coord ? require_hex(state.grid(), *coord, {})
                                  : state.board->structures()[names.structures.require(typed, {})].at;
    if (!state.board->cell(goal).passable) {
        refuse({}, "{} is {}, and impassable (G2); name another hex", place_of(state, goal),
               state.board->terrain_at(goal).name);
    }
    return goal;
}

Line leg_in_words(const hex::State& state, const hex::Marched& leg, int round) {
    return {fmt::format("Round {}: ", round), code(hex::to_text(moves_made(leg))),
            fmt::format(" to {}, {} of {} MP: {}", place_of(state, leg.at), hex::to_text(leg.spent),
                        hex::to_text(leg.budget), reason_for_halt(state, leg)),
            cite(leg.rule), "."};
}

Node leg_json(const hex::State& state, const hex::Marched& leg) {
    return Node::map({{"moves", hex::to_text(moves_made(leg))},
                      {"at", write_hex(leg.at, state.grid())},
                      {"mp", write_mp(leg.spent)},
                      {"halt", word_for(leg.halt)}});
}

}  // namespace

RouteReport route_report(const State& whole, const std::string& army_name, const std::string& goal_name) {
    const hex::State& state = typed_state<hex::Game>(whole, "hex");
    const hex::Vocabulary names{state};
    const hex::ArmyId army = army_to_route(names, army_name);
    const hex::HexId goal = goal_of_route(names, goal_name);
    const auto route = plan_route(state, army, goal);
    if (!route) {
        refuse({}, "{} has no way to {}: impassable ground or other armies bar it; name another hex", state.name(army),
               place_of(state, goal));
    }
    const bool arrives = route->legs.back().at == goal;
    const std::string arrival = !arrives                  ? "It stops short, unless an army makes way."
                                : route->legs.size() == 1 ? "It arrives in one march."
                                                          : fmt::format("It takes {} marches.", route->legs.size());
    RouteReport report{hex::to_text(route->moves), {}, {}};
    report.document.paragraph(
        {strong(state.name(army)),
         fmt::format(" from {} to {}: ", place_of(state, state.armies[army].at), place_of(state, goal)),
         code(report.moves), fmt::format(", {} MP. {}", hex::to_text(route->cost), arrival)});
    int round = state.progress.round + (state.progress.phase > Phase::movement ? 1 : 0);
    for (const hex::Marched& leg : route->legs) {
        report.document.bullet(leg_in_words(state, leg, round++));
    }
    report.document.paragraph({"This holds if the season and every other army stay as they are."});
    const auto as_json = [&](const hex::Marched& leg) { return leg_json(state, leg); };
    report.json = Node::map({{"army", state.name(army)},
                             {"to", write_hex(goal, state.grid())},
                             {"moves", report.moves},
                             {"mp", write_mp(route->cost)},
                             {"arrives", arrives},
                             {"legs", Node::list_of(route->legs, as_json)}});
    return report;
}

RouteReport reach_report(const State& whole, const std::string& army_name) {
    const hex::State& state = typed_state<hex::Game>(whole, "hex");
    const hex::ArmyId army = army_to_route(hex::Vocabulary{state}, army_name);
    const hex::Pathfinder pathfinder{state};
    const hex::Arrivals arrivals = pathfinder.reach(army);
    std::vector<std::tuple<hex::Mp, hex::HexId, std::size_t>> ends;
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        if (!arrivals[index].filled) {
            ends.emplace_back(arrivals[index].cost, arrivals[index].hex, index);
        }
    }
    std::sort(ends.begin(), ends.end());

    TextTable table{{"Hex", "MP", "Moves", "Halt"}};
    Node hexes = Node::list();
    for (const auto& [cost, at, index] : ends) {
        const std::string moves = hex::to_text(moves_to(arrivals, index));
        const bool halts = arrivals[index].hostile && index != 0;
        table.rows.push_back({place_of(state, at), hex::to_text(cost), moves, halts ? "enemy zone (M7)" : ""});
        hexes.push(Node::map({{"at", write_hex(at, state.grid())},
                              {"mp", write_mp(cost)},
                              {"moves", moves},
                              {"halt", word_for(halts ? hex::Halt::zoc : hex::Halt::done)}}));
    }
    const hex::Mp budget = pathfinder.budget(state.armies[army].kingdom);
    RouteReport report;
    report.document.paragraph(
        {strong(state.name(army)), fmt::format(" has {} MP, and can end its march in {} if every other army holds.",
                                               hex::to_text(budget), counted(std::ssize(ends), "hex", "hexes"))});
    report.document.table(std::move(table));
    report.json = Node::map({{"army", state.name(army)}, {"budget", write_mp(budget)}, {"reach", hexes}});
    return report;
}

}  // namespace campaign::analysis
