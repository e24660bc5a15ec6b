#include <map>

#include <gmock/gmock.h>

#include <campaign/hex.hpp>

#include "analysis/playout.hpp"
#include "game/seam.hpp"
#include "io/hex/values.hpp"
#include "small_states.hpp"
#include "support/support.hpp"

namespace campaign::testing {
namespace {

using hex::Coord;
using hex::Mp;
using ::testing::HasSubstr;

constexpr hex::ArmyId first_army{0};

hex::Route route_of(const State& state, Coord goal) { return hex::View{state}.route(first_army, goal).value(); }

/// What the movement phase makes of one order, while every other army holds.
hex::Marched marched(const State& state, hex::ArmyId army, const hex::Moves& moves) {
    Round round{state};
    round.hold_missing();
    hex::give_order(round, army, moves);
    const Outcome outcome = round.resolve(Phase::movement);
    for (const hex::Event& event : std::get<Resolution<hex::Game>>(Access::data(outcome).run).events) {
        if (const auto* march = std::get_if<hex::Marched>(&event); march != nullptr && march->army == army) {
            return *march;
        }
    }
    return {};
}

TEST(Route, GoesRoundDearGroundWhenThatIsCheaper) {
    // Straight on is a mountain and a field, 8 + 2. Round it is three fields.
    const auto route = route_of(hex_field("../M./..", "E1: {kingdom: East, at: [0, 0]}"), {0, 2});
    EXPECT_EQ(hex::to_text(route.moves), "4 6 8");
    EXPECT_EQ(route.cost, Mp::whole(6));
}

TEST(Route, TakesALongerRoadOverAShorterForest) {
    // Three road hexes off the lines cost 4.5. The forest and the last of them cost 4 + 1.5.
    const State state =
        hex_field("../f./..", "E1: {kingdom: East, at: [0, 0]}", "", "  roads: [[[1, 0], [1, 1], [0, 2]]]\n");
    EXPECT_EQ(route_of(state, {0, 2}).cost, Mp{9});
}

TEST(Route, PassesAFriendButCannotEndOnOne) {
    const State state = hex_field(".~/.~/.~", "E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}");
    EXPECT_EQ(hex::to_text(route_of(state, {0, 2}).moves), "6 6");
    EXPECT_EQ(route_of(state, {0, 1}).legs.back().halt, hex::Halt::blocked);
    EXPECT_EQ(hex::View{state}.reach(first_army).moves_to({0, 1}), std::nullopt);
}

TEST(Route, SplitsALongMarchAtTheBudget) {
    // Eight fields at 2 MP: six in a round of 12 MP, then two.
    const auto route = route_of(hex_field(".~/.~/.~/.~/.~/.~/.~/.~/.~", "E1: {kingdom: East, at: [0, 0]}"), {0, 8});
    EXPECT_EQ(route.cost, Mp::whole(16));
    ASSERT_EQ(route.legs.size(), 2U);
    EXPECT_EQ(route.legs[0].to, (Coord{0, 6}));
    EXPECT_EQ(route.legs[0].halt, hex::Halt::out_of_mp);
    EXPECT_EQ(hex::to_text(route.legs[1].moves), "6 6");
}

TEST(Route, SkirtsAZoneIfItCanAndHaltsInItIfItCannot) {
    // N1 at 0,2 covers 0,1, 0,3, 1,1 and 1,2. Column 2 is clear: 1,0, then 2,1 to 2,3, then 1,3 and 0,4.
    const std::string armies = "E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 2]}";
    const auto round_it = route_of(hex_field(".../.../.../.../...", armies), {0, 4});
    EXPECT_EQ(hex::to_text(round_it.moves), "4 4 6 6 8 8");
    EXPECT_EQ(round_it.legs.size(), 1U);

    const auto through_it = route_of(hex_field("../../../../..", armies), {0, 4});
    ASSERT_EQ(through_it.legs.size(), 3U);
    EXPECT_EQ(through_it.legs[0].to, (Coord{1, 1}));
    EXPECT_EQ(through_it.legs[0].halt, hex::Halt::zoc);
    EXPECT_EQ(through_it.legs[2].to, (Coord{0, 4}));
}

TEST(Route, HasNoWayOverTheSeaAndNoMovesToItsOwnHex) {
    const hex::View view{hex_field("..", "E1: {kingdom: East, at: [0, 0]}")};
    EXPECT_FALSE(view.route(first_army, {0, 2}));
    EXPECT_FALSE(view.route(first_army, {0, 1}));
    EXPECT_TRUE(view.route(first_army, {0, 0})->moves.empty());
    EXPECT_THAT(refusal_of([&] { std::ignore = view.route(first_army, {7, 7}); }), HasSubstr("[7, 7] is off the map"));
}

/// Every listed hex is reached as promised; and no further step from one, nor any other, beats the list.
void expect_reach_is_exact(const State& state, hex::ArmyId army) {
    const hex::View view{state};
    const hex::Reach reach = view.reach(army);
    const hex::Grid& grid = std::get<hex::State>(Access::data(state).game).grid();
    std::map<Coord, Mp> costs;
    for (const hex::Destination& end : reach.destinations()) {
        costs[end.at] = end.cost;
    }
    for (const hex::Destination& end : reach.destinations()) {
        hex::Moves moves = reach.moves_to(end.at).value();
        const hex::Marched march = marched(state, army, moves);
        ASSERT_EQ(grid.coord_of(march.at), end.at);
        ASSERT_EQ(march.spent, end.cost);
        ASSERT_EQ(march.halt == hex::Halt::zoc, end.in_enemy_zone && !moves.empty());
        moves.push_back(hex::all_steps[(moves.size() + march.at.index()) % 6]);
        const hex::Marched further = marched(state, army, moves);
        ASSERT_TRUE(costs.contains(grid.coord_of(further.at)));
        ASSERT_LE(costs[grid.coord_of(further.at)], further.spent);
    }
}

TEST(Reach, AgreesWithTheMovementRulesThroughACampaign) {
    const State start = State::load("winter-kings").with_seed("reach");
    int tried = 0;
    analysis::play_out(
        start, *analysis::bot_for(start, analysis::load_model()), 7, [&](const Round&, const Outcome& run) {
            if (const State state = run.state(); state.phase() == Phase::orders) {
                const auto armies = hex::View{state}.armies();
                expect_reach_is_exact(state, armies[static_cast<std::size_t>(5 * ++tried) % armies.size()]);
            }
        });
    EXPECT_GE(tried, 3);
}

TEST(RouteCommand, PrintsAMoveStringThatGetsThere) {
    const Scratch scratch;
    const Ran route = scratch.run("campaign route winter-kings e1 --to camboritum");
    EXPECT_EQ(route.out, "6 8 6\n");
    EXPECT_THAT(route.err, HasSubstr("It arrives in one march"));
    scratch.write("orders.txt", "E1: " + route.out);
    EXPECT_THAT(scratch.run("campaign resolve winter-kings orders.txt --missing hold").out,
                HasSubstr("Ends at 25.17 Camboritum"));
}

TEST(RouteCommand, TakesAFolderAsItStands) {
    const Scratch scratch;
    ASSERT_EQ(scratch.run("campaign new c --from winter-kings --no-pictures").exit, 0);
    scratch.write("c/rounds/01/inbox/paste.txt", "E1: 6");
    ASSERT_EQ(scratch.run("campaign run c --missing hold").exit, 0);
    EXPECT_EQ(scratch.run("campaign route c E1 --to Camboritum").out, "8 6\n");
}

TEST(RouteCommand, RefusesByName) {
    const Scratch scratch;
    for (const auto& [arguments, message] :
         std::map<std::string, std::string>{{"winter-kings E9 --reach", "E9"},
                                            {"winter-kings E1 --to Lindun", "Lindum"},
                                            {"winter-kings E1 --to 35,0", "impassable"},
                                            {"winter-kings E1 --to 9,36", "no way"},
                                            {"winter-kings E1", "--reach"},
                                            {"infernal-crown Red --reach", "hex campaigns only"}}) {
        const Ran ran = scratch.run("campaign route " + arguments);
        EXPECT_EQ(ran.exit, 2) << arguments;
        EXPECT_THAT(ran.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace campaign::testing
