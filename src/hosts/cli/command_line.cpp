#include "hosts/cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include "core/text.hpp"
#include "hosts/cli/check.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/report.hpp"
#include "import/load.hpp"
#include "store/preferences.hpp"
#include "store/slots.hpp"

namespace lintel {
namespace {

constexpr int bad_content = 1;
constexpr int bad_usage = 2;
constexpr int largest_scale = Preferences::largest_scale;

constexpr const char* path_help =
    "A game's folder; or a bare map, Tiled world or LDtk project, with the built-in hero";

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

std::optional<std::string> unless(bool is_fine, std::string_view text, std::string_view wanted) {
    if (is_fine) return std::nullopt;
    return fmt::format("{} is not {}", in_quotes(text), wanted);
}

std::optional<Spot> parse_spot(std::string_view text) {
    const auto pieces = split(text, ",");
    if (pieces.size() != 2 && pieces.size() != 3) return std::nullopt;
    const auto x = parse_int(pieces[0], -farthest_pixel, farthest_pixel);
    const auto y = parse_int(pieces[1], -farthest_pixel, farthest_pixel);
    const auto z = parse_int(pieces.size() == 3 ? pieces[2] : "0", lowest_z, highest_z);
    if (!x || !y || !z) return std::nullopt;
    return Spot{*x, *y, *z};
}

void add_overrides(CLI::App& command, std::vector<std::string>& settings) {
    command
        .add_option("--set", settings,
                    "Override a setting of lintel.toml, such as rules.speed=2; may repeat")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->check([](const std::string& text) { return fault_of_override(text).value_or(""); });
}

void add_storage_options(CLI::App& command, PlayRequest& request) {
    const auto is_given = [](const std::string& text) { return text.empty() ? "it is blank" : ""; };
    command.add_option("--record", request.record, "Write a recording of this run")
        ->type_name("FILE")
        ->check(is_given);
    CLI::Option* replay =
        command
            .add_option("--replay", request.replay,
                        "Play a recording, and then any --keys; fail where it no longer matches")
            ->type_name("FILE")
            ->check(is_given);
    const auto add_slot = [&](const std::string& name, const std::string& help, std::string& slot) {
        return add_checked(command, name, "SLOT", help, [&](const std::string& text) {
            slot = text;
            if (!request.game.save_folder) request.game.save_folder.emplace();
            return unless(is_slot_name(text), text,
                          "a name of up to 32 small letters, digits, - and _");
        });
    };
    add_slot("--load", "Go on from this save", request.game.load)->excludes(replay);
    add_slot("--save", "Save in this slot at the end", request.save);
    command
        .add_option_function<std::string>(
            "--save-dir", [&](const std::string& folder) { request.game.save_folder = folder; },
            "Keep saves here, and not in the user's data folder")
        ->type_name("DIR")
        ->check(is_given);
}

void add_game_options(CLI::App& command, PlayRequest& request) {
    add_checked(command, "--keys", "SCRIPT",
                "Hold keys for so many ticks each, as in \"right:30 right+up:10 none:5\".\nKeys: "
                "left right up down attack action jump item pause",
                [&](const std::string& text) -> std::optional<std::string> {
                    auto script = KeyScript::parse(text);
                    if (!script) return script.error();
                    request.keys = std::move(*script);
                    return std::nullopt;
                });
    add_checked(command, "--ticks", "N",
                "Stop after N ticks, of 60 a second (default: the length of --keys)",
                [&](const std::string& text) {
                    request.ticks = parse_int(text, 0, most_ticks);
                    return unless(request.ticks.has_value(), text,
                                  fmt::format("a whole number from 0 to {}", most_ticks));
                });
    add_checked(
        command, "--spawn", "X,Y[,Z]",
        "Where the hero's feet start, in map pixels, and on which floor",
        [&](const std::string& text) {
            request.game.spawn = parse_spot(text);
            return unless(
                request.game.spawn.has_value(), text,
                fmt::format(
                    "X,Y or X,Y,Z in whole numbers, with X and Y within {} and Z from {} to {}",
                    farthest_pixel, lowest_z, highest_z));
        });
    command
        .add_option_function<std::string>(
            "--level",
            [&](const std::string& name) { request.game.settings.push_back("game.level=" + name); },
            "Start in this level or world of an LDtk project, or this map of a Tiled world")
        ->type_name("NAME");
    add_checked(command, "--view", "WxH", "Size of the view in map pixels (default: 320x180)",
                [&](const std::string& text) {
                    request.game.view = parse_size(text, longest_view_side);
                    return unless(request.game.view.has_value(), text,
                                  fmt::format("a size such as 320x180, from 1 to {} a side",
                                              longest_view_side));
                });
    add_overrides(command, request.game.settings);
    command
        .add_option("--screenshot", request.screenshot, "Write the last frame, at the view's size")
        ->type_name("OUT.png");
    command.add_option("--gif", request.gif, "Write every frame, at the view's size")
        ->type_name("OUT.gif");
    command.add_flag("--overlay", request.draw.overlay,
                     "Draw walls, boxes, foot lines, z and draw order, as F1 does");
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

CLI::App* add_play(CLI::App& app, PlayRequest& request) {
    CLI::App* command = app.add_subcommand("play", "Play in a window");
    command
        ->add_option("PATH", request.path,
                     std::string(path_help) +
                         "\n(default: the game in this folder, or else the bundled one)")
        ->type_name("");
    add_game_options(*command, request);
    add_report_options(*command, request);
    add_checked(*command, "--scale", "N", "Open the window at N times the view's size",
                [&](const std::string& text) {
                    request.window.scale = parse_int(text, 1, largest_scale).value_or(0);
                    return unless(request.window.scale != 0, text,
                                  fmt::format("a whole number from 1 to {}", largest_scale));
                });
    command->add_flag("--fullscreen", request.window.fullscreen, "Start in fullscreen");
    command->footer(
        "Walk with the arrows, WASD or a game pad. X attacks, Z acts, Space jumps, C uses an "
        "item,\n"
        "and P opens the menu. Backspace rewinds. F1 shows boxes, and a click then inspects; F2 "
        "stops\n"
        "time, and F3 and F4 step it; F5 saves and F9 loads; F8 keeps a recording; F11 toggles\n"
        "fullscreen, and Esc quits. With --keys, --ticks or --replay, play ends by itself.");
    return command;
}

CLI::App* add_run(CLI::App& app, PlayRequest& request) {
    CLI::App* command = app.add_subcommand(
        "run", "Play with no window, as fast as possible, and print the state as JSON");
    command->add_option("PATH", request.path, path_help)->type_name("")->required();
    add_game_options(*command, request);
    add_report_options(*command, request);
    command->footer(
        "Example: lintel run field.tmx --keys \"right:30 up:10\" --draw-list --screenshot end.png");
    return command;
}

CLI::App* add_bench(CLI::App& app, PlayRequest& request) {
    CLI::App* command = app.add_subcommand(
        "bench", "Run and draw every tick in memory, and print median timings as JSON");
    command->add_option("PATH", request.path, path_help)->type_name("")->required();
    add_game_options(*command, request);
    command->footer("Example: lintel bench crowd.tmx --ticks 600 --view 1280x720");
    command->callback([&] {
        if (request.ticks.value_or(request.keys ? request.keys->length() : 0) == 0 &&
            (request.ticks || request.replay.empty()))
            throw CLI::ValidationError("--ticks", "there is nothing to time; give 1 or more");
    });
    return command;
}

void add_render(CLI::App& app, RenderRequest& request) {
    CLI::App* command =
        app.add_subcommand("render", "Draw a whole map, world, level or sprite frame to a PNG");
    command
        ->add_option(
            "FILE", request.path,
            "A map, Tiled world, LDtk project or sprite; or a game's folder, for where it starts")
        ->type_name("")
        ->required();
    command->add_option("-o,--output", request.output, "The picture to write")
        ->type_name("OUT.png")
        ->required();
    command->add_flag("--flat", request.options.flat,
                      "As the editor exports it, less shape objects: no depth, no actors");
    command
        ->add_option("--hide-layer", request.options.hidden_layers,
                     "Leave out a layer or group, named in any letter case; may repeat")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command
        ->add_option("--level", request.options.level,
                     "Draw one level or world of an LDtk project, or one map of a Tiled world")
        ->type_name("NAME");
    add_checked(
        *command, "--frame", "N", "Draw this frame of a sprite, counting from 0 (default: 0)",
        [&](const std::string& text) {
            request.options.frame = parse_int(text, 0, std::numeric_limits<int>::max());
            return unless(request.options.frame.has_value(), text, "a whole number from 0 up");
        });
    command->footer("Example: lintel render field.tmx -o field.png --flat --hide-layer Collision");
}

CLI::App* add_test(CLI::App& app, TestRequest& request) {
    CLI::App* command =
        app.add_subcommand("test", "Play the recordings and Lua tests in a game's 'tests' folder");
    command->add_option("PATH", request.path, "A game's folder")->type_name("")->required();
    command->add_flag("--update", request.updates,
                      "Accept how the recordings now play, and write them anew");
    add_overrides(*command, request.settings);
    return command;
}

CLI::App* add_new(CLI::App& app, std::string& folder) {
    CLI::App* command =
        app.add_subcommand("new", "Start a small working game, with a Tiled project");
    command->add_option("DIR", folder, "A new or empty folder")
        ->type_name("")
        ->required()
        ->check([](const std::string& text) { return text.empty() ? "it is blank" : ""; });
    return command;
}

int report_bad_usage(const CLI::App& app, const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    std::string cause = error.what();
    if (chosen.empty() && !app.remaining().empty())
        cause = "there is no command " + in_quotes(app.remaining().front());
    print_error({"", 0,
                 fmt::format("{}; see `lintel {}--help`", cause,
                             chosen.empty() ? "" : chosen.front()->get_name() + " ")});
    return bad_usage;
}

}  // namespace

int run_command_line(int argument_count, const char* const* arguments) {
    CLI::App app("Lintel plays top-down 2D action-adventures, straight from their editors' files.",
                 "lintel");
    app.set_version_flag("--version", "lintel " LINTEL_VERSION);
    app.require_subcommand(1);
    app.footer(
        "Run `lintel COMMAND --help` for a command's options.\nExit status: 0 done, 1 bad content, "
        "2 bad usage.");

    PlayRequest play_request;
    RenderRequest render_request;
    const CLI::App* play = add_play(app, play_request);
    const CLI::App* run = add_run(app, play_request);
    const CLI::App* bench = add_bench(app, play_request);
    add_render(app, render_request);
    CheckRequest check_request;
    const CLI::App* checker = add_check(app, check_request);
    TestRequest test_request;
    const CLI::App* test = add_test(app, test_request);
    std::string new_folder;
    const CLI::App* start = add_new(app, new_folder);
    try {
        app.parse(argument_count, arguments);
    } catch (const CLI::Success& request_for_help) {
        return app.exit(request_for_help);
    } catch (const CLI::ParseError& error) {
        return report_bad_usage(app, error);
    }

    if (checker->parsed()) return check_command(check_request);
    const Result<void> outcome = [&] {
        if (play->parsed()) return play_command(play_request);
        if (run->parsed()) return run_command(play_request);
        if (bench->parsed()) return bench_command(play_request);
        if (test->parsed()) return test_command(test_request);
        if (start->parsed()) return new_command(new_folder);
        return render_command(render_request);
    }();
    if (outcome) return 0;
    print_error(outcome.error());
    return bad_content;
}

}  // namespace lintel
