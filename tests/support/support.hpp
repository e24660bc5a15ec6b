#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace campaign::testing {

/// A path in the checkout.
[[nodiscard]] std::string source_path(const std::string& relative);
/// A path in the `shared` folder beside the checkout, if it is there. A test skips without it.
[[nodiscard]] std::optional<std::string> shared_path(const std::string& relative);
/// The `campaign` command that was built with the tests.
[[nodiscard]] std::string program_path();

struct Ran {
    int exit = -1;
    std::string out;
    std::string err;
};

/// A folder that is removed with all it holds.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string path(const std::string& relative = "") const;
    /// Makes any folders on the way.
    void write(const std::string& relative, const std::string& bytes) const;
    [[nodiscard]] std::string read(const std::string& relative) const;
    [[nodiscard]] bool has(const std::string& relative) const;
    /// Runs a shell command line in the folder, with the built `campaign` first on the PATH.
    [[nodiscard]] Ran run(const std::string& command_line) const;

private:
    std::string root_;
};

/// The message of the `InputError` that `action` throws, or "(accepted)".
[[nodiscard]] std::string refusal_of(const std::function<void()>& action);

/// Fails the test unless `actual` is the text of `tests/golden/NAME`. `tests/golden/regenerate` rewrites those files.
void expect_golden(const std::string& name, const std::string& actual);

}  // namespace campaign::testing
