#include "console.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "game/engine.hpp"
#include "io/files.hpp"
#include "io/terminal.hpp"

namespace campaign::cli {
namespace {

constexpr auto format_words = std::to_array<std::string_view>({"text", "markdown", "bbcode", "json"});

}  // namespace

Option FormatOption::option() {
    return {"--format", "FORMAT", "How to write the report", &word_, false, {format_words.begin(), format_words.end()}};
}

Format FormatOption::value() const { return static_cast<Format>(read_choice(word_, "--format", format_words)); }

Option PhaseOptions::phase_option() {
    constexpr auto phases = words_of(Phase{});
    return {"--phase", "NAME", "Run just this phase, which must be the next",
            &phase_,   false,  {phases.begin(), phases.end() - 1}};
}

Option PhaseOptions::missing_option() {
    return {"--missing", "WHAT", "Go on without missing orders: armies stay, players pass", &missing_, false, {"hold"}};
}

std::optional<Phase> PhaseOptions::phase() const {
    return phase_ ? std::optional{read_word<Phase>(*phase_, "--phase")} : std::nullopt;
}

std::optional<Phase> PhaseOptions::only_phase(const State& state) const {
    if (phase_ && *phase_ != name_of(state.phase())) {
        refuse({}, "--phase is '{}', but the next phase is '{}'; ask for that, or leave --phase out", *phase_,
               name_of(state.phase()));
    }
    return phase_ ? std::optional{state.phase()} : std::nullopt;
}

std::vector<Input> load_inputs(const std::vector<std::string>& paths) {
    std::vector<Input> inputs;
    Problems problems;
    for (const std::string& path : paths) {
        problems.attempt([&] {
            inputs.push_back(path == "-" ? Input{Input::Kind::pasted, read_stream(std::cin), "<stdin>"}
                                         : Input::load(path));
        });
    }
    problems.raise();
    return inputs;
}

Colour output_colour() {
    const char* no_colour = std::getenv("NO_COLOR");
    return is_terminal(stdout) && (no_colour == nullptr || *no_colour == '\0') ? Colour::on : Colour::off;
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        refuse({}, "cannot write to standard output");
    }
}

void print(const Document& document, Format format) { print(render(document, format, output_colour())); }

void print_remarks(std::string_view label, const std::vector<Diagnostic>& remarks) {
    std::string text;
    for (Diagnostic remark : remarks) {
        remark.message = fmt::format("{}: {}", label, remark.message);
        text += remark.to_string() + '\n';
    }
    std::cerr << text;
}

}  // namespace campaign::cli
