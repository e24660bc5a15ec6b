#pragma once

#include "analysis/bot.hpp"

namespace campaign::testing {

/// A scenario under a random choice of every option.
[[nodiscard]] State with_random_options(const std::string& scenario, analysis::Chance& chance);

/// Both play without sense, to get where the bots never go. On the way they try the choices that the engine lists as
/// legal, and fail the test if one is refused.
[[nodiscard]] std::unique_ptr<analysis::Bot> random_hex_player();
[[nodiscard]] std::unique_ptr<analysis::Bot> random_territory_player();

}  // namespace campaign::testing
