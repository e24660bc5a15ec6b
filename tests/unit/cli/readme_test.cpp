#include <gmock/gmock.h>

#include <sstream>

#include "io/files.hpp"
#include "support/support.hpp"

namespace campaign {
namespace {

/// The lines of each ```text block of a Markdown page.
std::vector<std::vector<std::string>> text_blocks(const std::string& page) {
    std::vector<std::vector<std::string>> blocks;
    std::istringstream lines{page};
    bool inside = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) {
            inside = line == "```text";
            if (inside) {
                blocks.emplace_back();
            }
        } else if (inside) {
            blocks.back().push_back(line);
        }
    }
    return blocks;
}

TEST(Readme, QuotesTheExampleRoundAndItsReportWordForWord) {
    const auto blocks = text_blocks(read_file(testing::source_path("README.md")));
    ASSERT_EQ(blocks.size(), 2U);
    const std::string pasted = read_file(testing::source_path("examples/winter-kings/rounds/02.txt"));
    const auto played = testing::Scratch{}.run("'" + testing::source_path("examples/play") + "' campaign");
    ASSERT_EQ(played.exit, 0) << played.err;
    for (const std::string& line : blocks[0]) {
        EXPECT_THAT(pasted, ::testing::HasSubstr(line + "\n"));
    }
    for (const std::string& line : blocks[1]) {
        EXPECT_TRUE(played.out.find(line + "\n") != std::string::npos) << line;
    }
}

}  // namespace
}  // namespace campaign
