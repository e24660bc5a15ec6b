#pragma once

#include <string>

#include "io/node.hpp"

namespace campaign {

/// The SHA-256 of a value's content: its comments, quoting, layout and line ends make no difference. Format 1 fixes
/// how the content is spelt out (see `docs/trust.md`), so that it does not hang on any YAML library.
[[nodiscard]] std::string digest_of(const Node& node);

}  // namespace campaign
