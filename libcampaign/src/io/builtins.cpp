#include "io/builtins.hpp"

#include <array>

#include "io/files.hpp"
#include "io/read.hpp"
#include "io/yaml.hpp"

namespace campaign {

constexpr auto words_of(Builtin::Kind /*kind*/) {
    return std::to_array<std::string_view>({"ruleset", "map", "scenario", "name table", "model"});
}

const Builtin* find_builtin(Builtin::Kind kind, std::string_view name) {
    for (const Builtin& builtin : builtins()) {
        if (builtin.kind == kind && same_word(builtin.name, name)) {
            return &builtin;
        }
    }
    return nullptr;
}

Node load_named(Builtin::Kind kind, const Node& reference) {
    const std::string& name = read_text(reference, word_for(kind));
    if (const Builtin* builtin = find_builtin(kind, name)) {
        return parse_yaml(make_source(fmt::format("<{}>", builtin->name), std::string{builtin->text}));
    }
    const Where& where = reference.where();
    const std::string path = where.source ? path_beside(where.source->path, name) : name;
    if (!file_exists(path)) {
        std::vector<std::string_view> names;
        for (const Builtin& builtin : builtins()) {
            if (builtin.kind == kind) {
                names.push_back(builtin.name);
            }
        }
        refuse(where, "there is no file {} and no built-in {} {}; {}", in_quotes(path), word_for(kind), in_quotes(name),
               nearest(name, names) ? suggestion(name, names) : "check the path, or " + suggestion(name, names));
    }
    return parse_yaml(load_source(path, where));
}

}  // namespace campaign
