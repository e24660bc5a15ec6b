#pragma once

#include "core/problems.hpp"
#include "fuzz.hpp"
#include "io/files.hpp"
#include "io/ruleset.hpp"
#include "io/text.hpp"
#include "io/yaml.hpp"

namespace campaign::fuzz {

/// Reads pasted text against a state in `tests/pasted`. What it was understood to say must mean the same as YAML.
template <class Game>
void try_paste(const std::string& state_file, const std::string& bytes) {
    static const auto state = [&] {
        const Node root = parse_yaml(load_source(CAMPAIGN_SOURCE_DIR "/tests/pasted/" + state_file, {}));
        return read_state(Game{}, root, load_ruleset(*root.find("ruleset")).full, *root.find("map"));
    }();
    typename Game::Inputs inputs{state};
    Problems problems;
    std::vector<Diagnostic> skipped;
    if (!accepts([&] {
            read_paste(make_source("fuzz.txt", bytes), state, inputs, problems, skipped);
            problems.raise();
        })) {
        return;
    }
    for (const Phase phase : Game::phases) {
        const Node understood = write_inputs(state, inputs, phase);
        if (!understood.entries().empty()) {
            typename Game::Inputs again{state};
            read_inputs(parse_yaml(make_source("understood.yaml", to_yaml(understood))), state, again, problems);
            problems.raise();
            require(write_inputs(state, again, phase) == understood, "pasted text means what its YAML does");
        }
    }
}

}  // namespace campaign::fuzz
