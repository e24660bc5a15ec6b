#include "hex/control.hpp"

#include "hex/zones.hpp"

namespace campaign::hex {
namespace {

/// What the armies have done about one structure this round.
struct Pressure {
    /// A3: the last army that counts to have really stood in its hex.
    ArmyId last_visitor;
    /// A4: whose armies' zones lie on it, and the first of those armies that could take it.
    Cover cover;
    ArmyId taker;
};

Table<StructureId, Pressure> pressures_of(const State& state, const Records& records) {
    const auto counts = [&](ArmyId army) {
        return state.options().beaten_armies == BeatenArmies::capture || records[army].fortune != Fortune::lost;
    };
    Table<StructureId, Pressure> pressures(state.owner.size());
    for (const auto& [army, hex] : state.notes.footsteps) {
        if (const StructureId structure = state.board->cell(hex).structure; structure && counts(army)) {
            pressures[structure].last_visitor = army;
        }
    }
    for (const ArmyId id : state.armies.ids()) {
        const Army& army = state.armies[id];
        if (!army.at || is_sheltered(state, id)) {
            continue;
        }
        state.grid().for_each_within(army.at, state.rules().movement.army_zone, [&](HexId hex) {
            if (const StructureId structure = state.board->cell(hex).structure) {
                Pressure& pressure = pressures[structure];
                pressure.cover.add(army.kingdom);
                pressure.taker = counts(id) ? std::min(pressure.taker, id) : pressure.taker;
            }
        });
    }
    return pressures;
}

/// A5
void capture(State& state, RuleId rule, StructureId structure, ArmyId by, Events& events) {
    const KingdomId kingdom = state.armies[by].kingdom;
    const int worth = state.board->type_of(structure).vp;
    const bool withheld =
        worth != 0 && state.options().vp_recapture == VpRecapture::once &&
        std::binary_search(state.former_holdings.begin(), state.former_holdings.end(), std::pair{kingdom, structure});
    const int vp = withheld ? 0 : worth;
    events.emplace_back(Captured{rule, structure, state.owner[structure], kingdom, by, vp, withheld});
    state.vp[kingdom] += vp;
    state.transfer(structure, kingdom);
}

}  // namespace

void change_control(State& state, const Records& records, Events& events) {
    const auto pressures = pressures_of(state, records);
    for (const StructureId structure : state.owner.ids()) {
        const Pressure& pressure = pressures[structure];
        const KingdomId owner = state.owner[structure];
        if (!owner) {
            if (pressure.last_visitor && state.board->type_of(structure).controllable) {
                capture(state, {"A3"}, structure, pressure.last_visitor, events);
            }
        } else if (pressure.cover.hostile_to(owner)) {
            if (!pressure.cover.sole_kingdom()) {
                events.emplace_back(CaptureFailed{structure, owner, CaptureFailed::Because::disputed});
            } else if (!pressure.taker) {
                events.emplace_back(CaptureFailed{structure, owner, CaptureFailed::Because::beaten});
            } else {
                capture(state, {"A4"}, structure, pressure.taker, events);
            }
        }
    }
}

}  // namespace campaign::hex
