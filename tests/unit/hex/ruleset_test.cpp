#include <gmock/gmock.h>

#include "game/engine.hpp"
#include "support/support.hpp"

namespace campaign::hex {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

std::string state_under(const std::string& changes) {
    return "ruleset: {extends: excob3, " + changes +
           "}\nmap: {terrain: '.', structures: {Venta: {type: villa, at: [0, 0]}}}\nkingdoms: {East: {court: Venta}}\n";
}

std::string refusal_under(const std::string& changes) {
    return testing::refusal_of([&] { std::ignore = campaign::State::parse(state_under(changes)); });
}

TEST(HexRuleset, AFaultInAnExtensionIsNamedInTheAdminsFile) {
    EXPECT_THAT(refusal_under("options: {contact: bth, staking: best}, movement: {wait: 0}"),
                AllOf(HasSubstr("state:1:47: contact cannot be 'bth'; did you mean 'both'?"),
                      HasSubstr("did you mean 'stacking'?"),
                      HasSubstr("wait is '0'; write a whole or a half number of MP from 0.5")));
    EXPECT_THAT(
        refusal_under("terrains: {heath: {symbol: m, mp: 2.25}}"),
        AllOf(HasSubstr("'m' cannot be a symbol"), HasSubstr("mp is '2.25'"), HasSubstr("has no 'battlefield'")));
    EXPECT_THAT(refusal_under("seasons: {summer: {mp: 14}}"), HasSubstr("'moor' has no cost in 'summer'"));
    EXPECT_THAT(refusal_under("structures: {beacon: {aliases: [tower]}}"), HasSubstr("'tower' is the name of another"));
}

TEST(HexRuleset, AValueThatTheAdminGivesIsNoLongerAssumed) {
    const campaign::State state = campaign::State::parse(state_under("terrains: {woods: {mp: 4}, sea: null}"));
    const auto& assumed = ruleset_of(state).full.find("assumed")->items();
    EXPECT_TRUE(contains(assumed, Node{"terrains.woods.battlefield"}));
    EXPECT_FALSE(contains(assumed, Node{"terrains.woods.mp"}));
    EXPECT_FALSE(contains(assumed, Node{"terrains.sea.mp"}));
}

TEST(HexRuleset, AChainOfFilesIsWrittenIntoTheStateWhole) {
    const testing::Scratch folder;
    folder.write("rules/club.yaml", "extends: excob3\nvictory: {vp: 30}\nterrains: {peak: null}\n");
    folder.write("rules/ours.yaml", "extends: club.yaml\nstrength: {least: 1000}\n");
    folder.write("state.yaml",
                 "ruleset: rules/ours.yaml\nmap: {terrain: '.', structures: {V: {type: villa, at: [0, 0]}}}\nkingdoms: "
                 "{East: {court: V}}\n");
    const campaign::State moved = campaign::State::parse(campaign::State::load(folder.path("state.yaml")).to_yaml());
    const Node& rules = ruleset_of(moved).full;
    EXPECT_EQ(*value_at(rules, "victory.vp"), Node{30});
    EXPECT_EQ(*value_at(rules, "strength.least"), Node{1000});
    EXPECT_EQ(value_at(rules, "terrains.peak"), nullptr);
}

}  // namespace
}  // namespace campaign::hex
