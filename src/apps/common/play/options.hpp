#pragma once

#include <CLI/CLI.hpp>

#include "apps/common/play/options_request.hpp"

// The options that `lintel` shares with a packed game's player.
namespace lintel {

inline constexpr int bad_content = 1;
inline constexpr int bad_usage = 2;

/// Adds an option whose text `read` takes, returning what is wrong with it or else nothing.
template <typename Read>
CLI::Option* add_checked(CLI::App& command, const std::string& name, const std::string& shape,
                         const std::string& help, Read read) {
    const auto take = [=](const std::string& text) {
        if (const std::optional<std::string> fault = read(text))
            throw CLI::ValidationError(name, *fault);
    };
    return command.add_option_function<std::string>(name, take, help)->type_name(shape);
}

std::optional<std::string> unless(bool is_fine, std::string_view text, std::string_view wanted);
/// A check that an option's text is not blank.
std::string is_given(const std::string& text);

/// Keys, pictures, recordings and saves.
void add_run_options(CLI::App& command, PlayRequest& request);
void add_report_options(CLI::App& command, PlayRequest& request);
void add_window_options(CLI::App& command, WindowOptions& window);

/// Returns the exit status, if the arguments were bad or only asked for help.
std::optional<int> parse_arguments(CLI::App& app, int argument_count, const char* const* arguments);

/// Prints any error.
int exit_status_of(const Result<void>& outcome);

}  // namespace lintel
