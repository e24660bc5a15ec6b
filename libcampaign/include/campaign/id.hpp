#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace campaign {

/// A typed index into one state's armies, kingdoms, territories or the like. Named things are numbered in name order.
/// A default-made id means "none", and is false.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_{static_cast<std::uint32_t>(index)} {}

    [[nodiscard]] constexpr std::size_t index() const { return index_; }
    constexpr explicit operator bool() const { return index_ != UINT32_MAX; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    std::uint32_t index_ = UINT32_MAX;
};

}  // namespace campaign
