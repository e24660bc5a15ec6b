#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <campaign/hex.hpp>

namespace campaign::analysis {

/// A structure that can be controlled.
struct Site {
    hex::StructureId id;
    hex::Coord at;
    int vp = 0;
};

/// The hex bot's sense of distance: what the march from any hex to any site costs, armies and zones ignored.
class Atlas {
public:
    /// In half MP.
    using Distance = std::uint16_t;
    static constexpr Distance no_way = UINT16_MAX;

    /// Refuses a map so large that the table would not fit in memory.
    explicit Atlas(const hex::View& view);

    [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }
    /// To each of `sites()`.
    [[nodiscard]] std::span<const Distance> from(hex::Coord hex) const {
        return std::span{distances_}.subspan(index_of(hex) * sites_.size(), sites_.size());
    }

private:
    struct Ground;

    [[nodiscard]] std::size_t index_of(hex::Coord hex) const {
        return static_cast<std::size_t>(hex.column - origin_.column) * height_ +
               static_cast<std::size_t>(hex.row - origin_.row);
    }
    [[nodiscard]] std::vector<Ground> survey(const hex::View& view) const;
    void measure(std::size_t site, const std::vector<Ground>& ground);

    hex::Coord origin_;
    std::size_t height_;
    std::vector<Site> sites_;
    std::vector<Distance> distances_;
};

}  // namespace campaign::analysis
