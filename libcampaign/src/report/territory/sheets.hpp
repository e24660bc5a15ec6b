#pragma once

#include <span>

#include "report/document.hpp"
#include "territory/sheets.hpp"

namespace campaign::territory {

/// D5: all that two players need at the table, under a heading of level 3 for each battle.
[[nodiscard]] Document describe_sheets(const State& state, std::span<const Sheet* const> sheets);

}  // namespace campaign::territory
