#pragma once

/// The events of `administration`.

#include <string>

#include "hex/events.hpp"
#include "report/document.hpp"

namespace campaign::hex {

void describe(const State& state, const Retreated& retreat, Document& document);
void describe(const State& state, const AdvanceOffered& offer, Document& document);
void describe(const State& state, const AdvanceRuled& advance, Document& document);
void describe(const State& state, const Captured& capture, Document& document);
void describe(const State& state, const CaptureFailed& failure, Document& document);
void describe(const State& state, const StrengthChanged& change, Document& document);
void describe(const State& state, const VictoryJudged& victory, Document& document);
void describe(const State& state, const SeasonRolled& roll, Document& document);

/// One sentence, with no full stop.
[[nodiscard]] std::string verdict_of(const State& state, const VictoryJudged& victory);

}  // namespace campaign::hex
