#include "hex/retreats.hpp"

#include <climits>
#include <tuple>

#include "core/problems.hpp"
#include "hex/patch.hpp"
#include "hex/zones.hpp"

namespace campaign::hex {
namespace {

struct Candidate {
    HexId hex;
    /// A1's `dS`.
    int steps = 0;
};

/// The armies on the map, by hex and so column by column.
using Muster = std::vector<std::pair<HexId, KingdomId>>;

Muster muster_of(const State& state) {
    Muster muster;
    muster.reserve(state.armies.size());
    for (const Army& army : state.armies) {
        if (army.at) {
            muster.emplace_back(army.at, army.kingdom);
        }
    }
    std::sort(muster.begin(), muster.end());
    return muster;
}

/// The empty hexes that it can reach without entering an enemy's.
Patch refuges_of(const Grid& grid, const Muster& muster, const Army& army, Patch open, int most_steps) {
    const int column = grid.coord_of(army.at).column;
    const auto first_in = [&](int wanted) {
        return std::partition_point(muster.begin(), muster.end(),
                                    [&](const auto& other) { return grid.coord_of(other.first).column < wanted; });
    };
    const std::span near{first_in(column - most_steps), first_in(column + most_steps + 1)};
    for (const auto& [hex, kingdom] : near) {
        if (kingdom != army.kingdom) {
            open.remove(hex);
        }
    }
    Patch reached{grid, army.at};
    for (int steps = 1; steps <= most_steps; ++steps) {
        reached.spread_over(open);
    }
    for (const auto& [hex, kingdom] : near) {
        reached.remove(hex);
    }
    return reached;
}

/// Its own hex and its refuges; the nearest first.
std::vector<Candidate> candidates_of(const State& state, const Muster& muster, const Army& army, int most_steps) {
    const Grid& grid = state.grid();
    const Patch passable{grid, army.at, most_steps, [&](HexId hex) { return state.board->passable_from(hex); }};
    Patch refuges = refuges_of(grid, muster, army, passable, most_steps);

    // The ranking counts steps with armies ignored.
    const auto radius = static_cast<std::size_t>(most_steps);
    std::vector<Candidate> found;
    found.reserve(3 * radius * (radius + 1) + 1);
    found.push_back({army.at, 0});
    Patch in_range{grid, army.at};
    for (int steps = 1; steps <= most_steps; ++steps) {
        in_range.spread_over(passable);
        refuges.take(in_range, [&](HexId hex) { found.push_back({hex, steps}); });
    }
    return found;
}

/// A1's order of preference among one army's candidates.
class Ranking {
public:
    Ranking(const State& state, ArmyId army, const Record& record)
        : grid_{state.grid()},
          rules_{state.rules().retreats},
          range_{record.fortune == Fortune::lost ? rules_.lost : rules_.drawn},
          start_{state.armies[army].at},
          court_{state.board->structures()[state.court_of(state.armies[army].kingdom)].at},
          court_steps_{state.board->steps_from(state.court_of(state.armies[army].kingdom))} {
        for (const ArmyId foe : record.foes) {
            if (const HexId at = state.armies[foe].at) {
                foes_.push_back(at);
            }
        }
    }

    [[nodiscard]] int most_steps() const { return range_.most; }

    /// Lowest first.
    [[nodiscard]] auto rank(const Candidate& candidate) const {
        const auto [hex, steps] = candidate;
        const int from_foe = to_nearest_foe(hex);
        const bool flees_past_foe = to_court(hex) > to_court(start_) && from_foe < grid_.distance(start_, hex);
        return std::tuple{flees_past_foe,
                          std::max(0, range_.least - steps),
                          from_foe < rules_.clear_distance,
                          steps + to_court(hex),
                          std::max(0, range_.least - from_foe),
                          steps,
                          -from_foe,
                          grid_.off_line(start_, court_, hex),
                          grid_.north_then_west(hex)};
    }

    /// Whether the candidate, and so every nearer one, ranks below `best` for falling short of the range.
    template <class Rank>
    [[nodiscard]] bool is_too_near(const Candidate& candidate, const Rank& best) const {
        return !std::get<0>(best) && range_.least - candidate.steps > std::get<1>(best);
    }

    /// Whether the candidate ranks below `best` wherever its foes stand. Most do, and this is far quicker to tell.
    template <class Rank>
    [[nodiscard]] bool is_hopeless(const Candidate& candidate, const Rank& best) const {
        const std::tuple at_best{false, std::max(0, range_.least - candidate.steps), false,
                                 candidate.steps + to_court(candidate.hex)};
        return at_best > std::tuple{std::get<0>(best), std::get<1>(best), std::get<2>(best), std::get<3>(best)};
    }

private:
    [[nodiscard]] int to_court(HexId hex) const {
        return court_steps_[start_] == Board::unreachable ? grid_.distance(court_, hex) : court_steps_[hex];
    }

    [[nodiscard]] int to_nearest_foe(HexId hex) const {
        int nearest = INT_MAX;
        for (const HexId foe : foes_) {
            nearest = std::min(nearest, grid_.distance(foe, hex));
        }
        return nearest;
    }

    const Grid& grid_;
    const RetreatRules& rules_;
    RetreatRange range_;
    HexId start_;
    HexId court_;
    const Table<HexId, int>& court_steps_;
    std::vector<HexId> foes_;
};

struct Fugitive {
    Retreated retreat;
    Ranking ranking;
    std::vector<Candidate> candidates;

    /// Its own hex is a candidate for no other army, so one is always free.
    [[nodiscard]] Candidate best_free(const Occupants& taken) const {
        Candidate best = candidates.front();
        auto best_rank = ranking.rank(best);
        // The furthest first, since the best is seldom near.
        for (auto candidate = candidates.rbegin();
             candidate != candidates.rend() && !ranking.is_too_near(*candidate, best_rank); ++candidate) {
            if (ranking.is_hopeless(*candidate, best_rank) || taken[candidate->hex]) {
                continue;
            }
            if (const auto rank = ranking.rank(*candidate); rank < best_rank) {
                best = *candidate;
                best_rank = rank;
            }
        }
        return best;
    }

    void place(const Candidate& candidate, Occupants& taken) {
        retreat.to = candidate.hex;
        retreat.steps = candidate.steps;
        taken[candidate.hex] = retreat.army;
    }
};

bool must_retreat(const State& state, const Records& records, ArmyId army) {
    return state.armies[army].at && records[army].fortune >= Fortune::drew;
}

void place_named(const State& state, Fugitive& fugitive, const Stated<Coord>& named, Occupants& taken) {
    const std::string& name = state.name(fugitive.retreat.army);
    const HexId hex = state.grid().hex_at(named.value);
    const auto candidate = std::find_if(fugitive.candidates.begin(), fugitive.candidates.end(),
                                        [&](const Candidate& other) { return other.hex == hex; });
    if (candidate == fugitive.candidates.end()) {
        refuse(named.where,
               "'{}' cannot retreat to [{}, {}] (A1); name its own hex, or an empty one within {} steps that avoid "
               "enemies",
               name, named.value.column, named.value.row, fugitive.ranking.most_steps());
    }
    if (taken[hex]) {
        refuse(named.where, "'{}' and '{}' cannot both retreat to [{}, {}] (A1); name another hex for one",
               state.name(taken[hex]), name, named.value.column, named.value.row);
    }
    fugitive.retreat.named = true;
    fugitive.place(*candidate, taken);
}

/// Each asks for its best free hex; the least hurt get theirs, and the others ask again.
void place_unnamed(std::vector<Fugitive*> unplaced, const Records& records, Occupants& taken) {
    std::sort(unplaced.begin(), unplaced.end(), [&](const Fugitive* a, const Fugitive* b) {
        return std::pair{records[a->retreat.army].suffered, a->retreat.army} <
               std::pair{records[b->retreat.army].suffered, b->retreat.army};
    });
    while (!unplaced.empty()) {
        std::vector<Candidate> asked;
        asked.reserve(unplaced.size());
        for (const Fugitive* fugitive : unplaced) {
            asked.push_back(fugitive->best_free(taken));
        }
        for (std::size_t index = 0; index < unplaced.size(); ++index) {
            if (const ArmyId rival = taken[asked[index].hex]) {
                unplaced[index]->retreat.yielded_to = rival;
            } else {
                unplaced[index]->place(asked[index], taken);
            }
        }
        std::erase_if(unplaced, [](const Fugitive* fugitive) { return static_cast<bool>(fugitive->retreat.to); });
    }
}

std::vector<Fugitive> fugitives_of(const State& state, const Records& records) {
    std::vector<Fugitive> fugitives;
    Muster muster;
    for (const ArmyId army : state.armies.ids()) {
        if (must_retreat(state, records, army)) {
            Ranking ranking{state, army, records[army]};
            if (muster.empty()) {
                muster = muster_of(state);
            }
            auto candidates = candidates_of(state, muster, state.armies[army], ranking.most_steps());
            const Retreated retreat{army, state.armies[army].at, {}, 0, records[army].fortune == Fortune::lost, false,
                                    {}};
            fugitives.push_back({retreat, std::move(ranking), std::move(candidates)});
        }
    }
    return fugitives;
}

}  // namespace

std::vector<Retreated> plan_retreats(const State& state, const Records& records, const ByArmy<Coord>& named) {
    Problems problems;
    for (const ArmyId army : state.armies.ids()) {
        if (named[army] && !must_retreat(state, records, army)) {
            problems.add(named[army]->where,
                         "'{}' neither lost nor drew a battle, so it does not retreat (A1); remove this",
                         state.name(army));
        }
    }
    std::vector<Fugitive> fugitives = fugitives_of(state, records);
    Occupants taken(fugitives.empty() ? 0 : state.grid().size());
    std::vector<Fugitive*> unplaced;
    for (Fugitive& fugitive : fugitives) {
        if (const auto& hex = named[fugitive.retreat.army]) {
            problems.attempt([&] { place_named(state, fugitive, *hex, taken); });
        } else {
            unplaced.push_back(&fugitive);
        }
    }
    problems.raise();
    place_unnamed(std::move(unplaced), records, taken);

    std::vector<Retreated> retreats;
    retreats.reserve(fugitives.size());
    for (const Fugitive& fugitive : fugitives) {
        retreats.push_back(fugitive.retreat);
    }
    return retreats;
}

}  // namespace campaign::hex
