#pragma once

/// S2: the admin's unit table, the players' army lists, and what the rule makes of them.

#include <string>
#include <vector>

#include "hex/state.hpp"
#include "io/node.hpp"

namespace campaign::hex {

using UnitTypeId = Id<struct UnitTypeTag>;

struct UnitType {
    std::string name;
    Fp cost = 0;
    /// The kingdoms that may field it as a main type, and as an auxiliary one.
    std::vector<KingdomId> main_for;
    std::vector<KingdomId> auxiliary_for;
};

using UnitTable = Table<UnitTypeId, UnitType>;

struct ArmyList {
    struct Units {
        UnitTypeId type;
        int count = 0;

        bool operator==(const Units&) const = default;
    };

    ArmyId army;
    /// In name order, and none of a count of 0.
    std::vector<Units> units;
};

[[nodiscard]] UnitTable read_unit_table(const Node& root, const State& state);
/// The lists of all the files, in the armies' order. Two lists for one army are refused.
[[nodiscard]] std::vector<ArmyList> read_army_lists(const std::vector<Node>& files, const State& state,
                                                    const UnitTable& table);

}  // namespace campaign::hex
