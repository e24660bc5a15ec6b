#include "fuzz.hpp"

#include <cstdlib>
#include <optional>

#include <fmt/core.h>

#include "game/engine.hpp"
#include "io/yaml.hpp"

namespace campaign::fuzz {
namespace {

void play_round(Round& round) {
    round.hold_missing();
    std::optional<Outcome> outcome;
    if (accepts([&] { outcome = round.resolve(); })) {
        require(!outcome->report().empty() && !outcome->report(Format::json).empty(), "a round has a report");
        const std::string written = outcome->state().to_yaml();
        require(State::parse(written).to_yaml() == written, "a written state loads as itself");
    }
}

}  // namespace

bool accepts(const std::function<void()>& step) {
    try {
        step();
        return true;
    } catch (const InputError& error) {
        require(!error.diagnostics().empty() && !error.diagnostics().front().message.empty(), "a refusal says why");
        return false;
    }
}

void require(bool holds, std::string_view promise) {
    if (!holds) {
        fmt::print(stderr, "broken promise: {}\n", promise);
        std::abort();
    }
}

const State& hex_state() {
    static const State state = State::load(CAMPAIGN_SOURCE_DIR "/tests/pasted/hex-state.yaml");
    return state;
}

const State& territory_state() {
    static const State state = State::load(CAMPAIGN_SOURCE_DIR "/tests/pasted/territory-state.yaml");
    return state;
}

void play(const State& state, const Input& input) {
    std::optional<Round> round;
    if (accepts([&] { round.emplace(state, std::vector{input}); })) {
        play_round(*round);
    }
}

void play_paste(const State& state, const std::string& text) {
    std::optional<Round> round;
    if (!accepts([&] { round.emplace(state, std::vector<Input>{{Input::Kind::pasted, text}}); })) {
        return;
    }
    bool says_anything = false;
    for (const Phase phase : phases_of(state)) {
        const Node understood = instructions_for(*round, phase);
        if (!understood.entries().empty()) {
            const Round again{state, {{Input::Kind::structured, to_yaml(understood)}}};
            require(instructions_for(again, phase) == understood, "pasted text means what its YAML does");
            says_anything = true;
        }
    }
    // A round costs far more than a paste, and is no parser, so only some are played.
    if (says_anything && text.size() % 16 == 0) {
        play_round(*round);
    }
}

}  // namespace campaign::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    campaign::fuzz::try_bytes({data, data + size});
    return 0;
}
