#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace campaign {

/// One remark about a place in a file. Lines and columns count characters from 1; 0 means that there is none.
struct Diagnostic {
    std::string file;
    int line = 0;
    int column = 0;
    /// What is wrong, and the mend.
    std::string message;
    /// The line itself and, below it, a mark under the fault. May be empty.
    std::string excerpt;

    /// `file:line:column: message`, then the excerpt.
    [[nodiscard]] std::string to_string() const;
};

/// Bad input. The call that throws it has changed nothing. `what()` holds every diagnostic.
class InputError : public std::runtime_error {
public:
    explicit InputError(std::vector<Diagnostic> diagnostics);

    [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const noexcept { return diagnostics_; }

private:
    std::vector<Diagnostic> diagnostics_;
};

}  // namespace campaign
