#include "core/dice.hpp"

#include <gmock/gmock.h>

#include "io/crypto.hpp"
#include "support/support.hpp"

namespace campaign {
namespace {

using ::testing::HasSubstr;

struct DiceTest : ::testing::Test {
    DiceSource source{sha256, "ember"};
    DiceInputs inputs;
    std::vector<std::string> spent;
    std::vector<Roll> rolls;

    Dice dice(int round) { return {source, inputs, round, Phase::administration, spent, rolls}; }
};

TEST_F(DiceTest, ARollCanBeCheckedWithSha256sum) {
    const auto by_shell = testing::Scratch{}.run(
        "key=$(printf 'ember|9' | sha256sum | cut -c1-64); for n in 1 2; do "
        "echo $(( 0x$(printf '%s' \"$key|wŷr|season|$n\" | sha256sum | cut -c1-12) % 1000 + 1 )); done");
    inputs.words.push_back({Phase::administration, {"wŷr"}});
    Dice ninth = dice(9);
    const int first = ninth.roll("season", 1000);
    const int second = ninth.roll("season", 1000);
    EXPECT_EQ(by_shell.out, std::to_string(first) + "\n" + std::to_string(second) + "\n");
}

TEST_F(DiceTest, ThePublishedKeyStandsInForTheSeed) {
    const int from_seed = dice(4).roll("season", 1000);
    rolls.clear();
    source = {sha256, "", round_key(sha256, "ember", 4)};
    EXPECT_EQ(dice(4).roll("season", 1000), from_seed);
}

TEST_F(DiceTest, TheSeedRollsOnWhereRealDiceEnd) {
    Dice keyed = dice(1);
    keyed.roll("season", 1000);
    const int second = keyed.roll("season", 1000);
    rolls.clear();
    inputs.real.push_back({"season", {{7}}});
    Dice mixed = dice(1);
    EXPECT_EQ(mixed.roll("season", 1000), 7);
    EXPECT_EQ(mixed.roll("season", 1000), second);
    EXPECT_TRUE(rolls[0].real);
    EXPECT_FALSE(rolls[1].real);
}

TEST_F(DiceTest, APreviewRepeatsWhatWasShownAndRollsNothingNew) {
    source.only = std::vector{Roll{Phase::administration, "season", 1, 10, 4, "", false}};
    Dice preview = dice(1);
    EXPECT_EQ(preview.roll("season", 10), 4);
    EXPECT_THROW(preview.roll("season", 10), UnrolledDie);
}

TEST_F(DiceTest, ALooseWordIsTakenOnce) {
    inputs.loose_words = {{"thistle"}, {"heather"}};
    EXPECT_THAT(testing::refusal_of([&] { dice(1).roll("season", 10); }),
                HasSubstr("'heather' differs from 'thistle'"));
    spent = {"thistle"};
    Dice later = dice(1);
    later.roll("season", 10);
    EXPECT_EQ(later.loose_word(), "heather");
    EXPECT_EQ(rolls.back().word, "heather");
}

}  // namespace
}  // namespace campaign
