/// P2's look-ahead on 500 territories with eight players, in shapes whose answers follow from arithmetic.

#include "bench/large_maps.hpp"

#include <set>

#include <gtest/gtest.h>

namespace campaign::testing {
namespace {

using bench::LargeMap;
using bench::placement_due;
using SiteNames = std::set<std::string>;

SiteNames sites_offered(const State& start, const Round& round) {
    const territory::View view{start};
    SiteNames names;
    for (const territory::TerritoryId site : placement_due(round).choices) {
        names.insert(view.name(site));
    }
    return names;
}

/// The territories from `n * gap` to `slack` beyond it, for each `n` from `first` to 7.
SiteNames every(const LargeMap& map, std::size_t first, std::size_t gap, std::size_t slack) {
    SiteNames names;
    for (std::size_t from = first * gap; from <= 7 * gap; from += gap) {
        for (std::size_t at = from; at <= from + slack; ++at) {
            names.insert(map.name(at));
        }
    }
    return names;
}

TEST(LargeMaps, ALineHasRoomOnlyAtEvenIntervals) {
    // Seven gaps of 71 take 497 of the line's 499 borders, and seven of 72 would take 504.
    const LargeMap line = LargeMap::line();
    const State tight = line.start(71);
    EXPECT_EQ(sites_offered(tight, Round{tight}), every(line, 0, 71, 2));
    EXPECT_TRUE(placement_due(Round{line.start(72)}).choices.empty());
}

TEST(LargeMaps, TheFirstCapitalOnARingFixesTheRest) {
    // Eight gaps of 62 take 496 of the ring's 500 borders.
    const LargeMap ring = LargeMap::ring();
    const State start = ring.start(62);
    const auto [player, sites] = placement_due(Round{start});
    EXPECT_EQ(sites.size(), LargeMap::size);
    const std::string post = territory::View{start}.name(player) + " places " + ring.name(0);
    const Round round{start, {{Input::Kind::pasted, post, "post"}}};
    EXPECT_EQ(sites_offered(start, round), every(ring, 1, 62, 4));
}

}  // namespace
}  // namespace campaign::testing
