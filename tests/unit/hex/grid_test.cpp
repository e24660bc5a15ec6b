#include "hex/grid.hpp"
#include "hex/patch.hpp"

#include <set>

#include <gtest/gtest.h>

namespace campaign::hex {
namespace {

Coord step_from(const Grid& grid, Coord from, Move move) {
    return grid.coord_of(grid.neighbour(grid.hex_at(from), move));
}

TEST(Grid, TheLowerColumnsGoByTheirOwnNumbers) {
    const Grid odd{{-3, -2}, 6, 6, Lower::odd};
    EXPECT_EQ(step_from(odd, {-1, 0}, Move::north_east), (Coord{0, 0}));
    EXPECT_EQ(step_from(odd, {-1, 0}, Move::south_west), (Coord{-2, 1}));
    EXPECT_EQ(step_from(odd, {0, 0}, Move::north_east), (Coord{1, -1}));
    const Grid even{{-3, -2}, 6, 6, Lower::even};
    EXPECT_EQ(step_from(even, {-1, 0}, Move::north_east), (Coord{0, -1}));
    EXPECT_EQ(step_from(even, {0, 0}, Move::south_east), (Coord{1, 1}));
    EXPECT_FALSE(even.neighbour(even.hex_at({-3, -2}), Move::north));
}

TEST(Grid, DistanceAndRadiusAgreeWithCountingSteps) {
    for (const Lower lower : {Lower::odd, Lower::even}) {
        const Grid grid{{1, 4}, 6, 5, lower};
        for (const HexId centre : grid.hexes()) {
            std::set<HexId> reached{centre};
            for (int radius = 0; radius < 5; ++radius) {
                std::set<HexId> within;
                grid.for_each_within(centre, radius, [&](HexId hex) { within.insert(hex); });
                ASSERT_EQ(within, reached);
                for (const HexId hex : grid.hexes()) {
                    ASSERT_EQ(grid.distance(centre, hex) <= radius, within.contains(hex));
                }
                for (const HexId hex : within) {
                    reached.insert(grid.neighbours(hex).begin(), grid.neighbours(hex).end());
                }
                reached.erase(HexId{});
            }
        }
    }
}

/// With nothing in the way, a patch spreads one ring at a step: at every edge, and as far as a retreat may go.
TEST(Patch, SpreadsByTheGridsDistance) {
    for (const Lower lower : {Lower::odd, Lower::even}) {
        const Grid grid{{-3, 2}, 70, 66, lower};
        for (const Coord place : {Coord{-3, 2}, Coord{66, 67}, Coord{31, 35}, Coord{32, 35}, Coord{-2, 67}}) {
            const HexId centre = grid.hex_at(place);
            const Patch ground{grid, centre, Patch::widest_radius, [](HexId) { return UINT64_MAX; }};
            Patch untaken = ground;
            Patch reached{grid, centre};
            Table<HexId, int> steps_to(grid.size(), -1);
            untaken.take(reached, [&](HexId hex) { steps_to[hex] = 0; });
            for (int steps = 1; steps <= Patch::widest_radius; ++steps) {
                reached.spread_over(ground);
                untaken.take(reached, [&](HexId hex) { steps_to[hex] = steps; });
            }
            for (const HexId hex : grid.hexes()) {
                const int distance = grid.distance(centre, hex);
                ASSERT_EQ(steps_to[hex], distance <= Patch::widest_radius ? distance : -1);
            }
        }
    }
}

TEST(Patch, RemovingAFarHexLeavesTheNearOnes) {
    const Grid grid{{0, 0}, 80, 200, Lower::odd};
    const HexId centre = grid.hex_at({5, 100});
    Patch patch{grid, centre, 1, [](HexId) { return UINT64_MAX; }};
    for (const Coord place : {Coord{4, 99}, Coord{5, 36}, Coord{5, 164}, Coord{79, 100}}) {
        patch.remove(grid.hex_at(place));
    }
    std::vector<Coord> left;
    patch.take(Patch{patch}, [&](HexId hex) { left.push_back(grid.coord_of(hex)); });
    EXPECT_EQ(left, (std::vector<Coord>{{4, 100}, {4, 101}, {5, 99}, {5, 100}, {5, 101}, {6, 99}, {6, 100}, {6, 101}}));
}

}  // namespace
}  // namespace campaign::hex
