#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace campaign::testing {

/// A PNG, read back.
struct Pixels {
    explicit Pixels(const std::string& png);

    /// How many pixels are exactly 0xRRGGBB.
    [[nodiscard]] std::ptrdiff_t count(std::uint32_t rgb) const;

    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> values;
};

}  // namespace campaign::testing
