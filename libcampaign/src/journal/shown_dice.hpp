#pragma once

/// A die that has been shown stands, whatever is undone or mended afterwards.

#include <span>

#include "core/dice.hpp"

namespace campaign::journal {

/// What the inbox says of the dice, with the words and the real dice of those that have been shown. Refuses what
/// would roll one of them anew. A real die's figure may be corrected.
[[nodiscard]] DiceInputs with_shown(DiceInputs given, std::span<const Roll> shown);

/// Refuses a word that none of a closing round's `rolls` took because the dice had been shown before it came.
void refuse_late_words(const DiceInputs& given, std::span<const Roll> shown_before, std::span<const Roll> rolls);

}  // namespace campaign::journal
