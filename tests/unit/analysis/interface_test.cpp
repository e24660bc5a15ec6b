/// The two games' public interfaces, through the public headers alone.

#include <gmock/gmock.h>

#include <campaign/hex.hpp>
#include <campaign/territory.hpp>

#include "small_states.hpp"
#include "support/support.hpp"

namespace campaign::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr hex::ArmyId e1{0};
constexpr hex::ArmyId n1{1};

State two_armies() {
    return hex_field("../../../..", "E1: {kingdom: East, at: [0, 0], strength: 1500}, N1: {kingdom: North, at: [0, 2]}",
                     "Ruin: {type: fort-ruins, at: [1, 3]}");
}

TEST(HexInterface, AnswersFromTheState) {
    const hex::View view{two_armies()};
    EXPECT_THAT(view.armies(), ElementsAre(e1, n1));
    EXPECT_EQ(view.name(view.kingdom(n1)), "North");
    EXPECT_EQ(view.name(view.court(view.kingdom(n1))), "Northby");
    EXPECT_EQ(view.strength(e1), 1500);
    EXPECT_EQ(view.season(), "autumn");
    EXPECT_EQ(view.vp(view.kingdom(e1)), 0);
    EXPECT_EQ(view.prize(view.structures().back()), std::nullopt);
    EXPECT_EQ(view.corners()[1], (hex::Coord{1, 5}));
    EXPECT_EQ(view.neighbour({0, 1}, hex::Move::north_east), (hex::Coord{1, 0}));
    EXPECT_EQ(view.neighbour({0, 0}, hex::Move::north), std::nullopt);
    EXPECT_EQ(view.entry_cost({0, 4}), std::nullopt);
}

TEST(HexInterface, GivesWhatAFileWould) {
    Round typed{two_armies()};
    hex::give_order(typed, e1, {hex::Move::south});
    hex::give_order(typed, n1, {});
    // Each loses 60 for the engagement.
    EXPECT_THAT(hex::View{typed.resolve().state()}.engagements().at(0).forces, ElementsAre(1440, 1540));
    hex::give_result(typed, {e1, n1}, {40, 10}, n1);
    hex::give_advance(typed, n1, {0, 1});
    const Round read{two_armies(),
                     {structured("orders: {E1: 6, N1: hold}\nadvances: {N1: [0, 1]}\n"
                                 "results: [{winner: N1, casualties: {E1: 40, N1: 10}}]")}};
    EXPECT_EQ(typed.resolve().report(Format::json), read.resolve().report(Format::json));
}

TEST(HexInterface, RefusesWhatNoFileCouldSay) {
    Round round{two_armies()};
    hex::give_order(round, e1, {});
    EXPECT_THAT(refusal_of([&] { hex::give_order(round, e1, {hex::Move::south}); }), HasSubstr("different order"));
    EXPECT_THAT(refusal_of([&] { hex::give_order(round, n1, {hex::Move{3}}); }), HasSubstr("3"));
    EXPECT_THAT(refusal_of([&] { hex::give_order(round, hex::ArmyId{2}, {}); }), HasSubstr("no army"));
    EXPECT_THAT(refusal_of([&] { hex::give_result(round, {e1, n1}, {101, 0}, n1); }), HasSubstr("101"));
    EXPECT_THAT(refusal_of([&] { hex::View{territory_strip()}; }), HasSubstr("hex campaigns only"));
    EXPECT_THAT(refusal_of([&] { territory::give_final(round, {}); }), HasSubstr("territory campaigns only"));
}

TEST(TerritoryInterface, SaysWhatIsDueAndShowsWhatHasBeenDone) {
    using territory::Action;
    constexpr territory::PlayerId blue{0};
    constexpr territory::PlayerId red{1};
    constexpr territory::TerritoryId a{0};
    constexpr territory::TerritoryId b{1};
    constexpr territory::TerritoryId c{2};
    Round round{territory_strip(),
                {structured("dice: {rolloff/actions/Red: 6, rolloff/actions/Blue: 1, natives/C: 6, event: 6}")}};
    const auto first = std::get<territory::ActionsDue>(territory::due(round.resolve()).value());
    EXPECT_EQ(first.player, red);
    EXPECT_EQ(first.left, 1);
    EXPECT_THAT(first.choices, ElementsAre(Action{Action::Kind::pin, b}, Action{Action::Kind::pin, c},
                                           Action{Action::Kind::reinforce, a}));

    give_actions(round, red, {{Action::Kind::pin, c}});
    EXPECT_TRUE(territory::View{round.resolve()}.is_pinned(c));
    EXPECT_FALSE(territory::View{round.resolve().state()}.is_pinned(c));
    give_actions(round, blue, {});
    give_declaration(round, red, {.cities = {c}});
    const auto sheet = std::get<territory::ResultsDue>(territory::due(round.resolve()).value()).battles.at(0);
    EXPECT_EQ(sheet.sides[0].points, 220);
    EXPECT_EQ(sheet.sides[1].player, territory::natives);

    EXPECT_THAT(refusal_of([&] { give_result(round, sheet.at, {}); }), HasSubstr("needs its winner"));
    give_result(round, sheet.at, {.winner = red});
    EXPECT_FALSE(territory::due(round.resolve()));
    EXPECT_EQ(territory::View{round.resolve()}.owner(c), red);
}

TEST(TerritoryInterface, ShowsAnEliminationWhileAnotherPlayerChoosesACapital) {
    // Red takes both other Capitals. Green has no City left (R6), and Blue has two to choose between (R5).
    const State state = State::parse(R"(
ruleset: helldorado
map:
  territories:
    {A: {adjacent: [B, G]}, B: {adjacent: [C, D]}, C: {site: city}, D: {site: city}, G: {adjacent: [H]}, H: {},
     R: {adjacent: [A]}, S: {adjacent: [A]}, T: {adjacent: [A]}, U: {adjacent: [A]}, V: {adjacent: [A]},
     W: {adjacent: [A]}, X: {adjacent: [A]}}
players:
  Red: {capital: A, controls: [A, R, S, T, U, V, W, X]}
  Blue: {capital: B, controls: [B, C, D]}
  Green: {capital: G, controls: [G, H]}
)");
    const Outcome outcome = Round{state, {structured(R"(
missing: hold
actions: {Red: [pin B, pin G]}
dice: {event: 6}
results: [{at: B, winner: Red}, {at: G, winner: Red}]
)")}}.resolve();
    constexpr territory::PlayerId blue{0};
    constexpr territory::PlayerId red{2};
    constexpr territory::TerritoryId h{5};
    EXPECT_EQ(std::get<territory::CapitalDue>(territory::due(outcome).value()).player, blue);
    const territory::View view{outcome};
    EXPECT_THAT(view.players(), ElementsAre(blue, red));
    EXPECT_FALSE(view.owner(h));
    EXPECT_FALSE(view.capital(blue));
}

}  // namespace
}  // namespace campaign::testing
