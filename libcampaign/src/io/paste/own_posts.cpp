#include "io/paste/own_posts.hpp"

#include <algorithm>
#include <array>

#include "io/text.hpp"

namespace campaign::paste {
namespace {

constexpr auto table_heads = std::to_array<std::string_view>({"kingdom vp structures", "army kingdom player strength",
                                                              "player territories cities", "pin way held by",
                                                              "die roll no", "option in force", "value taken as"});
/// What marks the sentences that cite no rule.
constexpr auto post_openings = std::to_array<std::string_view>({"for example", "path mp", "send the admin one line"});

/// Whether the line starts with these words, whatever marks lie between.
bool opens_with(Cursor cursor, std::string_view words) {
    for (const std::string_view word : split(words, " ")) {
        cursor.skip_marks();
        if (cursor.next().text != word) {
            return false;
        }
    }
    return true;
}

/// Whether the next line of the file starts with these words, after any bullet or quote marks.
bool is_above(const Line& line, std::string_view words) {
    constexpr std::size_t longest_lead = 40;
    const std::string_view text = line.where.source->text;
    const std::string_view rest = text.substr(line.where.offset + line.where.length, longest_lead);
    return rest.find(words, rest.find('\n')) != std::string_view::npos;
}

/// `Forfeits: Cinder`, which says who is waited for.
bool tells_of_a_wait(const Cursor& line) {
    return line.at("orders results advances placements actions declarations forfeits capitals final") &&
           line.peek(1).is(":") && is_above(line.line(), "For example: ");
}

/// `18.15: N4 from 17.14 and E3 from 19.14 are due at 1.5 MP.`
bool tells_of_a_race(const Cursor& line) { return line.finds("due") && line.finds("from") && line.finds("mp"); }

/// Whether bars, tabs or runs of blanks set off three cells or more.
bool has_columns(const Line& line) {
    const std::string_view text = line.where.source->text;
    int gaps = 0;
    for (std::size_t index = 1; index < line.tokens.size(); ++index) {
        const Token& before = line.tokens[index - 1];
        const std::size_t end = before.offset + before.length;
        const std::string_view gap = text.substr(end, line.tokens[index].offset - end);
        gaps += before.is("|") || gap.starts_with('\t') || gap.starts_with("  ") ? 1 : 0;
    }
    return gaps >= 2;
}

}  // namespace

bool OwnPosts::include(const Line& line) {
    Cursor start{line};
    start.skip_marks();
    const auto opens = [&](std::string_view words) { return opens_with(start, words); };
    const bool is_row = table_line_ == line.number - 1 && has_columns(line);
    if (is_row || std::any_of(table_heads.begin(), table_heads.end(), opens)) {
        table_line_ = line.number;
        return true;
    }
    return std::any_of(post_openings.begin(), post_openings.end(), opens) || tells_of_a_race(start) ||
           tells_of_a_wait(start) || cites_a_rule(start);
}

/// A report cites a rule at the end of a sentence, `(D2, D3).`, or of a sum.
bool OwnPosts::cites_a_rule(Cursor cursor) const {
    bool is_sum = false;
    while (!cursor.done()) {
        is_sum = is_sum || cursor.at("= so");
        if (!cursor.next().is("(") || !take_rule(cursor)) {
            continue;
        }
        while (cursor.take(",") && take_rule(cursor)) {
        }
        if (cursor.take(")") && (cursor.at(".") || (is_sum && cursor.done()))) {
            return true;
        }
    }
    return false;
}

bool OwnPosts::take_rule(Cursor& cursor) const {
    const std::string_view id = cursor.peek().text;
    const bool is_rule = id.size() > 1 && rule_letters_.find(id.front()) != std::string_view::npos &&
                         parse_int(id.substr(1)) && !names_.starts(cursor);
    cursor = cursor.after(is_rule ? 1 : 0);
    return is_rule;
}

bool has_march_below(const Line& line) {
    return is_above(line, "Path (MP): ") || is_above(line, "Halts at ") || is_above(line, "Ends at ");
}

}  // namespace campaign::paste
