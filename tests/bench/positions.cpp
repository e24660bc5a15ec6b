#include "positions.hpp"

#include <campaign/hex.hpp>

#include "analysis/playout.hpp"
#include "game/engine.hpp"
#include "io/hex/values.hpp"

namespace campaign::bench {
namespace {

bool all_twelve_move(const Node& input) {
    const auto& orders = input.find("orders")->entries();
    return orders.size() == 12 &&
           std::none_of(orders.begin(), orders.end(), [](const Entry& order) { return order.value.text() == "hold"; });
}

std::vector<Position> rounds_of_game(const State& start, const analysis::Bot& bot) {
    std::vector<Position> rounds;
    analysis::play_out(start, bot, 8, [&](const Round& round, const Outcome& outcome) {
        if (start_of(outcome).phase() == Phase::orders) {
            rounds.push_back({start_of(outcome), Node::map()});
        }
        analysis::add_instructions(round, outcome, rounds.back().input);
    });
    std::erase_if(rounds,
                  [](const Position& round) { return round.state.round() < 4 || !all_twelve_move(round.input); });
    return rounds;
}

/// One of the ten copies.
class Tile {
public:
    static constexpr int across = 5;
    static constexpr int down = 2;

    Tile(int number, hex::Coord size)
        : suffix_{fmt::format("-{}", number)}, shift_{number % across * size.column, number / across * size.row} {}

    [[nodiscard]] Node name(const Node& original) const { return original.text() + suffix_; }
    [[nodiscard]] Node hex(const Node& original) const {
        const hex::Coord at = hex::read_coord(original);
        return hex::write_coord({at.column + shift_.column, at.row + shift_.row});
    }

    void copy_map(const Node& from, Node& into) const {
        for (const char* key : {"roads", "rivers"}) {
            for (const Node& path : from.find(key)->items()) {
                into.find(key)->push(Node::list_of(path.items(), [&](const Node& at) { return hex(at); }));
            }
        }
        for (auto [key, structure] : from.find("structures")->entries()) {
            structure.set("at", hex(*structure.find("at")));
            into.find("structures")->add(name(key), structure);
        }
    }

    void copy_sides(const Node& from, Kingdoms kingdoms, Node& into) const {
        const auto kingdom_name = [&](const Node& given) { return kingdoms == Kingdoms::same ? given : name(given); };
        Node& all = *into.find("kingdoms");
        for (const auto& [key, kingdom] : from.find("kingdoms")->entries()) {
            if (all.find(kingdom_name(key).text()) == nullptr) {
                all.add(kingdom_name(key),
                        Node::map({{"court", name(*kingdom.find("court"))}, {"controls", Node::list()}}));
            }
            for (const Node& holding : kingdom.find("controls")->items()) {
                all.find(kingdom_name(key).text())->find("controls")->push(name(holding));
            }
        }
        for (const auto& [key, army] : from.find("armies")->entries()) {
            into.find("armies")->add(name(key), Node::map({{"kingdom", kingdom_name(*army.find("kingdom"))},
                                                           {"at", hex(*army.find("at"))},
                                                           {"strength", *army.find("strength")}}));
        }
    }

private:
    std::string suffix_;
    hex::Coord shift_;
};

std::string tiled_terrain(const std::string& terrain) {
    std::string tiled;
    for (int copy = 0; copy < Tile::down; ++copy) {
        for (const std::string_view row : split(terrain, "\n")) {
            tiled += joined(std::vector(Tile::across, row), " ") + '\n';
        }
    }
    return tiled;
}

/// Armies may also meet across the joins, so the copies' engagements cannot simply be copied.
Node results_for(const State& state, const Node& orders) {
    const hex::View view{round_from(state, {orders}).resolve(Phase::movement).state()};
    return Node::list_of(view.engagements(), [&](const hex::Engagement& engagement) {
        const std::string& winner = view.name(engagement.armies[0]);
        return Node::map(
            {{"winner", winner}, {"casualties", Node::map({{winner, 20}, {view.name(engagement.armies[1]), 50}})}});
    });
}

}  // namespace

const std::vector<Position>& mid_campaign() {
    static const std::vector<Position> positions = [] {
        constexpr std::size_t wanted = 64;
        const State start = State::load("winter-kings");
        const auto bot = analysis::bot_for(start, analysis::load_model());
        std::vector<Position> found;
        for (int game = 1; found.size() < wanted; ++game) {
            const auto rounds = rounds_of_game(start.with_seed(analysis::game_seed("bench", game)), *bot);
            found.insert(found.end(), rounds.begin(), rounds.end());
        }
        found.erase(found.begin() + wanted, found.end());
        return found;
    }();
    return positions;
}

Position tenfold(const Position& position, Kingdoms kingdoms) {
    const Node small_map = map_tree(position.state);
    const Node small = state_tree(position.state);
    const hex::Coord last = hex::View{position.state}.corners()[1];
    Node map = Node::map({{"terrain", tiled_terrain(small_map.find("terrain")->text())},
                          {"roads", Node::list()},
                          {"rivers", Node::list()},
                          {"structures", Node::map()}});
    Node large = small;
    large.erase("engine");
    large.set("kingdoms", Node::map());
    large.set("armies", Node::map());
    Node orders = Node::map();
    for (int number = 0; number < Tile::across * Tile::down; ++number) {
        const Tile tile{number, {last.column + 1, last.row + 1}};
        tile.copy_map(small_map, map);
        tile.copy_sides(small, kingdoms, large);
        for (const auto& [army, moves] : position.input.find("orders")->entries()) {
            orders.add(tile.name(army), moves);
        }
    }
    large.set("map", map);
    Position tiled{state_from(large), Node::map({{"orders", orders}})};
    tiled.input.add("results", results_for(tiled.state, tiled.input));
    return tiled;
}

}  // namespace campaign::bench
