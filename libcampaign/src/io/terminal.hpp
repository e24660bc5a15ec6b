#pragma once

#include <cstdio>

namespace campaign {

[[nodiscard]] bool is_terminal(std::FILE* stream);

}  // namespace campaign
