#include "render/scene/inspector.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

constexpr Pixel wall_colour = premultiplied(rgba(255, 32, 64, 96));
constexpr Pixel stairs_colour = premultiplied(rgba(32, 160, 255, 144));
constexpr Pixel ledge_colour = premultiplied(rgba(255, 192, 32, 144));
constexpr Pixel door_colour = premultiplied(rgba(64, 255, 128, 144));
constexpr Pixel hit_colour = premultiplied(rgba(255, 96, 255, 144));
constexpr Pixel hurt_colour = premultiplied(rgba(255, 64, 64, 112));
constexpr Pixel hero_colour = rgba(96, 255, 96);
constexpr Pixel actor_colour = rgba(64, 224, 255);
constexpr Pixel scenery_colour = premultiplied(rgba(255, 255, 255, 176));
constexpr Pixel foot_colour = rgba(255, 224, 32);

void add_walls(const WallMask& walls, Rect view, std::vector<Mark>& marks) {
    const Rect shown = view.clipped(walls.bounds());
    std::vector<Rect> open;
    for (int y = shown.top; y < shown.bottom; ++y) {
        walls.open_spans({shown.left, y, shown.right, y + 1}, 1, open);
        open.push_back({shown.right, y, shown.right, y + 1});
        int x = shown.left;
        for (const Rect span : open) {
            marks.push_back({Rect{x, y, span.left, y + 1}.moved(-view.corner()), wall_colour});
            x = span.right;
        }
    }
}

void add_box(Rect box, Pixel colour, std::vector<Mark>& marks) {
    if (box.empty()) return;
    marks.push_back({{box.left, box.top, box.right, box.top + 1}, colour});
    marks.push_back({{box.left, box.top + 1, box.left + 1, box.bottom}, colour});
    marks.push_back({{box.right - 1, box.top + 1, box.right, box.bottom}, colour});
    marks.push_back({{box.left - 1, box.bottom - 1, box.right + 1, box.bottom}, foot_colour});
}

void add_hit_boxes(const World& world, const Upright& thing, Rect view, std::vector<Mark>& marks) {
    const Sprite& sprite = world.content().sprite(world.actors[thing.index].sprite);
    for (const Rect box : sprite.hit_boxes(thing.picture))
        marks.push_back({box.moved(thing.anchor - view.corner()), hit_colour});
    const auto hurt_boxes = sprite.hurt_boxes(thing.picture).value_or(std::span<const Rect>{});
    for (const Rect box : hurt_boxes)
        marks.push_back({box.moved(thing.anchor - view.corner()), hurt_colour});
    const Actor& actor = world.actors.peek(thing.index);
    if (actor.kind != ActorKind::hero || sprite.has_own_weapon) return;
    if (const auto blade = blade_of(world, world.player_of(actor)))
        marks.push_back({blade->area.moved(actor.body().centre() - view.corner()), hit_colour});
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

/// Writes on a dark plate, in a 3x5 font of digits, "-" and small letters. Any other is a blank.
void add_tiny_text(std::string_view text, Point corner, int unit, std::vector<Mark>& marks) {
    const int width = static_cast<int>(text.size()) * pitch + 1;
    const auto add = [&](Rect dots, Pixel colour) {
        marks.push_back({pixels_of(dots, {unit, unit}).moved(corner), colour});
    };
    add({0, 0, width, height + 2}, plate_colour);
    Point pen{1, 1};
    for (const char letter : text) {
        const std::size_t glyph = letters.find(letter);
        for (int y = 0; y < height && glyph != std::string_view::npos; ++y) {
            const std::string_view row = glyph_rows[glyph / glyphs_per_line * height + y];
            for (int x = 0; x < pitch; ++x) {
                if (row[glyph % glyphs_per_line * pitch + x] != '#') continue;
                add(Rect::pixel(pen + Point{x, y}), letter >= 'a' ? letter_colour : white);
            }
        }
        pen.x += pitch;
    }
}

}  // namespace

void add_overlay(const World& world, std::span<const Upright> sorted, Rect view, DrawList& list) {
    std::vector<Mark>& marks = list.marks;
    add_walls(world.map().floors[world.hero().z], view, marks);
    const auto add_zones = [&](const auto& zones, Pixel colour) {
        for (const auto& zone : zones.all()) {
            if (zone.area.overlaps(view))
                marks.push_back({zone.area.moved(-view.corner()), colour});
        }
    };
    add_zones(world.map().stairs, stairs_colour);
    add_zones(world.map().ledges, ledge_colour);
    add_zones(world.map().doors, door_colour);
    add_zones(world.map().shafts, door_colour);
    for (const Upright& thing : sorted) {
        if (!thing.is_object()) continue;
        const bool is_actor = thing.source == Source::actor;
        const bool is_hero = is_actor && world.actors.peek(thing.index).kind == ActorKind::hero;
        const Pixel colour = is_hero ? hero_colour : actor_colour;
        add_box(box_of(world, thing).moved(-view.corner()), is_actor ? colour : scenery_colour,
                marks);
        if (is_actor) add_hit_boxes(world, thing, view, marks);
    }

    const int unit = world.rules().scale.whole();
    int place = 0;
    for (const Upright& thing : sorted) {
        if (!name_of(world, thing)) continue;
        Rect box = box_of(world, thing);
        if (box.empty()) box = world.content().atlas[thing.picture].bounds.moved(thing.anchor);
        const std::string text = fmt::format("{} z{}", ++place, int{thing.z});
        const Point corner{box.centre().x - static_cast<int>(text.size()) * pitch * unit / 2,
                           box.bottom + 1};
        add_tiny_text(text, corner - view.corner(), unit, marks);
    }
    const Actor& hero = world.hero();
    std::string position = fmt::format("x{} y{} z{}", hero.foot().x, hero.foot().y, hero.z);
    if (const auto terrain = world.map().terrain.at(hero.z, hero.sole()); !terrain.empty())
        position += fmt::format(" {}", terrain);
    add_tiny_text(position, {1, 1}, unit, marks);
}

}  // namespace lintel
