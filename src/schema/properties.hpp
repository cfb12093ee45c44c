// The properties of objects, tiles, layers and maps. The importer, the pack, the spelling check,
// the Tiled projects and the manual all loop over the table here, so a new property of actors needs
// only a field in `ActorProperties` and a row.
#pragma once

#include <variant>
#include "schema/items.hpp"
#include "schema/kinds.hpp"
#include "schema/settings.hpp"

namespace lintel {

/// A set of bits. If several ways to walk apply at once, the highest bit wins.
enum class Behavior : std::uint8_t {
    stand = 0,
    march = 1,
    wander = 2,
    patrol = 4,
    chase = 8,
    flee = 16,
    shoot = 32,
};

/// Of `stand`, and then of each bit from the lowest.
inline constexpr std::array<std::string_view, 7> behavior_names{
    "stand", "march", "wander", "patrol", "chase", "flee", "shoot"};

/// The bit of an entry of `behavior_names`.
constexpr Behavior behavior_at(std::size_t index) {
    return static_cast<Behavior>((1U << index) >> 1U);
}
constexpr Behavior operator|(Behavior a, Behavior b) {
    return static_cast<Behavior>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
constexpr bool has(Behavior set, Behavior one) {
    return (static_cast<unsigned>(set) & static_cast<unsigned>(one)) != 0;
}

/// An actor as it enters play.
struct ActorDef {
    FixedPoint position;  ///< The foot point.
    Size box{16, 12};
    int z = 0;
    int health = 4;  ///< Quarter hearts.
    SpriteId sprite = SpriteId::invisible;
    NameId name = NameId::none;
    PropertiesId properties = PropertiesId::plain;
    ActorKind kind = ActorKind::npc;
    Facing facing = Facing::down;
    Behavior behavior = Behavior::stand;
    bool solid = true;
    bool flies = false;  ///< It ignores terrain.
    /// Meets walls with a small core, and not with its box: what flies, and a hero with probes.
    bool slim = false;
    /// `rules.scale`, as the side of a tile, so that an actor knows its own core and sole.
    std::uint8_t tile = Scale::tile;

    constexpr Scale scale() const { return {{tile * (Fixed::one / Scale::tile)}}; }
    /// Whether it walks or flies by its own will.
    bool roams() const { return behavior != Behavior::stand && behavior != Behavior::shoot; }
};

constexpr std::uint8_t tile_side(const Rules& rules) {
    return static_cast<std::uint8_t>(rules.scale(Scale::tile));
}

/// The flags that are wired to something.
struct Inputs {
    std::vector<FlagId> flags;
    bool needs_all = true;

    bool operator==(const Inputs&) const = default;
};

/// What only some actors need, and play never changes. Actors that agree share one.
struct ActorProperties {
    std::optional<int> damage;   ///< Unset means `rules.enemy.damage`.
    std::optional<Fixed> speed;  ///< Unset means each behaviour's own.
    std::optional<int> sight;
    Fixed knockback = Fixed::pixels(1);  ///< A factor.
    ItemId shot = ItemId::none;
    int reload = 90;

    std::vector<Point> path;  ///< Foot points.
    bool path_loops = false;
    int wait = 0;  ///< Ticks at each point of the path.

    std::vector<Loot> loot;
    MessageId says = MessageId::none;
    SpriteId portrait = SpriteId::invisible;
    std::string voice;  ///< The name of a sound.
    Fixed voice_pitch = Fixed::pixels(1);
    std::string script;  ///< The name of a behaviour that is written in Lua.
    int light = 0;       ///< Its radius.
    std::optional<int> light_colour;
    ItemId key = ItemId::none;
    /// Set while it is open, on or pressed; or for good, once it is taken, broken or beaten.
    FlagId flag = FlagId::none;
    Inputs inputs;

    bool starts_on = false;
    bool stays_on = false;
    bool lifts = false;
    bool cuts = false;
    bool restocks = false;
    bool traps = false;
    std::optional<bool> gives_way;
    bool is_passable = false;  ///< A gate that is not solid even while it is shut.
    bool repeats = false;      ///< Its picture is tiled to fill its box.
    SpriteId debris = SpriteId::invisible;
    std::string class_name;  ///< Empty if it is the name of its kind.
    // Only scripts set these.
    std::optional<Rect> hurt_box;  ///< From its foot point.
    bool is_once = false;          ///< A script will not spawn it again.
    bool is_ally = false;          ///< It goes with the hero, and attacks pass over it.
    bool pierces = false;          ///< A shot that flies on through what it hits.

    bool operator==(const ActorProperties&) const = default;
};

enum class LayerSort : std::uint8_t { floor, y, roof };
inline constexpr std::array<std::string_view, 3> layer_sort_names{"floor", "y", "roof"};
enum class Needs : std::uint8_t { all, any };
inline constexpr std::array<std::string_view, 2> needs_names{"all", "any"};
inline constexpr std::array<std::string_view, 1> footprint_names{"none"};

struct PropertyInfo {
    template <typename... T>
    using MemberOfType = std::variant<std::monostate, T ActorProperties::*...>;
    /// The importer fills an `automatic` row's member by itself. It reads a `conditional` one only
    /// in some cases, by code of its own.
    enum Reading : std::uint8_t { automatic, conditional };

    std::string_view name;
    ValueType type;
    /// Who takes it: classes, kinds of actor, or the groups of `ObjectClass::is_in`.
    std::string_view owners;
    /// As a map would write it. If it is blank, the initial value of `member` is the default.
    std::string_view default_value;
    MemberOfType<bool, int, Fixed, std::optional<bool>, std::optional<int>, std::optional<Fixed>,
                 std::string, SpriteId, ItemId, MessageId, std::vector<Loot>>
        member;
    /// For the manual, whose column of defaults takes what follows "The default is". Empty for one
    /// that the description of another covers.
    std::string_view description;
    Reading reading = automatic;
};

inline constexpr auto property_table = [] {
    using namespace types;
    using A = ActorProperties;
    constexpr auto conditional = PropertyInfo::conditional;
    constexpr ValueType behaviors{.form = ValueType::choices, .names = behavior_names};
    // clang-format off
    return std::to_array<PropertyInfo>({
        {"z", types::floor, "objects part layer", "0", {}, "The [floor](depth.md#floors) that it is on"},
        {"facing", facing, "hero actors prop ledge entry tile", "down", {}, "The direction that it faces: `down`, `left`, `right` or `up`"},
        {"sprite", text, "hero actors prop", "", {}, "The [sprite](sprites.md) that it is drawn with"},
        {"solid", flag, "walkers furniture prop tile layer", "false", {}, "Whether it blocks movement. `collides` means the same"},
        {"collides", flag, "walkers furniture prop tile layer", "", {}, ""},
        {"footprint", one_of(footprint_names), "prop", "", {}, "With `none`, the prop has no [collision box](depth.md#behind-and-in-front) and does not block"},
        {"health", health(1), "hero walkers", "", {}, "Health, in quarter hearts. The default is `hero.health` for the hero, and `rules.enemy.health` (4) for others"},
        {"damage", health(), "enemy", "", &A::damage, "The damage that its touch does, in quarter hearts. With 0, the enemy neither hurts the hero nor knocks him back. The default is `rules.enemy.damage`, which is 2"},
        {"knockback", number("a factor", 0, 1), "enemy", "", &A::knockback, "Multiplies how far a hit knocks it, from 0 to 1"},
        {"behavior", behaviors, "walkers", "", {}, "One or more [behaviours](things.md#behaviours), separated by commas. One of the names may be a [scripted behaviour](scripts.md#behaviours-and-items). The default is `stand`"},
        {"speed", speed(), "walkers platform", "", &A::speed, "Its speed, in pixels per tick. The default is the speed of its [behaviour](things.md#behaviours), or 0.5 for a platform"},
        {"sight", integer(0, farthest_pixel), "walkers", "", &A::sight, "How close the hero must be, in pixels, for `chase`, `flee` and `shoot` to react. The default is the sight of its behaviour"},
        {"path", object, "walkers platform", "", {}, "The [path](things.md#paths) to follow"},
        {"wait", ticks(), "walkers platform", "", &A::wait, "The ticks to wait at each point of the path", conditional},
        {"flies", flag, "walkers", "false", {}, "The actor ignores terrain. Walls still block it"},
        {"gives_way", flag, "walkers", "", &A::gives_way, "Whether the hero can [squeeze past it](things.md#never-shut-in). The default is `true` for a harmless one that walks about"},
        {"says", text, "actors door", "", &A::says, "The [text](text.md) shown when the hero presses `action` at it. A chest or a pickup shows it when it gives its item, and a gate or a door shows it when the hero tries it and it stays shut"},
        {"portrait", text, "actors door", "", &A::portrait, "A sprite shown beside the `says` text"},
        {"voice", text, "walkers", "", &A::voice, "The sound of its [voice](text.md#voices) in the text box"},
        {"voice_pitch", number("a factor", 0.25, 4), "walkers", "", &A::voice_pitch, "Multiplies the pitch of its voice, from 0.25 to 4"},
        {"light", integer(0, limits::light), "objects", "", &A::light, "The radius of the circle that it [lights](scripts.md#darkness-and-displays) in a dark map, in pixels"},
        {"light_color", colour, "objects", "", &A::light_colour, "The [colour](looks.md#coloured-lights) of its `light`. The default is white"},
        {"shot", text, "walkers", "pellet", &A::shot, "The [item](hero.md#items) that the `shoot` behaviour fires", conditional},
        {"reload", ticks(1), "walkers", "", &A::reload, "The ticks between shots", conditional},
        {"drops", text, "enemy pot tile", "", &A::loot, "The [items](things.md#lists-of-items) that it drops when it is defeated, broken or cut"},
        {"once", flag, "enemy pot pickup", "false", {}, "With `true`, it does not come back on later visits to the map once it is defeated, broken or collected"},
        {"restocks", flag, "enemy pot", "", &A::restocks, "With `true`, it drops its [key items](things.md#key-items) on every visit, and not only once. One that a script spawns always does"},
        {"lifts", flag, "pot", "", &A::lifts, "Whether the hero can lift the pot"},
        {"cuts", flag, "pot", "", &A::cuts, "Whether a sword can cut the pot"},
        {"item", text, "chest pickup", "", {}, "The [items](things.md#lists-of-items) that the thing holds"},
        {"key", text, "chest gate door", "", &A::key, "The item that unlocks it. `true` means the item called `key`. Unlocking uses up one, unless that item has `spent = false`", conditional},
        {"stays", flag, "switch plate", "", &A::stays_on, "With `true`, a switch or a plate stays on permanently once it has been turned on"},
        {"open", flag, "gate", "", &A::starts_on, "With `true`, a gate starts open and its wires shut it"},
        {"on_tile", text, "things", "", {}, "For a tile object: the ID of the tile, in the same tileset, to show while the thing is open or on. An open gate with no picture for that state is invisible"},
        {"needs", one_of(needs_names), "actors door", "all", {}, "For the target of several [wires](things.md#wires): whether `all` the sources must be on to activate it, or `any` one"},
        {"traps", flag, "room gate", "", &A::traps, "With `true`, a room's [exits shut](things.md#wires) behind the hero, and a gate [never lets him back](things.md#never-shut-in)"},
        {"target", object, "sources", "", {}, "The object that it [controls](things.md#wires), such as a gate. Use `target2` to `target4` for more objects"},
        {"target2", object, "sources", "", {}, ""},
        {"target3", object, "sources", "", {}, ""},
        {"target4", object, "sources", "", {}, ""},
        {"to", text, "door", "", {}, "Where the [door](maps.md#doors) leads"},
        {"padlock", flag, "door", "true", {}, "Whether the door shows a padlock while it is shut"},
        {"falls", flag, "door", "false", {}, "With `true`, the door takes the hero only when he [falls into a hole](terrain.md#holes) inside it"},
        {"to_z", types::floor, "ledge door", "", {}, "The floor on which the hero lands after a hop over a [ledge](depth.md#ledges), or after a [fall to another map](terrain.md#holes)"},
        {"top_z", types::floor, "stairs", "", {}, "The floor at the top of the [stairs](depth.md#stairs). The default is the floor above `z`"},
        {"rises", facing, "stairs", "up", {}, "The direction in which the stairs go up"},
        {"goal", flag, "declaration", "false", {}, "With `true`, the object is a goal, which the hero must be able to reach"},
        {"gives", text, "declaration", "", {}, R"(When the hero reaches the object, he gets these [items](things.md#lists-of-items), once: `"key, bow"`)"},
        {"needs_items", text, "declaration", "", {}, R"(The object's `gives`, `opens`, `sends_to` and `goal` work only while the hero has these items: `"coin:20"`. The items are not spent)"},
        {"opens", object, "declaration", "", {}, "The object opens these gates and doors, removes these things from the hero's way, or makes them appear. Write the value as you would a [`target`](things.md#wires)"},
        {"sends_to", text, "declaration", "", {}, "The object can take the hero to this place, written like a [door's](maps.md#doors) `to`. If a script opens a passage through a wall, describe it with two such objects, one on each side"},

        {"sort", one_of(layer_sort_names), "layer", "", {}, "Whether the [layer](maps.md#tile-layers) is drawn under actors (`floor`), among them (`y`) or over them (`roof`)"},
        {"draw", flag, "layer", "", {}, "Whether the layer is drawn. The default is `true`, except for a [collision layer](maps.md#walls) of tiles"},
        {"terrain", {ValueType::choice}, "tile layer", "", {}, "The [kind of ground](terrain.md)"},
        {"foot", integer(-limits::image_side, limits::image_side), "tile", "", {}, "Where an [upright tile](depth.md#behind-and-in-front) stands, in pixels below the bottom of its cell"},
        {"cut_tile", text, "tile", "", {}, "The ID of the tile that replaces this one when it is [cut](terrain.md)"},
        {"camera", one_of(camera_mode_names), "map", "", {}, "The [camera's mode](rules.md#the-camera) in this map. The default is `camera.mode`"},
        {"separate_rooms", flag, "map", "", {}, "Whether [each room plays by itself](rules.md#rooms) in this map. The default is `camera.separate_rooms`"},
        {"darkness", number("a number", 0, 1), "map", "0", {}, "How [dark](scripts.md#darkness-and-displays) the map is, from 0 to 1"},
        {"music", text, "map", "", {}, "The [music](sound.md) that starts when the hero enters the map"},
        {"title", text, "map", "", {}, "Labels the saves that are made in the map"},
        {"declared", flag, "map", "false", {}, "With `true`, the map's scripts have no effect on where the hero can go, other than what its objects [declare](check.md#scripts)"},
    });
    // clang-format on
}();

/// Calls `visit(value)` with the member of `properties` that `row` fills, if it fills one.
template <typename Properties, typename Visit>
void visit_member(const PropertyInfo& row, Properties& properties, Visit visit) {
    std::visit(
        [&](auto member) {
            if constexpr (std::is_member_pointer_v<decltype(member)>) visit(properties.*member);
        },
        row.member);
}

/// A row of `property_table`. A name that is not in the table does not compile.
class PropertyId {
public:
    consteval PropertyId(const char* name) {
        while (property_table.at(index_).name != name) ++index_;
    }
    PropertyId(const PropertyInfo& row) : index_(&row - property_table.data()) {}

    constexpr std::size_t index() const { return index_; }
    constexpr const PropertyInfo* operator->() const { return &property_table[index_]; }

private:
    std::size_t index_ = 0;
};

}  // namespace lintel
