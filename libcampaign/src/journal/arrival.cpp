#include "journal/arrival.hpp"

#include <algorithm>

#include "core/table.hpp"
#include "io/ruleset.hpp"
#include "io/yaml.hpp"

namespace campaign::journal {
namespace {

using Places = std::vector<std::size_t>;

/// Where in `list` each item of `wanted` stands, if they all do.
std::optional<Places> places_in(const Node& list, const Node& wanted) {
    Places places;
    for (const Node& item : wanted.items()) {
        std::size_t place = 0;
        while (place < list.items().size() && (list.items()[place] != item || contains(places, place))) {
            ++place;
        }
        if (place == list.items().size()) {
            return std::nullopt;
        }
        places.push_back(place);
    }
    return places;
}

Node reordered(const Node& read, const Node& read_before, const Node& taken_before) {
    if (read.is_map()) {
        Node map = Node::map();
        for (const auto& [key, value] : read.entries()) {
            map.add(key, reordered(value, child_of(read_before, key.text()), child_of(taken_before, key.text())));
        }
        return map;
    }
    // A list of the same length has been corrected in place. A longer one has had arrivals.
    auto places = places_in(read.items().size() == read_before.items().size() ? read_before : read, taken_before);
    if (!read.is_list() || !places) {
        return read;
    }
    for (std::size_t place = 0; place < read.items().size(); ++place) {
        if (!contains(*places, place)) {
            places->push_back(place);
        }
    }
    return Node::list_of(*places, [&](std::size_t place) { return read.items()[place]; });
}

template <class Differs>
void gather_keys(const Node& before, const Node& after, const std::string& path, Differs differs,
                 std::vector<std::string>& keys) {
    if (!before.is_map() && !after.is_map()) {
        if (differs(before, after)) {
            keys.push_back(path);
        }
        return;
    }
    std::vector<std::string> names;
    for (const Node* map : {&before, &after}) {
        for (const Entry& entry : map->entries()) {
            names.push_back(entry.key.text());
        }
    }
    sort_unique(names);
    const std::string prefix = path.empty() ? "" : path + ".";
    for (const std::string& name : names) {
        gather_keys(child_of(before, name), child_of(after, name), prefix + name, differs, keys);
    }
}

}  // namespace

Node in_arrival_order(const Node& read, const Step& earlier) {
    return read == earlier.read ? earlier.instructions() : reordered(read, earlier.read, earlier.instructions());
}

std::vector<std::string> changed_keys(const Node& before, const Node& after) {
    std::vector<std::string> keys;
    gather_keys(before, after, "", std::not_equal_to<Node>{}, keys);
    return keys;
}

std::vector<std::string> withdrawn_keys(const Node& before, const Node& after) {
    const auto withdrawn = [](const Node& old, const Node& now) {
        const bool added_to = old.is_null() || (old.items().size() < now.items().size() && places_in(now, old));
        return old != now && !added_to;
    };
    std::vector<std::string> keys;
    gather_keys(before, after, "", withdrawn, keys);
    return keys;
}

std::vector<std::string> input_differences(Node before, Node after) {
    std::vector<std::string> lines;
    for (const std::string& key : changed_keys(before, after)) {
        const std::size_t earlier = lines.size();
        const auto list_missing = [&](const Node& from, const Node& in, const char* what) {
            for (const Node& item : child_of(from, key).items()) {
                if (!contains(child_of(in, key).items(), item)) {
                    lines.push_back(key + what + to_yaml_line(item));
                }
            }
        };
        list_missing(before, after, ", no longer: ");
        list_missing(after, before, ", now: ");
        if (lines.size() > earlier) {
            before.erase(key);
            after.erase(key);
        } else if (const std::string top = key.substr(0, key.find('.')); top != key) {
            // An absent mapping would be shown as one change, and not name by name.
            for (Node* input : {&before, &after}) {
                if (input->find(top) == nullptr) {
                    input->add(top, Node::map());
                }
            }
        }
    }
    const auto others = differences(before, after);
    lines.insert(lines.end(), others.begin(), others.end());
    return lines;
}

const Node& child_of(const Node& map, std::string_view key) {
    static const Node absent;
    const auto found = std::find_if(map.entries().begin(), map.entries().end(),
                                    [&](const Entry& entry) { return entry.key.text() == key; });
    return found == map.entries().end() ? absent : found->value;
}

}  // namespace campaign::journal
