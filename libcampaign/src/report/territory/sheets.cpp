#include "report/territory/sheets.hpp"

#include "io/text.hpp"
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

/// `+1`, or `0 (+1 Shrines, -1 lemure-shortage)`.
std::string modifier_sum(int total, int by_event, const std::string& event) {
    std::vector<std::string> parts;
    if (total != by_event) {
        parts.push_back(fmt::format("{:+} from Shrines", total - by_event));
    }
    if (by_event != 0) {
        parts.push_back(fmt::format("{:+} from {}", by_event, event));
    }
    return parts.size() == 1 ? parts.front()
                             : (parts.empty() ? "unchanged" : fmt::format("{:+} ({})", total, joined(parts)));
}

void describe_force(const State& state, const Force& force, const std::string& event, Document& document) {
    std::vector<Line> details{
        {fmt::format("Command: {}. Lemures: {}.", modifier_sum(force.total.command, force.by_event.command, event),
                     modifier_sum(force.total.lemures, force.by_event.lemures, event))}};
    if (force.officer) {
        details.push_back({"Officer: present."});
    } else {
        details.push_back({"Officer: ", warning("absent"), cite({"R2"}),
                           ". The force has no Officer unit, and so a much smaller command pool and neither Vae Soli "
                           "nor Vae Victus."});
    }
    if (force.late) {
        details.push_back({warning("Late"), ": no City, Shrine or level bonus", cite({"R7"}), "."});
    }
    document.bullet({strong(with_player(state, force.player)),
                     std::string{force.defends ? ", defending" : ""} + ": " + points_sum(state, force, event),
                     strong(fmt::format("{} points", force.total.points)), cite(Sheet::rule)},
                    std::move(details));
}

}  // namespace

Document describe_sheets(const State& state, std::span<const Sheet* const> sheets) {
    Document document;
    for (const Sheet* sheet : sheets) {
        const auto& [first, second] = sheet->sides;
        document.heading(3, fmt::format("{}: {} v {}{}", state.name(sheet->at), state.name(first.player),
                                        state.name(second.player), sheet->carried ? ", carried over" : ""));
        const RandomEvent none;
        const RandomEvent& event = sheet->event ? state.rules().events.rows[sheet->event] : none;
        describe_force(state, first, event.name, document);
        describe_force(state, second, event.name, document);
        if (sheet->event) {
            document.bullet({"Event: ", strong(event.name), cite({"E1"}), ". " + event.reminder});
        }
    }
    if (!sheets.empty()) {
        document.heading(3, "At every table");
        document.bullet({"A force may change from battle to battle, but a player's Officer is the same all campaign."});
        document.bullet({"Extra lemures may all go to one Infernalist, or be split among several."});
        document.bullet(
            {"Natives are a force of Lost, played by the admin or by another player whom the admin picks."});
    }
    return document;
}

}  // namespace campaign::territory
