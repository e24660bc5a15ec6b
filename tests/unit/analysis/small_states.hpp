#pragma once

#include <string>

#include <campaign/campaign.hpp>

namespace campaign::testing {

/// A hex state in round 1. `terrain` has `/` between its rows. The Courts, Eastby and Northby, are villas, whose zone
/// is their own hex; they stand on an island of two hexes, two rows below `terrain`. `more` is further lines of the
/// map.
inline State hex_field(const std::string& terrain, const std::string& armies, const std::string& structures = "",
                       const std::string& more = "", const std::string& top = "") {
    const std::size_t width = terrain.substr(0, terrain.find('/')).size();
    std::string rows = "    ";
    int height = 1;
    for (const char symbol : terrain) {
        rows += symbol == '/' ? std::string{"\n    "} : std::string{symbol};
        height += symbol == '/' ? 1 : 0;
    }
    rows += "\n    " + std::string(width, '~') + "\n    .." + std::string(width - 2, '~') + "\n";
    const std::string island = std::to_string(height + 1);
    return State::parse(top + "ruleset: excob3\nseed: test\nmap:\n  terrain: |\n" + rows + more +
                        "  structures: {Eastby: {type: villa, at: [0, " + island +
                        "]}, Northby: {type: villa, at: [1, " + island + "]}, " + structures +
                        "}\nkingdoms: {East: {court: Eastby, controls: [Eastby]}, "
                        "North: {court: Northby, controls: [Northby]}}\narmies: {" +
                        armies + "}\n");
}

/// A - B - C - D - E, with a river from A to C. Red holds A, and Blue holds E.
inline State territory_strip(const std::string& options = "") {
    return State::parse("ruleset: {extends: helldorado, options: {" + options + R"(}}
seed: test
map:
  territories: {A: {adjacent: [B]}, B: {adjacent: [C]}, C: {adjacent: [D], site: shrine}, D: {adjacent: [E]}, E: {}}
  rivers: [[A, B, C]]
players: {Red: {capital: A, controls: [A]}, Blue: {capital: E, controls: [E]}}
)");
}

inline Input structured(std::string yaml) { return {Input::Kind::structured, std::move(yaml), "input.yaml"}; }

}  // namespace campaign::testing
