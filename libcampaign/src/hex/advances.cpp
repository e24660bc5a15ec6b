#include "hex/advances.hpp"

namespace campaign::hex {
namespace {

using Is = AdvanceRuled::Is;

/// Of armies ordered into one hex, the least hurt goes, then the one that did most harm; else nobody.
void settle_rivalries(const Records& records, std::vector<AdvanceRuled>& rulings) {
    const auto merit = [&](const AdvanceRuled* ruling) {
        return std::pair{records[ruling->army].suffered, -records[ruling->army].inflicted};
    };
    std::vector<AdvanceRuled*> rivals;
    for (AdvanceRuled& ruling : rulings) {
        if (ruling.is == Is::made) {
            rivals.push_back(&ruling);
        }
    }
    std::sort(rivals.begin(), rivals.end(), [&](const auto* a, const auto* b) {
        return std::pair{a->to, merit(a)} < std::pair{b->to, merit(b)};
    });
    AdvanceRuled* best = nullptr;
    for (AdvanceRuled* rival : rivals) {
        if (best == nullptr || best->to != rival->to) {
            best = rival;
        } else if (merit(rival) == merit(best)) {
            best->is = rival->is = Is::tied;
        } else {
            rival->is = Is::outranked;
        }
    }
}

}  // namespace

std::vector<AdvanceOffered> advances_open(const State& state, const Records& records,
                                          std::span<const Retreated> retreats) {
    // No army retreats into another's hex, so a loser's hex is empty unless the loser had to stay.
    std::vector<HexId> still_held;
    for (const Retreated& retreat : retreats) {
        if (retreat.to == retreat.from) {
            still_held.push_back(retreat.to);
        }
    }
    sort_unique(still_held);

    std::vector<AdvanceOffered> open;
    for (const ArmyId army : state.armies.ids()) {
        if (records[army].fortune == Fortune::won) {
            std::vector<HexId> into = records[army].beaten_neighbours;
            std::erase_if(into,
                          [&](HexId hex) { return std::binary_search(still_held.begin(), still_held.end(), hex); });
            if (!into.empty()) {
                open.push_back({army, std::move(into), false});
            }
        }
    }
    return open;
}

std::vector<AdvanceRuled> rule_on_advances(const State& state, const Records& records,
                                           std::span<const AdvanceOffered> open, const ByArmy<Advance>& orders) {
    std::vector<AdvanceRuled> rulings;
    for (const ArmyId army : state.armies.ids()) {
        const HexId from = state.armies[army].at;
        if (!orders[army] || !from) {
            continue;
        }
        const auto offer =
            std::lower_bound(open.begin(), open.end(), army,
                             [](const AdvanceOffered& other, ArmyId wanted) { return other.army < wanted; });
        const bool offered = offer != open.end() && offer->army == army;
        if (const Advance& to = orders[army]->value) {
            const bool qualifies = offered && contains(offer->into, state.grid().hex_at(*to));
            const Is refusal = records[army].fortune == Fortune::won ? Is::not_open : Is::no_winner;
            rulings.push_back({army, from, *to, qualifies ? Is::made : refusal});
        } else if (offered) {
            rulings.push_back({army, from, state.grid().coord_of(from), Is::declined});
        }
    }
    settle_rivalries(records, rulings);
    return rulings;
}

}  // namespace campaign::hex
