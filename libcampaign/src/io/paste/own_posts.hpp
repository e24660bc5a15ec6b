#pragma once

/// The program's own posts come back in players' replies. They tell of orders and results that have already counted,
/// in words close to a player's, so their lines are known by their shape and taken for chat.

#include <optional>
#include <string_view>

#include "io/paste/lexicon.hpp"

namespace campaign::paste {

class OwnPosts {
public:
    /// `rule_letters` are those that the game's rule ids start with. One of `names`, such as `S1`, is no rule id.
    OwnPosts(std::string_view rule_letters, const Lexicon& names) : rule_letters_{rule_letters}, names_{names} {}

    /// Whether the line is from a post. Ask for each line in turn, since a table is known by its first.
    [[nodiscard]] bool include(const Line& line);

private:
    [[nodiscard]] bool cites_a_rule(Cursor cursor) const;
    [[nodiscard]] bool take_rule(Cursor& cursor) const;

    std::string_view rule_letters_;
    const Lexicon& names_;
    /// The number of the last line that was part of a table.
    std::optional<int> table_line_;
};

/// Whether the next line of the file says how an army marched, as a report does under each order.
[[nodiscard]] bool has_march_below(const Line& line);

}  // namespace campaign::paste
