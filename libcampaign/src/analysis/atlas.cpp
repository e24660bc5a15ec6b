#include "analysis/atlas.hpp"

#include <functional>
#include <queue>

namespace campaign::analysis {

struct Atlas::Ground {
    int cost = 0;
    /// Its passable neighbours.
    std::vector<std::size_t> next;
};

Atlas::Atlas(const hex::View& view)
    : origin_{view.corners()[0]}, height_{static_cast<std::size_t>(view.corners()[1].row - origin_.row) + 1} {
    for (const hex::StructureId structure : view.structures()) {
        if (const auto vp = view.prize(structure)) {
            sites_.push_back({structure, view.position(structure), *vp});
        }
    }
    constexpr std::size_t most_entries = 100'000'000;
    const std::size_t hexes = index_of(view.corners()[1]) + 1;
    if (hexes * sites_.size() > most_entries) {
        const std::string message = "the map has " + std::to_string(hexes) + " hexes and " +
                                    std::to_string(sites_.size()) +
                                    " structures to win, and the bot can play it only " +
                                    "if their product is at most " + std::to_string(most_entries);
        throw InputError{{{{}, 0, 0, message, {}}}};
    }
    distances_.assign(hexes * sites_.size(), no_way);
    const std::vector<Ground> ground = survey(view);
    for (std::size_t site = 0; site < sites_.size(); ++site) {
        measure(site, ground);
    }
}

std::vector<Atlas::Ground> Atlas::survey(const hex::View& view) const {
    using hex::Move;
    const hex::Coord last = view.corners()[1];
    std::vector<Ground> ground(index_of(last) + 1);
    for (hex::Coord at = origin_; at.column <= last.column; ++at.column) {
        for (at.row = origin_.row; at.row <= last.row; ++at.row) {
            Ground& here = ground[index_of(at)];
            here.cost = view.entry_cost(at).value_or(hex::Mp{}).halves;
            for (const Move move :
                 {Move::north_east, Move::south_east, Move::south, Move::south_west, Move::north_west, Move::north}) {
                if (const auto next = view.neighbour(at, move); next && view.entry_cost(*next)) {
                    here.next.push_back(index_of(*next));
                }
            }
        }
    }
    return ground;
}

/// Dijkstra's search, backwards from the site.
void Atlas::measure(std::size_t site, const std::vector<Ground>& ground) {
    const auto distance_at = [&](std::size_t hex) -> Distance& { return distances_[hex * sites_.size() + site]; };
    // Each hex, by what the march costs from a step before it.
    using Step = std::pair<int, std::size_t>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> frontier;
    const std::size_t goal = index_of(sites_[site].at);
    distance_at(goal) = 0;
    for (frontier.emplace(ground[goal].cost, goal); !frontier.empty() && frontier.top().first < no_way;) {
        const auto [distance, hex] = frontier.top();
        frontier.pop();
        for (const std::size_t before : ground[hex].next) {
            if (distance_at(before) == no_way) {
                distance_at(before) = static_cast<Distance>(distance);
                frontier.emplace(distance + ground[before].cost, before);
            }
        }
    }
}

}  // namespace campaign::analysis
