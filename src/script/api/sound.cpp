#include "script/api/api.hpp"

namespace lintel {
namespace {

SoundId sound_at(lua_State* lua, int index) {
    const auto& names = world_of(lua).content().sound_names;
    const std::string name = lower(text_at(lua, index, "the sound"));
    const auto found = names.find(name);
    if (found == names.end())
        raise_unknown(lua, "sound", name, keys_in(names),
                      "put a WAV or Ogg file of that name in the game's sounds or music folder");
    return found->second;
}

}  // namespace

void open_sound(lua_State* state) {
    define(state, "sound.play", [](lua_State* lua, World& world) {
        constexpr std::size_t max_in_a_tick = 64;
        const SoundEvent sound_event{
            sound_at(lua, 1), lua_isnoneornil(lua, 2) ? 100 : fraction_at(lua, 2) * 100 / 255};
        if (world.outbox.sounds.size() < max_in_a_tick) world.outbox.sounds.push_back(sound_event);
    });
    define(state, "sound.music", [](lua_State* lua, World& world) {
        const SoundId music = lua_isnoneornil(lua, 1) ? SoundId::none : sound_at(lua, 1);
        world.scene.music_fade =
            integer_at(lua, 2, "the ticks", 0, 60 * ticks_per_second, SceneState{}.music_fade);
        const SoundId before = std::exchange(world.progress.music, music);
        return before == SoundId::none ? 0 : push(lua, world.content().sound(before).name);
    });
}

}  // namespace lintel
