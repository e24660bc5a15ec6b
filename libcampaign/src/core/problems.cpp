#include "core/problems.hpp"

#include <algorithm>
#include <tuple>

namespace campaign {
namespace {

constexpr std::size_t most_problems = 100;

auto place_of(const Diagnostic& diagnostic) {
    return std::make_tuple(diagnostic.file.empty(), std::string_view{diagnostic.file}, diagnostic.line,
                           diagnostic.column, std::string_view{diagnostic.message});
}

}  // namespace

void refuse_second(const Where& second, const Where& first, std::string_view what) {
    refuse(second, "this {} differs from the one at {}; keep the one that counts", what, first.file_and_line());
}

void Problems::keep(const std::vector<Diagnostic>& diagnostics) {
    found_.insert(found_.end(), diagnostics.begin(), diagnostics.end());
    if (found_.size() >= most_problems) {
        found_.resize(most_problems);
        raise();
    }
}

void Problems::raise() {
    if (found_.empty()) {
        return;
    }
    // Handing the faults over lets an enclosing `attempt` of this same object take them back without doubling them.
    auto found = std::exchange(found_, {});
    const bool gave_up = found.size() == most_problems;
    std::sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return place_of(a) < place_of(b); });
    if (gave_up) {
        found.push_back(diagnose({}, "too many errors to go on; mend these first"));
    } else {
        const auto same = [](const auto& a, const auto& b) { return place_of(a) == place_of(b); };
        found.erase(std::unique(found.begin(), found.end(), same), found.end());
    }
    throw InputError{std::move(found)};
}

}  // namespace campaign
