#pragma once

#include <string>
#include <vector>

#include "io/node.hpp"

namespace campaign {

/// Holds `expected` against the JSON. A mapping must match in the keys that it names, and an empty one matches only an
/// empty or absent one; a list must match item by item; null means absent or null. Returns each difference.
[[nodiscard]] std::vector<Diagnostic> unmet_expectations(const Node& expected, const Node& actual);

}  // namespace campaign
