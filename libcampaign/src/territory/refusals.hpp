#pragma once

/// Wording that several of the rules' refusals share.

#include <string>
#include <string_view>

#include "territory/events.hpp"

namespace campaign::territory {

/// `Ashfall, Brine or Cinder`, cut short if it would swamp a message.
[[nodiscard]] std::string any_of_names(const std::vector<std::string>& names);

template <class Ids>
[[nodiscard]] std::string any_of(const State& state, const Ids& ids) {
    std::vector<std::string> names;
    names.reserve(ids.size());
    for (const auto& id : ids) {
        names.push_back(state.name(id));
    }
    return any_of_names(names);
}

/// `pin Cinder`
[[nodiscard]] std::string to_text(const State& state, Action action);

/// `Red controls it already`, and the rule that says so.
[[nodiscard]] std::string explain(const State& state, PlayerId player, const Obstacle& obstacle);
[[nodiscard]] RuleId rule_of(Obstacle::Is obstacle);

/// Why a player takes no part in a phase: `is late this round (R7)`.
[[nodiscard]] std::string_view why_absent(const State& state, PlayerId player);

}  // namespace campaign::territory
