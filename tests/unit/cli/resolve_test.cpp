#include <gmock/gmock.h>

#include "io/ruleset.hpp"
#include "io/text.hpp"
#include "io/yaml.hpp"
#include "support/support.hpp"

namespace campaign {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

struct ResolveCommand : ::testing::Test, testing::Scratch {
    ResolveCommand() {
        write("game/map.yaml",
              "terrain: |\n  . . .\n  . . .\n  . . .\n  . . .\n  . . .\n"
              "structures: {Venta: {type: villa, at: [2, 0]}, Lindum: {type: villa, at: [2, 4]}}\n");
        write("game/house.yaml", "extends: excob3\nterrains: {farmland: {mp: 3}}\n");
        write("game/state.yaml",
              "ruleset: house.yaml\nmap: map.yaml\nseed: top secret\n"
              "kingdoms: {East: {court: Venta}, North: {court: Lindum}}\n"
              "armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 2]}}\n");
        write("orders.txt", "Hello all\nE1: 6\nN1: hold\n");
        write("results.yaml", "results: [{winner: E1, casualties: {E1: 18, N1: 47}}]\n");
    }

    static std::string value_in(const std::string& json, std::string_view path) {
        const Node tree = parse_yaml(make_source("json", json));
        const Node* value = value_at(tree, path);
        return value != nullptr ? to_yaml_line(*value) : "(absent)";
    }
};

TEST_F(ResolveCommand, WaitsWithExitThreeAndCarriesOnFromTheWrittenState) {
    const auto first = run("campaign resolve game/state.yaml orders.txt -o half.yaml --format json");
    EXPECT_EQ(first.exit, 3);
    EXPECT_EQ(value_in(first.out, "waiting"), "[{for: results, from: E1 v N1}]");
    EXPECT_EQ(value_in(first.out, "moves.E1.mp"), "3");
    EXPECT_THAT(first.out, Not(HasSubstr("top secret")));
    EXPECT_THAT(first.err, HasSubstr("orders.txt:1:1: skipped: Hello all"));

    const auto whole = run("campaign resolve game/state.yaml orders.txt results.yaml -o whole.yaml");
    const auto second = run("rm -r game && campaign resolve half.yaml results.yaml -o next.yaml --format json");
    EXPECT_EQ(whole.exit, 0);
    EXPECT_EQ(second.exit, 0);
    EXPECT_EQ(value_in(second.out, "state.armies.N1.strength"), "1506");
    EXPECT_EQ(value_in(second.out, "moves"), "(absent)");
    EXPECT_EQ(read("next.yaml"), read("whole.yaml"));
}

TEST_F(ResolveCommand, RunsOnlyTheNextPhase) {
    const auto wrong = run("campaign resolve game/state.yaml orders.txt --phase movement -o out.yaml");
    EXPECT_EQ(wrong.exit, 2);
    EXPECT_THAT(wrong.err, HasSubstr("the next phase is 'orders'"));
    EXPECT_FALSE(has("out.yaml"));
    const auto right =
        run("echo 'E1: 6' | campaign resolve game/state.yaml - --missing hold --phase Orders --format json");
    EXPECT_EQ(right.exit, 0);
    EXPECT_EQ(value_in(right.out, "state.phase"), "movement");
}

TEST_F(ResolveCommand, BadInputNamesEveryFaultAndWritesNothing) {
    write("bad.yaml", "orders:\n  E1: 6 7\n  N2: hold\nadvnces: {}\n");
    write("out.yaml", "precious");
    const auto ran = run("campaign resolve game/state.yaml bad.yaml -o out.yaml");
    EXPECT_EQ(ran.exit, 2);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err,
                AllOf(HasSubstr("bad.yaml:2:9: '7' is no move"), HasSubstr("      E1: 6 7\n            ^\n"),
                      HasSubstr("bad.yaml:3:3: unknown army 'N2'; did you mean 'N1'?"),
                      HasSubstr("bad.yaml:4:1: unknown key 'advnces' in the inputs; did you mean 'advances'?")));
    EXPECT_EQ(read("out.yaml"), "precious");
}

TEST_F(ResolveCommand, AFailedWriteLeavesTheOldFileWhole) {
    write("out/state.yaml", "precious");
    // With a file size limit of 0, every write to a file fails; the message gets out through a pipe.
    const auto ran =
        run("(trap '' XFSZ; ulimit -f 0; campaign resolve game/state.yaml orders.txt -o out/state.yaml 2>&1; echo exit "
            "$?) | cat; ls out");
    EXPECT_THAT(ran.out,
                AllOf(HasSubstr("cannot write 'out/state.yaml'"), ::testing::EndsWith("exit 2\nstate.yaml\n")));
    EXPECT_EQ(read("out/state.yaml"), "precious");
}

TEST_F(ResolveCommand, WarnsOfADieWithNoSeedAndRefusesAFinishedOrLaterState) {
    EXPECT_THAT(run("campaign resolve winter-kings --missing hold").err, HasSubstr("no seed"));
    EXPECT_EQ(run("campaign resolve game/state.yaml --missing hold").err, "");
    write("game/over.yaml", read("game/state.yaml") + "phase: finished\n");
    EXPECT_THAT(run("campaign resolve game/over.yaml").err, HasSubstr("the campaign finished"));
    write("game/later.yaml", read("game/state.yaml") + "format: 2\nnovelty: 1\n");
    EXPECT_THAT(run("campaign resolve game/later.yaml").err,
                AllOf(HasSubstr("format 2"), HasSubstr("format 1"), Not(HasSubstr("novelty'"))));
}

TEST_F(ResolveCommand, ColoursATerminalUnlessToldNotTo) {
    if (run("command -v script").exit != 0) {
        GTEST_SKIP() << "there is no `script` command to give a terminal";
    }
    const std::string in_terminal = " script -qc 'campaign resolve game/state.yaml' /dev/null";
    EXPECT_THAT(run("NO_COLOR=" + in_terminal).out, HasSubstr("\x1B["));
    EXPECT_THAT(run("NO_COLOR=1" + in_terminal).out, AllOf(HasSubstr("Round 1"), Not(HasSubstr("\x1B["))));
}

}  // namespace
}  // namespace campaign
