#pragma once

#include <string>

#include "hex/events.hpp"
#include "io/node.hpp"
#include "report/document.hpp"

namespace campaign::hex {

/// One sentence, with no full stop.
[[nodiscard]] std::string summary_of(const State& state, const Change& change);
void describe(const State& state, const Ruled<Change>& ruled, Document& document);

/// The change as a ruling in the inputs would give it: a mapping of one key.
[[nodiscard]] Node change_json(const State& state, const Change& change);

}  // namespace campaign::hex
