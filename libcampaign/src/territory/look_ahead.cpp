#include "territory/look_ahead.hpp"

#include "core/problems.hpp"

namespace campaign::territory {
namespace {

using SiteSet = LookAhead::Set;

/// In words of a set.
constexpr std::size_t most_steps = 600'000'000;
/// With fewer Capitals than this to fit, tidying the pool costs more than it saves.
constexpr int worth_tidying = 4;

/// The territories fewer than `distance` borders from `site`, itself included.
SiteSet within(const std::vector<SiteSet>& borders, std::size_t site, int distance) {
    SiteSet reached{borders.size()};
    reached.add(site);
    SiteSet rim = reached;
    for (int crossed = 1; crossed < distance && !rim.empty(); ++crossed) {
        SiteSet next{borders.size()};
        for (std::size_t from = rim.first(); from != SiteSet::none; from = rim.first(from + 1)) {
            next |= borders[from];
        }
        next -= reached;
        reached |= next;
        rim = next;
    }
    return reached;
}

}  // namespace

std::size_t LookAhead::Set::first(std::size_t from) const {
    std::uint64_t mask = ~(bit(from) - 1);
    for (std::size_t word = from / 64; word < used_; ++word, mask = UINT64_MAX) {
        if (const std::uint64_t bits = words_[word] & mask; bits != 0) {
            return word * 64 + static_cast<std::size_t>(std::countr_zero(bits));
        }
    }
    return none;
}

int LookAhead::Set::count_shared(const Set& other) const {
    int shared = 0;
    for (std::size_t word = 0; word < used_; ++word) {
        shared += std::popcount(words_[word] & other.words_[word]);
    }
    return shared;
}

void LookAhead::Set::operator&=(const Set& other) {
    for (std::size_t word = 0; word < used_; ++word) {
        words_[word] &= other.words_[word];
    }
}

void LookAhead::Set::operator|=(const Set& other) {
    for (std::size_t word = 0; word < used_; ++word) {
        words_[word] |= other.words_[word];
    }
}

void LookAhead::Set::operator-=(const Set& other) {
    for (std::size_t word = 0; word < used_; ++word) {
        words_[word] &= ~other.words_[word];
    }
}

LookAhead::LookAhead(const Board& board, const Territories& capitals, int distance, int to_place)
    : to_place_{to_place}, open_{board.territories().size()}, excluded_(board.territories().size(), open_) {
    std::vector<Set> borders = excluded_;
    for (const TerritoryId id : board.territories().ids()) {
        for (const TerritoryId neighbour : board.neighbours(id)) {
            borders[id.index()].add(neighbour.index());
        }
        if (board.territories()[id].edge) {
            open_.add(id.index());
        }
    }
    for (const TerritoryId capital : capitals) {
        open_ -= within(borders, capital.index(), distance);
    }
    for (std::size_t site = open_.first(); site != Set::none; site = open_.first(site + 1)) {
        excluded_[site] = within(borders, site, distance);
    }
}

bool LookAhead::allows(TerritoryId site) {
    return open_.has(site.index()) && fit_beside(site.index(), open_, to_place_);
}

Territories LookAhead::sites() {
    Territories found;
    if (!fit(open_, to_place_)) {
        return found;
    }
    // One set of sites vouches for all its members, and a site that is in no set need not be tried beside another.
    Set vouched{excluded_.size()};
    for (std::size_t site = open_.first(); site != Set::none; site = open_.first(site + 1)) {
        picked_.clear();
        if (vouched.has(site) || fit_beside(site, open_, to_place_)) {
            found.emplace_back(site);
            for (const std::size_t member : picked_) {
                vouched.add(member);
            }
        } else {
            open_.remove(site);
        }
    }
    return found;
}

/// Whether `count` Capitals fit in `pool`. If so their sites are added to `picked_`.
bool LookAhead::fit(Set pool, int count) {
    if (fit_at_first_try(pool, count)) {
        return true;
    }
    Set one_of = beyond_groups(pool, count - 1);
    if (count >= worth_tidying && !one_of.empty()) {
        drop_dominated(pool);
        const Set corner = tightest_corner(pool);
        if (const Set region = region_of(corner.first(), pool); region.count() < pool.count()) {
            return fit_apart(region, pool, count);
        }
        one_of = beyond_groups(pool, count - 1);
        one_of = corner.count() < one_of.count() ? corner : one_of;
    }
    for (std::size_t site = one_of.first(); site != Set::none; site = one_of.first(site + 1)) {
        if (fit_beside(site, pool, count)) {
            return true;
        }
        pool.remove(site);
    }
    return false;
}

/// The same, taking the first site that is left each time. On a roomy map that is all it takes.
bool LookAhead::fit_at_first_try(Set pool, int count) {
    const std::size_t start = picked_.size();
    for (; count > 0 && !pool.empty(); --count) {
        picked_.push_back(pool.first());
        pool -= excluded_by(picked_.back());
    }
    picked_.resize(count <= 0 ? picked_.size() : start);
    return count <= 0;
}

/// The same, with one of them at `site`.
bool LookAhead::fit_beside(std::size_t site, Set pool, int count) {
    pool -= excluded_by(site);
    if (!fit(pool, count - 1)) {
        return false;
    }
    picked_.push_back(site);
    return true;
}

/// The same, where `region` excludes nothing else in the pool: it takes as many as it can, and the rest go elsewhere.
bool LookAhead::fit_apart(const Set& region, Set pool, int count) {
    const std::size_t start = picked_.size();
    int taken = 0;
    while (taken < count && fit(region, taken + 1)) {
        const auto fewer = picked_.begin() + static_cast<std::ptrdiff_t>(start);
        picked_.erase(fewer, fewer + taken);
        ++taken;
    }
    pool -= region;
    const bool fits = fit(pool, count - taken);
    picked_.resize(fits ? picked_.size() : start);
    return fits;
}

/// A site is never needed if it excludes all that some site near it does, since that one can take its place.
void LookAhead::drop_dominated(Set& pool) {
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (std::size_t site = pool.first(); site != Set::none; site = pool.first(site + 1)) {
            Set around = pool;
            around &= excluded_by(site);
            around.remove(site);
            Set worse = around;
            for (std::size_t other = around.first(); other != Set::none && !worse.empty();
                 other = around.first(other + 1)) {
                worse &= excluded_by(other);
            }
            dropped = dropped || !worse.empty();
            pool -= worse;
        }
    }
}

/// What is left after taking out groups whose sites all exclude each other. Each group holds one Capital at most, so
/// any more Capitals than `groups` must include one of what is left.
SiteSet LookAhead::beyond_groups(Set pool, int groups) {
    for (int group = 0; group < groups; ++group) {
        Set joinable = pool;
        for (std::size_t site = joinable.first(); site != Set::none; site = joinable.first(site + 1)) {
            joinable &= excluded_by(site);
            pool.remove(site);
        }
    }
    return pool;
}

/// The site that excludes the fewest, with those. If the Capitals fit at all, they fit with one of them here.
SiteSet LookAhead::tightest_corner(const Set& pool) {
    std::size_t tightest = pool.first();
    int fewest = pool.count();
    for (std::size_t site = tightest; site != Set::none; site = pool.first(site + 1)) {
        if (const int excluded = pool.count_shared(excluded_by(site)); excluded < fewest) {
            fewest = excluded;
            tightest = site;
        }
    }
    Set corner = pool;
    corner &= excluded_by(tightest);
    return corner;
}

/// The sites that are tied to `site` by any chain of exclusions.
SiteSet LookAhead::region_of(std::size_t site, Set pool) {
    Set region{excluded_.size()};
    Set rim = region;
    for (rim.add(site); site != Set::none; site = rim.first()) {
        region.add(site);
        pool.remove(site);
        rim |= excluded_by(site);
        rim &= pool;
    }
    return region;
}

const SiteSet& LookAhead::excluded_by(std::size_t site) {
    steps_ += open_.words();
    if (steps_ > most_steps) {
        refuse({},
               "the map is too tangled to tell where {} Capitals can still go (P2); mark fewer territories as 'edge', "
               "or lower 'capital_distance'",
               to_place_);
    }
    return excluded_[site];
}

}  // namespace campaign::territory
