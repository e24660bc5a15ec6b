#pragma once

/// What `--help`, the man page and the completions say, all from the commands' own `Usage`.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"

namespace campaign::cli {

inline constexpr std::string_view purpose = "referee wargame map campaigns that are played over a forum";
inline constexpr std::string_view first_step = "campaign new my-campaign --from winter-kings";

/// A term and what it means.
struct Definition {
    std::string term;
    std::string meaning;
};

[[nodiscard]] std::vector<Definition> exit_statuses();

/// Such as `-o` and `--output`; none for a positional argument.
[[nodiscard]] std::vector<std::string_view> flags_of(const Option& option);
[[nodiscard]] bool takes_value(const Option& option);
[[nodiscard]] bool takes_many(const Option& option);
/// `-o, --output FILE`, and its help with its choices and its default.
[[nodiscard]] Definition definition_of(const Option& option);
/// `campaign resolve STATE [INPUT...] [OPTION...]`
[[nodiscard]] std::string synopsis_of(const Usage& usage);

[[nodiscard]] std::string overview_of(std::span<const Usage> usages);
[[nodiscard]] std::string help_for(const Usage& usage);

/// The usage of every command, with its defaults. It lasts as long as the program.
[[nodiscard]] std::span<const Usage> all_usages();

}  // namespace campaign::cli
