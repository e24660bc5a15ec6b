#include <fmt/core.h>
#include <gmock/gmock.h>

#include "io/files.hpp"
#include "io/text.hpp"
#include "meaning.hpp"
#include "support/support.hpp"

namespace campaign::testing {
namespace {

/// A reply that quotes `post` means what `reply` alone does, however the forum marks the quote.
void expect_harmless(const State& state, const std::string& post, const std::string& reply) {
    const std::string meant = meaning_of(pasted(state, reply));
    ASSERT_NE(meant, "");
    for (const std::string& text : {fmt::format("[quote=\"admin\"]{}[/quote]{}", post, reply),
                                    fmt::format("> {}\n{}", joined(split(post, "\n"), "\n> "), reply)}) {
        try {
            EXPECT_EQ(meaning_of(pasted(state, text)), meant) << text;
        } catch (const InputError& error) {
            ADD_FAILURE() << error.what();
        }
    }
}

void expect_report_harmless(const State& state, const std::string& inputs, const std::string& reply) {
    const Outcome outcome = pasted(state, inputs).resolve();
    for (const Format format : {Format::text, Format::markdown, Format::bbcode}) {
        expect_harmless(state, outcome.report(format), reply);
    }
}

TEST(QuotedPosts, HexReportsGiveNoInstruction) {
    const std::string orders = "E1: 2 4 2 6 0 6 6 6 6\nE2: hold\nN1: hold\nNorth 2: 8 8\n";
    for (const char* more : {"", "E2 beats N1 47-18\nE2 advances to 06.05", "E2 (30%) draws with N1 (25%)"}) {
        expect_report_harmless(four_armies(), orders + more, "E1: 6");
    }
    expect_report_harmless(four_armies(), "E1: 2", "Aelle 6");
    expect_report_harmless(State::load("winter-kings"),
                           read_file(source_path("examples/winter-kings/rounds/01.txt"), {}), "E1 beats N1 47-18");
}

TEST(QuotedPosts, TerritoryReportsGiveNoInstruction) {
    const Input dice{Input::Kind::structured, "dice: {event: 6, natives/Dis: 5, officer/Blue: 1}"};
    std::string inputs;
    for (const char* line :
         {"Red: pin Cinder", "Red: pin Dis", "Blue: reinforce Woe", "Red declares 1 command, city Cinder",
          "Blue declares nothing", "Cinder: Red wins masterfully; Blue's officer killed\nDis: natives win",
          "Cinder: Blue abandons Hollow"}) {
        inputs += std::string{line} + "\n";
        const Outcome outcome = Round{red_and_blue(), {{Input::Kind::pasted, inputs}, dice}}.resolve();
        for (const Format format : {Format::text, Format::markdown, Format::bbcode}) {
            expect_harmless(red_and_blue(), outcome.report(format), "Red pins Gall");
        }
    }
}

TEST(QuotedPosts, AFoldersOpeningPostsGiveNoInstruction) {
    const std::string territory = source_path("tests/pasted/territory-state.yaml");
    for (const auto& [state, reply] :
         {std::pair{std::string{"winter-kings"}, "E1: 6"}, std::pair{territory, "Red: pin Dis"}}) {
        const Scratch folder;
        ASSERT_EQ(folder.run(fmt::format("campaign new c --from '{}'", state)).exit, 0);
        for (const char* post : {"rounds/01/posts/opening.txt", "rounds/01/posts/opening.bbcode",
                                 "rounds/01/posts/opening.md", "rounds/01/inbox/paste.txt", "house-rules.bbcode"}) {
            expect_harmless(State::load(state), folder.read(std::string{"c/"} + post), reply);
        }
    }
}

TEST(QuotedPosts, LeavePlayersOwnLinesAlone) {
    expect_all_mean(four_armies(), "orders: {E1: 2 4}",
                    {"> E1: 2 4   # Aelle, at 00.02, 12 MP", "E1: 2 4 (M7).", "E1 (East): 2 4", "Aelle (E1). 2 4",
                     "Army  Kingdom  Player  Strength  Hex\nE1    East     Aelle       1600  00.02\nE1  2  4"});
    expect_read(red_and_blue(), {{"Red: pin Cinder (T3).", "actions: {Red: [pin Cinder]}"},
                                 {"Cinder: Red wins (R3).", "results: [{at: Cinder, winner: Red}]"}});
}

TEST(QuotedPosts, AnOrderCutFromItsReportIsRefused) {
    expect_refused(four_armies(), {{"> - E1 (East, Aelle): 2 4\nWhy did I stop?", "an order that has run"}});
}

}  // namespace
}  // namespace campaign::testing
