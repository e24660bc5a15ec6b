#pragma once

#include <span>
#include <variant>

#include "report/document.hpp"

namespace campaign {

/// One phase's events, to be told kind by kind. The game's namespace has `describe(state, event, document)` for each.
template <class State, class Event>
struct PhaseEvents {
    const State& state;
    std::span<const Event> events;

    /// Those of the given kinds, in the order that they happened.
    template <class... Kind>
    [[nodiscard]] Document about() const {
        Document document;
        for (const Event& event : events) {
            ((std::holds_alternative<Kind>(event) ? describe(state, std::get<Kind>(event), document) : void()), ...);
        }
        return document;
    }
};

}  // namespace campaign
