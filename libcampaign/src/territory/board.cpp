#include "territory/board.hpp"

namespace campaign::territory {

Board::Board(Rules rules, Map map)
    : rules_{std::move(rules)}, map_{std::move(map)}, along_rivers_(map_.territories.size()) {
    for (const Territories& river : map_.rivers) {
        for (std::size_t step = 1; step < river.size(); ++step) {
            along_rivers_[river[step - 1]].push_back(river[step]);
            along_rivers_[river[step]].push_back(river[step - 1]);
        }
    }
    for (Territories& next : along_rivers_) {
        sort_unique(next);
    }
}

Table<TerritoryId, int> Board::distances_from(const Territories& sources) const {
    Table<TerritoryId, int> distances(territories().size(), unreachable);
    Territories reached = sources;
    reached.reserve(distances.size());
    for (const TerritoryId source : sources) {
        distances[source] = 0;
    }
    for (std::size_t next = 0; next < reached.size() && reached.size() < distances.size(); ++next) {
        const TerritoryId from = reached[next];
        for (const TerritoryId to : neighbours(from)) {
            if (distances[to] == unreachable) {
                distances[to] = distances[from] + 1;
                reached.push_back(to);
            }
        }
    }
    return distances;
}

}  // namespace campaign::territory
