#pragma once

/// What both games' events share as JSON.

#include <cassert>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <variant>

#include "io/node.hpp"

namespace campaign {

/// An event's `type` and its operands.
using Typed = std::pair<std::string_view, Node>;

/// `words` are in the order of the enum's values.
template <class Enum>
[[nodiscard]] std::string_view json_word(Enum value, std::initializer_list<std::string_view> words) {
    assert(static_cast<std::size_t>(value) < words.size());
    return words.begin()[static_cast<std::size_t>(value)];
}

/// `write` gives the `Typed` of each kind of event.
template <class Event, class Write>
[[nodiscard]] Node typed_json(const Event& event, const Write& write) {
    const auto [type, operands] = std::visit(write, event);
    Node json = Node::map({{"type", type}, {"rule", std::visit([](const auto& any) { return any.rule.text; }, event)}});
    for (const auto& [key, value] : operands.entries()) {
        json.add(key, value);
    }
    return json;
}

}  // namespace campaign
