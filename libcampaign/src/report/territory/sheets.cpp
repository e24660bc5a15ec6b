#include "report/territory/sheets.hpp"

#include "report/territory/phrases.hpp"

namespace campaign::territory {
namespace {

std::string points_sum(const State& state, const Force& force, const std::string& event) {
    const Rules::Battles& rules = state.rules().battles;
    std::string terms;
    if (force.bonuses.city) {
        terms += term(rules.city_points, "City (D3)");
    }
    if (force.bonuses.levels > 0) {
        terms +=
            term(force.bonuses.levels * rules.level_points, "for " + counted(force.bonuses.levels, "level") + " (D4)");
    }
    if (force.by_event.points != 0) {
        terms += term(force.by_event.points, event + " (E1)");
    }
    for (const Adjustment& adjustment : force.adjustments) {
        terms += term(adjustment.by, "ruling (" + adjustment.label + ")");
    }
    return terms.empty() ? "" : std::to_string(rules.points) + terms + " = ";
}

/// `unchanged`, `+1 from Shrines`, or `+1 (+2 from Shrines, -1 from lemure-shortage)`.
std::string modifier_sum(int total, int by_event, const std::string& event) {
    std::vector<std::string> parts;
    if (total != by_event) {
        parts.push_back(fmt::format("{:+} from Shrines", total - by_event));
    }
    if (by_event != 0) {
        parts.push_back(fmt::format("{:+} from {}", by_event, event));
    }
    const std::string sum = total == 0 ? "unchanged" : fmt::format("{:+}", total);
    return parts.empty() ? sum : (parts.size() == 1 ? parts.front() : fmt::format("{} ({})", sum, joined(parts)));
}

void describe_force(const State& state, const Force& force, const std::string& event, bool may_declare,
                    Document& document) {
    std::vector<Line> details{{fmt::format(
        "Command: {}. Lemures: {}. Officer: ", modifier_sum(force.total.command, force.by_event.command, event),
        modifier_sum(force.total.lemures, force.by_event.lemures, event))}};
    if (force.officer) {
        details.back().emplace_back("present.");
    } else {
        details.back().insert(details.back().end(), {warning("absent"), cite({"R2"}), "."});
        details.push_back({without_an_officer});
    }
    if (force.late) {
        details.push_back({warning("Late"), ": no City, Shrine or level bonus", cite({"R7"}), "."});
    }
    document.bullet({strong(force.player == natives ? "Natives" : with_player(state, force.player)),
                     std::string{force.defends ? ", defending" : ""} + ": " + points_sum(state, force, event),
                     strong(fmt::format("{} points", force.total.points)), cite(Sheet::rule),
                     may_declare ? ", and still to declare." : "."},
                    std::move(details));
}

std::string title_of(const State& state, const Sheet& sheet) {
    return fmt::format("{}: {} v {}{}", state.name(sheet.at), state.name(sheet.sides[0].player),
                       state.name(sheet.sides[1].player), sheet.carried ? ", carried over" : "");
}

void describe_sheet(const State& state, const Sheet& sheet, const Players& undeclared, Document& document) {
    document.heading(3, title_of(state, sheet));
    const RandomEvent none;
    const RandomEvent& event = sheet.event ? state.rules().events.rows[sheet.event] : none;
    for (const Force& force : sheet.sides) {
        describe_force(state, force, event.name, !sheet.carried && contains(undeclared, force.player), document);
    }
    if (sheet.event) {
        document.bullet({"Event: ", strong(event.name), cite({"E1"}), ". " + event.reminder});
    }
}

void add_reminders(Document& document) {
    document.heading(3, "At every table");
    document.bullet({"A force may change from battle to battle, but a player's Officer is the same all campaign."});
    document.bullet({"Extra lemures may all go to one Infernalist, or be split among several."});
    document.bullet({"Natives are a force of Lost, played by the admin or by another player whom the admin picks."});
    document.bullet(
        {"Report who won, whether masterfully, and whose Officer was killed; or a draw; or who delayed the game",
         cite({"R1"}), ". Two players may first agree to merge their new battles", cite({"R3"}), "."});
}

/// D1: those whose go to declare has not been taken yet.
Players still_to_declare(std::span<const Event> events) {
    Players players;
    for (const Event& event : events) {
        if (const auto* order = std::get_if<OrderSet>(&event)) {
            for (const OrderSet::Seat seat : order->seats) {
                players.push_back(seat.player);
            }
        } else if (const auto* awaited = std::get_if<DeclarationAwaited>(&event)) {
            return {std::find(players.begin(), players.end(), awaited->player), players.end()};
        }
    }
    return {};
}

/// Whether an earlier phase of the run has last shown this sheet just so.
bool was_shown(const Run& run, const PhaseRun& phase, const Sheet& sheet) {
    const auto same_force = [](const Force& a, const Force& b) {
        return a.player == b.player && a.total == b.total && a.officer == b.officer;
    };
    for (std::size_t index = phase.first_event; index-- > 0;) {
        if (const auto* shown = std::get_if<Sheet>(&run.events[index]); shown != nullptr && shown->at == sheet.at) {
            return std::equal(sheet.sides.begin(), sheet.sides.end(), shown->sides.begin(), same_force);
        }
    }
    return false;
}

/// The phase's sheets, by whether the battle is still awaited after others have had their results.
struct SortedSheets {
    std::vector<Sheet> as_drawn;
    /// R2: without the Officers that those results have put out.
    std::vector<Sheet> to_play;
};

SortedSheets sort_sheets(std::span<const Event> events) {
    std::vector<BattleName> reported;
    Players injured;
    for (const Event& event : events) {
        if (const auto* taken = std::get_if<ResultTaken>(&event)) {
            reported.push_back(taken->result.at);
        } else if (const auto* killed = std::get_if<OfficerKilled>(&event);
                   killed != nullptr && killed->fate == OfficerKilled::Fate::injured) {
            injured.push_back(killed->player);
        }
    }
    SortedSheets sorted;
    for (const Event& event : events) {
        const auto* sheet = std::get_if<Sheet>(&event);
        if (sheet != nullptr && (reported.empty() || contains(reported, sheet->at))) {
            sorted.as_drawn.push_back(*sheet);
        } else if (sheet != nullptr) {
            for (Force& force : sorted.to_play.emplace_back(*sheet).sides) {
                force.officer = force.officer && !contains(injured, force.player);
            }
        }
    }
    return sorted;
}

}  // namespace

Document describe_sheets(const Run& run, const PhaseRun& phase) {
    const auto events = run.events_of(phase);
    const Players undeclared = still_to_declare(events);
    const SortedSheets sheets = sort_sheets(events);
    Document document;
    if (!undeclared.empty()) {
        document.paragraph({warning("Do not play from these yet"), ": they can change until everybody has declared."});
    }
    for (const Sheet& sheet : sheets.as_drawn) {
        if (!was_shown(run, phase, sheet)) {
            describe_sheet(run.state, sheet, undeclared, document);
        }
    }
    if (!document.empty() && sheets.to_play.empty()) {
        add_reminders(document);
    } else if (phase.phase == Phase::declarations && phase.complete) {
        document.paragraph({"There is no battle this round."});
    }
    return document;
}

Document describe_games_to_play(const Run& run, const PhaseRun& phase) {
    Document document;
    Document new_sheets;
    for (const Sheet& sheet : sort_sheets(run.events_of(phase)).to_play) {
        if (was_shown(run, phase, sheet)) {
            document.bullet({title_of(run.state, sheet) + ", as on its sheet above."});
        } else {
            describe_sheet(run.state, sheet, {}, new_sheets);
        }
    }
    // A run that has drawn the sheets has given the reminders with them.
    if (!new_sheets.empty() && run.phases.size() == 1) {
        add_reminders(new_sheets);
    }
    document.append(std::move(new_sheets));
    return document;
}

}  // namespace campaign::territory
