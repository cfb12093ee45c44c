#include "crowd.hpp"

#include <fmt/os.h>

#include "capture/png_writer.hpp"
#include "core/facing.hpp"
#include "core/random.hpp"

namespace lintel::bench {
namespace {

Image speckled(Random& random, Pixel base, bool is_round) {
    Image image({Crowd::tile, Crowd::tile});
    for (int y = 0; y < Crowd::tile; ++y) {
        for (int x = 0; x < Crowd::tile; ++x) {
            const bool inside = !is_round || squared_distance({2 * x, 2 * y}, {15, 15}) <= 256;
            if (inside) image.at(x, y) = base + rgba(1, 1, 1, 0) * random.between(0, 60);
        }
    }
    return image;
}

}  // namespace

Crowd::Crowd(int marcher_count) {
    Random random(1);
    ground = speckled(random, rgba(40, 120, 40), false);
    wall = speckled(random, rgba(90, 90, 110), false);
    sprite = speckled(random, rgba(190, 80, 40), true);
    for (int cell = 0; cell < area(cells); ++cell) is_wall.push_back(random.percent(8) ? 1 : 0);
    while (std::ssize(actors) <= marcher_count) {
        const Point cell{random.between(0, cells.width - 1), random.between(0, cells.height - 1)};
        if (is_wall[offset_in(Rect::at({}, cells), cell)] != 0) continue;
        actors.push_back({cell * tile + Point{tile / 2, random.between(box.height, tile)},
                          all_facings[random.between(0, 3)]});
    }
    actors.back().marches = false;
}

std::filesystem::path Crowd::save(const std::filesystem::path& folder) const {
    std::filesystem::create_directories(folder);
    std::filesystem::path path = folder / "crowd.tmx";
    auto map = fmt::output_file(path.string());
    map.print(
        "<map orientation=\"orthogonal\" width=\"{0}\" height=\"{1}\" tilewidth=\"{2}\" "
        "tileheight=\"{2}\">\n",
        cells.width, cells.height, tile);
    int gid = 0;
    for (const Image* image : {&ground, &wall, &sprite}) {
        const std::string name = fmt::format("{}.png", ++gid);
        write_png(folder / name, image->size, image->pixels).map_error([](const Diagnostic& error) {
            throw std::runtime_error(error.message);
        });
        map.print(
            R"(<tileset firstgid="{}"><tile id="0"><image source="{}"/><properties>)"
            R"(<property name="solid" type="bool" value="{}"/></properties></tile></tileset>)",
            gid, name, image == &wall);
    }
    map.print("\n<layer name=\"Ground\" width=\"{}\" height=\"{}\"><data encoding=\"csv\">",
              cells.width, cells.height);
    for (std::size_t cell = 0; cell < is_wall.size(); ++cell)
        map.print("{}{}", cell == 0 ? "" : ",", is_wall[cell] + 1);
    map.print("</data></layer>\n<objectgroup name=\"Crowd\">\n");
    for (const Marcher& actor : actors) {
        map.print(
            R"(<object type="{}" gid="3" x="{}" y="{}"><properties><property name="behavior" value="march"/>)"
            R"(<property name="facing" value="{}"/></properties></object>{})",
            actor.marches ? "npc" : "hero", actor.foot.x - tile / 2, actor.foot.y,
            name_of(actor.facing), '\n');
    }
    map.print("</objectgroup>\n</map>\n");
    return path;
}

}  // namespace lintel::bench
