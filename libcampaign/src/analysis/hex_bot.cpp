#include <algorithm>
#include <optional>

#include <campaign/hex.hpp>

#include "analysis/atlas.hpp"
#include "analysis/bot.hpp"

namespace campaign::analysis {
namespace {

using hex::ArmyId;
using hex::Coord;
using hex::KingdomId;

/// What a site is worth to an army, before distance is counted.
namespace worth {
constexpr int free_site = 6;
constexpr int enemy_site = 2;
constexpr int each_vp_gained = 30;
constexpr int each_vp_defended = 15;
constexpr int enemy_court = 40;
constexpr int own_court = 200;
constexpr int rest = 60;
}  // namespace worth

/// These three are in half MP. An enemy this near could be at a site after one march.
constexpr int threat_range = 24;
/// An enemy this near guards a site.
constexpr int guard_range = 8;
/// Added to every distance, so that a small prize next door does not always outweigh a large one a march away.
constexpr int least_effort = 12;
/// An army this much weaker than the strongest on the map rests; this much weaker than an enemy, it keeps clear of it.
constexpr int worn_out_by = 250;
constexpr int outmatched_by = 80;

struct Host {
    ArmyId id;
    KingdomId kingdom;
    Coord at;
    int strength = 0;
};

/// One kingdom's opinion of one site.
struct Aim {
    int worth = 0;
    /// The strength of the strongest enemy that guards it.
    int guard = 0;
    bool fit_for_rest = false;
    /// How many of the kingdom's armies are making for it.
    int takers = 0;
};

/// One kingdom's orders for one round. Each army in turn takes the site that is worth most for its distance, and
/// marches as near to it as it can.
class WarCouncil {
public:
    WarCouncil(const Atlas& atlas, const hex::View& view, const std::vector<Host>& hosts, KingdomId kingdom)
        : atlas_{atlas}, view_{view}, kingdom_{kingdom}, aims_(atlas.sites().size()) {
        for (const Host& host : hosts) {
            strongest_ = std::max(strongest_, host.strength);
            if (host.kingdom != kingdom) {
                enemies_.push_back(host);
            }
        }
        weigh_sites();
    }

    hex::Moves order_for(const Host& army, Chance& chance) {
        const auto site = choose_site(army, chance);
        if (!site) {
            return {};
        }
        ++aims_[*site].takers;
        const hex::Reach reach = view_.reach(army.id);
        return *reach.moves_to(ends_.emplace_back(choose_hex(army, *site, reach, chance)));
    }

private:
    void weigh_sites() {
        std::vector<Atlas::Distance> nearest_enemy(aims_.size(), Atlas::no_way);
        for (const Host& enemy : enemies_) {
            const auto distances = atlas_.from(enemy.at);
            for (std::size_t site = 0; site < aims_.size(); ++site) {
                nearest_enemy[site] = std::min(nearest_enemy[site], distances[site]);
                aims_[site].guard = std::max(aims_[site].guard, distances[site] <= guard_range ? enemy.strength : 0);
            }
        }
        for (std::size_t site = 0; site < aims_.size(); ++site) {
            weigh(atlas_.sites()[site], nearest_enemy[site] <= threat_range, aims_[site]);
        }
    }

    void weigh(const Site& site, bool threatened, Aim& aim) const {
        const KingdomId owner = view_.owner(site.id);
        if (!owner) {  // expand
            aim.worth = worth::free_site + worth::each_vp_gained * site.vp;
        } else if (owner != kingdom_) {  // attack
            aim.worth = worth::enemy_site + worth::each_vp_gained * site.vp;
            aim.worth += site.id == view_.court(owner) ? worth::enemy_court : 0;
        } else if (threatened) {  // defend
            aim.worth = worth::each_vp_defended * site.vp;
        } else {
            aim.fit_for_rest = site.vp > 0;
        }
        if (site.id == own_court_ && (owner != kingdom_ || threatened)) {
            aim.worth += worth::own_court;
        }
    }

    [[nodiscard]] std::optional<std::size_t> choose_site(const Host& army, Chance& chance) const {
        const bool worn_out = army.strength + worn_out_by <= strongest_;
        const auto distances = atlas_.from(army.at);
        std::optional<std::size_t> best;
        long long best_worth = 0;
        long long best_effort = 1;
        for (std::size_t site = 0; site < aims_.size(); ++site) {
            const Aim& aim = aims_[site];
            long long value = worn_out && aim.fit_for_rest ? worth::rest * atlas_.sites()[site].vp : aim.worth;
            // One army is enough for a site that nobody guards, and two for any.
            if (value == 0 || distances[site] == Atlas::no_way || aim.takers > (aim.guard > 0 ? 1 : 0)) {
                continue;
            }
            // A little whim, so that no two campaigns are alike.
            value *= chance.between(70, 130);
            const bool daunting = aim.guard >= army.strength + outmatched_by;
            const long long effort = (daunting ? 3LL : 1LL) * (distances[site] + least_effort);
            if (value * best_effort > best_worth * effort) {
                best = site;
                best_worth = value;
                best_effort = effort;
            }
        }
        return best;
    }

    /// What it is worth, in half MP of progress, to end a march in an enemy's zone.
    [[nodiscard]] int appetite_for_contact(const Host& army, Coord hex) const {
        constexpr int per_enemy = 6;
        int appetite = 0;
        for (const Host& enemy : enemies_) {
            if (std::abs(enemy.at.column - hex.column) <= 1 && view_.distance(enemy.at, hex) == 1) {
                appetite += enemy.strength >= army.strength + outmatched_by ? -3 * per_enemy
                            : enemy.strength < army.strength                ? per_enemy
                                                                            : 0;
            }
        }
        return appetite;
    }

    [[nodiscard]] Coord choose_hex(const Host& army, std::size_t site, const hex::Reach& reach, Chance& chance) const {
        constexpr int ties = 64;
        Coord best = army.at;
        std::optional<int> best_score;
        for (const hex::Destination& end : reach.destinations()) {
            const int distance = atlas_.from(end.at)[site];
            const int gain = (end.in_enemy_zone ? appetite_for_contact(army, end.at) : 0) - distance;
            if (best_score && gain < *best_score / ties - 1) {
                continue;
            }
            const int score = gain * ties + chance.between(0, ties - 1);
            if ((!best_score || score > *best_score) && std::find(ends_.begin(), ends_.end(), end.at) == ends_.end()) {
                best = end.at;
                best_score = score;
            }
        }
        return best;
    }

    const Atlas& atlas_;
    const hex::View& view_;
    KingdomId kingdom_;
    hex::StructureId own_court_ = view_.court(kingdom_);
    std::vector<Aim> aims_;
    std::vector<Host> enemies_;
    int strongest_ = 0;
    /// Where the armies that have their orders will stand.
    std::vector<Coord> ends_;
};

class HexBot final : public Bot {
public:
    HexBot(const State& start, const HexModel& model) : atlas_{hex::View{start}}, model_{model} {}

    Outcome play(const State& state, Round& round, Chance& chance) const override {
        const hex::View view{state};
        if (state.phase() == Phase::orders) {
            give_orders(view, round, chance);
        }
        std::vector<ArmyId> advancing;
        for (const hex::Engagement& engagement : view.engagements()) {
            if (const auto winner = fight(engagement, round, chance)) {
                follow_up(view, engagement.armies[*winner], engagement.armies[1 - *winner], advancing, round);
            }
        }
        return round.resolve();
    }

private:
    void give_orders(const hex::View& view, Round& round, Chance& chance) const {
        std::vector<Host> hosts;
        for (const ArmyId army : view.armies()) {
            hosts.push_back({army, view.kingdom(army), view.position(army), view.strength(army)});
        }
        chance.shuffle(hosts);
        for (const KingdomId kingdom : view.kingdoms()) {
            WarCouncil council{atlas_, view, hosts, kingdom};
            for (const Host& army : hosts) {
                if (army.kingdom == kingdom) {
                    hex::give_order(round, army.id, council.order_for(army, chance));
                }
            }
        }
    }

    std::optional<std::size_t> fight(const hex::Engagement& engagement, Round& round, Chance& chance) const {
        const auto winner = model_.odds.winner(engagement.forces[0], engagement.forces[1], chance);
        std::array<int, 2> casualties{};
        for (std::size_t side = 0; side < 2; ++side) {
            const Casualties& range = !winner ? model_.drawn : side == *winner ? model_.winner : model_.loser;
            casualties[side] = chance.between(range.least, range.most);
        }
        hex::give_result(round, engagement.armies, casualties, winner ? engagement.armies[*winner] : ArmyId{});
        return winner;
    }

    /// A winner advances if the loser stood on a site.
    void follow_up(const hex::View& view, ArmyId winner, ArmyId loser, std::vector<ArmyId>& advancing,
                   Round& round) const {
        const Coord ground = view.position(loser);
        const auto distances = atlas_.from(ground);
        const bool on_site = std::find(distances.begin(), distances.end(), 0) != distances.end();
        if (on_site && view.distance(view.position(winner), ground) == 1 &&
            std::find(advancing.begin(), advancing.end(), winner) == advancing.end()) {
            hex::give_advance(round, winner, ground);
            advancing.push_back(winner);
        }
    }

    Atlas atlas_;
    HexModel model_;
};

}  // namespace

std::unique_ptr<Bot> hex_bot(const State& start, const HexModel& model) {
    return std::make_unique<HexBot>(start, model);
}

}  // namespace campaign::analysis
