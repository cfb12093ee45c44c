// Text and panels that scripts draw, and the text box.
#include "script/api/canvas.hpp"
#include "sim/dialogue.hpp"

namespace lintel {
namespace {

void warn_of_missing_letter(lua_State* lua, std::u32string_view text) {
    if (const auto missing = world_of(lua).language().font.first_missing(text))
        warn(lua, "the font has no U+{:04X}, so it shows as '?'; set 'font' to one that has",
             static_cast<std::uint32_t>(*missing));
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

}  // namespace

void open_text(lua_State* state) {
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
