#pragma once

#include <string>

#include "hex/events.hpp"
#include "report/document.hpp"

namespace campaign::hex {

/// One sentence, with no full stop.
[[nodiscard]] std::string summary_of(const State& state, const Change& change);
void describe(const State& state, const Ruled<Change>& ruled, Document& document);

}  // namespace campaign::hex
