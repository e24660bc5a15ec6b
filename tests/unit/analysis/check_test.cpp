#include "analysis/check.hpp"

#include <gmock/gmock.h>

#include "io/json.hpp"
#include "io/yaml.hpp"
#include "report/writers.hpp"
#include "small_states.hpp"
#include "support/support.hpp"

namespace campaign::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

State long_field() {
    return hex_field("../../../../../../../..", "E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 7]}");
}

Check checked(const State& state, const std::string& input, std::optional<std::string> side = {}) {
    return check_orders(Round{state, {structured(input)}}, {std::move(side)});
}

std::string all_of(const Check& check) { return to_text(check.document) + to_json(check.json); }

TEST(CheckOrders, LearnsNothingFromAnotherKingdomsOrders) {
    // In earnest they would meet in the middle. Alone, E1 goes five fields, for 10 MP.
    const Check both = checked(long_field(), "orders: {E1: 6 6 6 6 6, N1: 12 12 12}", "east");
    EXPECT_EQ(all_of(both), all_of(checked(long_field(), "orders: {E1: 6 6 6 6 6}", "East")));
    EXPECT_THAT(all_of(both), AllOf(HasSubstr("Ends at 00.05, 10 of 12 MP"), Not(HasSubstr("N1"))));
    EXPECT_THAT(all_of(checked(long_field(), "orders: {E1: 6 6 6 6 6, N1: 12 12 12}")),
                AllOf(HasSubstr("Ends at 00.05"), HasSubstr("Ends at 00.04")));
}

TEST(CheckOrders, KeepsOrdersApartOnceTheStateHoldsThem) {
    const State later = Round{long_field(), {structured("orders: {E1: 6, N1: 12 12}")}}.resolve(Phase::orders).state();
    EXPECT_THAT(all_of(checked(later, "", "East")), AllOf(HasSubstr("Ends at 00.01"), Not(HasSubstr("N1"))));
}

TEST(CheckOrders, WarnsOfAHaltAFightAndAMissingOrder) {
    const Check check = checked(long_field(), "orders: {E1: 6 6 6 6 6 6 6}");
    EXPECT_TRUE(check.passed);
    // Each has 1600 - 60 for one engagement.
    EXPECT_THAT(all_of(check),
                AllOf(HasSubstr("E1 would halt at 00.06 and lose 1 move"),
                      HasSubstr("E1 would fight N1, 1540 FP against 1540"), HasSubstr("N1 has no order yet")));
}

TEST(CheckOrders, FailsAnOrderThatLeavesTheMap) {
    const Check check = checked(long_field(), "orders: {E1: 6 10}");
    EXPECT_FALSE(check.passed);
    EXPECT_THAT(all_of(check), HasSubstr("off the map"));
    EXPECT_TRUE(checked(long_field(), "orders: {E1: 6 10}", "North").passed);
}

TEST(CheckOrders, WarnsOfWinterFarFromTheLines) {
    const State winter = hex_field("..", "E1: {kingdom: East, at: [0, 0]}", "", "", "season: winter\n");
    EXPECT_THAT(all_of(checked(winter, "orders: {E1: 4}")), HasSubstr("out of supply, at a cost of 100 FP"));
}

TEST(CheckOrders, TriesResultsAndStopsAtTheDie) {
    const State fighting = Round{long_field(), {structured("orders: {E1: 6 6 6, N1: 12 12 12}")}}.resolve().state();
    EXPECT_THAT(all_of(checked(fighting, "results: [{winner: E1, casualties: {E1: 5, N1: 40}}]")),
                HasSubstr("where a die is due"));
    EXPECT_FALSE(
        checked(fighting, "results: [{winner: E1, casualties: {E1: 5, N1: 40}}]\nretreats: {E1: [0, 0]}").passed);
}

TEST(CheckOrders, JudgesTerritoryActionsWithoutADie) {
    const std::string actions = "actions: {Red: [pin C], Blue: [pin B]}";
    const Check red = checked(territory_strip(), actions, "Red");
    EXPECT_TRUE(red.passed);
    EXPECT_THAT(all_of(red), AllOf(HasSubstr("pin C, by river, against the natives"), Not(HasSubstr("Blue"))));
    EXPECT_THAT(all_of(checked(territory_strip(), actions)), HasSubstr("input.yaml:1:"));
    EXPECT_FALSE(checked(territory_strip(), actions).passed);
    EXPECT_FALSE(checked(territory_strip(), "actions: {Red: [pin B, pin C]}").passed);
}

TEST(CheckOrders, IsTheSameWhateverTheSeed) {
    const State state = territory_strip("natives_roll: immediate");
    const std::string actions = "actions: {Red: [pin B], Blue: [pin D]}";
    for (const char* seed : {"a", "b", "c", "d", "e", "f"}) {
        EXPECT_EQ(all_of(checked(state.with_seed(seed), actions)), all_of(checked(state, actions)));
    }
}

TEST(CanonicalOrders, AreOneSidesHoweverTheyWereTyped) {
    const State state = State::load("winter-kings");
    const Round pasted{state, {{Input::Kind::pasted, "N1: 6\ne2 - hold\nE1: 2, 4, 0\n"}}};
    EXPECT_EQ(canonical_orders(pasted, "east"), "E1: 2 4 0\nE2: hold\n");
    EXPECT_EQ(canonical_orders(pasted, "South"), "");
    EXPECT_THAT(refusal_of([&] { std::ignore = canonical_orders(pasted, "Eats"); }), HasSubstr("'East'"));
    const Round turns{territory_strip(), {structured("actions: {Red: [PIN b else reinforce a], Blue: []}")}};
    EXPECT_EQ(canonical_orders(turns, "Red"), "Red: pin B else reinforce A\n");
    EXPECT_EQ(canonical_orders(turns, "Blue"), "Blue: pass\n");
}

TEST(NewCampaign, IsHeldToS1) {
    const auto refusal = [](const State& state) { return refusal_of([&] { check_new_campaign(state, "s.yaml"); }); };
    EXPECT_EQ(refusal(State::load("winter-kings")), "(accepted)");
    EXPECT_EQ(refusal(State::load("infernal-crown")), "(accepted)");
    EXPECT_EQ(refusal(hex_field("..", "E1: {kingdom: East, at: [0, 2]}")), "(accepted)");
    EXPECT_THAT(
        refusal(hex_field("..", "E1: {kingdom: East, at: [1, 2], strength: 1500}", "", "", "round: 2\n")),
        AllOf(HasSubstr("s.yaml"), HasSubstr("round 1"), HasSubstr("1500 FP"), HasSubstr("that East controls")));
}

class ArmyLists : public ::testing::Test {
protected:
    /// Main types A to M cost 10, and auxiliaries V to Z too. Big costs 875 and Hired 175.
    ArmyLists() {
        std::string table =
            "units:\n  Big: {cost: 875}\n  Hired: {cost: 175, auxiliary: true}\n"
            "  Scouts: {cost: 1, main: North, auxiliary: South}\n";
        for (const char name : std::string_view{"ABCDEFGHIJKLMVWXYZ"}) {
            table += std::string{"  "} + name + (name < 'V' ? ": {cost: 10}\n" : ": {cost: 10, auxiliary: yes}\n");
        }
        scratch_.write("units.yaml", table);
    }

    Check check(const std::string& units, const std::string& army = "E1") {
        scratch_.write("lists.yaml", "lists: {" + army + ": {" + units + "}}");
        return check_army_lists(state_, scratch_.path("units.yaml"), {scratch_.path("lists.yaml")});
    }

    std::string faults(const std::string& units, const std::string& army = "E1") {
        return to_yaml_line(*check(units, army).json.find("lists")->find(army)->find("faults"));
    }

    Scratch scratch_;
    State state_ = State::load("winter-kings");
};

TEST_F(ArmyLists, PassAtEveryLimit) {
    for (const char* units : {"Big: 4", "Hired: 4", "A: 12", "V: 2, W: 2, X: 2, Y: 4, Z: 0",
                              "A: 2, B: 2, C: 2, D: 2, E: 2, F: 2, G: 2, H: 2, I: 2, J: 2, K: 2, V: 2"}) {
        EXPECT_TRUE(check(units).passed) << units;
    }
}

TEST_F(ArmyLists, FailPastEveryLimit) {
    EXPECT_FALSE(check("A: 3").passed);
    EXPECT_THAT(faults("A: 3"), HasSubstr("3 of A, but the count must be even"));
    EXPECT_THAT(faults("Big: 4, A: 2"), HasSubstr("3520 FP, but the most is 3500"));
    EXPECT_THAT(faults("Hired: 4, V: 2"), HasSubstr("720 FP of auxiliaries, but the most is 700"));
    EXPECT_THAT(faults("A: 14"), HasSubstr("the most of a main type is 12"));
    EXPECT_THAT(faults("V: 6"), HasSubstr("the most of an auxiliary type is 4"));
    EXPECT_THAT(faults("V: 2, W: 2, X: 2, Y: 2, Z: 2"), HasSubstr("5 auxiliary types"));
    EXPECT_THAT(faults("A: 2, B: 2, C: 2, D: 2, E: 2, F: 2, G: 2, H: 2, I: 2, J: 2, K: 2, L: 2, V: 2"),
                HasSubstr("13 unit types"));
}

TEST_F(ArmyLists, GoByTheKingdom) {
    EXPECT_TRUE(check("Scouts: 6", "N1").passed);
    EXPECT_THAT(faults("Scouts: 6", "S1"), HasSubstr("an auxiliary type is 4"));
    EXPECT_THAT(faults("Scouts: 2", "E1"), HasSubstr("which East may not field"));
}

TEST_F(ArmyLists, MakeHalfLessOneCompulsory) {
    const Node units = *check("A: 2, B: 4, C: 12").json.find("lists")->find("E1")->find("units");
    EXPECT_EQ(*units.find("A")->find("compulsory"), Node{0});
    EXPECT_EQ(*units.find("B")->find("compulsory"), Node{1});
    EXPECT_EQ(*units.find("C")->find("compulsory"), Node{5});
}

TEST_F(ArmyLists, RefuseAnUnknownUnit) {
    EXPECT_THAT(refusal_of([&] { check("Hiredd: 2"); }), AllOf(HasSubstr("lists.yaml:1:"), HasSubstr("'Hired'")));
}

TEST_F(ArmyLists, OfTheExampleAreLegalAndKeptToASide) {
    const Check north = check_army_lists(state_, source_path("examples/army-lists/units.yaml"),
                                         {source_path("examples/army-lists/lists.yaml")}, "North");
    EXPECT_TRUE(north.passed);
    // 12 * 64 + 10 * 42 + 8 * 40 + 6 * 24 + 4 * 60
    EXPECT_THAT(all_of(north), AllOf(HasSubstr("1892 of 3500 FP"), Not(HasSubstr("E1"))));
}

}  // namespace
}  // namespace campaign::testing
