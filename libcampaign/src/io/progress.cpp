#include "io/progress.hpp"

namespace campaign {

Phase read_phase(const Node& node, std::span<const Phase> phases) {
    std::vector<std::string_view> names;
    for (const Phase phase : phases) {
        names.push_back(name_of(phase));
    }
    return phases[read_choice(node, "the phase", names)];
}

Progress read_progress(const Fields& state, const Fields& engine, std::span<const Phase> phases, Phase usual) {
    Progress progress{state.number("round", from_one, 1), usual};
    state.optional("phase", [&](const Node& node) {
        std::vector<Phase> possible(phases.begin(), phases.end());
        possible.push_back(Phase::finished);
        progress.phase = read_phase(node, possible);
    });
    engine.each_item("applied_rulings", [&](const Node& mark) { progress.applied_rulings.push_back(mark.text()); });
    engine.each_item("spent_words", [&](const Node& word) { progress.spent_words.push_back(word.text()); });
    return progress;
}

void write_progress(const Progress& progress, Node& state, Node& engine) {
    state.add("round", progress.round);
    state.add("phase", name_of(progress.phase));
    engine.add_unless_empty("applied_rulings", Node::list_of(progress.applied_rulings));
    engine.add_unless_empty("spent_words", Node::list_of(progress.spent_words));
}

}  // namespace campaign
