// Shapes and sprites that scripts draw.
#include "script/api/canvas.hpp"
#include "script/api/looks.hpp"

namespace lintel {
namespace {

constexpr int widest_stroke = 1024;

/// Takes the marks from `first` on into the world, if the options ask for that.
template <typename UsualFoot>
void place_with_foot(lua_State* lua, int options, std::size_t first, UsualFoot usual_foot) {
    if (lua_isnoneornil(lua, options)) return;
    luaL_checkstack(lua, 2, nullptr);
    const int z_index = push_option(lua, options, "z");
    const int foot_index = push_option(lua, options, "foot");
    if (lua_isnil(lua, z_index) && lua_isnil(lua, foot_index)) return lua_pop(lua, 2);
    std::vector<Mark>& canvas = world_of(lua).scene.canvas;
    const int z = integer_at(lua, z_index, "z", lowest_z, highest_z, 0);
    const int foot =
        integer_at(lua, foot_index, "foot", -farthest_pixel, farthest_pixel, usual_foot());
    for (Mark& mark : std::span(canvas).subspan(first)) {
        mark.is_in_world = true;
        mark.z = static_cast<std::int8_t>(z);
        mark.foot = foot;
    }
    lua_pop(lua, 2);
}

/// `size` is about what it covers.
void draw_shape(lua_State* lua, const Mark& mark, Size size, int options) {
    std::vector<Mark>& canvas = canvas_for(lua, 1, size);
    canvas.push_back(mark);
    place_marks(lua, options, canvas.size() - 1);
}

/// Draws a picture as the options say. `foot` is its foot if they give only `z`.
void draw_picture(lua_State* lua, PictureId picture, Point anchor, int foot) {
    constexpr int options = 4;
    Mark mark{Rect::pixel(anchor), white, picture};
    if (!lua_isnil(lua, options)) {
        mark.colour = colour_at(lua, push_option(lua, options, "color"), white);
        mark.flash = colour_at(lua, push_option(lua, options, "flash"), 0);
        mark.transform = {degrees_at(lua, push_option(lua, options, "rotation"), "rotation"),
                          scale_at(lua, push_option(lua, options, "scale")),
                          lua_toboolean(lua, push_option(lua, options, "flip")) != 0};
    }
    if (picture == PictureId::none) return;
    Size size = world_of(lua).content().atlas[picture].ink.size();
    if (mark.transform != Transform{}) {
        const int side =
            (size.width + size.height) * ceil_div(mark.transform.scale, Transform::one);
        size = {side, side};
    }
    std::vector<Mark>& canvas = canvas_for(lua, 1, size);
    canvas.push_back(mark);
    place_with_foot(lua, options, canvas.size() - 1, [&] { return foot; });
}

/// (x, y, width, height, colour, options)
void draw_rectangle(lua_State* lua, World&) {
    check_options(lua, 6, {"z", "foot"});
    const Mark mark{rect_at(lua), colour_at(lua, 5, white)};
    draw_shape(lua, mark, mark.area.size(), 6);
}

/// (x1, y1, x2, y2, colour, options)
void draw_line(lua_State* lua, World&) {
    lua_settop(lua, 6);
    check_options(lua, 6, {"width", "z", "foot"});
    const Point from = pixel_at(lua, 1);
    const Point to = pixel_at(lua, 3);
    const Pixel colour = colour_at(lua, 5, white);
    const int width = integer_at(lua, push_option(lua, 6, "width"), "width", 1, widest_stroke, 1);
    const Mark mark = Mark::line(from, to, colour, width);
    const Size size = mark.bounds_of_shape().size();
    // Each row costs as much as several pixels.
    constexpr int least_row = 16;
    const auto row = std::min<std::int64_t>(
        std::int64_t{width} * (1 + size.width / (std::abs(to.y - from.y) + 1)), size.width);
    draw_shape(lua, mark, {least_row + static_cast<int>(row), size.height}, 6);
}

/// (x, y, radius, colour, options)
void draw_circle(lua_State* lua, World&) {
    lua_settop(lua, 5);
    check_options(lua, 5, {"width", "z", "foot"});
    const Point centre = pixel_at(lua, 1);
    const int radius = integer_at(lua, 3, "the radius", -farthest_mark, farthest_mark);
    const Pixel colour = colour_at(lua, 4, white);
    const int width = integer_at(lua, push_option(lua, 5, "width"), "width", 1, widest_stroke, 0);
    if (radius < 0) return;
    const Mark mark{.area = Rect::pixel(centre).grown(radius),
                    .colour = colour,
                    .shape = Shape::circle,
                    .stroke = static_cast<std::uint16_t>(width)};
    draw_shape(lua, mark, mark.area.size(), 5);
}

/// (sprite, x, y, options)
void draw_sprite(lua_State* lua, const World& world) {
    lua_settop(lua, 4);
    check_options(lua, 4,
                  {"animation", "facing", "ticks", "color", "flash", "scale", "rotation", "flip",
                   "z", "foot"});
    const Sprite& sprite = world.content().sprite(sprite_at(lua, 1));
    const int facing_index = push_option(lua, 4, "facing");
    const Facing facing =
        lua_isnil(lua, facing_index) ? Facing::down : facing_at(lua, facing_index);
    const int name = push_option(lua, 4, "animation");
    const ClipId clip =
        lua_isnil(lua, name)
            ? sprite.clip(Pose::idle, facing)
            : sprite.animations[animation_at(lua, name, sprite)].second[static_cast<int>(facing)];
    const int ticks = integer_at(lua, push_option(lua, 4, "ticks"), "the ticks", 0,
                                 std::numeric_limits<int>::max(), static_cast<int>(world.tick));
    const Point foot = pixel_at(lua, 2);
    draw_picture(lua, world.content().atlas.picture_at(clip, ticks), foot, foot.y);
}

/// (item, x, y, options)
void draw_item(lua_State* lua, const World& world) {
    lua_settop(lua, 4);
    check_options(lua, 4, {"color", "flash", "scale", "rotation", "flip", "z", "foot"});
    const Content& content = world.content();
    const Sprite& sprite = content.sprite(content.item(item_at(lua, 1)).sprite);
    const PictureId picture = content.atlas[sprite.clip(Pose::idle, Facing::down)].first_picture;
    const Rect bounds = content.atlas[picture].bounds;
    // It stays centred at any scale, and either way round.
    const std::int64_t scale = scale_at(lua, push_option(lua, 4, "scale"));
    const auto scaled = [&](int length) {
        return static_cast<int>(length * scale / Transform::one);
    };
    const int side = lua_toboolean(lua, push_option(lua, 4, "flip")) != 0 ? -1 : 1;
    const Point anchor =
        pixel_at(lua, 2) - Point{side * scaled(bounds.centre().x), scaled(bounds.centre().y)};
    draw_picture(lua, picture, anchor, anchor.y + scaled(bounds.bottom));
}

/// Pushes the elements from `first` on as a block of memory, and takes them out of the list.
template <typename List>
void move_end_to_lua(lua_State* lua, List& list, std::size_t first) {
    const std::span end = std::span(list).subspan(first);
    std::uninitialized_copy(
        end.begin(), end.end(),
        static_cast<typename List::value_type*>(lua_newuserdatauv(lua, end.size_bytes(), 0)));
    list.resize(first);
}

int draw_captured(lua_State* lua) {
    const std::span marks(static_cast<const Mark*>(lua_touserdata(lua, lua_upvalueindex(1))),
                          lua_rawlen(lua, lua_upvalueindex(1)) / sizeof(Mark));
    charge(lua, lua_tointeger(lua, lua_upvalueindex(2)));
    std::vector<Mark>& canvas = canvas_for(lua, std::ssize(marks), {});
    canvas.insert(canvas.end(), marks.begin(), marks.end());
    std::u32string& words = world_of(lua).scene.words;
    if (words.size() <= most_words)
        words.append(static_cast<const char32_t*>(lua_touserdata(lua, lua_upvalueindex(3))),
                     lua_rawlen(lua, lua_upvalueindex(3)) / sizeof(char32_t));
    return 0;
}

}  // namespace

std::int64_t cost_of_drawing(const World& world, Size size) {
    const Size view = world.content().view;
    return 1 + area({std::min(size.width, view.width), std::min(size.height, view.height)}) / 4;
}

std::vector<Mark>& canvas_for(lua_State* lua, std::int64_t marks, Size size) {
    constexpr std::int64_t max_marks = 100'000;
    World& world = world_of(lua);
    charge(lua, marks * cost_of_drawing(world, size));
    if (std::ssize(world.scene.canvas) + marks > max_marks)
        raise(lua, "over {} things are drawn in one tick; call wait() in a loop that draws",
              max_marks);
    return world.scene.canvas;
}

Point pixel_at(lua_State* lua, int index) {
    return {integer_at(lua, index, "x", -farthest_pixel, farthest_pixel),
            integer_at(lua, index + 1, "y", -farthest_pixel, farthest_pixel)};
}

Rect rect_at(lua_State* lua) {
    return Rect::at(pixel_at(lua, 1),
                    {std::max(integer_at(lua, 3, "the width", -farthest_mark, farthest_mark), 0),
                     std::max(integer_at(lua, 4, "the height", -farthest_mark, farthest_mark), 0)});
}

void place_marks(lua_State* lua, int options, std::size_t first) {
    const World& world = world_of(lua);
    place_with_foot(lua, options, first, [&] {
        Rect all;
        for (const Mark& mark : std::span(world.scene.canvas).subspan(first))
            all = all.united(
                mark.picture == PictureId::none
                    ? mark.bounds_of_shape()
                    : world.content().atlas[mark.picture].bounds.moved(mark.area.corner()));
        return all.bottom;
    });
}

void open_drawing(lua_State* state) {
    define(state, "draw.rect", bound<draw_rectangle>);
    define(state, "draw.line", bound<draw_line>);
    define(state, "draw.circle", bound<draw_circle>);
    define(state, "draw.sprite", bound<draw_sprite>);
    define(state, "draw.item", bound<draw_item>);
    define(state, "draw.capture", [](lua_State* lua, World& world) {
        luaL_checktype(lua, 1, LUA_TFUNCTION);
        std::vector<Mark>& canvas = world.scene.canvas;
        const std::size_t first = canvas.size();
        const std::size_t first_word = world.scene.words.size();
        const std::int64_t spent = host_of(lua).budget.spent();
        lua_settop(lua, 1);
        lua_call(lua, 0, 0);
        move_end_to_lua(lua, canvas, first);
        // Its pixels cost as much each time.
        lua_pushinteger(lua, host_of(lua).budget.spent() - spent);
        move_end_to_lua(lua, world.scene.words, first_word);
        lua_pushcclosure(lua, draw_captured, 3);
        return 1;
    });
    // (count) -> how much is drawn. With a count, what was drawn after so much goes beneath it.
    define(state, "engine.send_to_back", [](lua_State* lua, World& world) {
        std::vector<Mark>& canvas = world.scene.canvas;
        const auto size = static_cast<int>(canvas.size());
        std::rotate(canvas.begin(), canvas.begin() + integer_at(lua, 1, "the count", 0, size, 0),
                    canvas.end());
        return push(lua, size);
    });
}

}  // namespace lintel
