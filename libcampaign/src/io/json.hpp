#pragma once

#include <string>

#include "io/node.hpp"

namespace campaign {

/// JSON is read as YAML, by `parse_yaml`.
[[nodiscard]] std::string to_json(const Node& node);

}  // namespace campaign
