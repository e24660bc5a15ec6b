#pragma once

/// The map of either game, as PNG or SVG. The same state gives the same PNG bytes wherever the fonts and the drawing
/// libraries are the same. A map that is too large to draw, and an option that does not fit it, throw `InputError`.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <campaign/campaign.hpp>

namespace campaign {

enum class PictureFormat : std::uint8_t { png, svg };

/// What forums commonly take as an attachment. No PNG is larger.
inline constexpr std::size_t most_png_bytes = 2'000'000;

/// A count for each place, shown as discs: where battles fell, for one.
struct Tally {
    /// What is counted, for the key.
    std::string caption;
    /// By the index of the `HexId` or `TerritoryId`.
    std::vector<std::int64_t> counts;
};

struct PictureOptions {
    PictureFormat format = PictureFormat::png;
    /// In pixels. Without it, the map's size decides.
    std::optional<int> width{};
    std::optional<Tally> tally{};

    /// The rest is for hex maps.
    bool zones = false;
    /// A kingdom's name.
    std::optional<std::string> lines{};
    /// An army's name.
    std::optional<std::string> reach{};
    /// `COLUMN,ROW:COLUMN,ROW` for two corners, or an army or a structure with an optional `:RADIUS`.
    std::optional<std::string> crop{};
};

/// The file's bytes for the position as it stands.
[[nodiscard]] std::string picture_of(const State& state, const PictureOptions& options = {});
/// The file's bytes for the position after a run, with what happened in it. It shows no order that has not been run.
[[nodiscard]] std::string picture_of(const Outcome& outcome, const PictureOptions& options = {});

}  // namespace campaign
