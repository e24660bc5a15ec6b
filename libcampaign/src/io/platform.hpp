#pragma once

/// The few calls that differ between Windows and POSIX.

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "io/terminal.hpp"

namespace campaign {

[[nodiscard]] inline std::filesystem::path native_path(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

[[nodiscard]] inline std::string utf8_path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// Writes a file, and returns only when its bytes are on the disk.
[[nodiscard]] std::error_code write_and_flush(const std::filesystem::path& path, std::string_view bytes);

}  // namespace campaign
