// The options that `lintel` shares with a packed game's player.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>
#include "lintel/game.hpp"
#include "lintel/keys.hpp"
#include "lintel/result.hpp"

// CLI11 is slow to compile, and few of this header's users need it.
namespace CLI {
class App;
class Option;
}  // namespace CLI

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
    int scale = 0;  ///< Of the window; 0 leaves it to the preferences.
    bool fullscreen = false;
};

inline constexpr int bad_content = 1;
inline constexpr int bad_usage = 2;

/// Adds an option whose text `parse` takes. If that returns false, the error is that the text is
/// not what was `expected`.
CLI::Option* add_parsed_option(CLI::App& command, const std::string& name, const std::string& shape,
                               const std::string& help, const std::string& expected,
                               const std::function<bool(const std::string&)>& parse);
/// A validator for an option's text.
std::string not_blank(const std::string& text);

/// The default bindings, as two lines of help.
std::string controls_help();

/// Keys, pictures, recordings and saves.
void add_run_options(CLI::App& command, PlayRequest& request);
void add_report_options(CLI::App& command, PlayRequest& request);
void add_window_options(CLI::App& command, PlayRequest& request);

/// Returns the exit status, if the arguments were bad or only asked for help.
std::optional<int> parse_arguments(CLI::App& app, int argument_count, const char* const* arguments);

/// Prints any error.
int exit_status_of(const Result<void>& outcome);

}  // namespace lintel
