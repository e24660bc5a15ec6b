#pragma once

#include <string>

#include "hex/events.hpp"
#include "report/document.hpp"

namespace campaign::hex {

/// A bullet with the army's order, its path, its MP and why it halted.
void describe(const State& state, const Marched& marched, Document& document);
void describe(const State& state, const Contested& contested, Document& document);

/// Why the army halted, as a clause with no full stop.
[[nodiscard]] std::string reason_for_halt(const State& state, const Marched& marched);

}  // namespace campaign::hex
