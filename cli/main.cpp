// The only file that knows the flag parser.

#include <iostream>
#include <type_traits>

#include <CLI/CLI.hpp>
#include <campaign/campaign.hpp>

#include "commands.hpp"

namespace campaign::cli {
namespace {

void add_option(CLI::App& app, const Option& option) {
    CLI::Option* added = std::visit(
        [&]<class Value>(Value* target) {
            if constexpr (std::is_same_v<Value, bool>) {
                return app.add_flag(option.names, *target, option.help);
            } else {
                return app.add_option(option.names, *target, option.help);
            }
        },
        option.target);
    added->required(option.required)->type_name(option.value_name);
    if (!option.is_positional()) {
        added->allow_extra_args(false);
    }
    if (!option.choices.empty()) {
        added->transform(CLI::IsMember(option.choices, CLI::ignore_case));
    }
}

CLI::App* add_command(CLI::App& app, const Usage& usage) {
    CLI::App* command = app.add_subcommand(usage.name, usage.summary);
    for (const Option& option : usage.options) {
        add_option(*command, option);
    }
    std::string footer = usage.examples.size() == 1 ? "Example:" : "Examples:";
    for (const std::string& example : usage.examples) {
        footer += "\n  " + example;
    }
    return command->footer(footer);
}

Exit dispatch(int argc, char** argv) {
    CLI::App app{"A referee for wargame map campaigns that are played over a forum.", "campaign"};
    app.set_version_flag("--version", "campaign " + std::string{version()});
    app.require_subcommand(0, 1);
    app.footer("Each command has its own --help. To begin:\n  campaign new my-campaign --from winter-kings");
    const auto commands = all_commands();
    std::vector<CLI::App*> parsers;
    parsers.reserve(commands.size());
    for (const CommandPtr& command : commands) {
        parsers.push_back(add_command(app, command->usage()));
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::done : Exit::bad_input;
    }
    for (std::size_t index = 0; index < commands.size(); ++index) {
        if (parsers[index]->parsed()) {
            return commands[index]->run();
        }
    }
    std::cerr << app.help();
    return Exit::bad_input;
}

}  // namespace
}  // namespace campaign::cli

int main(int argc, char** argv) {
    try {
        return static_cast<int>(campaign::cli::dispatch(argc, argv));
    } catch (const std::bad_alloc&) {
        std::cerr << "out of memory: the input is too large for this machine\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return static_cast<int>(campaign::cli::Exit::bad_input);
}
