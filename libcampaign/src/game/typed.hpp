#pragma once

/// From the public classes to one game's own types, for that game's public interface.

#include <string_view>

#include "core/problems.hpp"
#include "game/seam.hpp"

namespace campaign {

/// Refuses a state of another game. `game` is what messages call this one.
template <class Game>
[[nodiscard]] const typename Game::State& typed_state(const State& state, std::string_view game) {
    const auto* typed = std::get_if<typename Game::State>(&Access::data(state).game);
    if (typed == nullptr) {
        refuse({}, "the state is not of a {0} campaign, and this is for {0} campaigns only", game);
    }
    return *typed;
}

/// Refuses an id that is no row of `table`. `kind` is what it stands for.
template <class IdType, class Row>
IdType known(const Table<IdType, Row>& table, IdType id, std::string_view kind) {
    if (id.index() >= table.size()) {
        refuse({}, "the state has no {} with that id; take ids from a view of it", kind);
    }
    return id;
}

template <class IdType, class Row>
[[nodiscard]] std::vector<IdType> all_ids(const Table<IdType, Row>& table) {
    std::vector<IdType> ids;
    ids.reserve(table.size());
    for (const IdType id : table.ids()) {
        ids.push_back(id);
    }
    return ids;
}

}  // namespace campaign
