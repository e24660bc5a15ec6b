#pragma once

/// Trying things before they count, for either game. Nothing here changes a state, or shows a die that is not cast yet.

#include <optional>
#include <string>
#include <vector>

#include <campaign/campaign.hpp>

#include "core/dice.hpp"
#include "io/node.hpp"
#include "report/document.hpp"

namespace campaign {

struct Check {
    /// With no title; its headings are of level 2.
    Document document;
    /// An object with `passed`, `faults`, `warnings` and the details.
    Node json;
    /// False if anything checked would be refused, or is an order that cannot be carried out as written.
    bool passed = true;
};

struct CheckOptions {
    /// A kingdom or a player, as typed. Only its orders are used and shown. An unknown name is refused.
    std::optional<std::string> side{};
    /// The dice that this round has already shown, such as a roll-off. The check may repeat these, and rolls no others.
    std::vector<Roll> shown_rolls{};
};

/// Tries a round's instructions against its state. Hex: each order's path and cost, and where the army would halt if
/// no other kingdom moved. Territory: whether each player's placements or actions are legal. In a later phase of either
/// game: whether the inputs would be accepted. Instructions that have not come in yet fail nothing.
[[nodiscard]] Check check_orders(const Round& round, const CheckOptions& options = {});

/// S2: checks the army lists in some files against the unit table in another, and gives the compulsory counts. A file
/// that cannot be read, and a game that has no army lists, are refused. `side` keeps to one kingdom's armies.
[[nodiscard]] Check check_army_lists(const State& state, const std::string& unit_table_path,
                                     const std::vector<std::string>& list_paths,
                                     const std::optional<std::string>& side = {});

/// S1: refuses a state that a new campaign may not start from, with every fault at once. Messages name `path`.
void check_new_campaign(const State& state, const std::string& path);

/// The name of the side that `typed` means. Refuses an unknown one, suggesting the nearest.
[[nodiscard]] std::string side_named(const State& state, const std::string& typed);

/// One side's orders as the text that is sealed: `E1: 2 4 0\n` for each army that has one, in name order; or a
/// territory player's actions. The same orders give the same text, however they were typed. Empty if there are none.
[[nodiscard]] std::string canonical_orders(const Round& round, const std::string& side);

}  // namespace campaign
