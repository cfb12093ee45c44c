#include <fmt/os.h>
#include "core/random.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

namespace fs = std::filesystem;

/// Three layers of the starter game's tiles, at random: ground, sparse details and sparser roofs.
fs::path save_landscape(int side) {
    fs::path path = folder_for("landscape") / "landscape.tmx";
    auto map = fmt::output_file(path.string());
    map.print(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">)"
        R"(<tileset firstgid="1" source="{1}/assets/starter/tilesets/world.tsx"/>)",
        side, LINTEL_SOURCE_DIR);
    Random random(1);
    for (const int percent : {100, 20, 5}) {
        map.print(R"(<layer name="Layer {}" width="{}" height="{}"><data encoding="csv">)", percent,
                  side, side);
        for (int cell = 0; cell < side * side; ++cell)
            map.print("{}{}", cell == 0 ? "" : ",",
                      random.percent(percent) ? random.between(1, percent == 100 ? 32 : 96) : 0);
        map.print("</data></layer>");
    }
    map.print("</map>\n");
    return path;
}

}  // namespace

void picture_rows(const Effort& effort) {
    const fs::path map = save_landscape(effort.shrink == 1 ? 512 : 32);
    const fs::path picture = map.parent_path() / "landscape.png";
    Samples samples;
    const auto time = [&](const std::string& name, const std::vector<std::string>& command) {
        const auto start = std::chrono::steady_clock::now();
        samples.add(name + " memory", Child(command).wait());
        samples.add(name, ms_since(start) / 1000);
        samples.add(name + " size", static_cast<double>(fs::file_size(picture)) / 1024 / 1024);
    };
    for (int round = 0; round < std::min(effort.rounds, 3); ++round) {
        time("lintel", {LINTEL_PROGRAM, "render", map, "-o", picture});
        time("tiled", {"env", "QT_QPA_PLATFORM=offscreen", "QT_LOGGING_RULES=*=false",
                       "tmxrasterizer", map, picture});
    }
    print_row("512x512 map to PNG, wall time", samples["lintel"], "`tmxrasterizer`",
              samples["tiled"], "s", faster(5));
    print_row("Its memory", samples["lintel memory"], "", samples["tiled memory"], "MiB",
              at_most(0.125));
    print_row("Its file", samples["lintel size"], "", samples["tiled size"], "MiB", at_most(1.5));
}

}  // namespace lintel::bench
