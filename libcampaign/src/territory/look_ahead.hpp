#pragma once

/// P2's look-ahead: whether a Capital leaves sites for the players still to come.

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "territory/board.hpp"

namespace campaign::territory {

/// The free edge territories that are far enough from every Capital so far, and which of them exclude each other.
/// The answers are exact. The problem is that of an independent set, so a search that would take too long is refused;
/// it is measured in steps, and so ends the same way everywhere.
class LookAhead {
public:
    /// `to_place` Capitals are still to come, the next one included.
    LookAhead(const Board& board, const Territories& capitals, int distance, int to_place);

    [[nodiscard]] bool allows(TerritoryId site);
    /// Every territory that `allows`, in name order.
    [[nodiscard]] Territories sites();

    /// A set of territories, by index.
    class Set {
    public:
        static constexpr std::size_t none = SIZE_MAX;

        explicit Set(std::size_t size) : used_{(size + 63) / 64} {}

        void add(std::size_t item) { words_[item / 64] |= bit(item); }
        void remove(std::size_t item) { words_[item / 64] &= ~bit(item); }
        [[nodiscard]] bool has(std::size_t item) const { return (words_[item / 64] & bit(item)) != 0; }
        [[nodiscard]] bool empty() const { return first() == none; }
        /// The lowest item that is at least `from`, or `none`.
        [[nodiscard]] std::size_t first(std::size_t from = 0) const;
        [[nodiscard]] int count_shared(const Set& other) const;
        [[nodiscard]] int count() const { return count_shared(*this); }
        [[nodiscard]] std::size_t words() const { return used_; }

        void operator&=(const Set& other);
        void operator|=(const Set& other);
        void operator-=(const Set& other);

    private:
        static std::uint64_t bit(std::size_t item) { return std::uint64_t{1} << (item % 64); }

        std::array<std::uint64_t, Map::most_territories / 64> words_{};
        std::size_t used_;
    };

private:
    bool fit(Set pool, int count);
    bool fit_at_first_try(Set pool, int count);
    bool fit_beside(std::size_t site, Set pool, int count);
    bool fit_apart(const Set& region, Set pool, int count);
    void drop_dominated(Set& pool);
    [[nodiscard]] Set beyond_groups(Set pool, int groups);
    [[nodiscard]] Set tightest_corner(const Set& pool);
    [[nodiscard]] Set region_of(std::size_t site, Set pool);
    /// The sites that `site` excludes, itself included. Each use is a step.
    [[nodiscard]] const Set& excluded_by(std::size_t site);

    int to_place_;
    Set open_;
    std::vector<Set> excluded_;
    /// The sites of the search's present line.
    std::vector<std::size_t> picked_;
    std::size_t steps_ = 0;
};

}  // namespace campaign::territory
