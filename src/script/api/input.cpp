// The player's keys, pointer, right stick and typing, and the pad's rumble.
#include "script/api/api.hpp"
#include "sim/maps/maps.hpp"

namespace lintel {
namespace {

/// For a use that `GameControls::note_uses_in` could not see.
void warn_if_not_offered(lua_State* lua, Key key) {
    const World& world = world_of(lua);
    const Control& control = world.content().controls[key];
    const bool is_in_menu =
        world.scene.menus > 0 || world.scene.showed_menu || world.dialogue.is_open();
    // `[keys.click]` with no bindings has turned it off on purpose.
    if (!control.is_offered && !control.keyboard.empty() && !(key == Key::click && is_in_menu))
        warn(lua, "Lintel did not see that the game uses {}; add an empty [keys.{}] to lintel.toml",
             key == Key::click ? "the pointer" : "a second item", control.name);
}

/// (pointer, name) -> that field.
int read_pointer(lua_State* lua, World& world) {
    constexpr std::array<std::string_view, 5> fields{"x", "y", "map_x", "map_y", "moved"};
    const std::string_view field = fields[position_of(
        lua, "field of `pointer`", text_at(lua, 2, "the field"), fields, "use one of: {}")];
    warn_if_not_offered(lua, Key::click);
    const DeviceState& devices = world.player().devices;
    if (field == "moved") return push(lua, devices.has_pointer_moved);
    const Size view = world.content().view;
    Point at = devices.pointer.value_or(Point{view.width / 2, view.height / 2});
    // Shaking is left out, so that it spoils nobody's aim.
    if (field.starts_with("map")) at = at + steady_view(world).corner();
    return push(lua, field.ends_with('x') ? at.x : at.y);
}

int refuse_to_move_pointer(lua_State* lua) {
    raise(lua, "only the player moves the pointer; keep a place of your own in another table");
}

void define_pointer(lua_State* state) {
    lua_newtable(state);
    lua_newtable(state);
    set_fields(state, "__index", bound<read_pointer>, "__newindex", refuse_to_move_pointer,
               "__metatable", false);
    lua_setmetatable(state, -2);
    lua_setglobal(state, "pointer");
}

/// (key) -> whether it has just gone down, or else up. With no key, whether any has.
template <bool is_down>
int push_key_change(lua_State* lua, World& world) {
    const KeyState& input = world.player().input;
    if (!lua_isnone(lua, 1)) {
        const Key key = key_at(lua, 1);
        return push(lua, is_down ? input.pressed(key) : input.released(key));
    }
    if (!input.has_changed()) return push(lua, false);
    const unsigned changed = bits_of(input.now) ^ bits_of(input.before);
    return push(lua, (changed & bits_of(is_down ? input.now : input.before)) != 0);
}

/// (control, kind) -> a letter that is drawn as what the player presses.
int push_hint(lua_State* lua, World& world) {
    constexpr std::array<std::string_view, 4> kinds{"in_hand", "menu", "keyboard", "pad"};
    const GameControls& controls = world.content().controls;
    const std::string name = lower(text_at(lua, 1, "key"));
    const Control* control = controls.find(name);
    if (control == nullptr) raise_text(lua, controls.unknown_key(name));
    const int kind = lua_isnoneornil(lua, 2) ? 0 : choice_at(lua, 2, "kind of hint", kinds);
    const char32_t letter = letter_of(Hint{control->id, static_cast<Hint::Kind>(kind)});
    return push(lua, utf8_of({&letter, 1}));
}

}  // namespace

Key key_at(lua_State* lua, int index) {
    const GameControls& controls = world_of(lua).content().controls;
    const std::string_view name = text_at(lua, index, "key");
    std::optional<Key> key = controls.key_called(name);
    if (!key) key = controls.key_called(lower(name));
    if (!key) raise_text(lua, controls.unknown_key(name));
    if (is_opt_in(*key)) warn_if_not_offered(lua, *key);
    return *key;
}

ItemId& chosen_item_at(lua_State* lua, int index) {
    Kit& kit = world_of(lua).kit();
    if (integer_at(lua, index, "the item button", 1, 2, 1) == 1) return kit.chosen;
    warn_if_not_offered(lua, Key::item2);
    return kit.second_chosen;
}

void open_input(lua_State* state) {
    define(state, "keys.held", [](lua_State* lua, World& world) {
        return push(lua, world.player().input.held(key_at(lua, 1)));
    });
    define(state, "keys.pressed", bound<push_key_change<true>>);
    define(state, "keys.released", bound<push_key_change<false>>);
    define(state, "keys.hint", bound<push_hint>);
    define(state, "keys.stick", [](lua_State* lua, World& world) {
        const Stick stick = world.player().devices.stick;
        return push(lua, static_cast<double>(stick.x) / Stick::full,
                    static_cast<double>(stick.y) / Stick::full);
    });
    define(state, "keys.typed", [](lua_State* lua, World& world) {
        return push(lua, world.player().devices.text.view());
    });
    define(state, "keys.rumble", [](lua_State* lua, World& world) {
        constexpr int longest = 5 * ticks_per_second;  // Browsers allow no more.
        const double strength = number_at(lua, 1, "the strength", 0, 1);
        world.player().devices.rumble = {static_cast<int>(strength * 200 + 1) / 2,
                                         integer_at(lua, 2, "the length in ticks", 0, longest, 12)};
    });
    define_pointer(state);
    define(state, "engine.count_text_prompt", [](lua_State* lua, World& world) {
        world.scene.text_prompts += static_cast<int>(lua_tointeger(lua, 1));
    });
    define(state, "system.options_changed", [](lua_State* lua, World& world) {
        return push(lua, world.player().devices.has_new_options);
    });
    define(state, "system.offers_rumble", world_of(state).content().controls.uses_rumble);
    define(state, "system.controls", [](lua_State* lua, World& world) {
        lua_newtable(lua);
        for (const Control* control : offered_controls(world.content()))
            append_table(lua, "name", control->name, "label", control->label);
        return 1;
    });
}

}  // namespace lintel
