#pragma once

/// The keys that the states of both games share.

#include <span>

#include "core/round.hpp"
#include "io/read.hpp"

namespace campaign {

/// One of a game's `phases`.
[[nodiscard]] Phase read_phase(const Node& node, std::span<const Phase> phases);

/// Reads `round` and `phase` from a state, and `applied_rulings` and `spent_words` from its `engine`.
/// The phase is one of `phases`, or `finished`; `usual` if it is left out.
[[nodiscard]] Progress read_progress(const Fields& state, const Fields& engine, std::span<const Phase> phases,
                                     Phase usual);

void write_progress(const Progress& progress, Node& state, Node& engine);

}  // namespace campaign
