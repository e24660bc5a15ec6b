#include "hex/grid.hpp"

namespace campaign::hex {

Grid::Grid(Coord origin, int width, int height, Lower lower)
    : origin_{origin},
      width_{width},
      height_{height},
      lower_{lower},
      points_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)),
      neighbours_(points_.size()) {
    for (int x = 0; x < width; ++x) {
        const int column = origin.column + x;
        const int drop = is_lowered(column) ? 1 : 0;
        for (int y = 0; y < height; ++y) {
            const int row = origin.row + y;
            const int above = row + drop - 1;  // the rows that touch this hex in the columns on either side
            const int below = row + drop;
            points_[index_of(x, y)] = {x, 2 * y + drop};
            neighbours_[index_of(x, y)] = {hex_at({column + 1, above}), hex_at({column + 1, below}),
                                           hex_at({column, row + 1}),   hex_at({column - 1, below}),
                                           hex_at({column - 1, above}), hex_at({column, row - 1})};
        }
    }
    for (const int x : {tabled_radius, tabled_radius + 1}) {
        for (int radius = 0; radius <= tabled_radius && x < width && tabled_radius < height; ++radius) {
            tabled_[static_cast<std::size_t>(radius)][is_lowered(origin.column + x) ? 1 : 0] =
                offsets_within(index_of(x, tabled_radius), radius);
        }
    }
}

Grid::Offsets Grid::offsets_within(HexId centre, int radius) const {
    const auto [x, y] = points_[centre];
    const auto rings = static_cast<std::size_t>(radius);
    Offsets offsets;
    offsets.reserve(3 * rings * (rings + 1) + 1);
    for (int column = std::max(0, x - radius); column <= std::min(width_ - 1, x + radius); ++column) {
        const int reach = 2 * radius - std::abs(column - x);
        const int drop = is_lowered(origin_.column + column) ? 1 : 0;
        const int last = std::min(height_ - 1, (y + reach - drop) / 2);
        for (int row = std::max(0, (y - reach - drop) / 2); row <= last; ++row) {
            offsets.push_back(index_of(column, row).index() - centre.index());
        }
    }
    return offsets;
}

HexId Grid::hex_at(Coord coord) const {
    const bool inside = coord.column >= origin_.column && coord.column < origin_.column + width_ &&
                        coord.row >= origin_.row && coord.row < origin_.row + height_;
    return inside ? index_of(coord.column - origin_.column, coord.row - origin_.row) : HexId{};
}

int Grid::off_line(HexId from, HexId towards, HexId hex) const {
    const Point start = points_[from];
    const Point a{points_[towards].x - start.x, points_[towards].y - start.y};
    const Point b{points_[hex].x - start.x, points_[hex].y - start.y};
    // The axial row is (y - x) / 2, so the cross product in half hexes is twice the axial one.
    return std::abs(a.x * b.y - a.y * b.x) / 2;
}

}  // namespace campaign::hex
