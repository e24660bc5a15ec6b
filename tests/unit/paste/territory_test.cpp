#include <gmock/gmock.h>

#include "game/engine.hpp"
#include "meaning.hpp"
#include "support/support.hpp"

namespace campaign::testing {
namespace {

TEST(PastedActions, TakeAnyUsualForm) {
    expect_all_mean(
        red_and_blue(), "actions: {Red: [pin Cinder else pin Dis, reinforce Slag Pit]}",
        {"Red: pin Cinder else pin Dis; reinforce Slag Pit", "RED attacks cinder, else dis, and reinforces slag  pit.",
         "[b]Red[/b] – attack *Cinder* or else attack Dis\n> Red: reinforce Slag\u00A0Pit, thanks!",
         "Red:\n\n1. pin Cinder else pin Dis\n2. reinforce Slag Pit (level 1)",
         "Red's actions: pin Cinder otherwise pin Dis (by river); reinforce the Slag Pit # 2 of 2",
         "Red: I attack Cinder (Blue's) else Dis by river; reinforce Slag Pit",
         "[10:42] Red's go: pin Cinder from Ashfall; else pin Dis and reinforce Slag Pit",
         "Red: Red: pin Cinder else pin Dis then reinforce Slag Pit - see you in Dis"});
    expect_read(red_and_blue(), {{"Red: pin Cinder and Dis", "actions: {Red: [pin Cinder, pin Dis]}"},
                                 {"Red: reinforce Ashfall; reinforce Ashfall",
                                  "actions: {Red: [reinforce Ashfall, reinforce Ashfall]}"},
                                 {"Red: pin Dis; Blue: pin Ashfall", "actions: {Red: [pin Dis], Blue: [pin Ashfall]}"},
                                 {"Red: pin Dis from Ashfall", "actions: {Red: [pin Dis]}"},
                                 {"Red: pass", "actions: {Red: [pass]}"},
                                 {"Red passes.", "actions: {Red: [pass]}"},
                                 {"Red: pin Dis; pass", "actions: {Red: [pin Dis, pass]}"},
                                 {"# Red: pin Dis\nRed:   # 2 actions\nCinder+Dis:\nfinal:", "{}"}});
}

TEST(PastedActions, DoubtfulOnesAreRefused) {
    expect_refused(red_and_blue(), {{"Red: pin Cindre", "'Cindre'; did you mean 'Cinder'"},
                                    {"Red: pin Slag", "'Slag'"},
                                    {"Red: pin", "missing"},
                                    {"Rde: pin Cinder", "'Rde'; did you mean 'Red'"},
                                    {"Green: pass", "'Green'"},
                                    {"Red: pni Cinder", "pni"},
                                    {"Red: invade Cinder", "invade"},
                                    {"Red: Cinder", "Cinder"},
                                    {"Red: pas", "pas"},
                                    {"Red: pin Cinder; pni Dis", "pni"},
                                    {"Red: pin Cinder; renforce Ashfal", "renforce"},
                                    {"Red: pin Cinder Dis", "Dis"},
                                    {"Red: pin Cinder or Dis", "or Dis"},
                                    {"Red: pin Cinder, Dsi", "Dsi"},
                                    {"Red: pin Cinder else", "missing"},
                                    {"Red: pin Cinder else pass", "fallback"},
                                    {"Red: pin Cinder (else pin Dis)", "else pin Dis"},
                                    {"Red: pin Woe else Cinder, Dis", "Dis"},
                                    {"Red: reinforce Ashfall x2", "x2"},
                                    {"Red: reinforce Ashfall twice", "twice"},
                                    {"Red: reinforce Ashfall (x2)", "repeat"},
                                    {"Red: reinforce Ashfall with both actions", "both actions"},
                                    {"Red: pin Cinder, failing that Dis", "Dis"},
                                    {"Red: pin Cinder and Dis too", "Dis too"},
                                    {"Red:\npin Cinder\ninvade Dis", "line before"},
                                    {"Red:\npin Cinder\nrenforce Ashfall", "renforce"},
                                    {"Red invades Cinder", "invades"},
                                    {"Red would like to attack Cinder", "attack Cinder"},
                                    {"I pass", "I pass"},
                                    {"Red:    # 2 actions pin Cinder", "'pin Cinder' stands in a comment"},
                                    {"Red: pin Cinder?", "question"},
                                    {"Red: do not pin Cinder", "do not"},
                                    {"Red: ~~pin Cinder~~", "struck"},
                                    {"I attack Cinder", "I attack"},
                                    {"Red: pin Cinder\npin Dis", "no player"},
                                    {"Red:\npin Cinder\n\npin Dis", "no player"},
                                    {"Red: pin Cinder\nelse pin Dis", "else pin Dis"},
                                    {"Red: pass; pin Dis", "pin Dis"},
                                    {"Red: pin Cinder\n[quote]Red: pin Cinder[/quote]", "post.txt:1"}});
}

TEST(PastedActions, AMusingExcusesOnlyItsOwnSentence) {
    expect_refused(red_and_blue(), {{"I think Blue is bluffing. Red: pin Cinder", "cannot be read"},
                                    {"I think it's my go, Red: pin Cinder", "cannot be read"},
                                    {"Hope this is OK - Red pins Cinder", "cannot be read"},
                                    {"Is it my go? Red pins Cinder", "cannot be read"},
                                    {"We could not meet. Cinder: delayed", "cannot be read"},
                                    {"Here is my lucky word: thistle", "a word for the dice"}});
    expect_chat(red_and_blue(), {"Hard choice. I might pin Cinder next round."});
}

TEST(PastedActions, AnAfterthoughtIsRefused) {
    expect_refused(red_and_blue(), {{"Red: pin Cinder\nEDIT: make that Dis", "may change"},
                                    {"Red: pin Cinder\n\nSorry, I meant Dis", "may change"},
                                    {"Red: pin Cinder\nActually, ignore that.", "may change"},
                                    {"Red: pin Cinder\nFallback: Dis", "the line before"},
                                    {"Red: pin Cinder\nIf that is taken, Dis", "the line before"},
                                    {"Red: pin Cinder. Backup is Dis.", "more of the instruction"},
                                    {"Red pins Cinder. Second action: Dis", "more of the instruction"},
                                    {"Red places Brine, with Ashfall as capital", "more of the instruction"}});
    expect_all_mean(red_and_blue(), "actions: {Red: [pin Cinder]}",
                    {"Red: pin Cinder\nEdit: spelling", "Red: pin Cinder\nI have wanted Cinder for ages"});
}

TEST(PastedResults, APartInOtherWordsIsRefused) {
    expect_refused(red_and_blue(), {{"Cinder: Red wins masterfully; oficer killed", "more of the instruction"},
                                    {"Cinder: Red wins, his boss died too", "more of the instruction"},
                                    {"Blue declares city Cinder, shrine for command", "more of the instruction"}});
}

TEST(PastedPlacements, KeepTheirOrder) {
    expect_all_mean(red_and_blue(), "placements: {Red: [Slag Pit, Brine]}",
                    {"Red places Slag Pit, Brine", "Red: place Slag Pit and Brine, good luck all",
                     "Red places Slag Pit (Capital), Brine", "Red places: Slag Pit\nRed places Brine"});
    expect_refused(red_and_blue(), {{"Red places Ashfall, Brnie", "'Brnie'"},
                                    {"Red places Ashfall, Xanadu", "'Xanadu'"},
                                    {"Red places Ashfall, Far Away, Brine", "'Far Away'"},
                                    {"Red places Ashfall Brine", "Brine"},
                                    {"Red places Ashfall,\nBrine", "Brine"},
                                    {"Red places Ashfall, Brine as capital", "first"},
                                    {"Red palces Ashfall", "palces"}});
}

TEST(PastedDeclarations, TakeTheirItemsInAnyOrder) {
    expect_all_mean(red_and_blue(), "declarations: {Red: {lemures: 2, command: 1, cities: [Cinder, Dis]}}",
                    {"Red declares 2 lemures, 1 command, city Cinder, city Dis",
                     "Red declares: cities Dis and Cinder, one command, +2 lemures.",
                     "Red declares 2 extra lemures (Brine) / 1 command. City Cinder, Dis",
                     "Red: declare lemures 2, command: 1; city bonus on Cinder, Dis"});
    expect_read(red_and_blue(), {{"Red declares nothing", "declarations: {Red: {}}"}});
    expect_refused(red_and_blue(), {{"Red declares", "no declaration"},
                                    {"Red declares 1 lemur", "1 lemur"},
                                    {"Red declares lemure", "number"},
                                    {"Red declares 1 command, 1 lemru", "1 lemru"},
                                    {"Red declares 1 command, one lemru", "one lemru"},
                                    {"Red declares 1 command, 2 command", "one number"},
                                    {"Red declares 1 command, cty Cinder", "cty"},
                                    {"Red declares -1 command", "-1"},
                                    {"Red declares 1 command,\ncity Cinder", "city Cinder"},
                                    {"Red declares nothing, city Dis", "city Dis"},
                                    {"Red declares nothing\nRed declares 1 command", "post.txt:1"},
                                    {"Red declares 1 command, Cinder city", "Cinder city"},
                                    {"Red declares 1 lemure, one cmd", "cmd"},
                                    {"Red has nothing to declare", "nothing"},
                                    {"Red delcares nothing", "delcares"}});
}

TEST(PastedBattles, Results) {
    expect_all_mean(red_and_blue(), "results: [{at: Cinder, winner: Red, masterful: true, officers_killed: [Blue]}]",
                    {"Cinder: Red wins masterfully; Blue's officer killed",
                     "cinder - red won (masterful victory), Blue’s Officer was slain!",
                     "Red: Cinder: Red wins masterfully. Blue officer killed. Well played Blue",
                     "Battle of Cinder: Red wins masterfully (120-40); Blue's officer killed. So close, too!",
                     "Result: Cinder: Red wins masterfully and Blue's officer died"});
    expect_read(red_and_blue(), {{"Dis: the natives win", "results: [{at: Dis, winner: natives}]"},
                                 {"Dis: Red wins; no officers killed", "results: [{at: Dis, winner: Red}]"},
                                 {"Dis: a draw", "results: [{at: Dis, draw: true}]"},
                                 {"Dis: draw; Red's and Blue's officers killed",
                                  "results: [{at: Dis, draw: true, officers_killed: [Red, Blue]}]"},
                                 {"Dis: delayed by Blue and Red", "results: [{at: Dis, delayed_by: [Blue, Red]}]"},
                                 {"Dis: delayed", "results: [{at: Dis, delayed_by: []}]"},
                                 {"merge Dis, Cinder\nDis + Cinder: Red wins",
                                  "{merges: [[Cinder, Dis]], results: [{at: Cinder+Dis, winner: Red}]}"},
                                 {"Cinder+Dis: Blue abandons Gall", "forfeits: {Cinder+Dis: Gall}"},
                                 {"Blue's new capital: Hollow", "capitals: {Blue: Hollow}"},
                                 {"final: Red wins", "final: Red"}});
}

TEST(PastedBattles, DoubtfulOnesAreRefused) {
    expect_refused(red_and_blue(), {{"Cindre: Red wins", "'Cindre'"},
                                    {"Cindre: draw", "'Cindre'"},
                                    {"Cinder: Rde wins", "'Rde'"},
                                    {"Cinder: Red", "Red"},
                                    {"Cinder: Red wnis", "wnis"},
                                    {"Cinder: Red loses", "loses"},
                                    {"Cinder: Red wins masterfuly", "masterfuly"},
                                    {"Cinder: Red wins, not masterfully", "not masterfully"},
                                    {"Cinder: Red wins; Blue's oficer killed", "oficer"},
                                    {"Cinder: Red wins; Bleu's officer killed", "Bleu"},
                                    {"Cinder: Red wins; both officers killed", "both"},
                                    {"Cinder: Red wins (Blue's officer killed)", "officer"},
                                    {"Cinder: Red wins\nBlue's officer killed", "officer"},
                                    {"Cinder: Red won't play", "won't"},
                                    {"final: Red won’t play", "winner"},
                                    {"Cinder: Red wins (MV)", "MV"},
                                    {"Cinder: Red wins\nA masterful victory!", "line before"},
                                    {"Cinder: Red wins but lost his officer", "officer"},
                                    {"Cinder: Red wins; Blue's officer killed, Red's too", "who died"},
                                    {"Cinder: Red wins; Blue's officer killed two of my men", "who died"},
                                    {"Cinder: delayed, my fault", "who is late"},
                                    {"Cinder was a draw", "draw"},
                                    {"Cinder:\ndraw", "draw"},
                                    {"I won at Cinder", "won"},
                                    {"Blue moves his capital to Hollow", "capital"},
                                    {"Red wins Cinder", "Red wins"},
                                    {"Red wins", "Red wins"},
                                    {"Cinder: delayed by Bleu", "'Bleu'"},
                                    {"Cinder: delayed by Red, Bleu", "'Bleu'"},
                                    {"Cinder: delayed, Blue was away", "who is late"},
                                    {"Cinder, Dis: Red wins", "Cinder, Dis"},
                                    {"Blue abandons Gall", "abandons"},
                                    {"merge Cinder, Dsi", "'Dsi'"},
                                    {"final: Red loses", "loses"},
                                    {"Blue's capital: Hollow", "capital"},
                                    {"Cinder: Red wins\nCinder: draw", "post.txt:1"}});
}

TEST(PastedBattles, DetailsOnTheNextLineOrInOtherWordsAreRefused) {
    expect_refused(red_and_blue(), {{"Dis: Blue wins\nMasterful: yes", "the line before"},
                                    {"Dis: Blue wins\nRed lost his officer", "the line before"},
                                    {"Dis:\nWinner: Blue", "cannot be read"},
                                    {"Dis was won by Blue", "cannot be read"},
                                    {"Dis ended in a draw", "cannot be read"}});
}

TEST(PastedBattles, ChatIsSkipped) {
    expect_chat(red_and_blue(), {"Hi all", "Re: Round 2", "by Red » Mon Oct 10, 2022 12:10 pm", "Red wrote:", "Red",
                                 "Red: thanks all", "Cinder was a close game", "I might attack Cinder next round",
                                 "Cinder: what a game", "Cinder", "Red: see you in Dis", "Final thoughts below",
                                 "Place your bets", "Pass it on", "Cinder: Red v Blue", "# Red places Ashfall",
                                 "Red takes Cinder very seriously", "- Dis: Red v natives, as on its sheet above."});
}

TEST(PastedTerritories, TheLongestNameWinsAndASlipForItIsRefused) {
    const State state = State::parse(R"(
ruleset: helldorado
map: {territories: {Dis: {adjacent: [Dis Gate, Red, "The Widow's Pass"]}, Dis Gate: {}, Red: {}, "The Widow's Pass": {}}}
players: {Red: {capital: Dis, controls: [Dis], player: Ada}, Blue: {capital: Red, controls: [Red]}}
)");
    expect_refused(state, {{"Sorry all. Blue attacks The Widow's Pass", "cannot be read"}});
    expect_read(state, {{"Red: reinforce at The Widow's Pass", "actions: {Red: [reinforce The Widow's Pass]}"}});
    expect_read(state,
                {{"Red: pin Dis Gate; pin the widow’s pass", "actions: {Red: [pin Dis Gate, pin The Widow's Pass]}"},
                 {"Ada: pin Red", "actions: {Red: [pin Red]}"},
                 {"Red: Red wins", "results: [{at: Red, winner: Red}]"}});
    expect_refused(state, {{"Red: pin Dis Gat", "did you mean 'Dis Gate'"}});
}

TEST(PastedWords, AreForTheNextRollOrForANamedPhase) {
    const Round round = pasted(red_and_blue(), "word: thistle\n> Red: word: thistle");
    ASSERT_EQ(common_inputs(round).dice.loose_words.size(), 1U);
    EXPECT_EQ(common_inputs(round).dice.loose_words[0].value, "thistle");
    expect_read(red_and_blue(), {{"word for events: a\nword for battles: b", "words: {events: a, battles: b}"}});
    expect_refused(red_and_blue(), {{"word: a\nword: b", "post.txt:1"}});
}

}  // namespace
}  // namespace campaign::testing
