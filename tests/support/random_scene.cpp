#include "support/random_scene.hpp"

#include <fmt/format.h>

#include "core/direction.hpp"

namespace lintel::test {
namespace {

constexpr Size cell_size{16, 16};
constexpr Rect map_pixels = pixels_of(Rect::at({}, RandomScene::cells), cell_size);

/// Some of the map's cells, each with one of `gids` under random flips.
std::vector<Cell> scatter(Random& random, int percent, const std::vector<Gid>& gids) {
    std::vector<Cell> cells;
    for (int y = 0; y < RandomScene::cells.height; ++y) {
        for (int x = 0; x < RandomScene::cells.width; ++x) {
            if (!random.percent(percent)) continue;
            const Gid gid = gids[random.between(0, static_cast<int>(gids.size()) - 1)];
            cells.push_back({x, y, gid | static_cast<Gid>(random.between(0, 7)) << 29U});
        }
    }
    return cells;
}

Point anywhere(Random& random) {
    return {random.between(-30, map_pixels.right + 30),
            random.between(-30, map_pixels.bottom + 30)};
}

std::string random_actors(Random& random, Gid giant) {
    constexpr std::array<const char*, 3> behaviors{"stand", "march", "wander"};
    std::string xml = point("hero", "", 112, 88);
    for (int index = 0; index < 30; ++index) {
        const Point at{24 + index % 6 * 35, 20 + index / 6 * 35};
        if (random.percent(30)) continue;
        const Props props{{"behavior", behaviors.at(random.between(0, 2))},
                          {"facing", std::string(facing_names.at(random.between(0, 3)))},
                          {"solid", random.percent(70) ? "true" : "false"},
                          {"z", random.percent(25) ? "1" : "0"}};
        const std::string name = fmt::format("actor{}", index);
        xml += random.percent(15) ? tile_object(giant, name, at.x - 20, at.y, "npc", props)
                                  : point("npc", name, at.x, at.y, props);
    }
    return xml;
}

}  // namespace

RandomScene::RandomScene(Random& random) {
    const Gid opaque = scene.tile(random_image(random, cell_size, {255}));
    const Gid masked = scene.tile(random_image(random, cell_size, {0, 255}));
    const Gid blended = scene.tile(random_image(random, cell_size, {0, 90, 255}));
    const Gid tall = scene.tile(random_image(random, {40, 56}, {0, 255}));
    const Gid shifted = scene.sheet(
        random_image(random, {48, 24}, {0, 128, 255}), {24, 24},
        R"(<tileoffset x="-9" y="13"/><tile id="0"><animation>)"
        R"(<frame tileid="0" duration="90"/><frame tileid="1" duration="50"/></animation></tile>)");
    const Gid arch = scene.tile(
        random_image(random, {32, 48}, {0, 255}),
        shapes(box("", {0, 40, 6, 48}) + box("part", {0, 0, 32, 20}, "top", {{"z", "1"}})));

    scene.layer("Ground", scatter(random, 95, {opaque}));
    scene.layer("Details", scatter(random, 20, {opaque, masked, blended, tall, shifted}));
    const Point offset = anywhere(random);
    scene.layer("Moss", scatter(random, 10, {opaque, tall, shifted}), {{"sort", "floor"}},
                fmt::format(R"(offsetx="{}" offsety="{}")", offset.x % 20, offset.y % 20));
    scene.layer("Fringe", scatter(random, 8, {masked, tall, shifted, shifted + 1}));
    scene.layer("Roof", scatter(random, 5, {opaque, blended, tall}));

    const std::vector<Cell> solid = scatter(random, 8, {opaque});
    scene.layer("Collision", solid);
    for (const Cell& cell : solid)
        walls[0].push_back(pixels_of(Rect::at({cell.x, cell.y}, {1, 1}), cell_size));

    std::vector<Cell> deck;
    deck.reserve(cells.width * 4);
    for (int index = 0; index < cells.width * 4; ++index)
        deck.push_back({index % cells.width, index / cells.width, masked});
    scene.layer("Deck", deck, {{"z", "1"}});
    walls[1].push_back({0, 64, map_pixels.right, map_pixels.bottom});

    std::string things;
    for (int index = 0; index < 24; ++index) {
        const Point at = anywhere(random);
        const std::string name = fmt::format("prop{}", index);
        const int z = random.between(0, 1);
        if (index % 4 == 0) {
            walls.at(z).push_back(Rect::at(at, {random.between(1, 20), random.between(1, 20)}));
            things += box("solid", walls.at(z).back(), name, {{"z", std::to_string(z)}});
        } else if (index % 4 == 1) {
            walls[0].push_back({at.x, at.y - 8, at.x + 6, at.y});
            things += tile_object(arch, name, at.x, at.y);
        } else {
            // Feet on a few rows make ties common.
            things += tile_object(
                random.percent(50) ? tall : shifted, name, at.x, at.y - at.y % 20, "",
                {{"z", std::to_string(z)}, {"footprint", random.percent(20) ? "none" : ""}});
        }
        if (index == 12) things += random_actors(random, tall);
    }
    scene.objects(things);
}

Keys RandomPlayer::next() {
    if (random_->percent(10)) {
        for (const Key key : {Key::left, Key::right, Key::up, Key::down}) {
            // The losing keys come oftener, so that the hero does not drift up and left.
            held_.set(key, random_->percent(key == Key::left || key == Key::up ? 30 : 45));
        }
    }
    return held_;
}

}  // namespace lintel::test
