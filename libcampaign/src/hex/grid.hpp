#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <utility>
#include <vector>

#include <campaign/hex_types.hpp>

#include "core/table.hpp"

namespace campaign::hex {

using HexId = Id<struct HexTag>;

/// G1: the six steps, clockwise from 2 o'clock.
inline constexpr std::array all_steps{Move::north_east, Move::south_east, Move::south,
                                      Move::south_west, Move::north_west, Move::north};

/// Which columns sit half a hex down, by the column's own number.
enum class Lower : std::uint8_t { odd, even };
constexpr auto words_of(Lower) { return std::to_array<std::string_view>({"odd", "even"}); }

/// G1: a rectangle of flat-topped hexes, numbered column by column.
class Grid {
public:
    Grid() = default;
    Grid(Coord origin, int width, int height, Lower lower);

    [[nodiscard]] Coord origin() const { return origin_; }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Lower lower() const { return lower_; }
    [[nodiscard]] std::size_t size() const { return points_.size(); }
    [[nodiscard]] IdRange<HexId> hexes() const { return points_.ids(); }

    /// None if it is off the map.
    [[nodiscard]] HexId hex_at(Coord coord) const;
    [[nodiscard]] Coord coord_of(HexId hex) const {
        return {origin_.column + points_[hex].x, origin_.row + points_[hex].y / 2};
    }
    [[nodiscard]] bool is_lowered(int column) const { return ((column & 1) == 1) == (lower_ == Lower::odd); }

    /// In the order of `all_steps`; none where the map ends.
    [[nodiscard]] const std::array<HexId, 6>& neighbours(HexId hex) const { return neighbours_[hex]; }
    /// `step` is not a wait.
    [[nodiscard]] HexId neighbour(HexId hex, Move step) const {
        return neighbours_[hex][static_cast<std::size_t>(step) / 2 - 1];
    }

    /// So many columns east and rows south. It must be on the map.
    [[nodiscard]] HexId beside(HexId hex, int across, int down) const {
        return HexId{hex.index() + static_cast<std::size_t>(std::ptrdiff_t{across} * height_ + down)};
    }

    [[nodiscard]] int distance(HexId a, HexId b) const {
        const int across = std::abs(points_[a].x - points_[b].x);
        const int down = std::abs(points_[a].y - points_[b].y);
        return std::max(across, (across + down) / 2);
    }

    /// Sorts hexes furthest north on the drawn map first, then furthest west.
    [[nodiscard]] std::pair<int, int> north_then_west(HexId hex) const { return {points_[hex].y, points_[hex].x}; }

    /// The absolute axial cross product of (`towards` - `from`) and (`hex` - `from`): 0 on the straight line.
    [[nodiscard]] int off_line(HexId from, HexId towards, HexId hex) const;

    /// Calls `visit` for each hex within `radius` of `centre`, itself included.
    template <class Visit>
    void for_each_within(HexId centre, int radius, Visit&& visit) const {
        const auto [x, y] = points_[centre];
        const bool is_tabled = radius <= tabled_radius && std::min(x, y / 2) >= tabled_radius &&
                               x < width_ - tabled_radius && y / 2 < height_ - tabled_radius;
        const Offsets worked_out = is_tabled ? Offsets{} : offsets_within(centre, radius);
        for (const std::size_t offset :
             is_tabled ? tabled_[static_cast<std::size_t>(radius)][static_cast<std::size_t>(y & 1)] : worked_out) {
            visit(HexId{centre.index() + offset});
        }
    }

private:
    /// What to add to one hex's index to get others'. Those before it wrap around.
    using Offsets = std::vector<std::size_t>;
    static constexpr int tabled_radius = 2;

    [[nodiscard]] Offsets offsets_within(HexId centre, int radius) const;

    /// A place on the drawn map: columns from the left, and half hexes from the top.
    struct Point {
        int x;
        int y;
    };

    [[nodiscard]] HexId index_of(int column, int row) const {
        return HexId{static_cast<std::size_t>(column) * static_cast<std::size_t>(height_) +
                     static_cast<std::size_t>(row)};
    }

    Coord origin_;
    int width_ = 0;
    int height_ = 0;
    Lower lower_ = Lower::odd;
    Table<HexId, Point> points_;
    Table<HexId, std::array<HexId, 6>> neighbours_;
    /// Away from the edges the offsets are the same everywhere: these are by radius, for raised and lowered columns.
    std::array<std::array<Offsets, 2>, tabled_radius + 1> tabled_;
};

}  // namespace campaign::hex
