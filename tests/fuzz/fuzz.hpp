#pragma once

/// What the fuzz targets share. Bad input may be refused; any other exception, and any broken promise, is a finding.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include <campaign/campaign.hpp>

namespace campaign::fuzz {

/// Each target defines this.
void try_bytes(const std::string& bytes);

/// Returns whether `step` got through without a refusal.
bool accepts(const std::function<void()>& step);
/// Ends the run with a finding unless the promise holds.
void require(bool holds, std::string_view promise);

/// Small states with armies in contact, and with players to act.
[[nodiscard]] const State& hex_state();
[[nodiscard]] const State& territory_state();

/// Resolves a round and reports it. The state that it leaves must load again.
void play(const State& state, const Input& input);
/// The same, and what the paste was understood to say must mean the same when it is given as YAML.
void play_paste(const State& state, const std::string& text);

}  // namespace campaign::fuzz
