#pragma once

/// What the fuzz targets share. Bad input may be refused; any other exception, and any broken promise, is a finding.

#include <functional>
#include <string>
#include <string_view>

#include <campaign/error.hpp>

namespace campaign::fuzz {

/// Each target defines this.
void try_bytes(const std::string& bytes);

/// Returns whether `step` got through without a refusal.
bool accepts(const std::function<void()>& step);
/// Ends the run with a finding unless the promise holds.
void require(bool holds, std::string_view promise);

}  // namespace campaign::fuzz
