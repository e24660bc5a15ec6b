#include <gmock/gmock.h>

#include "meaning.hpp"
#include "support/support.hpp"

namespace campaign::testing {
namespace {

/// Cissa's E2 is engaged with N1, one of Coel's two armies.
State after_movement() {
    Round round{four_armies()};
    round.hold_missing();
    return round.resolve(Phase::movement).state();
}

TEST(PastedResults, Wins) {
    expect_all_mean(after_movement(), "results: [{winner: E2, casualties: {E2: 18, N1: 47}}]",
                    {"E2 (18%) beats N1 (47%)",
                     "E2 18% defeats N1 47 %.",
                     "N1 (47%) lost to E2 (18%)",
                     "N1 loses to E2 18-47",
                     "E2 defeated N1, 47%-18%",
                     "E2 beat N1 18 – 47",
                     "E2 beats N1 (47-18)",
                     "E2 beats N1: 47 to 18",
                     "N1 was defeated by E2 47-18",
                     "N1 has been beaten by E2 47-18",
                     "Cissa Roman 24-96 beats Coel Briton 60-80 47-18",
                     "Cissa Roman beats Coel Briton AD 60-80, 47-18",
                     "N1 beaten by E2 47-18",
                     "E2 won against N1 47-18",
                     "E2 has beaten N1 47-18",
                     "Result: E2 beats N1 47-18",
                     "Aelle: E2 beats N1 47-18",
                     "E2 v N1: E2 beats N1 47-18",
                     "Army E2 beats Army N1 47-18",
                     "[b]Cissa[/b] beats [b]Coel[/b] 47-18, good game!",
                     "E2 (Cissa) beats Coel (N1) 47-18",
                     "1. E2 beats N1 47-18",
                     "E2 (1540, 18%) beats N1 (1580, 47%)",
                     "E2 beats N1 47-18 (played 10-12, turn 22)",
                     "Cissa Anglo-Saxon 449-599 AD (1540) beats Coel Pictish 210-476 AD (1580) 47-18",
                     "Cissa (Roman 24-96 AD) beats Coel (North Britons 60-80 AD), 47-18",
                     "Cissa Roman 24 BC-196 AD beats Coel Briton 60-80 (1580) 47-18",
                     "E2 beats N1 47-18\nN1 (47%) lost to E2 (18%)"});
    expect_read(after_movement(),
                {{"E2 (47%) beats N1 (18%)", "results: [{winner: E2, casualties: {E2: 47, N1: 18}}]"},
                 {"E2 beats N1 40-0", "results: [{winner: E2, casualties: {E2: 0, N1: 40}}]"},
                 {"E2 beats North 2 12-10", "results: [{winner: E2, casualties: {E2: 10, North 2: 12}}]"}});
}

TEST(PastedResults, Draws) {
    expect_all_mean(after_movement(), "results: [{draw: true, casualties: {E2: 30, N1: 25}}]",
                    {"E2 (30%) draws with N1 (25%)", "N1 (25%) drew E2 (30%)", "Cissa (30%) drew with Coel (25%)"});
    expect_read(after_movement(), {{"E2 draws N1 30-30", "results: [{draw: true, casualties: {E2: 30, N1: 30}}]"}});
}

TEST(PastedResults, DoubtfulOnesAreRefused) {
    expect_refused(after_movement(), {{"E2 draws N1 30-25", "the 30"},
                                      {"E2 beats N1", "casualties"},
                                      {"E2 (80%) drew with Cissa (80%)", "cannot fight itself"},
                                      {"Cissa beats Cissa 47-18", "cannot fight itself"},
                                      {"E2 (18%) beats N1", "casualties"},
                                      {"E2 beats N1 47", "casualties"},
                                      {"Cissa beats Coel Briton 60-80 (1580)", "casualties"},
                                      {"E2 beats N1 147-18", "100%"},
                                      {"E2 beats N1 47.5-18", "whole"},
                                      {"E2 beats N1 47-18.5", "5"},
                                      {"E2 (18,5%) beats N1 (47%)", "whole"},
                                      {"E2 beats N1 47-18-3", "3"},
                                      {"E2 beats N1 in 10-12 turns", "casualties"},
                                      {"E2 beats N1 on 10-12", "casualties"},
                                      {"Cissa Roman beats Coel Briton AD 60-80", "casualties"},
                                      {"E2 failed to beat N1 20-18", "doubt"},
                                      {"E2 to beat N1 47-18", "doubt"},
                                      {"E2 (82% left) beats N1 (53% left)", "'left'"},
                                      {"E2 (scored 47%) beats N1 (scored 18%)", "'scored'"},
                                      {"E2 (18%) beats N1 (47%) 50-20", "50-20"},
                                      {"E2 beats N1 47-18 on 12-10", "12-10"},
                                      {"Cissa Roman 449-599 AD beats Coel Briton 60-80 AD", "casualties"},
                                      {"E2 didn't beat N1 47-18", "doubt"},
                                      {"If E2 beats N1 47-18", "'If'"},
                                      {"E2 beats N1 47-18?", "question"},
                                      {"E2 was beaten N1 47-18", "result"},
                                      {"E2 (inflicted 47%) beats N1 (18%)", "inflicted"},
                                      {"E1 and E2 beat N1 47-18", "not the same"},
                                      {"E2 beats N9 47-18", "'N9'"},
                                      {"E9 beats N1 47-18", "'E9'"},
                                      {"E2 beats N9", "'N9'"},
                                      {"Bob beats Tom 47-18", "'Bob'"},
                                      {"East beats North 47-18", "'East'"},
                                      {"E2 beats North 3 47-18", "'North 3'"},
                                      {"E2 beats E2 47-18", "itself"},
                                      {"E2 crushed N1 47-18", "result"},
                                      {"E2 v N1 47-18", "result"},
                                      {"E2 won", "E2 won"},
                                      {"Cissa beats Coel 47:18", "casualties"},
                                      {"I beat Coel 47-18", "'I'"}});
}

TEST(PastedChoices, NameHexesAsReportsDo) {
    expect_all_mean(after_movement(), "advances: {E2: [6, 5]}",
                    {"E2 advances to 06.05", "E2 advances to 6,5.", "E2: advance to (6, 5)",
                     "Cissa advances into hex [6, 5], thanks"});
    expect_read(after_movement(), {{"E2 stays", "advances: {E2: stay}"},
                                   {"Cissa stays put.", "advances: {E2: stay}"},
                                   {"N1 retreats to 3,9", "retreats: {N1: [3, 9]}"},
                                   {"N1 retreats to -1.-10", "retreats: {N1: [-1, -10]}"},
                                   {"N1 retreats to 04.10", "retreats: {N1: [4, 10]}"},
                                   {"E2 beats N1 47-18; E2 stays",
                                    "{results: [{winner: E2, casualties: {E2: 18, N1: 47}}], advances: {E2: stay}}"},
                                   {"E2 stays; E2 beats N1 47-18",
                                    "{results: [{winner: E2, casualties: {E2: 18, N1: 47}}], advances: {E2: stay}}"}});
    expect_refused(after_movement(), {{"E2 advances", "no hex"},
                                      {"E2 advances to Lindum", "'Lindum'"},
                                      {"E2 advances to 0605", "'0605'"},
                                      {"E2 advances to 6,5,4", "4"},
                                      {"E2 advances to 06.05 or 06.04", "or 06.04"},
                                      {"E2 does not advance", "not advance"},
                                      {"E2 stays\nE2 advances to 6,5", "post.txt:1"},
                                      {"Zed retreats to 3,9", "'Zed'"},
                                      {"Coel stays", "2 armies"},
                                      {"I will retreat to 3,9", "3,9"},
                                      {"E2 beats N1 47-18 and advances to 06.05", "06.05"},
                                      {"E2 beats N1 47-18 and stays", "stays"}});
}

}  // namespace
}  // namespace campaign::testing
