#include "apps/cli/command_line.hpp"

#include <climits>
#include "core/text.hpp"
#include "import/project/project.hpp"

namespace lintel {
namespace {

constexpr const char* path_help =
    "A game's folder, packed or not; or a bare map, Tiled world or LDtk project, with the built-in "
    "hero";

CLI::Option* add_argument(CLI::App* command, const char* name, std::string& text,
                          const std::string& help) {
    return command->add_option(name, text, help)->type_name("")->required();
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

void add_game_options(CLI::App& command, PlayRequest& request) {
    add_run_options(command, request);
    add_parsed_option(
        command, "--spawn", "X,Y[,Z]",
        "Where the hero's feet start, in map pixels, and on which floor",
        fmt::format("X,Y or X,Y,Z in whole numbers, with X and Y within {} and Z from {} to {}",
                    farthest_pixel, lowest_z, highest_z),
        [&](const std::string& text) {
            return (request.game.spawn = parse_spot(text)).has_value();
        });
    // Options are applied in this order, and --set starts its list afresh.
    add_overrides(command, request.game.settings);
    command
        .add_option_function<std::string>(
            "--level",
            [&](const std::string& name) { request.game.settings.push_back("game.level=" + name); },
            "Start in this level or world of an LDtk project, or this map of a Tiled world")
        ->type_name("NAME");
    add_parsed_option(
        command, "--view", "WxH", "Size of the view in map pixels (default: 320x180)",
        fmt::format("a size such as 320x180, from 1 to {} a side", longest_view_side),
        [&](const std::string& text) {
            return (request.game.view = parse_size(text, longest_view_side)).has_value();
        });
    command.add_flag("--overlay", request.draw.overlay,
                     "Draw walls, boxes, foot lines, z and draw order, as F1 does");
}

void add_play(CLI::App& app, PlayRequest& request) {
    CLI::App* command = app.add_subcommand("play", "Play in a window");
    add_argument(
        command, "PATH", request.path,
        std::string(path_help) + "\n(default: the game in this folder, or else the bundled one)")
        ->required(false);
    add_game_options(*command, request);
    add_report_options(*command, request);
    add_window_options(*command, request);
    command->footer(
        controls_help() +
        " Backspace rewinds. F1 shows boxes, and a click then inspects; F2 stops\n"
        "time, and F3 and F4 step it; F5 saves and F9 loads; F8 keeps a recording; F11 toggles\n"
        "fullscreen, and Esc quits. With --keys, --ticks or --replay, play ends by itself.");
}

void add_run(CLI::App& app, PlayRequest& request) {
    CLI::App* command = app.add_subcommand(
        "run", "Play with no window, as fast as possible, and print the state as JSON");
    add_argument(command, "PATH", request.path, path_help);
    add_game_options(*command, request);
    add_report_options(*command, request);
    command->footer(
        "Example: lintel run field.tmx --keys \"right:30 up:10\" --draw-list --screenshot end.png");
}

void add_bench(CLI::App& app, PlayRequest& request) {
    CLI::App* command = app.add_subcommand(
        "bench", "Run and draw every tick in memory, and print median timings as JSON");
    add_argument(command, "PATH", request.path, path_help);
    add_game_options(*command, request);
    command->footer("Example: lintel bench crowd.tmx --ticks 600 --view 1280x720");
    command->callback([&] {
        if (request.ticks.value_or(request.keys ? request.keys->length() : 0) == 0 &&
            (request.ticks || request.replay.empty()))
            throw CLI::ValidationError("--ticks", "there is nothing to time; give 1 or more");
    });
}

void add_render(CLI::App& app, RenderRequest& request) {
    CLI::App* command =
        app.add_subcommand("render", "Draw a whole map, world, level or sprite frame to a PNG");
    add_argument(
        command, "FILE", request.path,
        "A map, Tiled world, LDtk project or sprite; or a game's folder, for where it starts");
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
    add_parsed_option(*command, "--frame", "N",
                      "Draw this frame of a sprite, counting from 0 (default: 0)",
                      "a whole number from 0 up", [&](const std::string& text) {
                          return (request.options.frame = parse_int(text, 0, INT_MAX)).has_value();
                      });
    command->footer("Example: lintel render field.tmx -o field.png --flat --hide-layer Collision");
}

void add_test(CLI::App& app, TestRequest& request) {
    CLI::App* command =
        app.add_subcommand("test", "Play the recordings and Lua tests in a game's 'tests' folder");
    add_argument(command, "PATH", request.path, "A game's folder");
    command->add_flag("--update", request.updates,
                      "Accept how the recordings now play, and write them anew");
    add_overrides(*command, request.settings);
}

void add_new(CLI::App& app, std::string& folder) {
    CLI::App* command =
        app.add_subcommand("new", "Start a small working game, with a Tiled project");
    add_argument(command, "DIR", folder, "A new or empty folder")->check(not_blank);
}

void add_check(CLI::App& app, CheckRequest& request) {
    CLI::App* command = app.add_subcommand(
        "check", "List what is broken in a game, and explore whether it can always be won");
    add_argument(command, "PATH", request.path,
                 "A game's folder, or a bare map, Tiled world or LDtk project");
    command->add_flag("--json", request.as_json, "Print one JSON object, for tools");
    command->add_option("--map", request.picture, "Write a picture of what can be reached")
        ->type_name("OUT.png");
    add_overrides(*command, request.options.settings);
    command->footer(
        "Errors fail the check, and warnings do not.\nExample: lintel check . --map reach.png");
}

void add_pack(CLI::App& app, PackRequest& request) {
    CLI::App* command =
        app.add_subcommand("pack", "Check a game, and make a folder to hand to players");
    add_argument(command, "PATH", request.path, path_help);
    add_parsed_option(*command, "--target", "linux|web",
                      "A program with its libraries, or a page for any web server or itch.io",
                      "linux or web",
                      [&](const std::string& text) {
                          request.target = text == "web" ? Target::web : Target::desktop;
                          return text == "linux" || text == "web";
                      })
        ->required();
    command
        ->add_option("-o,--output", request.output,
                     "A new or empty folder, or one that this command made")
        ->type_name("DIR")
        ->required()
        ->check(not_blank);
    add_overrides(*command, request.settings);
    command->footer("Example: lintel pack . --target web -o dist/web");
}

}  // namespace

void describe_commands(CLI::App& app, Requests& requests) {
    app.name("lintel");
    app.description(
        "Lintel plays top-down 2D action-adventures, straight from their editors' files.");
    app.set_version_flag("--version", "lintel " LINTEL_VERSION);
    app.require_subcommand(1);
    add_new(app, requests.new_folder);
    add_play(app, requests.play);
    add_run(app, requests.play);
    add_bench(app, requests.play);
    add_render(app, requests.render);
    add_check(app, requests.check);
    add_test(app, requests.test);
    add_pack(app, requests.pack);
    // Last, or each command would inherit it.
    app.footer(
        "Run `lintel COMMAND --help` for a command's options.\nExit status: 0 done, 1 bad content, "
        "2 bad usage.");
}

int run_command_line(int argument_count, const char* const* arguments) {
    CLI::App app;
    Requests requests;
    describe_commands(app, requests);
    if (const auto status = parse_arguments(app, argument_count, arguments)) return *status;

    const std::string command = app.get_subcommands().front()->get_name();
    if (command == "check") return check_command(requests.check);
    return exit_status_of([&] {
        if (command == "play") return play_command(requests.play);
        if (command == "run") return run_command(requests.play);
        if (command == "bench") return bench_command(requests.play);
        if (command == "test") return test_command(requests.test);
        if (command == "pack") return pack_command(requests.pack);
        if (command == "new") return new_command(requests.new_folder);
        return render_command(requests.render);
    }());
}

}  // namespace lintel
