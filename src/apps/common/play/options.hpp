// The options that `lintel` shares with a packed game's player.
#pragma once

#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include "apps/common/play/play.hpp"
#include "core/text.hpp"

namespace lintel {

/// `shape` stands for the value in the help.
template <typename Value>
CLI::Option* add_text_option(CLI::App& command, const std::string& name, const std::string& shape,
                             const std::string& help, Value& value) {
    return command.add_option(name, value, help)->type_name(shape);
}

/// If `parse` gives nothing, the error is that the text is not what was `expected`.
template <typename Value, typename Parse>
CLI::Option* add_parsed_option(CLI::App& command, const std::string& name, const std::string& shape,
                               const std::string& help, const std::string& expected, Value& value,
                               Parse parse) {
    const auto take = [=, &value](const std::string& text) {
        const auto parsed = parse(text);
        if (!parsed) throw CLI::ValidationError(name, in_quotes(text) + " is not " + expected);
        value = *parsed;
    };
    return command.add_option_function<std::string>(name, take, help)->type_name(shape);
}

inline auto int_from(int low, int high) {
    return [=](std::string_view text) { return parse_int(text, low, high); };
}

inline std::string not_blank(const std::string& text) {
    return text.empty() ? "it is blank" : "";
}

template <typename Count>
void add_players_option(CLI::App& command, const std::string& help, Count& players) {
    add_parsed_option(command, "--players", "N", help,
                      fmt::format("a whole number from 1 to {}", max_players), players,
                      int_from(1, max_players));
}

/// The default bindings, as two lines of help that end with pausing.
inline std::string controls_help() {
    const auto hint_of = [](const ControlInfo& key) {
        return fmt::format("{} {}", split(key.keyboard, ",").front(), key.hint);
    };
    std::string help = "Walk with the arrows, WASD or a game pad.";
    for (const ControlInfo& key : key_table) {
        if (!key.hint.empty() && key.id != Key::pause) help += fmt::format(" {},", hint_of(key));
    }
    return fmt::format("{}\nand {}.", help, hint_of(key_table[Key::pause]));
}

/// Keys, pictures, recordings and saves.
inline void add_run_options(CLI::App& command, PlayRequest& request) {
    const auto add_keys = [&](const std::string& name, const std::string& help,
                              std::optional<KeyScript>& keys) {
        const auto parse = [name, &keys](const std::string& text) {
            auto script = KeyScript::parse(text);
            if (!script) throw CLI::ValidationError(name, script.error());
            keys = std::move(*script);
        };
        command.add_option_function<std::string>(name, parse, help)->type_name("SCRIPT");
    };
    const std::string keys_help = fmt::format(
        "Hold keys for so many ticks each, as in \"right:30 right+up:10 none:5\".\nKeys: {}, the "
        "game's own,\npointer=X,Y stick=X,Y text=WORD",
        fmt::join(key_names, " "));
    add_keys("--keys", keys_help, request.keys);
    for (int player = 2; player <= max_players; ++player)
        add_keys(fmt::format("--keys{}", player), fmt::format("The same, for player {}", player),
                 request.partners_keys[player - 2]);
    add_players_option(command, "Start with N heroes", request.players);
    add_parsed_option(
        command, "--ticks", "N",
        "Stop after N ticks, of 60 a second (default: the length of --replay and --keys)",
        fmt::format("a whole number from 0 to {}", max_ticks), request.ticks,
        int_from(0, max_ticks));
    add_text_option(command, "--screenshot", "OUT.png", "Write the last frame, at the view's size",
                    request.screenshot);
    add_text_option(command, "--gif", "OUT.gif", "Write every frame, at the view's size",
                    request.gif);
    constexpr int most_threads = 64;
    add_parsed_option(command, "--threads", "N",
                      fmt::format("Draw on up to N threads (default: one for each core, up to {})",
                                  PlayRequest::useful_threads),
                      fmt::format("a whole number from 1 to {}", most_threads),
                      request.draw.threads, int_from(1, most_threads));
    add_text_option(command, "--record", "FILE", "Write a recording of this run", request.record)
        ->check(not_blank);
    CLI::Option* replay =
        add_text_option(command, "--replay", "FILE",
                        "Play a recording, and then any --keys; fail where it no longer matches",
                        request.replay)
            ->check(not_blank);
    const auto add_slot = [&](const char* name, const char* help, std::string& slot,
                              bool may_be_earlier) {
        const auto parse = [=](const std::string& text) {
            const bool is_valid = is_slot_name(may_be_earlier ? slot_of(text) : text);
            return is_valid ? std::optional(text) : std::nullopt;
        };
        return add_parsed_option(command, name, "SLOT", help,
                                 "a name of up to 32 small letters, digits, - and _", slot, parse);
    };
    add_slot("--load", "Go on from this save", request.game.load, true)->excludes(replay);
    add_slot("--save", "Save in this slot at the end", request.save, false);
    add_text_option(command, "--save-dir", "DIR",
                    "Keep saves here, and not in the user's data folder", request.save_folder)
        ->check(not_blank);
}

/// Call it after `add_run_options`.
inline void add_network_options(CLI::App& command, PlayRequest& request) {
    OnlineRequest& online = request.online;
    CLI::Option* host = add_parsed_option(
        command, "--host", "[ADDRESS:]PORT", "Let other players join over the network",
        "a port, or ADDRESS:PORT such as 192.168.1.20:7420", online.host,
        [](std::string_view text) { return net::Address::parse(text, true); });
    CLI::Option* join =
        add_parsed_option(command, "--join", "ADDRESS:PORT", "Join the game of that host",
                          "ADDRESS:PORT, such as 192.168.1.20:7420", online.join,
                          [](std::string_view text) { return net::Address::parse(text, false); });
    CLI::Option* code =
        add_text_option(command, "--code", "WORD",
                        "What guests must give to join (default: a host makes one, and shows it)",
                        online.code)
            ->check(not_blank);
    for (CLI::Option* option : {host, join})
        option->excludes("--replay", "--keys2", "--keys3", "--keys4");
    join->needs(code)->excludes("--host", "--load", "--save");
    command.final_callback([&online] {
        if (!online.code.empty() && !online.is_made())
            throw CLI::ValidationError("--code", "it needs --host or --join");
    });
}

inline void add_report_options(CLI::App& command, PlayRequest& request) {
    command.add_flag("--trace", request.trace, "Print every tick from 0, not only the last");
    command.add_flag("--actors", request.actors, "Also print every actor but the hero");
    command.add_flag("--draw-list", request.draw_list,
                     "Also print the objects in view, back to front");
    command.add_flag("--progress", request.progress,
                     "Also print items, flags and the text on show");
}

inline void add_window_options(CLI::App& command, PlayRequest& request) {
    add_parsed_option(command, "--scale", "N", "Open the window at N times the view's size",
                      fmt::format("a whole number from 1 to {}", Preferences::largest_scale),
                      request.scale, int_from(1, Preferences::largest_scale));
    command.add_flag("--fullscreen", request.fullscreen, "Start in fullscreen");
}

/// Returns the exit status, if the arguments were bad or only asked for help.
inline std::optional<int> parse_arguments(CLI::App& app, int argument_count,
                                          const char* const* arguments) {
    try {
        app.parse(argument_count, arguments);
        return std::nullopt;
    } catch (const CLI::Success& request_for_help) {
        return app.exit(request_for_help);
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        std::string cause = error.what();
        if (app.get_require_subcommand_min() > 0 && chosen.empty() && !app.remaining().empty())
            cause = "there is no command " + in_quotes(app.remaining().front());
        print_error({"", 0,
                     fmt::format("{}; see `{} {}--help`", cause, app.get_name(),
                                 chosen.empty() ? "" : chosen.front()->get_name() + " ")});
        return bad_usage;
    }
}

}  // namespace lintel
