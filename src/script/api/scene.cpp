#include <cmath>
#include "script/api/api.hpp"
#include "sim/dialogue.hpp"

namespace lintel {
namespace {

constexpr int farthest_mark = 1 << 16;

void warn_of_missing_letter(lua_State* lua, std::u32string_view text) {
    if (const auto missing = world_of(lua).language().font.first_missing(text))
        warn(lua, "the font has no U+{:04X}, so it shows as '?'; set 'font' to one that has",
             static_cast<std::uint32_t>(*missing));
}

/// Charges for the pixels too, since drawing them is work that the script causes.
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

std::vector<std::u32string> lines_at(lua_State* lua, int text, int width) {
    return world_of(lua).language().font.wrap(
        letters_of(text_at(lua, text, "the text")),
        integer_at(lua, width, "the width", 1, farthest_mark, farthest_mark));
}

int push_text_size(lua_State* lua, const std::vector<std::u32string>& lines) {
    const Font& font = world_of(lua).language().font;
    int width = 0;
    for (const std::u32string& line : lines) width = std::max(width, font.width_of(line));
    return push(lua, width, static_cast<int>(lines.size()) * font.height);
}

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

/// (by): counts a cutscene or a menu in or out.
template <int SceneState::*count>
void count_scene(lua_State* lua, World& world) {
    world.scene.*count += static_cast<int>(luaL_checkinteger(lua, 1));
}

/// A number from 0 to 1, in 255ths.
int fraction_at(lua_State* lua, int index) {
    return static_cast<int>(std::lround(number_at(lua, index, "the amount", 0, 1) * 255));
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

/// (text, choices, options)
void open_dialogue(lua_State* lua, World& world) {
    constexpr lua_Integer max_choices = 64;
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
        speech.cancel =
            position_of(lua, "choice", choice, speech.choices, "make `cancel` one of the choices");
    }
    begin_dialogue(world, speech);
    for (const auto* texts : {&world.dialogue.lines, &world.dialogue.choices}) {
        for (const std::u32string& line : *texts) warn_of_missing_letter(lua, line);
    }
}

void define_drawing(lua_State* state) {
    define(state, "draw.rect", [](lua_State* lua, World&) {
        const Mark mark{rect_at(lua), colour_at(lua, 5, white)};
        canvas_for(lua, 1, mark.area.size()).push_back(mark);
    });
    define(state, "draw.panel", [](lua_State* lua, World& world) {
        const Rect box = rect_at(lua);
        add_panel(canvas_for(lua, 1, box.size()), box, world.rules().scale);
    });
    define(state, "draw.measure",
           [](lua_State* lua) { return push_text_size(lua, lines_at(lua, 1, 2)); });
    define(state, "draw.text", [](lua_State* lua, World& world) {
        constexpr std::array<std::string_view, 3> alignments{"left", "center", "right"};
        const Font& font = world.language().font;
        lua_settop(lua, 4);
        Point pen = pixel_at(lua, 2);
        const Pixel colour = colour_at(lua, push_option(lua, 4, "color"), white);
        const int align = push_option(lua, 4, "align");
        const int half_widths =
            lua_isnil(lua, align) ? 0 : choice_at(lua, align, "alignment", alignments);
        const std::vector<std::u32string> lines = lines_at(lua, 1, push_option(lua, 4, "width"));
        for (const std::u32string& line : lines) {
            warn_of_missing_letter(lua, line);
            add_text(canvas_for(lua, std::ssize(line), {font.height, font.height}), font, line,
                     pen - Point{font.width_of(line) * half_widths / 2, 0}, colour);
            pen.y += font.height;
        }
        return push_text_size(lua, lines);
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

void define_camera_and_screen(lua_State* state) {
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
}

}  // namespace

void open_scene(lua_State* state) {
    define_drawing(state);
    define_camera_and_screen(state);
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
    define(state, "engine.count_cutscene", bound<count_scene<&SceneState::cutscenes>>);
    define(state, "engine.count_menu", bound<count_scene<&SceneState::menus>>);
    define(state, "engine.open_dialogue", bound<open_dialogue>);
    // () -> whether it is open, and the answer.
    define(state, "engine.read_dialogue", [](lua_State* lua, World& world) {
        const Dialogue& dialogue = world.dialogue;
        return push(lua, dialogue.is_open(), dialogue.choice + 1);
    });
    define(state, "engine.close_dialogue", [](lua_State*, World& world) { world.dialogue = {}; });
    define(state, "engine.translate", [](lua_State* lua, World& world) {
        return push(lua, world.language().translated(text_at(lua, 1, "the text")));
    });
}

}  // namespace lintel
