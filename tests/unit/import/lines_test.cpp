#include <random>

#include <gmock/gmock.h>

#include "fixtures.hpp"

namespace campaign::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Hexes only_road(const std::string& bytes) {
    const Imported imported{bytes};
    EXPECT_EQ(imported.map.roads.size(), 1U);
    return imported.hexes(imported.map.roads.at(0));
}

TEST(Lines, FarPointsAreJoinedByTheHexesBetween) {
    EXPECT_THAT(only_road(wxx(6, 4, wxx_line("Road", {wxx_at(0, 0), wxx_at(4, 2), wxx_at(4, 0)}))),
                ElementsAre("0,0", "1,0", "2,1", "3,1", "4,2", "4,1", "4,0"));
}

TEST(Lines, ACurveIsFollowedAndNotItsChord) {
    // Both controls are 1,200 below the ends, so the curve's middle is 900 below them, in column 2.
    const Hexes road = only_road(wxx(5, 5,
                                     R"(<shapes><shape tags="road"><p type="m" x="150" y="150"/>
        <p type="c" cx1="150" cy1="1350" cx2="1050" cy2="1350" x="1050" y="150"/></shape></shapes>)"));
    EXPECT_EQ(road.front(), "0,0");
    EXPECT_EQ(road.back(), "4,0");
    EXPECT_THAT(road, ::testing::Contains("2,3"));
    EXPECT_THAT(road, ::testing::Not(::testing::Contains("2,0")));
}

TEST(Lines, ALineAlongEdgesIsOneHexWideEvenAtTheRim) {
    EXPECT_THAT(only_road(wxx(5, 1, wxx_line("road", {wxx_at(0, 0), wxx_at(4, 0)}))),
                ElementsAre("0,0", "1,0", "2,0", "3,0", "4,0"));
    EXPECT_THAT(only_road(wxx(6, 1, wxx_line("road", {wxx_at(1, 0), wxx_at(5, 0)}))),
                ElementsAre("1,0", "2,0", "3,0", "4,0", "5,0"));
}

TEST(Lines, AGrazedHexIsKeptOnlyForAStructure) {
    // Going south, the line swerves just over the edge into 1,0.
    const std::string line = wxx_line("road", {wxx_at(0, 0), wxx_at(1, 0, -135, 0), wxx_at(0, 1)});
    EXPECT_THAT(only_road(wxx(2, 2, line)), ElementsAre("0,0", "0,1"));
    EXPECT_THAT(only_road(wxx(2, 2, line + "<features>" + wxx_feature("town", "T", wxx_at(1, 0)) + "</features>")),
                ElementsAre("0,0", "1,0", "0,1"));
}

TEST(Lines, ASpurOutAndBackIsKept) {
    EXPECT_THAT(only_road(wxx(1, 3, wxx_line("road", {wxx_at(0, 1), wxx_at(0, 2), wxx_at(0, 0)}))),
                ElementsAre("0,1", "0,2", "0,1", "0,0"));
}

TEST(Lines, ALineThatLeavesTheMapIsCut) {
    const Imported imported{
        wxx(5, 2, wxx_line("big, river", {wxx_at(0, 1), wxx_at(0, -3), wxx_at(4, -3), wxx_at(4, 1)}))};
    ASSERT_EQ(imported.map.rivers.size(), 2U);
    EXPECT_THAT(imported.hexes(imported.map.rivers[0]), ElementsAre("0,1", "0,0"));
    EXPECT_THAT(imported.hexes(imported.map.rivers[1]), ElementsAre("4,0", "4,1"));
    EXPECT_THAT(imported.warnings(), HasSubstr("cut lines at the map's edge"));
}

TEST(Lines, OnePointIsARoad) {
    EXPECT_THAT(only_road(wxx(2, 2, wxx_line("road", {wxx_at(1, 1)}))), ElementsAre("1,1"));
}

TEST(Lines, AnUntaggedLineIsKnownByItsColour) {
    const std::string map =
        replaced(wxx(1, 1, wxx_line("", {wxx_at(0, 0)})), "tags", R"(strokeColor="0.6,0.8,1.0,1.0" tags)");
    EXPECT_THAT(Imported{map}.warnings(), HasSubstr("colour 99ccff"));
    EXPECT_EQ(Imported(map, "rivers: colour 99ccff").map.rivers.size(), 1U);
}

// The map reader refuses a broken path, so loading shows that each is connected.
TEST(Lines, AnyLineBetweenCentresOnTheMapJoinsThemInOnePath) {
    std::mt19937 random{1};
    const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
    std::string shapes;
    std::vector<Hexes> ends;
    for (int line = 0; line < 200; ++line) {
        const hex::Coord from{below(12), below(9)};
        const hex::Coord to{below(12), below(9)};
        // Multiples of 75 hit corners and edges exactly.
        shapes += R"(<shape tags="road"><p)" + wxx_at(from.column, from.row) + "/><p" +
                  wxx_at(1 + below(9), 1 + below(6), 75 * below(3), 75 * below(3)) + "/><p" +
                  wxx_at(to.column, to.row) + "/></shape>";
        ends.push_back({std::to_string(from.column) + "," + std::to_string(from.row),
                        std::to_string(to.column) + "," + std::to_string(to.row)});
    }
    const Imported imported{wxx(12, 9, "<shapes>" + shapes + "</shapes>")};
    ASSERT_EQ(imported.map.roads.size(), ends.size());
    for (std::size_t line = 0; line < ends.size(); ++line) {
        EXPECT_EQ(imported.hexes({imported.map.roads[line].front(), imported.map.roads[line].back()}), ends[line]);
    }
}

}  // namespace
}  // namespace campaign::testing
