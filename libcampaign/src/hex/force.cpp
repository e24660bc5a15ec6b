#include "hex/force.hpp"

namespace campaign::hex {
namespace {

/// `stacking: best`: the best support and the worst penalty only. The first by name stands for its equals.
std::vector<ForceTerm> best_and_worst(const std::vector<ForceTerm>& terms) {
    ForceTerm best;
    ForceTerm worst;
    for (const ForceTerm& term : terms) {
        best = term.amount > best.amount ? term : best;
        worst = term.amount < worst.amount ? term : worst;
    }
    return {best, worst};
}

}  // namespace

Field::Field(const State& state, std::span<const Pairing> pairings)
    : state_{state}, supply_{state}, engagement_counts_(state.armies.size()) {
    for (const Pairing& pairing : pairings) {
        ++engagement_counts_[pairing[0]];
        ++engagement_counts_[pairing[1]];
    }
}

Force Field::force_of(ArmyId army, ArmyId opponent) {
    const Army& own = state_.armies[army];
    Force force{own.strength, structure_support(own), own.strength, 0};
    force.terms.reserve(force.terms.size() + 3);
    force.terms.push_back(engagement_penalty(army));
    force.terms.push_back(river_penalty(own, state_.armies[opponent]));
    force.terms.push_back(supply_penalty(own));
    for (const ForceAdjustment& adjustment : state_.notes.adjustments) {
        if (adjustment.army == army && (!adjustment.against || adjustment.against == opponent)) {
            force.terms.push_back(
                {.kind = ForceTerm::Kind::ruling, .amount = adjustment.by, .label = adjustment.label});
        }
    }
    std::erase_if(force.terms, [](const ForceTerm& term) { return term.amount == 0; });
    for (const ForceTerm& term : force.terms) {
        force.sum += term.amount;
    }
    force.size = std::min(force.sum, state_.rules().battles.max_force);
    return force;
}

std::vector<ForceTerm> Field::structure_support(const Army& army) const {
    std::vector<ForceTerm> terms;
    state_.board->for_each_structure_near(army.at, [&](StructureId structure, int distance) {
        const StructureType& type = state_.board->type_of(structure);
        const Fp amount = at_distance(type.support, distance);
        if (amount != 0 && (!type.controllable || state_.owner[structure] == army.kingdom)) {
            terms.push_back({ForceTerm::Kind::structure, amount, structure});
        }
    });
    std::sort(terms.begin(), terms.end(), [](const auto& a, const auto& b) { return a.structure < b.structure; });
    return state_.options().stacking == Stacking::best ? best_and_worst(terms) : std::move(terms);
}

ForceTerm Field::engagement_penalty(ArmyId army) const {
    const int count = engagement_counts_[army];
    return {
        .kind = ForceTerm::Kind::engagements, .amount = count * state_.rules().battles.per_engagement, .count = count};
}

ForceTerm Field::river_penalty(const Army& army, const Army& opponent) const {
    const auto in_open_river = [&](const Army& either) {
        const Cell& cell = state_.board->cell(either.at);
        return cell.river && !cell.structure;
    };
    const bool applies = army.spent > opponent.spent && (in_open_river(army) || in_open_river(opponent));
    return {ForceTerm::Kind::river, applies ? state_.this_season().river_force : 0};
}

ForceTerm Field::supply_penalty(const Army& army) {
    const Fp penalty = state_.this_season().supply_force;
    const bool applies = penalty != 0 && !supply_.reaches(army);
    return {ForceTerm::Kind::supply, applies ? penalty : 0};
}

}  // namespace campaign::hex
