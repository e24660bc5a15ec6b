#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace campaign {

/// The phases of both games. Each game plays some of them, in this order.
enum class Phase : std::uint8_t {
    setup,
    orders,
    movement,
    actions,
    events,
    declarations,
    battles,
    administration,
    final,
    finished
};

/// The phase's name in files and flags.
[[nodiscard]] std::string_view name_of(Phase phase);

/// An input that a phase lacks.
struct Need {
    /// The input's key, such as `orders`.
    std::string input;
    /// The army, player or battle that owes it.
    std::string from;

    bool operator==(const Need&) const = default;
};

}  // namespace campaign
