#include "io/territory/instructions.hpp"

#include <span>

#include "core/problems.hpp"
#include "io/limits.hpp"
#include "io/text.hpp"

namespace campaign::territory {
namespace {

constexpr auto same_value = [](const auto& a, const auto& b) { return a.value == b.value; };

template <class Items>
bool same_values(const Items& a, const Items& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), same_value);
}

/// There are never more pins or battles than territories, so a longer list is refused before it costs any time.
void check_room(const State& state, std::size_t count, const Where& where, std::string_view what) {
    if (count > std::max(state.lands.size(), limits::territories)) {
        refuse(where, "there are more {} than a map can have territories; remove those that do not count", what);
    }
}

void add_line(Turn& turn, const Turn& line, const std::string& player) {
    if (line.actions.empty()) {
        return;
    }
    std::span<const Stated<Choices>> earlier = turn.actions;
    for (const std::size_t count : turn.lines) {
        if (same_values(earlier.first(count), std::span{line.actions})) {
            refuse(line.where,
                   "these actions of {} repeat those at {}, and lines add up; remove one line, or write a real double "
                   "on one line",
                   player, earlier.front().where.file_and_line());
        }
        earlier = earlier.subspan(count);
    }
    if (turn.passes) {
        refuse(line.where, "{} passed at {}, and cannot act after that; remove the pass or this line", player,
               turn.where.file_and_line());
    }
    if (turn.actions.size() > static_cast<std::size_t>(limits::small_number)) {
        refuse(line.where, "{} has more than {} actions, which no rules allow; remove some", player,
               limits::small_number);
    }
    turn.actions.insert(turn.actions.end(), line.actions.begin(), line.actions.end());
    turn.lines.push_back(line.actions.size());
}

}  // namespace

void Instructions::place(PlayerId player, const std::vector<Stated<TerritoryId>>& pins, Extent extent) const {
    auto& placed = inputs.placements[player];
    if (pins.empty()) {
        return;
    }
    check_room(state, pins.size(), pins.back().where, "placements");
    // The statement goes on from where its first territory stands, or else from the end.
    const auto from = extent == Extent::whole ? placed.begin()
                                              : std::find_first_of(placed.begin(), placed.end(), pins.begin(),
                                                                   pins.begin() + 1, same_value);
    const auto [earlier, later] = std::mismatch(from, placed.end(), pins.begin(), pins.end(), same_value);
    if (earlier != placed.end() && later != pins.end()) {
        refuse_second(
            later->where, earlier->where,
            fmt::format("placement of {} for {}", in_quotes(state.name(later->value)), in_quotes(state.name(player))));
    }
    placed.insert(placed.end(), later, pins.end());
    check_room(state, placed.size(), pins.back().where, "placements");
}

void Instructions::act(PlayerId player, Turn turn, Extent extent) const {
    auto& known = inputs.turns[player];
    const std::string name = in_quotes(state.name(player));
    if (!known) {
        turn.lines.assign(extent == Extent::line && !turn.actions.empty() ? 1 : 0, turn.actions.size());
        known = std::move(turn);
        return;
    }
    const bool adds_up =
        extent == Extent::line && (turn.actions.empty() || known->actions.empty() || !known->lines.empty());
    if (adds_up) {
        add_line(*known, turn, name);
    } else if (!same_values(known->actions, turn.actions)) {
        refuse_second(turn.where, known->where, "list of actions for " + name);
    }
    known->passes = known->passes || turn.passes;
    known->where = turn.where;
}

void Instructions::declare(PlayerId player, Stated<Declaration> declaration) const {
    std::sort(declaration.value.cities.begin(), declaration.value.cities.end());
    state_once(inputs.declarations[player], std::move(declaration), "declaration for " + in_quotes(state.name(player)));
}

void Instructions::merge(Stated<BattleName> battles) const {
    BattleName& parts = battles.value;
    std::sort(parts.begin(), parts.end());
    if (const auto twice = std::adjacent_find(parts.begin(), parts.end()); twice != parts.end()) {
        refuse(battles.where, "this merge names {} twice; name each battle once", in_quotes(state.name(*twice)));
    }
    if (parts.size() < 2) {
        refuse(battles.where, "a merge joins two or more battles (R3), but this has {}; name them together",
               parts.empty() ? "none" : "only " + in_quotes(state.name(parts)));
    }
    const auto place = std::partition_point(inputs.merges.begin(), inputs.merges.end(),
                                            [&](const Stated<BattleName>& other) { return other.value < parts; });
    if (place == inputs.merges.end() || place->value != parts) {
        check_room(state, inputs.merges.size(), battles.where, "merges");
        inputs.merges.insert(place, std::move(battles));
    }
}

void Instructions::report(Stated<Result> result) const {
    Result& reported = result.value;
    std::sort(reported.at.begin(), reported.at.end());
    sort_unique(reported.officers_killed);
    sort_unique(reported.delayed_by);
    const auto earlier = std::find_if(inputs.results.begin(), inputs.results.end(),
                                      [&](const Stated<Result>& other) { return other.value.at == reported.at; });
    if (earlier == inputs.results.end()) {
        check_room(state, inputs.results.size(), result.where, "results");
        inputs.results.push_back(std::move(result));
    } else if (earlier->value != reported) {
        refuse_second(result.where, earlier->where, "result for " + in_quotes(state.name(reported.at)));
    }
}

void Instructions::forfeit(BattleName battle, const Stated<Forfeit>& forfeit) const {
    std::sort(battle.begin(), battle.end());
    Stated<Forfeit>& known = inputs.forfeits.try_emplace(battle, forfeit).first->second;
    const auto [territory, by] = forfeit.value;
    if (known.value.territory != territory || (known.value.by && by && known.value.by != by)) {
        refuse_second(
            forfeit.where, known.where,
            fmt::format("forfeit of {} for {}", in_quotes(state.name(territory)), in_quotes(state.name(battle))));
    }
    if (by) {
        known = forfeit;
    }
}

void Instructions::choose_capital(PlayerId player, Stated<TerritoryId> city) const {
    state_once(inputs.capitals[player], std::move(city), "new Capital for " + in_quotes(state.name(player)));
}

void Instructions::win_final(Stated<PlayerId> winner) const {
    const std::string what = "winner of the final, " + in_quotes(state.name(winner.value)) + ",";
    state_once(inputs.final_winner, std::move(winner), what);
}

}  // namespace campaign::territory
