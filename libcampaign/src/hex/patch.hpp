#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "hex/grid.hpp"

namespace campaign::hex {

/// A set of hexes near a centre. Each column is a word with a bit for each row, so a whole column spreads at once.
class Patch {
public:
    static constexpr int widest_radius = 30;

    /// The centre alone.
    Patch(const Grid& grid, HexId centre) : grid_{grid}, centre_{grid.coord_of(centre)} {
        column(0) = std::uint64_t{1} << middle;
    }

    /// Some of the hexes up to `radius` columns and rows away, which include all within `radius`. `bits_from(hex)` says
    /// which: its lowest bit is for that hex, and the others are for those south of it.
    template <class BitsFrom>
    Patch(const Grid& grid, HexId centre, int radius, BitsFrom bits_from)
        : grid_{grid}, centre_{grid.coord_of(centre)}, radius_{radius} {
        const Coord first = grid_.origin();
        const int top = std::max(-radius, first.row - centre_.row);
        const int bottom = std::min(radius, first.row + grid_.height() - 1 - centre_.row);
        const int right = std::min(radius, first.column + grid_.width() - 1 - centre_.column);
        const std::uint64_t rows = (std::uint64_t{2} << (bottom - top)) - 1;
        for (int across = std::max(-radius, first.column - centre_.column); across <= right; ++across) {
            column(across) = (bits_from(grid_.beside(centre, across, top)) & rows) << (middle + top);
        }
    }

    void remove(HexId hex) {
        const int across = grid_.coord_of(hex).column - centre_.column;
        const int down = grid_.coord_of(hex).row - centre_.row;
        if (std::max(std::abs(across), std::abs(down)) <= widest_radius) {
            column(across) &= ~(std::uint64_t{1} << (middle + down));
        }
    }

    /// Adds each hex of `ground` that is next to one of these.
    void spread_over(const Patch& ground) {
        ++radius_;
        std::uint64_t west = 0;
        for (int across = -radius_; across <= radius_; ++across) {
            const std::uint64_t own = column(across);
            const std::uint64_t sides = std::exchange(west, own) | column(across + 1);
            const std::uint64_t slanting = grid_.is_lowered(centre_.column + across) ? sides >> 1 : sides << 1;
            column(across) |= (own << 1 | own >> 1 | sides | slanting) & ground.column(across);
        }
    }

    /// Removes the hexes that are also in `other`, and calls `visit` for each.
    template <class Visit>
    void take(const Patch& other, Visit visit) {
        const HexId centre = grid_.hex_at(centre_);
        for (int across = -other.radius_; across <= other.radius_; ++across) {
            for (std::uint64_t rows = column(across) & other.column(across); rows != 0; rows &= rows - 1) {
                visit(grid_.beside(centre, across, std::countr_zero(rows) - middle));
            }
            column(across) &= ~other.column(across);
        }
    }

private:
    /// The centre's column and row. One column on each side stays empty.
    static constexpr int middle = widest_radius + 1;

    [[nodiscard]] std::uint64_t& column(int across) { return *(columns_.begin() + middle + across); }
    [[nodiscard]] std::uint64_t column(int across) const { return *(columns_.begin() + middle + across); }

    const Grid& grid_;
    Coord centre_;
    /// No hex is more columns than this from the centre.
    int radius_ = 0;
    std::array<std::uint64_t, 2 * middle + 1> columns_{};
};

}  // namespace campaign::hex
