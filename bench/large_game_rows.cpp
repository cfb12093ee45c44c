// Games with many maps, much music or a large sheet.
#include <fmt/os.h>
#include "apps/common/capture/png_writer.hpp"
#include "core/random.hpp"
#include "game/loader/open.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

namespace fs = std::filesystem;

/// Two layers of the starter game's tiles, three enemies, a pot, and a door to the next map.
void save_linked_map(const fs::path& folder, int number, int count, const std::string& extra = "") {
    constexpr Size cells{30, 20};
    auto map = fmt::output_file((folder / fmt::format("{}.tmx", number)).string());
    map.print(
        R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16">)"
        R"(<tileset firstgid="1" source="{}/assets/starter/tilesets/world.tsx"/>)",
        cells.width, cells.height, LINTEL_SOURCE_DIR);
    Random random(number);
    for (const int percent : {100, 10}) {
        map.print(R"(<layer name="Layer {}" width="{}" height="{}"><data encoding="csv">)", percent,
                  cells.width, cells.height);
        for (int cell = 0; cell < area(cells); ++cell)
            map.print("{}{}", cell == 0 ? "" : ",",
                      random.percent(percent) ? random.between(1, 4) : 0);
        map.print("</data></layer>");
    }
    map.print("<objectgroup>");
    int x = 0;
    for (const char* type : {"hero", "enemy", "enemy", "enemy", "pot"})
        map.print(R"(<object type="{}" x="{}" y="64"><point/></object>)", type, x += 80);
    map.print(R"(<object type="door" x="16" y="200" width="16" height="16"><properties>)"
              R"(<property name="to" value="{}.tmx"/></properties></object>{}</objectgroup></map>)",
              (number + 1) % count, extra);
}

fs::path save_game(const std::string& scene, int maps, const std::string& settings = "",
                   const std::string& extra = "") {
    fs::remove_all(folder_for(scene));
    fs::path folder = folder_for(scene);
    fmt::output_file((folder / "lintel.toml").string())
        .print("game.start = '0.tmx'\ngame.id = 'bench'\n{}", settings);
    for (int number = 0; number < maps; ++number) save_linked_map(folder, number, maps, extra);
    return folder;
}

double ms_to_run(const std::vector<std::string>& command) {
    const auto start = std::chrono::steady_clock::now();
    Child(command).wait();
    return ms_since(start);
}

/// From the frame that notices a change to the first map, until play can go on.
double ms_to_reload(const fs::path& game) {
    HotReloader reloader(game, {});
    Session session = reloader.open({.record = LaunchOptions::Record::sparsely}).value();
    fs::last_write_time(game / "0.tmx",
                        fs::last_write_time(game / "0.tmx") + std::chrono::seconds(1));
    while (true) {
        const auto start = std::chrono::steady_clock::now();
        if (const auto outcome = reloader(session)) {
            require(*outcome);
            return ms_since(start);
        }
    }
}

void many_maps_rows(const Effort& effort) {
    const std::map<std::string, fs::path> games{
        {"few", save_game("maps-20", 20)},
        {"some", save_game("maps-200", 200 / effort.shrink)},
        {"many", save_game("maps-2000", 2000 / effort.shrink)}};
    Samples samples;
    for (int round = 0; round < std::min(effort.rounds, 3); ++round) {
        for (const auto& [name, game] : games) {
            samples.add(name + " start", ms_to_run({LINTEL_PROGRAM, "run", game, "--ticks", "0"}));
            samples.add(name + " memory", memory_of(game).in_play);
            samples.add(name + " reload", ms_to_reload(game));
            if (name == "few") continue;
            samples.add(name + " check", ms_to_run({LINTEL_PROGRAM, "check", game, "--json"}));
            samples.add(name + " pack", ms_to_run({LINTEL_PROGRAM, "pack", game, "--target",
                                                   "linux", "-o", folder_for("packed") / name}));
        }
    }
    const auto row = [&](const char* work, const std::string& figure, const char* unit) {
        print_row(work, samples["many " + figure], "20 maps", samples["few " + figure], unit,
                  at_most(2));
    };
    row("A game of 2,000 maps: start, wall time", "start", "ms");
    row("Its live reload", "reload", "ms");
    row("Its memory in play", "memory", "MiB");
    for (const std::string command : {"check", "pack"})
        print_row(fmt::format("Its `{}`, each map", command), samples["many " + command] / 2000,
                  "Each of 200", samples["some " + command] / 200, "ms", at_most(1.5));
}

/// Three minutes of noise to a file, which nothing can compress.
void save_music(const fs::path& folder, std::int64_t bytes) {
    constexpr std::uint32_t rate = 44'100;
    const auto each = static_cast<std::uint32_t>(std::min<std::int64_t>(bytes, 180 * rate * 4) / 4);
    std::vector<std::uint32_t> words{0x46464952, 36 + each * 4, 0x45564157, 0x20746d66,
                                     16,         0x20001,       rate,       rate * 4,
                                     0x100004,   0x61746164,    each * 4};
    Random random(1);
    for (std::uint32_t frame = 0; frame < each; ++frame)
        words.push_back(static_cast<std::uint32_t>(random.next()));
    const std::string_view wav(reinterpret_cast<const char*>(words.data()), words.size() * 4);
    for (int number = 0; bytes > 0; ++number, bytes -= std::ssize(wav))
        require(write_file(folder / fmt::format("{}.wav", number), wav));
}

void music_rows(const Effort& effort) {
    const fs::path silent = save_game("no-music", 1);
    const fs::path loud = save_game("music", 1);
    save_music(loud / "music", 300'000'000 / effort.shrink);
    print_row("300 MB of music: memory in play", memory_of(loud).in_play, "No music",
              memory_of(silent).in_play, "MiB", at_most(1.5));
    const auto packed = [](const fs::path& game) {
        const fs::path out = folder_for("packed") / game.filename();
        Child({LINTEL_PROGRAM, "pack", game, "--target", "linux", "-o", out}).wait();
        const double memory = memory_of(out / "game.pack").in_play;
        fs::remove_all(out);
        return memory;
    };
    print_row("Its memory once packed", packed(loud), "No music", packed(silent), "MiB",
              at_most(1.5));
    fs::remove_all(loud);
}

fs::path save_game_with_sheet(int side) {
    constexpr int frame = 64;
    std::string frames = "0";
    for (int number = 1; number < side / frame * side / frame; ++number)
        frames += fmt::format(", {}", number);
    fs::path game = save_game(
        fmt::format("sheet-{}", side), 1,
        fmt::format("[sprites.big]\nimage = 'big.png'\nframe = '{0}x{0}'\nanimations.idle = [{1}]",
                    frame, frames),
        R"(<object type="npc" x="99" y="199"><properties><property name="sprite" value="big"/>)"
        "</properties></object>");
    Image sheet({side, side});
    for (int at = 0; at < side * side; ++at) sheet.pixels[at] = at % 7 == 0 ? 0 : black | at;
    require(write_png(game / "big.png", sheet.size, sheet.pixels));
    return game;
}

void sheet_rows(const Effort& effort) {
    const int side = effort.shrink == 1 ? 4096 : 512;
    const Memory large = memory_of(save_game_with_sheet(side));
    const Memory small = memory_of(save_game_with_sheet(64));
    const double bytes_each = 1024.0 * 1024 / side / side;
    print_row("A 4096x4096 sheet: memory in play, each pixel",
              (large.in_play - small.in_play) * bytes_each, "The limit", 6, "bytes", at_most(1));
    print_row("While it loads", (large.peak - small.peak) * bytes_each, "The limit", 6, "bytes",
              at_most());
}

}  // namespace

void large_game_rows(const Effort& effort) {
    many_maps_rows(effort);
    music_rows(effort);
    sheet_rows(effort);
}

}  // namespace lintel::bench
