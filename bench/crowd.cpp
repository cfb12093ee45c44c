#include "crowd.hpp"

#include <fmt/os.h>
#include <cmath>
#include <utility>

#include "apps/common/capture/png_writer.hpp"
#include "core/direction.hpp"
#include "core/random.hpp"
#include "measure.hpp"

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

std::string object_of(const std::string& type, Rect cells, const std::string& properties) {
    const Rect box = pixels_of(cells, {Crowd::tile, Crowd::tile});
    // A prop is a tile object, which hangs from its bottom corner.
    const bool is_tile = type == "prop";
    return fmt::format(
        R"(<object type="{0}" name="{0}" x="{1}" y="{2}" width="{3}" height="{4}"{5}>)"
        "<properties>{6}</properties></object>\n",
        type, box.left, is_tile ? box.bottom : box.top, box.width(), box.height(),
        is_tile ? R"( gid="2")" : "", properties);
}

/// Writes the layers of features, then an object layer that is left open, with their objects.
void print_features(fmt::ostream& map, Rect grid, const std::vector<Feature>& features) {
    std::string objects;
    for (const Feature& feature : features) {
        for (const Feature::Part& part : feature.parts) {
            const Rect cells = part.cells.moved(grid.centre()).clipped(grid);
            if (cells.empty()) continue;
            std::string properties;
            for (const auto& [name, value] : part.properties)
                properties += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
            if (!part.type.empty()) {
                objects += object_of(part.type, cells, properties);
                continue;
            }
            map.print(R"(<layer name="Feature" width="{}" height="{}"><properties>{}</properties>)"
                      R"(<data encoding="csv">)",
                      grid.width(), grid.height(), properties);
            for (int cell = 0; cell < area(grid.size()); ++cell) {
                const bool is_painted =
                    cells.contains(Point{cell % grid.width(), cell / grid.width()});
                map.print("{}{}", cell == 0 ? "" : ",", is_painted ? 1 : 0);
            }
            map.print("</data></layer>\n");
        }
    }
    map.print("<objectgroup name=\"Crowd\">\n{}", objects);
}

void save_script(const std::filesystem::path& path, const std::vector<Feature>& features) {
    std::string script;
    for (const Feature& feature : features) {
        if (!feature.script.empty()) script += feature.script + "\n";
    }
    std::filesystem::remove(path);
    if (!script.empty()) fmt::output_file(path.string()).print("{}", script);
}

/// A ledge is a wall, so whoever would start in it is left out.
bool is_on_a_ledge(const Marcher& actor, Rect grid, const std::vector<Feature>& features) {
    const Point cell{actor.foot.x / Crowd::tile, (actor.foot.y - 1) / Crowd::tile};
    return std::ranges::any_of(features, [&](const Feature& feature) {
        return std::ranges::any_of(feature.parts, [&](const Feature::Part& part) {
            return part.type == "ledge" && part.cells.moved(grid.centre()).contains(cell);
        });
    });
}

/// Empty for none.
std::string_view built_in_behavior_of(Crowd::Kind kind) {
    switch (kind) {
        case Crowd::Kind::marchers:
        case Crowd::Kind::solid_marchers: return "march";
        case Crowd::Kind::wanderers: return "wander";
        case Crowd::Kind::chasers: return "chase";
        default: return "";
    }
}

}  // namespace

Crowd::Crowd(Size field, int count, Kind kind_of_thing) : cells(field), kind(kind_of_thing) {
    Random random(1);
    ground = speckled(random, rgba(40, 120, 40), false);
    wall = speckled(random, rgba(90, 90, 110), false);
    sprite = speckled(random, rgba(190, 80, 40), true);
    for (int cell = 0; cell < area(cells); ++cell) is_wall.push_back(random.percent(8) ? 1 : 0);
    const Rect grid = Rect::at({}, cells);
    const Marcher hero{grid.centre() * tile + Point{tile / 2, tile}, Facing::down, false};
    is_wall[offset_in(grid, grid.centre())] = 0;
    std::vector<std::uint8_t> is_taken = is_wall;
    is_taken[offset_in(grid, grid.centre())] = 1;
    const Rect near_view =
        Rect::around(hero.foot, {view.width / 2 + 2 * tile, view.height / 2 + 2 * tile});
    while (std::ssize(actors) < count) {
        const Point cell{random.between(0, cells.width - 1), random.between(0, cells.height - 1)};
        if (is_taken[offset_in(grid, cell)] != 0 ||
            (kind == Kind::resting && near_view.contains(cell * tile)))
            continue;
        if (kind == Kind::solid_marchers) is_taken[offset_in(grid, cell)] = 1;
        actors.push_back({cell * tile + Point{tile / 2, random.between(box.height, tile)},
                          all_facings[random.between(0, 3)]});
    }
    actors.push_back(hero);
}

void Crowd::furnish(int pieces) {
    Random random(2);
    const Rect grid = Rect::at({}, cells);
    std::vector<std::uint8_t> is_taken = is_wall;
    is_taken[offset_in(grid, grid.centre())] = 1;
    while (std::ssize(furniture) < pieces) {
        const Point cell{random.between(0, cells.width - 1), random.between(0, cells.height - 1)};
        if (std::exchange(is_taken[offset_in(grid, cell)], 1) == 0) furniture.push_back(cell);
    }
}

Rect Crowd::seen() const {
    const Point corner = actors.back().foot - Point{view.width / 2, view.height / 2};
    return Rect::at(
        Rect{0, 0, bounds().right - view.width + 1, bounds().bottom - view.height + 1}.nearest_to(
            corner),
        view);
}

std::filesystem::path Crowd::save(const std::filesystem::path& folder,
                                  const std::vector<Feature>& features) const {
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
        require(write_png(folder / name, image->size, image->pixels));
        map.print(R"(<tileset firstgid="{}"><tile id="0"><image source="{}"/>{}</tile></tileset>)",
                  gid, name,
                  image == &wall
                      ? R"(<properties><property name="solid" value="true"/></properties>)"
                      : "");
    }
    map.print("\n<layer name=\"Ground\" width=\"{}\" height=\"{}\"><data encoding=\"csv\">",
              cells.width, cells.height);
    for (std::size_t cell = 0; cell < is_wall.size(); ++cell)
        map.print("{}{}", cell == 0 ? "" : ",", is_wall[cell] + 1);
    map.print("</data></layer>\n");
    print_features(map, Rect::at({}, cells), features);
    save_script(folder / "crowd.lua", features);
    const std::string_view behavior = built_in_behavior_of(kind);
    for (const Marcher& actor : actors) {
        if (is_on_a_ledge(actor, Rect::at({}, cells), features)) continue;
        const char* type = kind == Kind::props ? "prop" : kind == Kind::prowlers ? "enemy" : "npc";
        map.print(R"(<object type="{}" gid="3" x="{}" y="{}">)", actor.marches ? type : "hero",
                  actor.foot.x - tile / 2, actor.foot.y);
        if (!behavior.empty() && actor.marches) {
            map.print(
                R"(<properties><property name="behavior" value="{}"/><property name="facing" value="{}"/>)"
                R"(<property name="solid" value="{}"/></properties>)",
                behavior, name_of(actor.facing), kind == Kind::solid_marchers);
        }
        if (kind == Kind::prowlers && actor.marches) {
            map.print(
                R"(<properties><property name="behavior" value="prowl"/><property name="damage" value="0"/></properties>)");
        }
        map.print("</object>\n");
    }
    constexpr std::array classes{"pot", "block", "chest", "switch", "gate"};
    for (std::size_t piece = 0; piece < furniture.size(); ++piece) {
        map.print("<object type=\"{0}\" x=\"{1}\" y=\"{2}\" width=\"{3}\" height=\"{3}\"/>\n",
                  classes[piece % classes.size()], furniture[piece].x * tile,
                  furniture[piece].y * tile, tile);
    }
    map.print("</objectgroup>\n</map>\n");
    return path;
}

Crowd solid_crowd(int count) {
    const auto side = static_cast<int>(std::sqrt(4.0 * count));
    return {{side, side}, count, Crowd::Kind::solid_marchers};
}

}  // namespace lintel::bench
