#pragma once

#include <span>

#include "hex/events.hpp"
#include "hex/supply.hpp"

namespace campaign::hex {

/// The position after movement, as far as force sizes depend on it.
class Field {
public:
    Field(const State& state, std::span<const Pairing> pairings);

    /// B3
    [[nodiscard]] Force force_of(ArmyId army, ArmyId opponent);

private:
    [[nodiscard]] std::vector<ForceTerm> structure_support(const Army& army) const;
    [[nodiscard]] ForceTerm engagement_penalty(ArmyId army) const;
    [[nodiscard]] ForceTerm river_penalty(const Army& army, const Army& opponent) const;
    [[nodiscard]] ForceTerm supply_penalty(const Army& army);

    const State& state_;
    Supply supply_;
    Table<ArmyId, int> engagement_counts_;
};

}  // namespace campaign::hex
