#include "hex/logistics.hpp"

namespace campaign::hex {
namespace {

bool is_neutral(const State& state, StructureId structure) {
    return structure && !state.owner[structure] && state.board->type_of(structure).controllable;
}

/// L1: whether a structure that nobody controls cuts the road in this hex.
bool neutral_cuts(const State& state, HexId hex) {
    switch (state.options().neutral_blocks) {
        case NeutralBlocks::none: return false;
        case NeutralBlocks::hex: return is_neutral(state, state.board->cell(hex).structure);
        case NeutralBlocks::zone: break;
    }
    bool cuts = false;
    state.board->for_each_structure_near(hex, [&](StructureId structure, int distance) {
        cuts |= is_neutral(state, structure) && distance <= state.board->type_of(structure).zone;
    });
    return cuts;
}

/// L3. A hex lies on a simple path from the Court to a holding exactly if its biconnected component lies between the
/// two. So this is Tarjan's search from the Court, keeping each component that has a holding in it or beyond it.
class LineTracer {
public:
    LineTracer(const State& state, const Zones& zones, KingdomId kingdom, Table<RoadId, std::uint8_t>& on_lines)
        : state_{state},
          roads_{state.board->roads()},
          zones_{zones},
          kingdom_{kingdom},
          on_lines_{on_lines},
          visits_(roads_.size()) {}

    void trace_from(RoadId court) {
        for (RoadId at = enter(court, {}) ? court : RoadId{}; at;) {
            Visit& visit = visits_[at];
            const RoadId next = visit.tried < 6 ? roads_[at].next[visit.tried++] : RoadId{};
            if (!next) {
                at = leave(at);
            } else if (visits_[next].order != unseen) {
                visit.low = std::min(visit.low, visits_[next].order);
            } else if (enter(next, at)) {
                at = next;
            }
        }
    }

private:
    static constexpr std::uint32_t unseen = 0;
    /// Later than any real visit, so that a closed hex never lowers `low`.
    static constexpr std::uint32_t closed = UINT32_MAX;

    struct Visit {
        std::uint32_t order = unseen;
        /// The earliest visit that its subtree touches.
        std::uint32_t low = 0;
        RoadId parent;
        /// Links the hexes whose component is still open into a stack.
        RoadId below;
        std::uint8_t tried = 0;
        bool leads_to_holding = false;
    };

    /// Returns whether the hex is open (L1).
    bool enter(RoadId road, RoadId parent) {
        const HexId hex = roads_[road].hex;
        if (zones_[hex].hostile_to(kingdom_) || neutral_cuts(state_, hex)) {
            visits_[road].order = closed;
            return false;
        }
        const StructureId structure = state_.board->cell(hex).structure;
        ++clock_;
        visits_[road] = {clock_, clock_, parent, top_, 0, structure && state_.owner[structure] == kingdom_};
        top_ = road;
        return true;
    }

    /// Returns the hex that the search goes back to.
    RoadId leave(RoadId road) {
        const Visit& visit = visits_[road];
        if (!visit.parent) {
            return {};
        }
        Visit& parent = visits_[visit.parent];
        parent.low = std::min(parent.low, visit.low);
        parent.leads_to_holding |= visit.leads_to_holding;
        if (visit.low >= parent.order) {
            for (; top_ != visit.below; top_ = visits_[top_].below) {
                on_lines_[top_] = visit.leads_to_holding ? 1 : 0;
            }
        }
        return visit.parent;
    }

    const State& state_;
    const Table<RoadId, Road>& roads_;
    const Zones& zones_;
    KingdomId kingdom_;
    Table<RoadId, std::uint8_t>& on_lines_;
    Table<RoadId, Visit> visits_;
    std::uint32_t clock_ = 0;
    RoadId top_;
};

}  // namespace

Lines::Lines(const State& state, const Zones& zones, KingdomId kingdom)
    : board_{state.board.get()}, on_lines_(board_->roads().size()) {
    if (!state.holds_own_court(kingdom)) {
        return;
    }
    court_ = board_->structures()[state.court_of(kingdom)].at;
    if (const RoadId court = board_->cell(court_).road) {
        on_lines_[court] = 1;
        LineTracer{state, zones, kingdom, on_lines_}.trace_from(court);
    }
}

const Lines& Logistics::of(KingdomId kingdom) {
    if (!lines_[kingdom]) {
        if (zones_.empty()) {
            zones_ = zones_of_control(state_);
        }
        lines_[kingdom].emplace(state_, zones_, kingdom);
    }
    return *lines_[kingdom];
}

}  // namespace campaign::hex
