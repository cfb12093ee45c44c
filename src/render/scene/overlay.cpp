#include <fmt/core.h>
#include <array>
#include "render/scene/inspector.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

constexpr Pixel wall_colour = premultiplied(rgba(255, 32, 64, 96));
constexpr Pixel stairs_colour = premultiplied(rgba(32, 160, 255, 144));
constexpr Pixel ledge_colour = premultiplied(rgba(255, 192, 32, 144));
constexpr Pixel door_colour = premultiplied(rgba(64, 255, 128, 144));
constexpr Pixel hit_colour = premultiplied(rgba(255, 96, 255, 144));
constexpr Pixel hero_colour = rgba(96, 255, 96);
constexpr Pixel actor_colour = rgba(64, 224, 255);
constexpr Pixel scenery_colour = premultiplied(rgba(255, 255, 255, 176));
constexpr Pixel foot_colour = rgba(255, 224, 32);

void add_walls(const WallMask& walls, Rect view, DrawList& list) {
    const Rect shown = view.clipped(walls.bounds());
    std::vector<Rect> open;
    for (int y = shown.top; y < shown.bottom; ++y) {
        walls.open_spans({shown.left, y, shown.right, y + 1}, 1, open);
        open.push_back({shown.right, y, shown.right, y + 1});
        int x = shown.left;
        for (const Rect span : open) {
            list.fills.push_back({Rect{x, y, span.left, y + 1}.moved(-view.corner()), wall_colour});
            x = span.right;
        }
    }
}

void add_box(Rect box, Pixel colour, DrawList& list) {
    if (box.empty()) return;
    list.fills.push_back({{box.left, box.top, box.right, box.top + 1}, colour});
    list.fills.push_back({{box.left, box.top + 1, box.left + 1, box.bottom}, colour});
    list.fills.push_back({{box.right - 1, box.top + 1, box.right, box.bottom}, colour});
    list.fills.push_back({{box.left - 1, box.bottom - 1, box.right + 1, box.bottom}, foot_colour});
}

void add_hit_boxes(const World& world, const Upright& thing, Rect view, DrawList& list) {
    const Sprite& sprite = world.content().sprite(world.actors[thing.index].sprite);
    for (const Rect box : sprite.hit_boxes(thing.picture)) {
        list.fills.push_back({box.moved(thing.anchor - view.corner()), hit_colour});
    }
    const auto blade = blade_of(world, world.player());
    if (blade && thing.index == world.actors.hero_index(0) && !sprite.has_own_weapon)
        list.fills.push_back(
            {blade->area.moved(world.hero().body().centre() - view.corner()), hit_colour});
}

std::string hero_position_text(const World& world) {
    const Actor& hero = world.hero();
    const std::string_view terrain = world.map().terrain.at(hero.z, hero.sole());
    return fmt::format("x{} y{} z{}{}{}", hero.foot().x, hero.foot().y, hero.z,
                       terrain.empty() ? "" : " ", terrain);
}

Pixel colour_of(const World& world, const Upright& thing) {
    if (thing.source == Source::scenery) return scenery_colour;
    return thing.index == world.actors.hero_index(0) ? hero_colour : actor_colour;
}

constexpr int pitch = 4;
constexpr int height = 5;
constexpr std::string_view letters = "0123456789-abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t glyphs_per_line = 19;
constexpr std::array<std::string_view, 10> glyph_rows{
    "### .#. ### ### #.# ### ### ### ### ### ... .#. ##. .## ##. ### ### .## #.# ",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... #.# #.# #.. #.# #.. #.. #.. #.# ",
    "#.# .#. ### .## ### ### ### .#. ### ### ### ### ##. #.. #.# ##. ##. #.# ### ",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... #.# #.# #.. #.# #.. #.. #.# #.# ",
    "### ### ### ### ..# ### ### .#. ### ### ... #.# ##. .## ##. ### #.. .## #.# ",

    "### ..# #.# #.. #.# ##. .#. ##. .#. ##. .## ### #.# #.# #.# #.# #.# ### ",
    ".#. ..# #.# #.. ### #.# #.# #.# #.# #.# #.. .#. #.# #.# #.# #.# #.# ..# ",
    ".#. ..# ##. #.. ### #.# #.# ##. #.# ##. .#. .#. #.# #.# ### .#. .#. .#. ",
    ".#. #.# #.# #.. #.# #.# #.# #.. ##. #.# ..# .#. #.# #.# ### #.# .#. #.. ",
    "### .#. #.# ### #.# #.# .#. #.. .## #.# ##. .#. ### .#. #.# #.# .#. ### ",
};
// At this size, only colour tells a z from a 2.
constexpr Pixel letter_colour = rgba(255, 160, 48);
constexpr Pixel plate_colour = rgba(0, 0, 0, 176);

void add_glyph(std::size_t glyph, Point corner, Pixel colour, DrawList& list) {
    for (int y = 0; y < height; ++y) {
        const std::string_view row = glyph_rows[glyph / glyphs_per_line * height + y];
        for (int x = 0; x < pitch; ++x) {
            if (row[glyph % glyphs_per_line * pitch + x] != '#') continue;
            list.fills.push_back({Rect::at(corner + Point{x, y}, {1, 1}), colour});
        }
    }
}

}  // namespace

void add_overlay(const World& world, std::span<const Upright> sorted, Rect view, DrawList& list) {
    add_walls(world.map().floors[world.hero().z], view, list);
    const auto add_zones = [&](const auto& zones, Pixel colour) {
        for (const auto& zone : zones.all()) {
            if (zone.area.overlaps(view))
                list.fills.push_back({zone.area.moved(-view.corner()), colour});
        }
    };
    add_zones(world.map().stairs, stairs_colour);
    add_zones(world.map().ledges, ledge_colour);
    add_zones(world.map().doors, door_colour);
    for (const Upright& thing : sorted) {
        if (!thing.is_object()) continue;
        add_box(box_of(world, thing).moved(-view.corner()), colour_of(world, thing), list);
        if (thing.source == Source::actor) add_hit_boxes(world, thing, view, list);
    }

    int place = 0;
    for (const Upright& thing : sorted) {
        if (!name_of(world, thing)) continue;
        Rect box = box_of(world, thing);
        if (box.empty()) box = world.content().atlas[thing.picture].bounds.moved(thing.anchor);
        const std::string text = fmt::format("{} z{}", ++place, int{thing.z});
        const Point corner{box.centre().x - tiny_text_size(text).width / 2, box.bottom + 1};
        add_tiny_text(text, corner - view.corner(), list);
    }
    add_tiny_text(hero_position_text(world), {1, 1}, list);
}

Size tiny_text_size(std::string_view text) {
    return {static_cast<int>(text.size()) * pitch + 1, height + 2};
}

void add_tiny_text(std::string_view text, Point corner, DrawList& list) {
    list.fills.push_back({Rect::at(corner, tiny_text_size(text)), plate_colour});
    Point pen = corner + Point{1, 1};
    for (const char letter : text) {
        const Pixel colour = letter >= 'a' ? letter_colour : white;
        const std::size_t glyph = letters.find(letter);
        if (glyph != std::string_view::npos) add_glyph(glyph, pen, colour, list);
        pen.x += pitch;
    }
}

}  // namespace lintel
