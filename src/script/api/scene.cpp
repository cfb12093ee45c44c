// The camera, the screen as a whole, cutscenes and menus.
#include "script/api/api.hpp"

namespace lintel {
namespace {

/// (by): counts a cutscene or a menu in or out.
template <int SceneState::*count>
void count_scene(lua_State* lua, World& world) {
    world.scene.*count += static_cast<int>(luaL_checkinteger(lua, 1));
}

}  // namespace

void open_scene(lua_State* state) {
    // (place, or nothing for the hero) -> the centre of the camera's goal before.
    define(state, "engine.set_focus", [](lua_State* lua, World& world) {
        const auto focus = optional_place_at(lua, 1);
        const Point before = camera_goal(world).centre();
        world.scene.focus = focus;
        return push(lua, before.x, before.y);
    });
    define(state, "camera.corner", [](lua_State* lua, World& world) {
        const Point corner = camera_view(world).corner();
        return push(lua, corner.x, corner.y);
    });
    define(state, "camera.shake", [](lua_State* lua, World& world) {
        world.scene.shake_pixels = integer_at(lua, 2, "the pixels", 0, 256, world.scaled(2));
        world.scene.shake_ticks = integer_at(lua, 1, "the ticks", 0, 1 << 30, 20);
    });
    // (amount, colour) -> the amount before.
    define(state, "engine.set_fade", [](lua_State* lua, World& world) {
        const auto alpha = static_cast<unsigned>(fraction_at(lua, 1));
        const Pixel fade_colour =
            multiplied(colour_at(lua, 2, black), rgba(alpha, alpha, alpha, alpha));
        return push(lua, alpha_of(std::exchange(world.scene.fade_colour, fade_colour)) / 255.0);
    });
    // (amount) -> the amount before.
    define(state, "engine.set_darkness", [](lua_State* lua, World& world) {
        return push(lua, std::exchange(world.scene.darkness, fraction_at(lua, 1)) / 255.0);
    });
    define(state, "screen.show_hud", [](lua_State* lua, World& world) {
        world.scene.shows_hud = lua_toboolean(lua, 1) != 0;
    });
    define(state, "screen.scale", 1.0 * world_of(state).rules().scale.factor.raw / Fixed::one);
    define(state, "screen.width", world_of(state).content().view.width);
    define(state, "screen.height", world_of(state).content().view.height);
    define(state, "engine.count_cutscene", bound<count_scene<&SceneState::cutscenes>>);
    define(state, "engine.count_menu", bound<count_scene<&SceneState::menus>>);
}

}  // namespace lintel
