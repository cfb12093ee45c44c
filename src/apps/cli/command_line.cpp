#include "apps/cli/command_line.hpp"

#include <climits>
#include "apps/common/window/window.hpp"
#include "import/project/project.hpp"
#include "platform/search_path.hpp"
#include "platform/system.hpp"
#include "platform/typed_path.hpp"

namespace lintel {
namespace {

constexpr const char* path_help =
    "A game's folder, packed or not; or a bare map, Tiled world or LDtk project, with the built-in "
    "hero";

/// Every command has one argument, which is a path.
CLI::App& add_command(CLI::App& app, const char* name, const char* help, const char* argument,
                      const std::string& argument_help, std::string& path) {
    CLI::App& command = *app.add_subcommand(name, help);
    add_text_option(command, argument, "", argument_help, path)->required();
    return command;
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

std::optional<Target> parse_target(std::string_view text) {
    for (const Target& target : targets) {
        if (target.name == text) return target;
    }
    return std::nullopt;
}

std::optional<Editor> parse_editor(std::string_view text) {
    if (lower(text) == "ldtk") return Editor::ldtk;
    return lower(text) == "tiled" ? std::optional(Editor::tiled) : std::nullopt;
}

void add_overrides(CLI::App& command, std::vector<std::string>& settings) {
    add_text_option(command, "--set", "KEY=VALUE",
                    "Override a setting of lintel.toml, such as rules.speed=2; may repeat",
                    settings)
        ->allow_extra_args(false)
        ->check([](const std::string& text) { return override_error(text).value_or(""); });
}

void add_game_options(CLI::App& command, PlayRequest& request) {
    add_run_options(command, request);
    add_parsed_option(
        command, "--spawn", "X,Y[,Z]",
        "Where the hero's feet start, in map pixels, and on which floor",
        fmt::format("X,Y or X,Y,Z in whole numbers, with X and Y within {} and Z from {} to {}",
                    farthest_pixel, lowest_z, highest_z),
        request.game.spawn, parse_spot);
    // Options are applied in this order, and --set starts its list afresh.
    add_overrides(command, request.game.settings);
    command
        .add_option_function<std::string>(
            "--level",
            [&](const std::string& name) { request.game.settings.push_back("game.level=" + name); },
            "Start in this level or world of an LDtk project, or this map of a Tiled world")
        ->type_name("NAME");
    add_parsed_option(command, "--view", "WxH", "Size of the view in map pixels (default: 320x180)",
                      fmt::format("a size such as 320x180, from 1 to {} a side", longest_view_side),
                      request.game.view,
                      [](std::string_view text) { return parse_size(text, longest_view_side); });
    command.add_flag("--overlay", request.draw.overlay,
                     "Draw walls, boxes, foot lines, z and draw order, as F1 does");
}

/// The options by which the Tiled extension and the installer call it, which no person types.
std::optional<Result<void>> run_for_another_program(const std::vector<std::string>& words) {
    if (words.size() > 4 && (words[0] == "--start-job" || words[0] == "--finish-job")) {
        const JobRequest job{words[1], words[2], {words.begin() + 3, words.end()}};
        return words[0] == "--start-job" ? start_job(job) : finish_job(job);
    }
    if constexpr (is_windows) {
        if (words.size() == 1 && (words[0] == "--join-path" || words[0] == "--leave-path"))
            return put_on_search_path(program_folder(), words[0] == "--join-path");
    }
    return std::nullopt;
}

/// What to play after a double click, or when a file is dropped on the program.
std::optional<std::string> path_from_desktop(const std::vector<std::string>& words) {
    if (words.empty() && was_started_from_desktop()) return "";
    std::error_code ignored;
    if (words.size() == 1 && std::filesystem::path(words[0]).has_root_directory() &&
        std::filesystem::exists(words[0], ignored))
        return words[0];
    return std::nullopt;
}

Result<void> correct_paths(Requests& all) {
    for (std::string* path : {&all.play.path, &all.render.path, &all.check.path, &all.test.path,
                              &all.pack.path, &all.pack.output, &all.make.folder, &all.make.from}) {
        if (path->empty()) continue;
        Result<std::string> meant = path_as_meant(*path);
        if (!meant) return tl::unexpected(meant.error());
        *path = std::move(*meant);
    }
    return {};
}

int play_from_desktop(const std::string& dropped) {
    const Result<void> outcome = path_as_meant(dropped).and_then(
        [](const std::string& path) { return play_command({.path = path}); });
    const int status = exit_status_of(outcome);
    // The console is about to close.
    if (!outcome && was_started_from_desktop() && is_stderr_a_terminal())
        show_error_box(describe(outcome.error(), "error"));
    return status;
}

}  // namespace

void describe_commands(CLI::App& app, Requests& requests) {
    app.name("lintel");
    app.description(
        "Lintel plays top-down 2D action-adventures, straight from their editors' files.");
    app.set_version_flag("--version", "lintel " LINTEL_VERSION);
    app.require_subcommand(1);

    CLI::App& make = add_command(app, "new", "Start a small working game, for Tiled or LDtk", "DIR",
                                 "A new or empty folder", requests.make.folder);
    make.get_option("DIR")->check(not_blank);
    add_text_option(make, "--from", "MAP",
                    "Start from a copy of this map, world or LDtk project, and all that it needs",
                    requests.make.from)
        ->check(not_blank);
    add_parsed_option(make, "--editor", "tiled|ldtk", "The editor of its maps (default: tiled)",
                      "tiled or ldtk", requests.make.editor, parse_editor);
    make.get_option("--from")->excludes("--editor");

    CLI::App& play = add_command(
        app, "play", "Play in a window", "PATH",
        std::string(path_help) + "\n(default: the game in this folder, or else the bundled one)",
        requests.play.path);
    play.get_option("PATH")->required(false);
    add_game_options(play, requests.play);
    add_network_options(play, requests.play);
    add_report_options(play, requests.play);
    add_window_options(play, requests.play);
    play.footer(
        controls_help() +
        " Backspace rewinds. F1 shows boxes, and a click then inspects; F2 stops\n"
        "time, and F3 and F4 step it; F5 saves and F9 loads; F8 keeps a recording; F11 toggles\n"
        "fullscreen, and Esc quits. With --keys, --ticks or --replay, play ends by itself.");

    CLI::App& run = add_command(
        app, "run", "Play with no window, as fast as possible, and print the state as JSON", "PATH",
        path_help, requests.play.path);
    add_game_options(run, requests.play);
    add_network_options(run, requests.play);
    add_report_options(run, requests.play);
    run.footer(
        "Example: lintel run field.tmx --keys \"right:30 up:10\" --draw-list --screenshot end.png");

    CLI::App& bench = add_command(
        app, "bench", "Run and draw every tick in memory, and print median timings as JSON", "PATH",
        path_help, requests.play.path);
    add_game_options(bench, requests.play);
    bench.footer("Example: lintel bench crowd.tmx --ticks 600 --view 1280x720");
    bench.callback([&request = requests.play] {
        if (request.ticks.value_or(request.length_of_keys().value_or(0)) == 0 &&
            (request.ticks || request.replay.empty()))
            throw CLI::ValidationError("--ticks", "there is nothing to time; give 1 or more");
    });

    CLI::App& render = add_command(
        app, "render", "Draw a whole map, world, level or sprite frame to a PNG", "FILE",
        "A map, Tiled world, LDtk project or sprite; or a game's folder, for where it starts",
        requests.render.path);
    SubjectOptions& subject = requests.render.options;
    add_text_option(render, "-o,--output", "OUT.png", "The picture to write",
                    requests.render.output)
        ->required();
    render.add_flag("--flat", subject.flat,
                    "As the editor exports it, less shape objects: no depth, no actors");
    add_text_option(render, "--hide-layer", "NAME",
                    "Leave out a layer or group, named in any letter case; may repeat",
                    subject.hidden_layers)
        ->allow_extra_args(false);
    add_text_option(render, "--level", "NAME",
                    "Draw one level or world of an LDtk project, or one map of a Tiled world",
                    subject.level);
    add_parsed_option(render, "--frame", "N",
                      "Draw this frame of a sprite, counting from 0 (default: 0)",
                      "a whole number from 0 up", subject.frame, int_from(0, INT_MAX));
    for (CLI::Option* option :
         {render.add_flag(
              "--poses", requests.render.draws_poses,
              "Draw a labelled sheet of every pose of a sprite file, or of a game's hero"),
          add_text_option(render, "--sprite", "NAME", "Draw the poses of this sprite of the game",
                          requests.render.sprite),
          add_text_option(
              render, "--set", "KEY=VALUE",
              "Draw the poses with a key of [sprites.NAME], such as layout=lpc; may repeat",
              requests.render.sprite_settings)
              ->allow_extra_args(false)})
        option->excludes("--flat", "--hide-layer", "--level", "--frame");
    render.footer("Example: lintel render field.tmx -o field.png --flat --hide-layer Collision");

    CLI::App& check = add_command(
        app, "check", "List what is broken in a game, and explore whether it can always be won",
        "PATH", "A game's folder, or a bare map, Tiled world or LDtk project", requests.check.path);
    check.add_flag("--json", requests.check.as_json, "Print one JSON object, for tools");
    add_text_option(check, "--map", "OUT.png", "Write a picture of what can be reached",
                    requests.check.picture);
    add_players_option(check, "Judge the game for N heroes (default: 1)",
                       requests.check.options.players);
    add_overrides(check, requests.check.options.settings);
    check.footer(
        "Errors fail the check, and warnings do not.\nExample: lintel check . --map reach.png");

    CLI::App& test =
        add_command(app, "test", "Play the recordings and Lua tests in a game's 'tests' folder",
                    "PATH", "A game's folder", requests.test.path);
    test.add_flag("--update", requests.test.updates,
                  "Accept how the recordings now play, and write them anew");
    add_players_option(test, "Start each Lua test with N heroes", requests.test.players);
    add_overrides(test, requests.test.settings);

    CLI::App& pack = add_command(app, "pack", "Check a game, and make a folder to hand to players",
                                 "PATH", path_help, requests.pack.path);
    std::array<std::string_view, targets.size()> target_names;
    std::ranges::transform(targets, target_names.begin(), &Target::name);
    add_parsed_option(pack, "--target", fmt::format("{}", fmt::join(target_names, "|")),
                      "A program for that system, or a page for any web server or itch.io",
                      fmt::format("one of {}", fmt::join(target_names, ", ")), requests.pack.target,
                      parse_target)
        ->required();
    add_text_option(pack, "-o,--output", "DIR",
                    "A new or empty folder, or one that this command made", requests.pack.output)
        ->required()
        ->check(not_blank);
    pack.add_flag("--zip", requests.pack.zips, "Also make DIR.zip, ready to upload");
    add_players_option(pack, "Check the game for N heroes (default: 1)", requests.pack.players);
    add_overrides(pack, requests.pack.settings);
    pack.footer("Example: lintel pack . --target web -o dist/web");

    // Last, or each command would inherit it.
    app.footer(
        "Run `lintel COMMAND --help` for a command's options.\nExit status: 0 done, 1 bad content, "
        "2 bad usage.");
}

int run_command_line(int argument_count, const char* const* arguments) {
    const std::vector<std::string> words(arguments + 1, arguments + argument_count);
    if (const auto outcome = run_for_another_program(words)) return exit_status_of(*outcome);
    if (const auto path = path_from_desktop(words)) return play_from_desktop(*path);

    CLI::App app;
    Requests requests;
    describe_commands(app, requests);
    if (const auto status = parse_arguments(app, argument_count, arguments)) return *status;
    if (const auto corrected = correct_paths(requests); !corrected)
        return exit_status_of(corrected);

    const std::string command = app.get_subcommands().front()->get_name();
    if (command == "check") return check_command(requests.check);
    if (command == "play") return exit_status_of(play_command(requests.play));
    if (command == "run") return exit_status_of(run_command(requests.play));
    if (command == "bench") return exit_status_of(bench_command(requests.play));
    if (command == "test") return exit_status_of(test_command(requests.test));
    if (command == "pack") return exit_status_of(pack_command(requests.pack));
    if (command == "new") return exit_status_of(new_command(requests.make));
    return exit_status_of(render_command(requests.render));
}

}  // namespace lintel
