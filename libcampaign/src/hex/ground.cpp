#include "hex/ground.hpp"

namespace campaign::hex {

Table<KingdomId, Mp> budgets_of(const State& state) {
    Table<KingdomId, Mp> budgets(state.vp.size(), state.this_season().budget);
    for (const StructureId structure : state.owner.ids()) {
        if (const KingdomId owner = state.owner[structure]) {
            budgets[owner] = budgets[owner] + state.board->type_of(structure).extra_mp;
        }
    }
    return budgets;
}

}  // namespace campaign::hex
