// The classes of map objects. The importer, `map.spawn`, the spelling check, the Tiled projects and
// the manual all loop over the table here.
#pragma once

#include "schema/properties.hpp"

namespace lintel {

/// What the importer makes of an object. Every actor but the hero is an `actor`.
enum class ObjectKind : std::uint8_t { other, wall, prop, stairs, ledge, door, room, hero, actor };

struct ObjectClass {
    enum Option : std::uint8_t {
        source = 1U << 0,       ///< It can be wired to a `target`.
        persistent = 1U << 1,   ///< Its state is saved, even if nothing is wired to it.
        tiled = 1U << 2,        ///< Its sprite repeats to fill its box.
        editor_only = 1U << 3,  ///< It only lists properties in Tiled: its name means nothing.
        room_exit = 1U << 4,    ///< A room that `traps` leaves it open until the hero is inside.
    };

    std::string_view name;
    std::string_view aliases = {};
    std::string_view used_as = "object";  ///< Or Tiled's "tile", "layer" or "map".
    ObjectKind role = ObjectKind::actor;
    ActorKind kind = {};           ///< Only of an actor.
    std::string_view sprite = {};  ///< Built in, or the game's. With none, it looks like its item.
    std::string_view debris = {};  ///< The sprite that is shown when it breaks.
    int options = 0;
    /// `NAME=VALUE` for each property whose default differs from its row's, between spaces. The
    /// class takes these even if their rows do not say so. A blank value means no default.
    std::string_view defaults = {};
    std::uint32_t colour = 0;  ///< In Tiled, as 0xRRGGBB.
    std::string_view description;

    bool is(Option option) const { return (options & option) != 0; }
    /// `group` is a class, a kind of actor, "objects", "sources", "actors" (all but the hero), or
    /// of those "walkers", "furniture" or "things" (those that are no creatures).
    bool is_in(std::string_view group) const;
    bool takes(PropertyId property) const;
    /// As a map would write it. It is blank for none, and for a member's initial value.
    std::string_view default_of(PropertyId property) const;

    /// An actor of this class with default values, and no sprite yet.
    ActorDef default_actor(const Rules& rules) const;
    /// Its default properties, less those that name a sprite or an item.
    const ActorProperties& default_properties() const;
};

inline constexpr auto class_table = [] {
    using enum ObjectClass::Option;
    using Role = ObjectKind;
    using Kind = ActorKind;
    // clang-format off
    return std::to_array<ObjectClass>({
        {.name = "hero", .aliases = "player start", .role = Role::hero, .kind = Kind::hero, .sprite = "hero", .defaults = "facing=", .colour = 0x2ecc40, .description = "Where the hero starts"},
        {.name = "npc", .kind = Kind::npc, .sprite = "npc", .defaults = "solid=true", .colour = 0x39cccc, .description = "A person, who blocks movement"},
        {.name = "enemy", .kind = Kind::enemy, .sprite = "enemy", .options = source, .colour = 0xff4136, .description = "An actor that hurts the hero. It blocks movement only if it is `solid`"},
        {.name = "solid", .aliases = "collision wall", .role = Role::wall, .colour = 0xb10d0d, .description = "A shape that blocks movement"},
        {.name = "prop", .role = Role::prop, .defaults = "solid=", .colour = 0xa0a0a4, .description = "An [upright picture](depth.md#behind-and-in-front), such as a tree. Its tile's collision shapes block movement. A tile object with no built-in class is a prop too"},
        {.name = "part", .role = Role::other, .colour = 0xd7bde2, .description = "Among a tile's collision shapes: a [piece of its picture](depth.md#parts) that is sorted on its own"},
        {.name = "stairs", .role = Role::stairs, .colour = 0x0074d9, .description = "A rectangle that [joins two floors](depth.md#stairs)"},
        {.name = "ledge", .role = Role::ledge, .colour = 0xff851b, .description = "A rectangle that can be [hopped over in one direction](depth.md#ledges)"},
        {.name = "door", .role = Role::door, .options = room_exit, .colour = 0x1e8449, .description = "A rectangle that [takes the hero to another place](maps.md#doors)"},
        {.name = "room", .role = Role::room, .options = source, .defaults = "z=", .colour = 0xffffff, .description = "A rectangle that confines the [camera](rules.md#the-camera), or [triggers something](things.md#wires) when its enemies are defeated"},

        {.name = "pickup", .kind = Kind::pickup, .options = source, .defaults = "item=coin once=true", .colour = 0xffee58, .description = "An item on the ground, by default a coin. It is collected once, by touch, with a sword or with a boomerang"},
        {.name = "key", .kind = Kind::pickup, .options = source, .defaults = "item=key once=true", .colour = 0xbfa100, .description = "A pickup that holds a key"},
        {.name = "pot", .kind = Kind::pot, .sprite = "pot", .debris = "shards", .options = source, .defaults = "solid=true lifts=true", .colour = 0xc8703c, .description = "Can be lifted and thrown, or blown up"},
        {.name = "bush", .kind = Kind::pot, .sprite = "bush", .debris = "leaves", .options = source, .defaults = "solid=true lifts=true cuts=true", .colour = 0x7fb800, .description = "A pot that a sword can also cut"},
        {.name = "rock", .kind = Kind::pot, .sprite = "rock", .debris = "shards", .options = source, .defaults = "solid=true once=true", .colour = 0x6e6259, .description = "A pot that only an explosion breaks. It stays broken"},
        {.name = "block", .kind = Kind::block, .sprite = "block", .defaults = "solid=true", .colour = 0xd5c7a3, .description = "Slides by its own length each time that it is pushed. It can go into a hole, onto a plate or off a ledge, and [goes back](things.md#blocks) when the hero has left"},
        {.name = "chest", .kind = Kind::chest, .sprite = "chest", .options = source | persistent, .defaults = "solid=true", .colour = 0xffb700, .description = "Opens once, with the `action` key"},
        {.name = "sign", .kind = Kind::sign, .sprite = "sign", .defaults = "solid=true", .colour = 0x8b5a2b, .description = "Is read with the `action` key, which shows what it `says`"},
        {.name = "switch", .kind = Kind::lever, .sprite = "switch", .options = source | persistent, .defaults = "solid=true", .colour = 0xf012be, .description = "Is flipped by the `action` key, a sword, a shot or an explosion"},
        {.name = "plate", .kind = Kind::plate, .sprite = "plate", .options = source | persistent | tiled, .colour = 0xff8fcf, .description = "A pressure plate, which is on while a character, a pot or a block is on it. It does not block"},
        {.name = "gate", .kind = Kind::gate, .sprite = "gate", .options = tiled | room_exit, .defaults = "solid=true", .colour = 0x7d3cff, .description = "Stays shut until its [wires](things.md#wires) open it"},
        {.name = "lock", .kind = Kind::gate, .sprite = "lock", .options = source | tiled, .defaults = "solid=true key=true", .colour = 0x4b2a99, .description = "A gate that the hero opens permanently, by pressing `action` while he has a key"},
        {.name = "platform", .kind = Kind::platform, .sprite = "platform", .options = tiled, .colour = 0x7fdbff, .description = "A [moving platform](things.md#platforms), which carries its riders over any terrain"},

        {.name = "entry", .role = Role::other, .options = editor_only, .defaults = "facing=", .colour = 0xa8f0b8},
        {.name = "declaration", .role = Role::other, .options = editor_only, .colour = 0xc060e0},
        {.name = "tile", .used_as = "tile", .role = Role::other, .options = editor_only, .defaults = "facing=", .colour = 0x808060},
        {.name = "layer", .used_as = "layer", .role = Role::other, .options = editor_only, .colour = 0x608080},
        {.name = "map", .used_as = "map", .role = Role::other, .options = editor_only, .colour = 0x806080},
    });
    // clang-format on
}();

/// Is shown for a class whose sprite is neither built in nor in the game's `[sprites]`.
inline constexpr std::string_view placeholder_sprite = "block";

/// By its name or an alias, in lower case. Any other name gives a class that takes nothing.
const ObjectClass& class_called(std::string_view name);

}  // namespace lintel
