#include <cmath>
#include "script/api/api.hpp"
#include "script/api/arguments.hpp"
#include "sim/dialogue.hpp"
#include "sim/maps/rooms.hpp"

namespace lintel {
namespace {

constexpr int longest_wait = 1 << 30;

SceneState& stage_of(lua_State* lua) {
    return world_of(lua).scene;
}

/// (by): counts a cutscene or a menu in or out.
template <int SceneState::*count>
int count_scene(lua_State* lua) {
    stage_of(lua).*count += static_cast<int>(luaL_checkinteger(lua, 1));
    return 0;
}

/// (place, or nothing for the hero) -> where the camera was centred.
int set_focus(lua_State* lua) {
    World& world = world_of(lua);
    int next = 1;
    const auto focus =
        lua_isnoneornil(lua, 1) ? std::nullopt : std::optional(take_place(lua, next));
    const int shake = std::exchange(world.scene.shake_ticks, 0);
    const Point before = camera_view(world).centre();
    world.scene.shake_ticks = shake;
    world.scene.focus = focus;
    return give(lua, before.x, before.y);
}

int camera_corner(lua_State* lua) {
    const Point corner = camera_view(world_of(lua)).corner();
    return give(lua, corner.x, corner.y);
}

int shake_camera(lua_State* lua) {
    stage_of(lua).shake_pixels = integer_at(lua, 2, "the pixels", 0, 256, 2);
    stage_of(lua).shake_ticks = integer_at(lua, 1, "the ticks", 0, longest_wait, 20);
    return 0;
}

int share_at(lua_State* lua, int index) {
    return static_cast<int>(std::lround(number_at(lua, index, "the amount", 0, 1) * 255));
}

/// (amount, colour) -> the amount before.
int set_veil(lua_State* lua) {
    const auto alpha = static_cast<unsigned>(share_at(lua, 1));
    const Pixel fade_colour =
        multiplied(colour_at(lua, 2, black), rgba(alpha, alpha, alpha, alpha));
    return give_value(lua, alpha_of(std::exchange(stage_of(lua).fade_colour, fade_colour)) / 255.0);
}

/// (amount) -> the amount before.
int set_darkness(lua_State* lua) {
    return give_value(lua, std::exchange(stage_of(lua).darkness, share_at(lua, 1)) / 255.0);
}

int show_hud(lua_State* lua) {
    stage_of(lua).shows_hud = lua_toboolean(lua, 1) != 0;
    return 0;
}

SoundId sound_at(lua_State* lua, int index) {
    const auto& names = world_of(lua).content().sound_names;
    const std::string name = lower(text_at(lua, index, "the sound"));
    const auto found = names.find(name);
    if (found == names.end())
        raise_unknown(lua, "sound", name, keys_in(names),
                      "put a WAV or Ogg file of that name in the game's sounds or music folder");
    return found->second;
}

int play_sound(lua_State* lua) {
    constexpr std::size_t max_in_a_tick = 64;
    const SoundEvent sound_event{sound_at(lua, 1),
                                 lua_isnoneornil(lua, 2) ? 100 : share_at(lua, 2) * 100 / 255};
    if (world_of(lua).outbox.sounds.size() < max_in_a_tick)
        world_of(lua).outbox.sounds.push_back(sound_event);
    return 0;
}

int play_music(lua_State* lua) {
    World& world = world_of(lua);
    const SoundId music = lua_isnoneornil(lua, 1) ? SoundId::none : sound_at(lua, 1);
    world.scene.music_fade =
        integer_at(lua, 2, "the ticks", 0, 60 * ticks_per_second, SceneState{}.music_fade);
    const SoundId before = std::exchange(world.progress.music, music);
    return before == SoundId::none ? 0 : give(lua, world.content().sound(before).name);
}

/// (text, choices, options)
int open_dialogue(lua_State* lua) {
    constexpr lua_Integer max_choices = 64;
    World& world = world_of(lua);
    lua_settop(lua, 3);
    Speech speech{.text = text_at(lua, 1, "the text"),
                  .portrait = sprite_at(lua, push_option(lua, 3, "portrait"))};
    if (const int name = push_option(lua, 3, "name"); !lua_isnil(lua, name))
        speech.speaker = text_at(lua, name, "the name");
    if (lua_rawlen(lua, 2) > max_choices)
        raise(lua, "there are over {} choices; use a menu", max_choices);
    luaL_checkstack(lua, max_choices + LUA_MINSTACK, nullptr);
    for (lua_Integer at = 1; at <= static_cast<lua_Integer>(lua_rawlen(lua, 2)); ++at) {
        lua_rawgeti(lua, 2, at);
        speech.choices.push_back(text_at(lua, -1, "a choice"));
    }
    if (const int cancel = push_option(lua, 3, "cancel"); !lua_isnil(lua, cancel)) {
        const std::string_view choice = text_at(lua, cancel, "the choice that cancels");
        const auto found = std::find(speech.choices.begin(), speech.choices.end(), choice);
        if (found == speech.choices.end())
            raise_unknown(lua, "choice", choice, speech.choices,
                          "make `cancel` one of the choices");
        speech.cancel = static_cast<int>(found - speech.choices.begin());
    }
    begin_dialogue(world, speech);
    for (const auto* texts : {&world.dialogue.lines, &world.dialogue.choices}) {
        for (const std::u32string& line : *texts) warn_of_missing_letter(lua, line);
    }
    return 0;
}

/// () -> whether it is open, and the answer.
int read_dialogue(lua_State* lua) {
    const Dialogue& dialogue = world_of(lua).dialogue;
    return give(lua, dialogue.is_open(), dialogue.choice + 1);
}

int shut_dialogue(lua_State* lua) {
    world_of(lua).dialogue = {};
    return 0;
}

int translate(lua_State* lua) {
    return give(lua, world_of(lua).language().translated(text_at(lua, 1, "the text")));
}

}  // namespace

void open_scene(lua_State* lua) {
    add_engine_functions(lua, {{"count_cutscene", count_scene<&SceneState::cutscenes>},
                               {"count_menu", count_scene<&SceneState::menus>},
                               {"set_focus", set_focus},
                               {"set_veil", set_veil},
                               {"set_darkness", set_darkness},
                               {"open_dialogue", open_dialogue},
                               {"read_dialogue", read_dialogue},
                               {"shut_dialogue", shut_dialogue},
                               {"translate", translate}});
    add_functions(lua, "camera", {{"corner", camera_corner}, {"shake", shake_camera}});
    add_functions(lua, "sound", {{"play", play_sound}, {"music", play_music}});
    add_functions(lua, "screen", {{"show_hud", show_hud}});
    lua_getglobal(lua, "screen");
    set_field(lua, "width", world_of(lua).content().view.width);
    set_field(lua, "height", world_of(lua).content().view.height);
    lua_pop(lua, 1);
}

}  // namespace lintel
