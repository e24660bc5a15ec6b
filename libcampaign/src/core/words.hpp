#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace campaign {

/// The words that files use for an enum's values. Beside the enum, declare
///     constexpr auto words_of(Tie) { return std::to_array<std::string_view>({"northwest", "nobody"}); }
/// in the order of its values, which must count from 0.
template <class Enum>
concept Worded = std::is_enum_v<Enum> && requires(Enum value) { words_of(value); };

template <Worded Enum>
[[nodiscard]] constexpr std::string_view word_for(Enum value) {
    return words_of(value)[static_cast<std::size_t>(value)];
}

/// A rule's stable id, such as `M4`, which reports, ruling cases and the manual cite.
struct RuleId {
    std::string_view text;
};

/// Lets one call to `std::visit` take a lambda for each alternative.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

}  // namespace campaign
