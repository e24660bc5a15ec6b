#pragma once

/// Maps of 500 territories for eight players, in the shapes that try P2's look-ahead hardest.

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <vector>

#include <campaign/campaign.hpp>
#include <campaign/territory.hpp>

#include "analysis/chance.hpp"

namespace campaign::bench {

/// Its territories are numbered from 0 along the shape, and named out of that order, as on a real map.
class LargeMap {
public:
    static constexpr std::size_t size = 500;
    static constexpr int players = 8;

    static LargeMap line() {
        LargeMap map;
        for (std::size_t at = 1; at < size; ++at) {
            map.join(at - 1, at);
        }
        return map;
    }

    static LargeMap ring() {
        LargeMap map = line();
        map.join(size - 1, 0);
        return map;
    }

    /// 25 across and 20 down, with up to six borders each. Every territory is an edge.
    static LargeMap honeycomb() {
        LargeMap map;
        for (std::size_t at = 0; at + across < size; ++at) {
            map.join(at, at + across);
        }
        for (std::size_t at = 0; at < size; ++at) {
            if (at % across != across - 1) {
                map.join(at, at + 1);
                const std::size_t slanting = at % across % 2 == 1 ? at + 1 + across : at + 1 - across;
                if (slanting < size) {
                    map.join(at, slanting);
                }
            }
        }
        return map;
    }

    /// The honeycomb with only its rim as the edge: the map that an admin would draw.
    static LargeMap island() {
        LargeMap map = honeycomb();
        for (std::size_t at = across; at + across < size; ++at) {
            map.inland_[at] = at % across != 0 && at % across != across - 1;
        }
        return map;
    }

    /// The ring with 100 borders added at random, which cannot be drawn flat.
    static LargeMap tangle() {
        LargeMap map = ring();
        analysis::Chance chance{2};
        for (int added = 0; added < 100; ++added) {
            const std::size_t from = chance.below(size);
            map.join(from, (from + 2 + chance.below(size - 3)) % size);
        }
        return map;
    }

    [[nodiscard]] std::string name(std::size_t at) const { return "T" + std::to_string(names_[at]); }

    /// At `setup`, with Capitals at least `distance` borders apart and no other pins.
    [[nodiscard]] State start(int distance) const {
        std::string yaml =
            "ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: " + std::to_string(distance) +
            "}}\nseed: large\nphase: setup\nplayers:\n";
        for (int player = 1; player <= players; ++player) {
            yaml += "  P" + std::to_string(player) + ": {}\n";
        }
        yaml += "map:\n  territories:\n";
        for (std::size_t at = 0; at < size; ++at) {
            yaml += "    " + name(at) + ": {edge: " + (inland_[at] ? "false" : "true") + ", adjacent: [";
            for (const std::size_t next : borders_[at]) {
                yaml += name(next) + ", ";
            }
            yaml += "]}\n";
        }
        return State::parse(yaml);
    }

private:
    static constexpr std::size_t across = 25;

    LargeMap() {
        std::iota(names_.begin(), names_.end(), 0);
        analysis::Chance{1}.shuffle(names_);
    }

    void join(std::size_t a, std::size_t b) {
        if (std::find(borders_[a].begin(), borders_[a].end(), b) == borders_[a].end()) {
            borders_[a].push_back(b);
            borders_[b].push_back(a);
        }
    }

    std::vector<int> names_ = std::vector<int>(size);
    std::vector<bool> inland_ = std::vector<bool>(size);
    std::vector<std::vector<std::size_t>> borders_{size};
};

/// Whose go it is in `setup`, and their legal sites.
[[nodiscard]] inline territory::PlacementDue placement_due(const Round& round) {
    return std::get<territory::PlacementDue>(territory::due(round.resolve()).value());
}

}  // namespace campaign::bench
