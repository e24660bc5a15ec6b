#include "hex/retreats.hpp"

#include <climits>
#include <tuple>

#include "core/problems.hpp"
#include "hex/search.hpp"
#include "hex/zones.hpp"

namespace campaign::hex {
namespace {

struct Candidate {
    HexId hex;
    /// A1's `dS`.
    int steps = 0;
};

/// Finds where armies could retreat to. It keeps its marks between armies, to spare a pass over the whole map for each.
class Scout {
public:
    explicit Scout(const State& state)
        : state_{state}, occupants_{occupants_of(state)}, unseen_{state.grid()}, steps_(state.grid().size()) {}

    /// Its own hex, and each empty one that it can reach without entering an enemy's.
    std::vector<Candidate> candidates(const Army& army, int most_steps) {
        const auto passable = [&](HexId hex) { return state_.board->cell(hex).passable; };
        // The ranking counts steps with armies ignored.
        for (const auto [hex, steps] : spread(army.at, most_steps, passable)) {
            steps_[hex] = static_cast<std::uint8_t>(steps);
        }
        const auto open = [&](HexId hex) {
            return passable(hex) && (!occupants_[hex] || state_.armies[occupants_[hex]].kingdom == army.kingdom);
        };
        std::vector<Candidate> found;
        found.reserve(reached_.size());
        for (const Candidate& reached : spread(army.at, most_steps, open)) {
            if (reached.hex == army.at || (passable(reached.hex) && !occupants_[reached.hex])) {
                found.push_back({reached.hex, steps_[reached.hex]});
            }
        }
        return found;
    }

private:
    /// The hexes within so many steps, nearest first. One that may not be crossed is listed, but leads nowhere.
    template <class MayCross>
    std::span<const Candidate> spread(HexId from, int most_steps, MayCross may_cross) {
        const auto radius = static_cast<std::size_t>(most_steps);
        reached_.resize(3 * radius * (radius + 1) + 2);
        reached_[0] = {from, 0};
        unseen_.hide(from);
        std::size_t count = 1;
        for (std::size_t head = 0; head < count && reached_[head].steps < most_steps; ++head) {
            if (const auto [hex, steps] = reached_[head]; may_cross(hex)) {
                for (const HexId next : state_.grid().neighbours(hex)) {
                    reached_[count] = {next, steps + 1};
                    count += unseen_.take(next);
                }
            }
        }
        const auto found = std::span{reached_}.first(count);
        for (const Candidate& candidate : found) {
            unseen_.forget(candidate.hex);
        }
        return found;
    }

    const State& state_;
    Occupants occupants_;
    Unseen unseen_;
    Table<HexId, std::uint8_t> steps_;
    /// Room for every hex in range, and one to spare.
    std::vector<Candidate> reached_;
};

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
        for (auto candidate = candidates.rbegin(); candidate != candidates.rend(); ++candidate) {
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
    std::optional<Scout> scout;
    for (const ArmyId army : state.armies.ids()) {
        if (must_retreat(state, records, army)) {
            Ranking ranking{state, army, records[army]};
            auto candidates =
                (scout ? *scout : scout.emplace(state)).candidates(state.armies[army], ranking.most_steps());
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
