#include "io/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <numeric>

#include <utf8proc.h>

#include "core/problems.hpp"
#include "io/limits.hpp"

namespace campaign {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

char ascii_lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter; }

/// The length of the longest start of `text` that is UTF-8 and has no NUL.
std::size_t valid_length(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size()) {
        utf8proc_int32_t character = 0;
        const auto size =
            utf8proc_iterate(bytes_of(text) + at, static_cast<utf8proc_ssize_t>(text.size() - at), &character);
        if (size < 0 || character == 0) {
            break;
        }
        at += static_cast<std::size_t>(size);
    }
    return at;
}

/// Edits from one text to the other; swapping two neighbours is one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

SourcePtr make_source(std::string path, std::string text) {
    if (text.size() > limits::file_bytes) {
        refuse({}, "{}: the file is larger than the limit of {} MiB; split it", path, limits::file_bytes >> 20U);
    }
    if (text.starts_with(byte_order_mark)) {
        text.erase(0, byte_order_mark.size());
    }
    const std::size_t valid = valid_length(text);
    if (valid == text.size()) {
        return std::make_shared<const Source>(Source{std::move(path), std::move(text)});
    }
    const auto byte = static_cast<unsigned char>(text[valid]);
    text.resize(valid);
    refuse(Where::in(std::make_shared<const Source>(Source{std::move(path), std::move(text)}), valid),
           "this is not UTF-8 text (byte 0x{:02X}), as happens with UTF-16 or ANSI; save the file as UTF-8", byte);
}

std::string fold(std::string_view text) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                            UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP);
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &mapped, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{mapped, &std::free};
    const auto folded =
        size < 0 ? text : std::string_view{reinterpret_cast<char*>(mapped), static_cast<std::size_t>(size)};
    return joined(split(folded, " \t\r\n"), " ");
}

std::string_view first_character(std::string_view text) {
    return text.empty()
               ? text
               : text.substr(0, static_cast<std::size_t>(std::max<int>(1, utf8proc_utf8class[*bytes_of(text)])));
}

bool same_word(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return ascii_lower(x) == ascii_lower(y); });
}

std::optional<std::string_view> nearest(std::string_view text, std::span<const std::string_view> candidates) {
    if (text.size() > limits::name_bytes) {
        return std::nullopt;
    }
    const std::string wanted = fold(text);
    std::size_t best = std::clamp<std::size_t>(wanted.size() / 3, 1, 4) + 1;
    std::optional<std::string_view> found;
    for (const auto candidate : candidates) {
        const std::string folded = fold(candidate);
        if (std::max(folded.size(), wanted.size()) - std::min(folded.size(), wanted.size()) >= best) {
            continue;
        }
        if (const std::size_t distance = edit_distance(wanted, folded); distance < best) {
            best = distance;
            found = candidate;
        }
    }
    return found;
}

std::string suggestion(std::string_view text, std::span<const std::string_view> candidates) {
    constexpr std::size_t most_listed = 16;
    if (const auto near = nearest(text, candidates)) {
        return fmt::format("did you mean {}?", in_quotes(*near));
    }
    if (candidates.empty()) {
        return "there are none to choose from";
    }
    const auto listed = candidates.first(std::min(candidates.size(), most_listed));
    return fmt::format("use one of {}{}", joined(listed), listed.size() < candidates.size() ? ", ..." : "");
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most_quoted = 120;
    const auto shown = text.substr(0, valid_length(text.substr(0, most_quoted)));
    return fmt::format("'{}{}'", shown, shown.size() < text.size() ? "..." : "");
}

std::optional<int> parse_int(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

}  // namespace campaign
