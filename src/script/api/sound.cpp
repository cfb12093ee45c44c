#include "script/api/sound.hpp"

#include <cmath>

namespace lintel {
namespace {

/// Pans a sound toward where it is heard from, and fades it to nothing one view's width away.
void place_sound(SoundEvent& event, Point place, Rect view) {
    constexpr int pan_at_edge = 60;
    constexpr int widest_pan = 90;
    event.pan = std::clamp((place.x - view.centre().x) * 2 * pan_at_edge / view.width(),
                           -widest_pan, widest_pan);
    const Point beyond = place - view.nearest_to(place);
    const auto [shorter, longer] = std::minmax({std::abs(beyond.x), std::abs(beyond.y)});
    const int distance = longer + shorter * 3 / 8;  // Within 7% of the true one.
    event.percent = event.percent * std::max(view.width() - distance, 0) / view.width();
}

/// (name, volume or options)
void play_sound(lua_State* lua, World& world) {
    constexpr std::size_t max_in_a_tick = 64;
    lua_settop(lua, 2);
    SoundEvent event{sound_at(lua, 1)};
    const bool has_options = lua_istable(lua, 2);
    if (has_options) check_options(lua, 2, {"volume", "pitch", "at"});
    const int volume = has_options ? push_option(lua, 2, "volume") : 2;
    if (!lua_isnil(lua, volume)) event.percent = fraction_at(lua, volume, "the volume") * 100 / 255;
    if (has_options) {
        event.pitch = pitch_at(lua, push_option(lua, 2, "pitch"));
        const int at = push_option(lua, 2, "at");
        if (!lua_isnil(lua, at) && !lua_istable(lua, at))
            raise(lua, "`at` is a {}; make it a thing, a marker, or a table with x and y",
                  luaL_typename(lua, at));
        if (const auto place = optional_place_at(lua, at))
            place_sound(event, *place, camera_view(world));
    }
    if (event.percent > 0 && world.outbox.sounds.size() < max_in_a_tick)
        world.outbox.sounds.push_back(event);
}

}  // namespace

SoundId sound_at(lua_State* lua, int index) {
    const auto& names = world_of(lua).content().sound_names;
    const std::string name = lower(text_at(lua, index, "the sound"));
    const auto found = names.find(name);
    if (found == names.end())
        raise_unknown(lua, "sound", name, keys_in(names),
                      "put a sound file of that name in the game's sounds or music folder");
    return found->second;
}

int pitch_at(lua_State* lua, int index) {
    if (lua_isnoneornil(lua, index)) return natural_pitch;
    const double pitch = number_at(lua, index, "the pitch", 1.0 * lowest_pitch / natural_pitch,
                                   1.0 * highest_pitch / natural_pitch);
    return static_cast<int>(std::lround(pitch * natural_pitch));
}

void open_sound(lua_State* state) {
    define(state, "sound.play", bound<play_sound>);
    define(state, "sound.music", [](lua_State* lua, World& world) {
        const SoundId music = lua_isnoneornil(lua, 1) ? SoundId::none : sound_at(lua, 1);
        world.scene.music_fade =
            integer_at(lua, 2, "the ticks", 0, 60 * ticks_per_second, SceneState{}.music_fade);
        const SoundId before = std::exchange(world.progress.music, music);
        return before == SoundId::none ? 0 : push(lua, world.content().sound(before).name);
    });
}

}  // namespace lintel
