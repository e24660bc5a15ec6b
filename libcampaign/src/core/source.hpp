#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <campaign/error.hpp>

namespace campaign {

/// A file's text, kept so that a message can quote it.
struct Source {
    std::string path;
    std::string text;
};
using SourcePtr = std::shared_ptr<const Source>;

/// A stretch of a source, in bytes. A default-made one is nowhere: the value came from a program.
struct Where {
    SourcePtr source;
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    [[nodiscard]] static Where in(SourcePtr source, std::size_t offset, std::size_t length = 0);
    /// A part of this stretch, counted from its start.
    [[nodiscard]] Where part(std::size_t skip, std::size_t part_length) const;
    /// `file:line`, for a message that names a second place.
    [[nodiscard]] std::string file_and_line() const;
};

/// The length of UTF-8 text in columns.
[[nodiscard]] std::size_t characters_in(std::string_view text);

/// Works out the line, the column and the excerpt.
[[nodiscard]] Diagnostic diagnose(const Where& where, std::string message);

/// An input's value, and where it was stated.
template <class Value>
struct Stated {
    Value value{};
    Where where{};
};

}  // namespace campaign
