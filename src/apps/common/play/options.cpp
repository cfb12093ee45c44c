#include "apps/common/play/options.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <algorithm>
#include "apps/common/play/terminal.hpp"
#include "core/text.hpp"
#include "save/options.hpp"
#include "save/slots.hpp"
#include "schema/keys.hpp"

namespace lintel {
namespace {

void add_storage_options(CLI::App& command, PlayRequest& request) {
    command.add_option("--record", request.record, "Write a recording of this run")
        ->type_name("FILE")
        ->check(not_blank);
    CLI::Option* replay =
        command
            .add_option("--replay", request.replay,
                        "Play a recording, and then any --keys; fail where it no longer matches")
            ->type_name("FILE")
            ->check(not_blank);
    const auto add_slot = [&](const char* name, const char* help, std::string& slot,
                              bool may_be_earlier) {
        return add_parsed_option(command, name, "SLOT", help,
                                 "a name of up to 32 small letters, digits, - and _",
                                 [&, may_be_earlier](const std::string& text) {
                                     slot = text;
                                     if (!request.game.save_folder)
                                         request.game.save_folder.emplace();
                                     return is_slot_name(may_be_earlier ? slot_of(text) : text);
                                 });
    };
    add_slot("--load", "Go on from this save", request.game.load, true)->excludes(replay);
    add_slot("--save", "Save in this slot at the end", request.save, false);
    command
        .add_option_function<std::string>(
            "--save-dir", [&](const std::string& folder) { request.game.save_folder = folder; },
            "Keep saves here, and not in the user's data folder")
        ->type_name("DIR")
        ->check(not_blank);
}

int report_bad_usage(const CLI::App& app, const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    std::string cause = error.what();
    if (app.get_require_subcommand_min() > 0 && chosen.empty() && !app.remaining().empty())
        cause = "there is no command " + in_quotes(app.remaining().front());
    print_error({"", 0,
                 fmt::format("{}; see `{} {}--help`", cause, app.get_name(),
                             chosen.empty() ? "" : chosen.front()->get_name() + " ")});
    return bad_usage;
}

}  // namespace

tl::expected<KeyScript, std::string> KeyScript::parse(std::string_view text) {
    KeyScript script;
    for (const std::string_view hold : split(text, white_space)) {
        const std::size_t colon = hold.find(':');
        const auto names = split(hold.substr(0, colon), "+");
        const int room = max_ticks - static_cast<int>(script.length());
        const auto ticks = colon == std::string_view::npos
                               ? std::nullopt
                               : parse_int(hold.substr(colon + 1), 0, room);
        if (!ticks || names.empty()) {
            return tl::unexpected(fmt::format(
                "{} is not KEYS:TICKS; write it like right+up:30, with at most {} ticks in all",
                in_quotes(hold), max_ticks));
        }
        Keys keys;
        for (const std::string_view name : names) {
            if (const auto key = key_table.find(lower(name))) {
                keys.set(*key, true);
            } else if (lower(name) != "none") {
                return tl::unexpected(fmt::format("there is no key {}; use one of: {}, none",
                                                  in_quotes(name), fmt::join(key_names, ", ")));
            }
        }
        script.holds_.push_back({keys, script.length() + *ticks});
    }
    return script;
}

Keys KeyScript::after(std::uint32_t tick) const {
    const auto hold = std::partition_point(
        holds_.begin(), holds_.end(), [&](const Hold& earlier) { return earlier.until <= tick; });
    return hold == holds_.end() ? Keys{} : hold->keys;
}

CLI::Option* add_parsed_option(CLI::App& command, const std::string& name, const std::string& shape,
                               const std::string& help, const std::string& expected,
                               const std::function<bool(const std::string&)>& parse) {
    const auto take = [=](const std::string& text) {
        if (!parse(text))
            throw CLI::ValidationError(name,
                                       fmt::format("{} is not {}", in_quotes(text), expected));
    };
    return command.add_option_function<std::string>(name, take, help)->type_name(shape);
}

std::string not_blank(const std::string& text) {
    return text.empty() ? "it is blank" : "";
}

std::string controls_help() {
    std::vector<std::string> hints;
    for (const ControlInfo& key : key_table) {
        if (!key.hint.empty())
            hints.push_back(fmt::format("{} {}", split(key.keyboard, ",").front(), key.hint));
    }
    return fmt::format("Walk with the arrows, WASD or a game pad. {},\nand {}.",
                       fmt::join(hints.begin(), hints.end() - 1, ", "), hints.back());
}

void add_run_options(CLI::App& command, PlayRequest& request) {
    const auto parse_keys = [&](const std::string& text) {
        auto script = KeyScript::parse(text);
        if (!script) throw CLI::ValidationError("--keys", script.error());
        request.keys = std::move(*script);
    };
    const std::string keys_help = fmt::format(
        "Hold keys for so many ticks each, as in \"right:30 right+up:10 none:5\".\nKeys: {}",
        fmt::join(key_names, " "));
    command.add_option_function<std::string>("--keys", parse_keys, keys_help)->type_name("SCRIPT");
    add_parsed_option(
        command, "--ticks", "N",
        "Stop after N ticks, of 60 a second (default: the length of --replay and --keys)",
        fmt::format("a whole number from 0 to {}", max_ticks), [&](const std::string& text) {
            return (request.ticks = parse_int(text, 0, max_ticks)).has_value();
        });
    command
        .add_option("--screenshot", request.screenshot, "Write the last frame, at the view's size")
        ->type_name("OUT.png");
    command.add_option("--gif", request.gif, "Write every frame, at the view's size")
        ->type_name("OUT.gif");
    add_storage_options(command, request);
}

void add_report_options(CLI::App& command, PlayRequest& request) {
    command.add_flag("--trace", request.trace, "Print every tick from 0, not only the last");
    command.add_flag("--actors", request.actors, "Also print every actor but the hero");
    command.add_flag("--draw-list", request.draw_list,
                     "Also print the objects in view, back to front");
    command.add_flag("--progress", request.progress,
                     "Also print items, flags and the text on show");
}

void add_window_options(CLI::App& command, PlayRequest& request) {
    add_parsed_option(command, "--scale", "N", "Open the window at N times the view's size",
                      fmt::format("a whole number from 1 to {}", Preferences::largest_scale),
                      [&](const std::string& text) {
                          request.scale =
                              parse_int(text, 1, Preferences::largest_scale).value_or(0);
                          return request.scale != 0;
                      });
    command.add_flag("--fullscreen", request.fullscreen, "Start in fullscreen");
}

std::optional<int> parse_arguments(CLI::App& app, int argument_count,
                                   const char* const* arguments) {
    try {
        app.parse(argument_count, arguments);
        return std::nullopt;
    } catch (const CLI::Success& request_for_help) {
        return app.exit(request_for_help);
    } catch (const CLI::ParseError& error) {
        return report_bad_usage(app, error);
    }
}

int exit_status_of(const Result<void>& outcome) {
    if (outcome) return 0;
    print_error(outcome.error());
    return bad_content;
}

}  // namespace lintel
