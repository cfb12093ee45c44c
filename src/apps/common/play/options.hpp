// The options that `lintel` shares with a packed game's player.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "apps/common/window/window.hpp"
#include "lintel/game.hpp"
#include "lintel/keys.hpp"
#include "lintel/result.hpp"

namespace lintel {

inline constexpr int max_ticks = 2'000'000'000;

/// The keys of `--keys "right:30 right+up:10 none:5"`.
class KeyScript {
public:
    /// The error says what is wrong with the text.
    static tl::expected<KeyScript, std::string> parse(std::string_view text);

    std::uint32_t length() const { return holds_.empty() ? 0 : holds_.back().until; }

    /// The keys for the step that leaves `tick`. Past the end, none.
    Keys after(std::uint32_t tick) const;

private:
    struct Hold {
        Keys keys;
        std::uint32_t until = 0;
    };

    std::vector<Hold> holds_;
};

/// What `play`, `run`, `bench` or the player was asked for.
struct PlayRequest {
    std::string path;
    GameOptions game;
    std::optional<KeyScript> keys;
    std::optional<std::uint32_t> ticks;
    std::string screenshot;
    std::string gif;
    std::string record;
    std::string replay;
    std::string save;  ///< The slot to write at the end.
    DrawOptions draw;
    bool trace = false;
    bool actors = false;
    bool draw_list = false;
    bool progress = false;
    WindowOptions window;
};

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
