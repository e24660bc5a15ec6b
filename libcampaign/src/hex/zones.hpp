#pragma once

#include <cstdint>

#include "hex/state.hpp"

namespace campaign::hex {

/// Whose zones lie on a hex. The rules only ever ask whether that is nobody, one kingdom or more.
class Cover {
public:
    void add(KingdomId kingdom) { code_ = (code_ == nobody || code_ == code_of(kingdom)) ? code_of(kingdom) : several; }

    [[nodiscard]] bool hostile_to(KingdomId kingdom) const { return code_ != nobody && code_ != code_of(kingdom); }
    /// None unless there is exactly one.
    [[nodiscard]] KingdomId sole_kingdom() const {
        return code_ == nobody || code_ == several ? KingdomId{} : KingdomId{code_ - 1U};
    }

    static constexpr std::size_t most_kingdoms = 100;

private:
    static constexpr std::uint8_t nobody = 0;
    static constexpr std::uint8_t several = 255;
    static std::uint8_t code_of(KingdomId kingdom) { return static_cast<std::uint8_t>(kingdom.index() + 1); }

    std::uint8_t code_ = nobody;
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
/// G6: the whole zones of control, of structures and armies.
[[nodiscard]] Zones zones_of_control(const State& state);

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
