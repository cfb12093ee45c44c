// Text and panels that scripts draw, the text box, and translations.
#include "content/markup.hpp"
#include "content/plurals.hpp"
#include "script/api/canvas.hpp"
#include "script/api/sound.hpp"
#include "script/api/things.hpp"
#include "script/vm/tables.hpp"
#include "sim/dialogue.hpp"

namespace lintel {
namespace {

void warn_of_missing_letter(lua_State* lua, std::u32string_view text) {
    if (const auto missing = world_of(lua).language().font.first_missing(text))
        warn(lua, "the font has no U+{:04X}, so it shows as '?'; set 'font' to one that has",
             static_cast<std::uint32_t>(*missing));
}

/// Only a warning, since the text may hold what a player has typed.
void warn_of_markup(lua_State* lua, const std::string& fault) {
    if (fault.empty()) return;
    charge(lua, 1000);
    warn(lua, "{}. If a player wrote this, pass it through verbatim()", fault);
}

// Drawing.

int wrap_width_at(lua_State* lua, int index) {
    return integer_at(lua, index, "the width", 1, farthest_mark, farthest_mark);
}

TextSize text_size_at(lua_State* lua, int index) {
    if (lua_isnoneornil(lua, index)) return {};
    return {static_cast<int>(number_at(lua, index, "the size", 1, 8) * 200 + 1) / 2};
}

std::vector<RichText> lines_at(lua_State* lua, int index, int width) {
    const World& world = world_of(lua);
    const MarkedUpText marked =
        read_markup(world.content(), world.language().font, text_at(lua, index, "the text"));
    warn_of_markup(lua, marked.fault);
    return wrap(marked.text, width);
}

int push_extent(lua_State* lua, std::span<const RichText> lines, TextSize size) {
    int width = 0;
    for (const RichText& line : lines) width = std::max(width, width_of(line));
    // Rounded up, so that the text fits a width that it was measured to have.
    return push(lua, (std::int64_t{width} * size.percent + 99) / 100,
                std::ssize(lines) * size(world_of(lua).language().font.height));
}

/// Adds a line for screen readers: the option `spoken`, or else what was drawn.
void add_words(lua_State* lua, int spoken, std::span<const RichText> drawn) {
    std::u32string& words = world_of(lua).scene.words;
    if (words.size() > most_words ||
        (lua_isboolean(lua, spoken) && lua_toboolean(lua, spoken) == 0))
        return;
    const bool is_given = !lua_isnil(lua, spoken) && !lua_isboolean(lua, spoken);
    const auto given = is_given ? lines_at(lua, spoken, farthest_mark) : std::vector<RichText>{};
    for (const RichText& line : is_given ? given : drawn) {
        append_words(words, line);
        words += U' ';
    }
    words += U'\n';
}

/// What a line costs to draw. An icon may be far larger than a letter.
void charge_for_line(lua_State* lua, const RichText& line, TextSize size) {
    const World& world = world_of(lua);
    const int height = size(world.language().font.height);
    canvas_for(lua, static_cast<std::int64_t>(marks_in(line)), {height, height});
    for (const Letter& letter : line) {
        if (letter.kind != Letter::Kind::icon) continue;
        const Rect ink = world.content().atlas[letter.glyph.picture].ink;
        canvas_for(lua, 1, {size(ink.width()), size(ink.height())});
    }
}

/// (text, x, y, options) -> width, height, and with `ticks` whether all of it shows.
int draw_text(lua_State* lua, World& world) {
    constexpr std::array<std::string_view, 3> alignments{"left", "center", "right"};
    constexpr int most = std::numeric_limits<int>::max();
    lua_settop(lua, 4);
    check_options(
        lua, 4,
        {"color", "align", "width", "line", "lines", "ticks", "size", "spoken", "z", "foot"});
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    Point pen = pixel_at(lua, 2);
    const int align = push_option(lua, 4, "align");
    const TextStyle style{
        wrap_width_at(lua, push_option(lua, 4, "width")),
        colour_at(lua, push_option(lua, 4, "color"), white),
        lua_isnil(lua, align) ? 0 : choice_at(lua, align, "alignment", alignments),
        text_size_at(lua, push_option(lua, 4, "size"))};
    const std::size_t skipped =
        integer_at(lua, push_option(lua, 4, "line"), "the line", 1, most, 1) - 1;
    const std::size_t count =
        integer_at(lua, push_option(lua, 4, "lines"), "the lines", 1, most, most);
    const int ticks = integer_at(lua, push_option(lua, 4, "ticks"), "the ticks", 0, most, -1);

    const std::vector<RichText> all = lines_at(lua, 1, style.size.undone(style.room));
    std::span lines = std::span(all).subspan(std::min(skipped, all.size()));
    lines = lines.first(std::min(count, lines.size()));
    const std::size_t first_mark = world.scene.canvas.size();
    Typewriter typewriter(text_speed_in(world));
    for (const RichText& line : lines) {
        warn_of_missing_letter(lua, plain_letters_of(line));
        charge_for_line(lua, line, style.size);
        add_line(world.scene.canvas, line, ticks < 0 ? line.size() : typewriter.type(line, ticks),
                 pen, style);
        pen.y += style.size(world.language().font.height);
    }
    place_marks(lua, 4, first_mark);
    add_words(lua, push_option(lua, 4, "spoken"), lines);
    const int results = push_extent(lua, lines, style.size);
    return ticks < 0 ? results : results + push(lua, ticks >= typewriter.ticks());
}

/// (x, y, width, height, options)
void draw_text_panel(lua_State* lua, World& world) {
    lua_settop(lua, 5);
    check_options(lua, 5, {"z", "foot"});
    const Rect box = rect_at(lua);
    const NineSlice& art = world.builtin().panel;
    canvas_for(lua, marks_in_panel(art, box.size()), {});
    std::vector<Mark>& canvas = canvas_for(lua, 1, box.size());
    const std::size_t first_mark = canvas.size();
    add_panel(canvas, box, art, world.rules().scale);
    place_marks(lua, 5, first_mark);
}

// The text box.

/// (text, choices, options, voice). The last is a thing, or a table such as the options.
Speech speech_at(lua_State* lua) {
    constexpr lua_Integer max_choices = 64;
    Speech speech{.text = std::string(text_at(lua, 1, "the text")),
                  .portrait = sprite_at(lua, push_option(lua, 3, "portrait"))};
    if (const int name = push_option(lua, 3, "name"); !lua_isnil(lua, name))
        speech.speaker = text_at(lua, name, "the name");
    unwrap_proxy(lua, 2);
    if (length_of(lua, 2) > max_choices)
        raise(lua, "there are over {} choices; use a menu", max_choices);
    for (lua_Integer at = 1; at <= length_of(lua, 2); ++at) {
        lua_rawgeti(lua, 2, at);
        speech.choices.emplace_back(text_at(lua, -1, "a choice"));
        lua_pop(lua, 1);
    }
    if (const int cancel = push_option(lua, 3, "cancel"); !lua_isnil(lua, cancel)) {
        const std::string_view choice = text_at(lua, cancel, "the choice that cancels");
        speech.cancel =
            position_of(lua, "choice", choice, speech.choices, "make `cancel` one of the choices");
    }
    const auto read_voice = [&](int table) {
        if (const int at = push_option(lua, table, "voice"); !lua_isnil(lua, at))
            speech.voice.sound = sound_at(lua, at);
        if (const int at = push_option(lua, table, "pitch"); !lua_isnil(lua, at))
            speech.voice.pitch = pitch_at(lua, at);
    };
    if (!is_thing(lua, 4)) {
        read_voice(4);
    } else if (const auto speaker = actor_at(lua, 4)) {
        const World& world = world_of(lua);
        speech.voice = voice_of(world.content(), world.actors.properties(*speaker));
    }
    read_voice(3);
    return speech;
}

/// As `speech_at`, and then whether the game's own text box is the caller.
void open_dialogue(lua_State* lua, World& world) {
    lua_settop(lua, 5);
    const Speech speech = speech_at(lua);
    warn_of_markup(
        lua, lua_toboolean(lua, 5) != 0
                 ? begin_dialogue(world, speech, Dialogue::Box::built_in)
                 : begin_dialogue(world, translated(world.language(), speech), box_for(world)));
    for (const auto* texts : {&world.dialogue.lines, &world.dialogue.choices}) {
        for (const std::u32string& line : *texts) warn_of_missing_letter(lua, line);
    }
}

std::string name_of_portrait(const Content& content, SpriteId portrait) {
    for (const auto& [name, sprite] : content.sprite_names) {
        if (sprite == portrait) return name;
    }
    return fmt::format("#{}", static_cast<std::uint32_t>(portrait));
}

/// () -> the speech for which the game's own text box is due to start, if there is one.
int take_speech(lua_State* lua, World& world) {
    Dialogue& dialogue = world.dialogue;
    const Transition& fade = world.transition;
    const bool is_still = fade.kind == Transition::Kind::none ||
                          (fade.kind == Transition::Kind::fading_out && fade.ticks >= fade.length);
    if (dialogue.box != Dialogue::Box::due || !is_still) return 0;
    dialogue.box = Dialogue::Box::scripted;
    const Speech& speech = dialogue.speech;
    lua_newtable(lua);
    set_fields(lua, "text", speech.text, "choice", dialogue.choice + 1, "pitch",
               1.0 * speech.voice.pitch / natural_pitch);
    if (!speech.speaker.empty()) set_fields(lua, "name", speech.speaker);
    if (speech.portrait != SpriteId::invisible)
        set_fields(lua, "portrait", name_of_portrait(world.content(), speech.portrait));
    if (speech.voice.sound != SoundId::none)
        set_fields(lua, "voice", world.content().sound(speech.voice.sound).name);
    if (speech.cancel) set_fields(lua, "cancel", *speech.cancel + 1);
    lua_newtable(lua);
    for (const std::string& choice : speech.choices) {
        push(lua, choice);
        append(lua);
    }
    lua_setfield(lua, -2, "choices");
    return 1;
}

// Translations.

/// What keeps a text from being translated again, if any language would.
std::string_view mark_if_key(const Content& content, std::string_view text) {
    const auto has_it = [&](const Language& language) {
        return language.translations.contains(text);
    };
    return std::ranges::any_of(content.languages, has_it) ? untranslated_mark : "";
}

void append_verbatim(const Content& content, std::string& to, std::string_view text) {
    for (const char letter : text) {
        if (letter == '{' && content.has_markup) {
            to += plain_brace;
        } else {
            to += letter;
        }
    }
}

/// The table of plural forms that `tr` may take in place of a text.
std::map<std::string, std::string> forms_at(lua_State* lua, int index) {
    check_options(lua, index, plural_forms);
    std::map<std::string, std::string> forms;
    for (const std::string_view form : plural_forms) {
        const std::string name(form);
        if (lua_getfield(lua, index, name.c_str()) != LUA_TNIL || form == plural_forms.back())
            forms[name] = text_at(lua, -1, fmt::format("the plural form '{}'", form));
        lua_pop(lua, 1);
    }
    return forms;
}

/// The translation of the first argument, in the plural form for the second.
std::string pattern_at(lua_State* lua, const World& world) {
    const auto own_forms =
        lua_istable(lua, 1) ? forms_at(lua, 1) : std::map<std::string, std::string>{};
    const std::string_view key =
        own_forms.empty() ? text_at(lua, 1, "the text") : own_forms.at("other");
    const auto in_form = [&](const auto& forms, const Language& language) {
        const bool has_count = lua_type(lua, 2) == LUA_TNUMBER;
        return std::string(text_in_form(
            forms, has_count ? plural_form_of(language.code, lua_tonumber(lua, 2)) : "other"));
    };
    const Language& language = world.language();
    if (const auto found = language.plurals.find(key); found != language.plurals.end())
        return in_form(found->second, language);
    if (language.translations.contains(key)) return std::string(language.translated(key));
    // It shows in the language that it is written in.
    const Language& original = world.content().languages.front();
    if (const auto found = original.plurals.find(key); found != original.plurals.end())
        return in_form(found->second, original);
    return own_forms.empty() ? std::string(key) : in_form(own_forms, original);
}

/// (text or forms, count, strings...)
int translate_with_arguments(lua_State* lua, World& world) {
    const Content& content = world.content();
    const int arguments = lua_gettop(lua) - 2;
    const std::string pattern = pattern_at(lua, world);
    std::string text;
    bool has_argument = false;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int number = is_placeholder(pattern, at) ? pattern[at + 1] - '0' : 0;
        if (content.has_markup && pattern.compare(at, 2, "{{") == 0) {
            text += plain_brace;
            ++at;
        } else if (number >= 1 && number <= arguments) {
            std::size_t size = 0;
            const char* value = lua_tolstring(lua, number + 2, &size);
            charge(lua, static_cast<std::int64_t>(size));
            append_verbatim(content, text, {value, size});
            has_argument = true;
            at += 2;
        } else {
            text += pattern[at];
        }
    }
    if (has_argument) text += mark_if_key(content, text);
    return push(lua, text);
}

}  // namespace

void open_text(lua_State* state) {
    define(state, "draw.panel", bound<draw_text_panel>);
    define(state, "draw.measure", [](lua_State* lua) {
        const TextSize size = text_size_at(lua, 3);
        return push_extent(lua, lines_at(lua, 1, size.undone(wrap_width_at(lua, 2))), size);
    });
    define(state, "system.text_size", [](lua_State* lua, World& world) {
        return push(lua, text_size_in(world).percent / 100.0);
    });
    define(state, "draw.text", bound<draw_text>);
    define(state, "engine.open_dialogue", bound<open_dialogue>);
    // () -> whether it is open, and the answer.
    define(state, "engine.read_dialogue", [](lua_State* lua, World& world) {
        const Dialogue& dialogue = world.dialogue;
        return push(lua, dialogue.is_open(), dialogue.choice + 1);
    });
    // (answer)
    define(state, "engine.close_dialogue", [](lua_State* lua, World& world) {
        world.dialogue = {.choice = static_cast<int>(luaL_optinteger(lua, 1, 1)) - 1};
    });
    define(state, "engine.take_speech", bound<take_speech>);
    // (text, choices): the game's own text box goes on, after it has used the built-in one.
    define(state, "engine.hold_dialogue", [](lua_State* lua, World& world) {
        lua_settop(lua, 4);
        begin_dialogue(world, speech_at(lua), Dialogue::Box::scripted);
    });
    // (choice): where the cursor of the game's own text box is.
    define(state, "engine.select_choice", [](lua_State* lua, World& world) {
        Dialogue& dialogue = world.dialogue;
        if (dialogue.box == Dialogue::Box::scripted && !dialogue.choices.empty())
            dialogue.choice = integer_at(lua, 1, "the text box's choice", 1,
                                         static_cast<int>(dialogue.choices.size())) -
                              1;
    });
    // (sound, pitch): raises an error unless they make a voice.
    define(state, "engine.check_voice", [](lua_State* lua, World&) {
        if (!lua_isnoneornil(lua, 1)) sound_at(lua, 1);
        pitch_at(lua, 2);
    });
    define(state, "engine.translate", bound<translate_with_arguments>);
    define(state, "verbatim", [](lua_State* lua, World& world) {
        std::string text;
        append_verbatim(world.content(), text, text_at(lua, 1, "the text"));
        return push(lua, text + std::string(mark_if_key(world.content(), text)));
    });
}

}  // namespace lintel
