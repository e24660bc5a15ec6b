#include <gmock/gmock.h>

#include "meaning.hpp"
#include "support/support.hpp"

namespace campaign::testing {
namespace {

TEST(PastedChat, IsSkipped) {
    expect_chat(four_armies(), {"Hi all,",
                                "Round 2 orders",
                                "Re: Round 4",
                                "Sent: Mon Oct 10, 2022 12:10 pm",
                                "10/12/2022 10:12",
                                "2022-10-12 08:04:02",
                                "by Aelle » Wed Aug 24, 2022 8:43 am",
                                "Aelle — Today at 8:04 AM",
                                "Aelle 10:12",
                                "Aelle, 12 Oct 2022",
                                "Aelle wrote:",
                                "On 10.12.2022 at 10:02, Aelle wrote:",
                                "Aelle",
                                "Aelle: thanks all",
                                "Aelle: hold on a moment",
                                "Posts: 12",
                                "Re: Round 4 - 2 armies",
                                "Rounds 2 and 4 were fun",
                                "I can play between 6 and 8",
                                "E1 has 12 MP",
                                "My word is my bond",
                                "E2 beat off an attack by N1 last time",
                                "#12",
                                "Subject: Round 4 orders for E1",
                                "Joined: Sat Feb 02, 2008 4:10 pm",
                                "I am away for 2-4 days",
                                "I'm away 10-12 August",
                                "E1 is in trouble",
                                "E1 v N1",
                                "I hope Aelle beats Coel",
                                "Aelle beat me last time",
                                "Aelle, Anglo-Saxon 449-599 AD",
                                "Sent from my phone",
                                "One more word: thanks",
                                "2 questions for you:",
                                "North is looking strong",
                                "Aelle: I am 100% sure"});
}

TEST(PastedChat, SkippedLinesAreListedWithTheirPlace) {
    const auto skipped = pasted(four_armies(), "Hi \x1B there\r\n\r\nE1: 2 4 – thanks\r\n---\r\n").skipped();
    ASSERT_EQ(skipped.size(), 2U);
    EXPECT_EQ(skipped[0].to_string(), "post.txt:1:1: Hi there");
    EXPECT_EQ(skipped[1].to_string(), "post.txt:3:11: thanks");
}

TEST(PastedChat, ThatChangesAnOrderIsRefused) {
    expect_refused(four_armies(), {{"E1: 2 4 then north to Lindum", "more of the order"},
                                   {"E1: 2 4 and then back again", "more of the order"},
                                   {"E1: 6 ↙️", "more of the order"},
                                   {"E1: 6 8 (to Lindum E2: 6 8", "never closed"},
                                   {"E1: 2 4 (x2)", "repeat"},
                                   {"E1: 6 (3 times)", "repeat"},
                                   {"E1: 2 4 no wait, scratch that", "doubt"},
                                   {"E1: 2 4 was my order", "doubt"},
                                   {"E2 beat N1 47-18 last round", "doubt"},
                                   {"E1: 0,2 -> 2,4", "hexes"}});
    expect_all_mean(four_armies(), "orders: {E1: 2 4}",
                    {"E1: 2 4 is my order", "E1: 2 4 then hold", "E1: 2 4, sorry for the typo", "E1: 2 4 (12 MP)"});
}

TEST(PastedChat, AnAfterthoughtIsRefused) {
    expect_refused(four_armies(), {{"E1: 2 4\nEDIT: actually hold", "may change"},
                                   {"E1: 2 4\nthen 6", "may change"},
                                   {"E1: 2 4\n\nPS add a 6 at the end", "may change"},
                                   {"[quote]E1: 2 4[/quote]Please cancel this order", "may change"},
                                   {"E2 beats N1 47-18\nCorrection: 47-28", "may change"},
                                   {"E1: 6 6 6 etc", "more of the order"},
                                   {"E1: 2 4 and back", "more of the order"}});
    expect_all_mean(four_armies(), "orders: {E1: 2 4}",
                    {"E1: 2 4\nEdit: spelling", "E1: 2 4\nActually I am away for 2 weeks"});
}

TEST(PastedChat, ARetractionIsRefusedEvenInBrackets) {
    expect_refused(four_armies(), {{"E1: 4 4 12 oops I mean hold", "in doubt"},
                                   {"E1: 6 4 (no, scratch that)", "in doubt"},
                                   {"E1: 6 4 2 (sorry, last one should be 4)", "in doubt"},
                                   {"E2 beats N1 52%-21% (oops, other way round)", "in doubt"},
                                   {"E1: 8,6\nEDIT: sorry, make that last one a 4", "may change"}});
    expect_refused(red_and_blue(), {{"Red: pin Cinder (actually no, Dis); pin Gall", "in doubt"}});
    expect_all_mean(four_armies(), "orders: {E1: 2 4}",
                    {"E1: 2 4 (should be fun)", "E1: 2 4 (should be 4 MP)", "E1: 2 4, and I mean it",
                     "E1: 2 4 # ignore this comment", "E1: 2 4 (actually no risk there)"});
}

TEST(PastedChat, ARemarkThatReadsAsAnAfterthoughtIsListed) {
    const Round round = pasted(four_armies(), "E1: 6 4 (then 2 2)\nE2: 6 (to Lindum)");
    ASSERT_EQ(round.skipped().size(), 1U);
    EXPECT_EQ(round.skipped()[0].message, "(then 2 2)");
}

TEST(PastedChat, ASentenceIsNotTakenForTheDiceWord) {
    expect_refused(four_armies(), {{"My word: these marshes are awful", "may be chat"}});
}

TEST(PastedChat, AShortNameIsAnsweredWithTheWholeOne) {
    expect_refused(State::load("winter-kings"), {{"Cadoc: 6 4 2", "did you mean 'Cadoc Coldhands'?"}});
    expect_refused(State::load("infernal-crown"), {{"Crown: Green wins", "did you mean 'The Crown'?"},
                                                   {"Green attacks Pyre and Crown", "did you mean 'The Crown'?"}});
}

TEST(PastedChat, AnOrderUnderTheFirstWordOfANameIsRefused) {
    expect_refused(State::load("winter-kings"),
                   {{"Wuffa: 6", "'Wuffa'"}, {"Wuffa holds", "'Wuffa'"}, {"E2 follows", "cannot be read"}});
    expect_chat(State::load("winter-kings"), {"Wuffa", "Wuffa: good luck"});
}

TEST(PastedChat, AnInstructionInOtherWordsIsRefused) {
    expect_refused(four_armies(), {{"E1 stands fast", "instruction"},
                                   {"E1 holds Lindum", "instruction"},
                                   {"E1 (6)", "instruction"},
                                   {"E1 (hold)", "instruction"},
                                   {"All my armies hold", "names no army"},
                                   {"E1:\n10/12/12", "12"},
                                   {"E2 declines to advance", "instruction"},
                                   {"N1 falls back to 3,9", "instruction"},
                                   {"E2 v N1: draw", "result"},
                                   {"E2 crushed N1", "result"},
                                   {"I won 47-18", "result"},
                                   {"My word is thistle", "'word: thistle'"}});
}

TEST(PastedComments, ATemplateIsNoInstruction) {
    const Round round =
        pasted(four_armies(), "# Paste here\nE1:\nE2:   # Cissa, at 06.06, 12 MP\nN1: # 12 MP\nword:\n> # 8");
    EXPECT_EQ(meaning_of(round), "");
    EXPECT_TRUE(round.skipped().empty());
}

TEST(PastedComments, HideNoOrder) {
    expect_chat(four_armies(), {"# E1: 2 4", "// E1: 6", "> # Aelle: hold"});
    expect_refused(four_armies(), {{"E1:    # Aelle, at 00.02, 12 MP 2 4", "'2 4' stands in a comment"},
                                   {"E1:    # Aelle, at 00.02, 12 MP: hold", "'hold' stands in a comment"},
                                   {"E1: # 2 4", "'2 4' stands in a comment"}});
}

}  // namespace
}  // namespace campaign::testing
