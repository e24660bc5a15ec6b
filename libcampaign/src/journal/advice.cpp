#include "journal/advice.hpp"

#include "journal/layout.hpp"
#include "journal/posts.hpp"
#include "journal/step.hpp"
#include "report/english.hpp"

namespace campaign::journal {

std::vector<std::string> posting_advice(const Folder& folder) {
    const auto written = folder.store.written();
    std::vector<std::string> stems{layout::house_rules};
    for (int round = folder.head.first_round; round <= folder.head.round; ++round) {
        for (const Post post : all_posts) {
            stems.push_back(layout::post(round, word_for(post)));
        }
    }
    stems.emplace_back(layout::chronicle);
    std::vector<std::string> files;
    for (const std::string& stem : stems) {
        if (contains(written, stem + ".bbcode")) {
            files.push_back(folder.store.path_of(stem + ".bbcode"));
        }
    }
    if (const std::string report = layout::in_round(folder.head.round, "report.bbcode");
        files.empty() && contains(written, report)) {
        files.push_back(folder.store.path_of(report));
    }
    if (files.empty()) {
        return {};
    }
    return {fmt::format("Post {} (or the .md or .txt beside {}){}.", listed(files), files.size() == 1 ? "it" : "them",
                        folder.head.pictures ? ", with the round's map.png" : "")};
}

std::vector<std::string> next_advice(const Folder& folder, const State& state, const Needs& waiting) {
    if (folder.head.is_export) {
        return {"This is an export. To check it: " + folder.command("verify")};
    }
    if (state.phase() == Phase::finished) {
        return {"The campaign is over. For a copy that players can check: " + folder.command("export", "-o COPY")};
    }
    std::vector<std::string> advice{fmt::format("Paste what the players send into {}, then: {}",
                                                folder.store.path_of(layout::inbox(state.round())),
                                                folder.command("run"))};
    std::vector<std::string> late;
    for (const Need& need : holdable(state, waiting)) {
        late.push_back(need.from);
    }
    if (!late.empty()) {
        constexpr std::size_t most_named = 4;
        advice.push_back(fmt::format("To go on without {}: {}",
                                     late.size() <= most_named ? listed(late) : "those who are missing",
                                     folder.command("run", "--missing hold")));
    }
    return advice;
}

}  // namespace campaign::journal
