#include <map>

#include "report/chapter.hpp"
#include "report/territory/outcomes.hpp"
#include "report/territory/phrases.hpp"
#include "report/territory/report.hpp"
#include "report/territory/sheets.hpp"
#include "report/territory/turns.hpp"

namespace campaign::territory {
namespace {

bool is_same_game(const Sheet& a, const Sheet& b) {
    return std::equal(a.sides.begin(), a.sides.end(), b.sides.begin(), [](const Force& x, const Force& y) {
        return x.player == y.player && x.total == y.total && x.officer == y.officer;
    });
}

/// A phase's sheets, but for those that an earlier phase of the run has shown just so.
std::vector<const Sheet*> new_sheets(const Run& run, const PhaseRun& phase) {
    std::map<BattleName, const Sheet*> shown;
    for (const Event& event : std::span{run.events}.first(phase.first_event)) {
        if (const auto* sheet = std::get_if<Sheet>(&event)) {
            shown[sheet->at] = sheet;
        }
    }
    std::vector<const Sheet*> sheets;
    for (const Event& event : run.events_of(phase)) {
        const auto* sheet = std::get_if<Sheet>(&event);
        if (sheet != nullptr && (!shown.contains(sheet->at) || !is_same_game(*shown[sheet->at], *sheet))) {
            sheets.push_back(sheet);
        }
    }
    return sheets;
}

}  // namespace

std::string round_title(const State& start, std::span<const Event> /*events*/) {
    return start.progress.phase == Phase::setup ? "Setup" : fmt::format("Round {}", start.progress.round);
}

Document describe_phase(const State& /*start*/, const Run& run, const PhaseRun& phase) {
    // Little but names is read from the state, and the last has every player's that a ruling has brought.
    const Chapter<State, Event> chapter{run.state, run.events_of(phase)};
    Document document;
    document.section(2, "The admin's rulings", chapter.about<Ruled<Change>>());
    document.section(
        2, phase.phase == Phase::setup ? "Placing" : capitalised(name_of(phase.phase)),
        chapter.about<RolledOff, OrderSet, Placed, ActionTaken, Passed, NativesRolled, EventRolled, Declared>());
    document.section(2, "Merged battles", chapter.about<Merged>());
    Document sheets = describe_sheets(run.state, new_sheets(run, phase));
    if (sheets.empty() && phase.phase == Phase::declarations && phase.complete) {
        sheets.paragraph({"There is no battle this round."});
    }
    document.section(2, "Battle sheets", std::move(sheets));
    document.section(2, "Results", chapter.about<ResultTaken, OfficerKilled>());
    document.section(2,
                     phase.complete || phase.phase != Phase::battles ? "Changes of control"
                                                                     : "Changes of control, once the choice is made",
                     chapter.about<Transferred, Forfeited, CapitalMoved, Eliminated>());
    document.section(2, "Victory", chapter.about<VictoryJudged>());
    document.section(2, "Whose go it is",
                     chapter.about<PlacementAwaited, ActionsAwaited, DeclarationAwaited, ForfeitAwaited, CapitalAwaited,
                                   FinalAwaited>());
    return document;
}

std::vector<std::string> highlights(const State& start, const Run& run) {
    std::vector<std::string> lines;
    const auto note = [&](const std::string& sentence) { lines.push_back(sentence + "."); };
    const Overloaded pick{
        [&](const Placed& placed) {
            if (placed.pin == 1) {
                note(fmt::format("{} made {} their Capital", start.name(placed.player), start.name(placed.at)));
            }
        },
        [&](const Transferred& moved) {
            if (moved.from) {
                note(fmt::format("{} took {}{} {}", start.name(moved.to), start.name(moved.territory),
                                 moved.capital ? ", the Capital of" : " from", start.name(moved.from)));
            }
        },
        [&](const Forfeited& paid) {
            if (paid.territory) {
                note(fmt::format("{} abandoned {}", start.name(paid.player), start.name(paid.territory)));
            }
        },
        [&](const Eliminated& gone) { note(start.name(gone.player) + " was eliminated"); },
        [&](const VictoryJudged& victory) { note(verdict_of(start, victory)); },
        [&](const Ruled<Change>& ruled) { note("Ruling: " + summary_of(start, ruled.change)); },
        [](const auto& /*everyday*/) {},
    };
    for (const Event& event : run.events) {
        std::visit(pick, event);
    }
    return lines;
}

}  // namespace campaign::territory
