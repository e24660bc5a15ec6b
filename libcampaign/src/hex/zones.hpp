#pragma once

#include <cstdint>

#include "hex/state.hpp"

namespace campaign::hex {

/// Whose zones lie on a hex. The rules only ever ask whether that is nobody, one kingdom or more.
class Cover {
public:
    void add(KingdomId kingdom) { code_ |= code_of(kingdom); }

    [[nodiscard]] bool hostile_to(KingdomId kingdom) const { return (code_ | code_of(kingdom)) != code_of(kingdom); }
    /// None unless there is exactly one.
    [[nodiscard]] KingdomId sole_kingdom() const {
        const KingdomId only{code_ & 0xFFU};
        return code_ == code_of(only) ? only : KingdomId{};
    }

    static constexpr std::size_t most_kingdoms = 100;

private:
    /// Its number, with that number's complement above it: so no code contains another, and two together are no code.
    static std::uint16_t code_of(KingdomId kingdom) {
        return static_cast<std::uint16_t>(~kingdom.index() << 8U | kingdom.index());
    }

    std::uint16_t code_ = 0;
};

using Zones = Table<HexId, Cover>;
/// The army that stands in each hex.
using Occupants = Table<HexId, ArmyId>;

[[nodiscard]] Occupants occupants_of(const State& state);

/// G7: an army in a sanctuary has no zone, and does not fight.
[[nodiscard]] inline bool is_sheltered(const State& state, ArmyId army) {
    return state.board->cell(state.armies[army].at).sanctuary;
}

/// G6: the zones of the controlled structures.
[[nodiscard]] Zones structure_zones(const State& state);
/// G6: these zones, and the armies'.
[[nodiscard]] Zones with_army_zones(const State& state, Zones zones);
/// G6: the whole zones of control.
[[nodiscard]] inline Zones zones_of_control(const State& state) {
    return with_army_zones(state, structure_zones(state));
}

/// Calls `visit` for each army whose zone lies on `hex`.
template <class Visit>
void for_each_army_covering(const State& state, const Occupants& occupants, HexId hex, Visit&& visit) {
    state.grid().for_each_within(hex, state.rules().movement.army_zone, [&](HexId near) {
        if (const ArmyId army = occupants[near]; army && !state.board->cell(near).sanctuary) {
            visit(army);
        }
    });
}

/// The first structure, by name, of another kingdom whose zone lies on `hex`; or none.
[[nodiscard]] StructureId enemy_structure_covering(const State& state, HexId hex, KingdomId kingdom);

}  // namespace campaign::hex
