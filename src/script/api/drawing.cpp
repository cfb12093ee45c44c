// Rectangles and sprites that scripts draw.
#include "script/api/canvas.hpp"

namespace lintel {
namespace {

void draw_picture(lua_State* lua, PictureId picture, Point anchor, Pixel colour) {
    if (picture == PictureId::none) return;
    canvas_for(lua, 1, world_of(lua).content().atlas[picture].ink.size())
        .push_back({Rect::pixel(anchor), colour, picture});
}

int draw_captured(lua_State* lua) {
    const std::span marks(static_cast<const Mark*>(lua_touserdata(lua, lua_upvalueindex(1))),
                          lua_rawlen(lua, lua_upvalueindex(1)) / sizeof(Mark));
    charge(lua, lua_tointeger(lua, lua_upvalueindex(2)));
    std::vector<Mark>& canvas = canvas_for(lua, std::ssize(marks), {});
    canvas.insert(canvas.end(), marks.begin(), marks.end());
    return 0;
}

}  // namespace

std::vector<Mark>& canvas_for(lua_State* lua, std::int64_t marks, Size size) {
    constexpr std::int64_t max_marks = 100'000;
    World& world = world_of(lua);
    const Size view = world.content().view;
    const Size shown{std::min(size.width, view.width), std::min(size.height, view.height)};
    charge(lua, marks * (1 + area(shown) / 4));
    if (std::ssize(world.scene.canvas) + marks > max_marks)
        raise(lua, "over {} things are drawn in one tick; call wait() in a loop that draws",
              max_marks);
    return world.scene.canvas;
}

Point pixel_at(lua_State* lua, int index) {
    return {integer_at(lua, index, "x", -farthest_mark, farthest_mark),
            integer_at(lua, index + 1, "y", -farthest_mark, farthest_mark)};
}

Rect rect_at(lua_State* lua) {
    return Rect::at(pixel_at(lua, 1),
                    {std::max(integer_at(lua, 3, "the width", -farthest_mark, farthest_mark), 0),
                     std::max(integer_at(lua, 4, "the height", -farthest_mark, farthest_mark), 0)});
}

void place_marks(lua_State*, int, std::size_t) {}

void open_drawing(lua_State* state) {
    define(state, "draw.rect", [](lua_State* lua, World&) {
        const Mark mark{rect_at(lua), colour_at(lua, 5, white)};
        canvas_for(lua, 1, mark.area.size()).push_back(mark);
    });
    define(state, "draw.sprite", [](lua_State* lua, const World& world) {
        lua_settop(lua, 4);
        const Sprite& sprite = world.content().sprite(sprite_at(lua, 1));
        const int facing_index = push_option(lua, 4, "facing");
        const Facing facing =
            lua_isnil(lua, facing_index) ? Facing::down : facing_at(lua, facing_index);
        const int name = push_option(lua, 4, "animation");
        const ClipId clip = lua_isnil(lua, name)
                                ? sprite.clip(Pose::idle, facing)
                                : sprite.animations[animation_at(lua, name, sprite)]
                                      .second[static_cast<int>(facing)];
        const int ticks = integer_at(lua, push_option(lua, 4, "ticks"), "the ticks", 0,
                                     std::numeric_limits<int>::max(), static_cast<int>(world.tick));
        draw_picture(lua, world.content().atlas.picture_at(clip, ticks), pixel_at(lua, 2),
                     colour_at(lua, push_option(lua, 4, "color"), white));
    });
    define(state, "draw.item", [](lua_State* lua, World& world) {
        const Content& content = world.content();
        const Sprite& sprite = content.sprite(content.item(item_at(lua, 1)).sprite);
        const PictureId picture =
            content.atlas[sprite.clip(Pose::idle, Facing::down)].first_picture;
        draw_picture(lua, picture, pixel_at(lua, 2) - content.atlas[picture].bounds.centre(),
                     white);
    });
    define(state, "draw.capture", [](lua_State* lua, World& world) {
        luaL_checktype(lua, 1, LUA_TFUNCTION);
        std::vector<Mark>& canvas = world.scene.canvas;
        const std::size_t first = canvas.size();
        const std::int64_t spent = host_of(lua).budget.spent();
        lua_settop(lua, 1);
        lua_call(lua, 0, 0);
        void* copy = lua_newuserdatauv(lua, (canvas.size() - first) * sizeof(Mark), 0);
        std::uninitialized_copy(canvas.begin() + static_cast<std::ptrdiff_t>(first), canvas.end(),
                                static_cast<Mark*>(copy));
        canvas.resize(first);
        // Its pixels cost as much each time.
        lua_pushinteger(lua, host_of(lua).budget.spent() - spent);
        lua_pushcclosure(lua, draw_captured, 2);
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
