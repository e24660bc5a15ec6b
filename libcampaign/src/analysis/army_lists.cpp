#include "analysis/army_lists.hpp"

#include "analysis/check.hpp"
#include "game/typed.hpp"
#include "io/english.hpp"
#include "io/files.hpp"
#include "io/yaml.hpp"

namespace campaign {
namespace hex {
namespace {

constexpr RuleId army_list_rule{"S2"};

struct Muster {
    struct Row {
        const UnitType* type = nullptr;
        int count = 0;
        bool auxiliary = false;
        int compulsory = 0;

        [[nodiscard]] long long points() const { return static_cast<long long>(count) * type->cost; }
    };

    std::vector<Row> rows;
    long long points = 0;
    long long auxiliary_points = 0;
    long long auxiliary_types = 0;
    std::vector<std::string> faults;
};

void judge_count(const Muster::Row& row, const ArmyListRules& rules, std::vector<std::string>& faults) {
    const int most = row.auxiliary ? rules.most_of_auxiliary_type : rules.most_of_main_type;
    if (row.count > most) {
        faults.push_back(fmt::format("{} of {}, but the most of {} type is {}", row.count, row.type->name,
                                     row.auxiliary ? "an auxiliary" : "a main", most));
    }
    if (row.count % rules.group != 0) {
        faults.push_back(fmt::format("{} of {}, but the count must be {}", row.count, row.type->name,
                                     rules.group == 2 ? "even" : fmt::format("a multiple of {}", rules.group)));
    }
}

Muster muster(const State& state, const UnitTable& table, const ArmyList& list) {
    const ArmyListRules& rules = state.rules().army_lists;
    const KingdomId kingdom = state.armies[list.army].kingdom;
    Muster army;
    for (const auto& [id, count] : list.units) {
        const UnitType& type = table[id];
        const Muster::Row row{&type, count, contains(type.auxiliary_for, kingdom),
                              std::max(0, count / rules.group - rules.free_groups)};
        if (!row.auxiliary && !contains(type.main_for, kingdom)) {
            army.faults.push_back(fmt::format("{}, which {} may not field", type.name, state.name(kingdom)));
        }
        judge_count(row, rules, army.faults);
        army.points += row.points();
        army.auxiliary_points += row.auxiliary ? row.points() : 0;
        army.auxiliary_types += row.auxiliary ? 1 : 0;
        army.rows.push_back(row);
    }
    const auto at_most = [&](long long has, int most, std::string_view what) {
        if (has > most) {
            army.faults.push_back(fmt::format("{} {}, but the most is {}", has, what, most));
        }
    };
    at_most(army.points, rules.most_points, "FP");
    at_most(army.auxiliary_points, rules.most_auxiliary_points, "FP of auxiliaries");
    at_most(std::ssize(army.rows), rules.most_types, "unit types");
    at_most(army.auxiliary_types, rules.most_auxiliary_types, "auxiliary types");
    if (army.rows.empty()) {
        army.faults.emplace_back("no units");
    }
    return army;
}

void describe_muster(const State& state, ArmyId id, const Muster& army, Document& document) {
    const ArmyListRules& rules = state.rules().army_lists;
    document.heading(2,
                     fmt::format("Army list of {}: {}", state.name(id), army.faults.empty() ? "legal" : "not legal"));
    TextTable table{{"Unit", "Type", "Count", "Compulsory", "FP each", "FP"}};
    for (const Muster::Row& row : army.rows) {
        table.rows.push_back({row.type->name, row.auxiliary ? "auxiliary" : "main", std::to_string(row.count),
                              std::to_string(row.compulsory), std::to_string(row.type->cost),
                              std::to_string(row.points())});
    }
    document.table(std::move(table));
    document.paragraph(
        {fmt::format("{} of {} FP, in {} of {} types; auxiliaries {} of {} FP, in {} of {} types", army.points,
                     rules.most_points, army.rows.size(), rules.most_types, army.auxiliary_points,
                     rules.most_auxiliary_points, army.auxiliary_types, rules.most_auxiliary_types),
         cite(army_list_rule), "."});
    for (const std::string& fault : army.faults) {
        document.bullet({warning("It has " + fault), cite(army_list_rule), "."});
    }
}

Node muster_json(const Muster& army) {
    Node units = Node::map();
    for (const Muster::Row& row : army.rows) {
        units.add(row.type->name, Node::map({{"count", row.count},
                                             {"compulsory", row.compulsory},
                                             {"auxiliary", row.auxiliary},
                                             {"points", row.points()}}));
    }
    return Node::map({{"legal", army.faults.empty()},
                      {"points", army.points},
                      {"auxiliary_points", army.auxiliary_points},
                      {"units", units},
                      {"faults", Node::list_of(army.faults)}});
}

}  // namespace
}  // namespace hex

Check check_army_lists(const State& state, const std::string& unit_table_path,
                       const std::vector<std::string>& list_paths, const std::optional<std::string>& side) {
    const hex::State& game = typed_state<hex::Game>(state, "hex");
    const std::string only = side ? side_named(state, *side) : "";
    const hex::UnitTable table = hex::read_unit_table(parse_yaml(load_source(unit_table_path)), game);
    std::vector<Node> files;
    files.reserve(list_paths.size());
    for (const std::string& path : list_paths) {
        files.push_back(parse_yaml(load_source(path)));
    }

    Check check;
    Node faults = Node::list();
    Node lists = Node::map();
    for (const hex::ArmyList& list : hex::read_army_lists(files, game, table)) {
        if (!side || game.name(game.armies[list.army].kingdom) == only) {
            const hex::Muster army = hex::muster(game, table, list);
            hex::describe_muster(game, list.army, army, check.document);
            lists.add(game.name(list.army), hex::muster_json(army));
            check.passed &= army.faults.empty();
            for (const std::string& fault : army.faults) {
                faults.push(fmt::format("{}: {}", game.name(list.army), fault));
            }
        }
    }
    if (lists.entries().empty()) {
        refuse({}, "there is no army list{} to check; give a file with one under 'lists'", side ? " of " + only : "");
    }
    check.json =
        Node::map({{"passed", check.passed}, {"faults", faults}, {"warnings", Node::list()}, {"lists", lists}});
    return check;
}

}  // namespace campaign
