#pragma once

/// The rulesets, maps, scenarios and name table that are compiled into the library.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "io/node.hpp"

namespace campaign {

struct Builtin {
    enum class Kind : std::uint8_t { ruleset, map, scenario, names, model };

    Kind kind{};
    std::string_view name;
    std::string_view text;
};

/// Defined in a file that the build writes.
[[nodiscard]] std::span<const Builtin> builtins();

/// Null if there is none of that name.
[[nodiscard]] const Builtin* find_builtin(Builtin::Kind kind, std::string_view name);

/// Parses the built-in that `reference` names, or else the file at that path from the file that it stands in.
[[nodiscard]] Node load_named(Builtin::Kind kind, const Node& reference);

}  // namespace campaign
