#include <map>

#include "analysis/army_lists.hpp"
#include "io/hex/io.hpp"

namespace campaign::hex {
namespace {

constexpr std::size_t most_unit_types = 10'000;
constexpr Range unit_costs{1, 100'000};
constexpr Range unit_counts{0, 10'000};

/// `true` for every kingdom, `false` for none, or their names.
std::vector<KingdomId> read_kingdoms(const Node& node, std::string_view key, const Vocabulary& names) {
    std::vector<KingdomId> kingdoms;
    const bool is_truth =
        !names.kingdoms.find(node.text()) && (same_word(node.text(), "true") || same_word(node.text(), "false") ||
                                              same_word(node.text(), "yes") || same_word(node.text(), "no"));
    if (!is_truth) {
        for (const Node& name : read_one_or_more(node, key)) {
            kingdoms.push_back(names.kingdoms.read(name));
        }
    } else if (read_bool(node, key)) {
        for (const KingdomId kingdom : names.state.vp.ids()) {
            kingdoms.push_back(kingdom);
        }
    }
    return kingdoms;
}

UnitType read_unit_type(const Entry& entry, const Vocabulary& names, Problems& problems) {
    const Fields fields{
        entry.value, "the unit " + in_quotes(entry.key.text()), {"cost", "main", "auxiliary"}, problems};
    UnitType type{read_line(entry.key, "a unit's name"), fields.number("cost", unit_costs), {}, {}};
    fields.optional("auxiliary",
                    [&](const Node& node) { type.auxiliary_for = read_kingdoms(node, "auxiliary", names); });
    fields.optional("main", [&](const Node& node) { type.main_for = read_kingdoms(node, "main", names); });
    for (const KingdomId kingdom : names.state.vp.ids()) {
        const bool auxiliary = contains(type.auxiliary_for, kingdom);
        if (auxiliary && contains(type.main_for, kingdom)) {
            problems.add(entry.key.where(), "{} is both main and auxiliary for {}; keep one", in_quotes(type.name),
                         names.state.name(kingdom));
        } else if (!auxiliary && !fields.has("main")) {
            type.main_for.push_back(kingdom);
        }
    }
    return type;
}

std::vector<ArmyList::Units> read_units(const Node& list, const Names<UnitTypeId>& types, Problems& problems) {
    std::map<UnitTypeId, std::optional<Stated<int>>> counts;
    for (const Entry& entry : read_map(list, "an army list")) {
        problems.attempt([&] {
            const UnitTypeId type = types.read(entry.key);
            state_once(counts[type], {read_int(entry.value, "the count", unit_counts), entry.key.where()},
                       "count of " + in_quotes(entry.key.text()));
        });
    }
    std::vector<ArmyList::Units> units;
    for (const auto& [type, count] : counts) {
        if (count && count->value > 0) {
            units.push_back({type, count->value});
        }
    }
    return units;
}

}  // namespace

UnitTable read_unit_table(const Node& root, const State& state) {
    check_format(root);
    Problems problems;
    const Vocabulary names{state};
    const Fields file{root, "a unit table", {"format", "units"}, problems};
    UnitTable table;
    file.require("units", [&](const Node& units) {
        std::vector<Entry> entries = read_map(units, "units");
        if (entries.size() > most_unit_types) {
            refuse(units.where(), "there are {} unit types; the most is {}", entries.size(), most_unit_types);
        }
        std::sort(entries.begin(), entries.end(),
                  [](const Entry& a, const Entry& b) { return a.key.text() < b.key.text(); });
        Names<UnitTypeId> taken{"unit"};
        for (const Entry& entry : entries) {
            if (!taken.add(entry.key.text(), {})) {
                problems.add(entry.key.where(), "the unit {} is there twice, in different case; keep one",
                             in_quotes(entry.key.text()));
            }
            problems.attempt([&] { table.add(read_unit_type(entry, names, problems)); });
        }
    });
    problems.raise();
    return table;
}

std::vector<ArmyList> read_army_lists(const std::vector<Node>& files, const State& state, const UnitTable& table) {
    Problems problems;
    const Vocabulary names{state};
    const Names<UnitTypeId> types{"unit", table};
    ByArmy<std::vector<ArmyList::Units>> given(state.armies.size());
    for (const Node& root : files) {
        problems.attempt([&] {
            check_format(root);
            const Fields file{root, "a file of army lists", {"format", "lists"}, problems};
            std::ignore = file.required("lists");
            file.each_entry("lists", [&](const Node& name, const Node& list) {
                const ArmyId army = names.armies.read(name);
                state_once(given[army], {read_units(list, types, problems), name.where()},
                           "list for " + in_quotes(state.name(army)));
            });
        });
    }
    problems.raise();
    std::vector<ArmyList> lists;
    for (const ArmyId army : given.ids()) {
        if (given[army]) {
            lists.push_back({army, given[army]->value});
        }
    }
    return lists;
}

}  // namespace campaign::hex
