#pragma once

#include <string>
#include <vector>

#include "io/node.hpp"

namespace campaign {

/// Every document of a YAML or JSON file, within `limits`. Repeated keys are refused.
[[nodiscard]] std::vector<Node> parse_yaml_documents(const SourcePtr& source);

/// A file of one document. An empty file gives null.
[[nodiscard]] Node parse_yaml(const SourcePtr& source);

/// Text that `parse_yaml` reads back as `node`, and that other YAML readers take the same way.
[[nodiscard]] std::string to_yaml(const Node& node);

/// The same on one line, for messages.
[[nodiscard]] std::string to_yaml_line(const Node& node);

}  // namespace campaign
