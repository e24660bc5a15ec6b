/// The played examples show what they are said to show.

#include <gmock/gmock.h>

#include "game/seam.hpp"
#include "io/files.hpp"
#include "support/support.hpp"

namespace campaign::testing {
namespace {

template <class Game>
class Played {
public:
    /// As `examples/play` does it.
    explicit Played(const std::string& scenario) : state{State::load(scenario).with_seed(scenario)} {
        for (const std::string& path : files_below(source_path("examples/" + scenario + "/rounds"))) {
            const Outcome outcome = Round{state, {Input::load(path)}}.resolve();
            EXPECT_NE(outcome.status(), Status::waiting) << path;
            const auto& run = std::get<Resolution<Game>>(Access::data(outcome).run);
            events_.insert(events_.end(), run.events.begin(), run.events.end());
            state = outcome.state();
        }
    }

    template <class Event, class Fits>
    [[nodiscard]] bool shows(Fits fits) const {
        return std::any_of(events_.begin(), events_.end(), [&](const auto& any) {
            const Event* event = std::get_if<Event>(&any);
            return event != nullptr && fits(*event);
        });
    }

    State state;

private:
    std::vector<typename Game::Event> events_;
};

TEST(Examples, WinterKingsHasAContestABattleARetreatAndACapture) {
    const Played<hex::Game> played{"winter-kings"};
    EXPECT_GT(played.state.round(), 4);
    EXPECT_TRUE(
        played.shows<hex::Marched>([](const auto& e) { return e.stop.cause == hex::Stop::Cause::lost_contest; }));
    EXPECT_TRUE(played.shows<hex::BattleJoined>([](const auto& e) { return e.engagements.size() > 1; }));
    EXPECT_TRUE(played.shows<hex::Retreated>([](const auto& e) { return e.beaten && e.to != e.from; }));
    EXPECT_TRUE(played.shows<hex::Captured>([](const auto& e) { return e.from && e.vp > 0; }));
}

TEST(Examples, InfernalCrownHasARiverAttackAForfeitADelayAFallenCapitalAndAWinner) {
    const Played<territory::Game> played{"infernal-crown"};
    EXPECT_EQ(played.state.winners().size(), 1U);
    EXPECT_TRUE(played.shows<territory::ActionTaken>([](const auto& e) { return e.by_river && e.attack; }));
    EXPECT_TRUE(played.shows<territory::Forfeited>([](const auto& e) { return static_cast<bool>(e.territory); }));
    EXPECT_TRUE(played.shows<territory::ResultTaken>([](const auto& e) { return !e.result.delayed_by.empty(); }));
    EXPECT_TRUE(played.shows<territory::Transferred>([](const auto& e) { return e.capital; }));
}

TEST(Examples, PlayRunsThemAllAndKeepsTheStates) {
    const Scratch scratch;
    const Ran ran = scratch.run("bash '" + source_path("examples/play") + "' campaign kept");
    ASSERT_EQ(ran.exit, 0) << ran.err;
    EXPECT_THAT(ran.err, ::testing::Not(::testing::HasSubstr("warning")));
    EXPECT_EQ(State::load(scratch.path("kept/winter-kings/02.yaml")).round(), 2);
    EXPECT_EQ(State::load(scratch.path("kept/infernal-crown/end.yaml")).phase(), Phase::finished);
}

}  // namespace
}  // namespace campaign::testing
