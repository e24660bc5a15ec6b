#pragma once

/// The parts of a search for the cheapest way over the map, as for routes and supply.

#include <span>
#include <vector>

#include "hex/grid.hpp"

namespace campaign::hex {

/// A queue of arrivals, cheapest first. Costs are small whole numbers, so each has a list of its own.
class Frontier {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    Frontier(Mp likely_cost, std::size_t likely_count)
        : heads_(static_cast<std::size_t>(likely_cost.halves) + 1, none) {
        next_.reserve(likely_count);
    }

    /// Arrivals are numbered in the order of these calls. One that is not `open` is never given back.
    void add(Mp cost, bool open) {
        const auto list = static_cast<std::size_t>(cost.halves);
        if (open && list >= heads_.size()) {
            heads_.resize(2 * list, none);
        }
        const auto index = static_cast<std::uint32_t>(next_.size());
        next_.push_back(open ? std::exchange(heads_[list], index) : none);
    }

    /// The cheapest arrival, or `none`.
    std::uint32_t take() {
        while (cheapest_ < heads_.size() && heads_[cheapest_] == none) {
            ++cheapest_;
        }
        return cheapest_ == heads_.size() ? none : std::exchange(heads_[cheapest_], next_[heads_[cheapest_]]);
    }

private:
    std::vector<std::uint32_t> heads_;
    std::vector<std::uint32_t> next_;
    std::size_t cheapest_ = 0;
};

/// Hands out each hex of the map once.
class Unseen {
public:
    struct Step {
        Move move;
        HexId hex;
    };

    explicit Unseen(const Grid& grid) : grid_{grid}, unseen_(grid.size() + 1, 1) { unseen_.back() = 0; }

    void hide(HexId hex) { unseen_[hex.index()] = 0; }
    /// Readies a hex for another search, which spares that one a pass over the whole map.
    void forget(HexId hex) { unseen_[hex.index()] = 1; }

    /// Takes the unseen neighbours. The span lasts until the next call.
    std::span<const Step> around(HexId hex) {
        std::size_t count = 0;
        for (const Move move : all_steps) {
            const HexId next = grid_.neighbour(hex, move);
            steps_[count] = {move, next};
            // Whether it is unseen cannot be predicted, so it is added to the count and not branched on.
            count += std::exchange(unseen_[std::min(next.index(), unseen_.size() - 1)], 0);
        }
        return std::span{steps_}.first(count);
    }

private:
    const Grid& grid_;
    /// The last entry stands for all that is off the map. Not bytes: a store to one of those might alias anything, and
    /// slows the loop.
    std::vector<std::uint16_t> unseen_;
    std::array<Step, all_steps.size()> steps_{};
};

}  // namespace campaign::hex
