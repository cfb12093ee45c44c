#pragma once

#include <optional>
#include <string>
#include <vector>
#include "content/ids.hpp"
#include "content/item.hpp"
#include "core/geometry.hpp"
#include "schema/kinds.hpp"

namespace lintel {

inline constexpr auto class_names = actor_kinds.names();

/// Furniture that is solid stops everyone, as a wall does.
constexpr bool is_furniture(ActorKind kind) {
    return has(kind, trait::furniture);
}

/// A set of bits. Of the ways to walk, the highest that applies is taken.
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
    bool flies = false;  ///< Terrain means nothing to it.
    /// Meets walls with a small core, and not with its box: what flies, and a hero with probes.
    bool slim = false;
};

/// The flags that are wired to something.
struct Inputs {
    std::vector<FlagId> flags;
    bool needs_all = true;

    bool operator==(const Inputs&) const = default;
};

/// What only some actors need, and play never changes. Actors that agree share one.
struct ActorProperties {
    std::optional<int> damage;   ///< Unset means the rules' figure.
    std::optional<Fixed> speed;  ///< Unset means each behaviour's own.
    std::optional<int> sight;
    ItemId shot = ItemId::none;
    int reload = 90;

    std::vector<Point> path;  ///< Foot points.
    bool path_loops = false;
    int wait = 0;  ///< Ticks at each point of the path.

    std::vector<Loot> loot;
    MessageId says = MessageId::none;
    SpriteId portrait = SpriteId::invisible;
    std::string script;  ///< The name of a behaviour that is written in Lua.
    int light = 0;       ///< Its radius.
    ItemId key = ItemId::none;
    /// Set while it is open, on or pressed; or for good, once it is taken, broken or beaten.
    FlagId flag = FlagId::none;
    Inputs inputs;

    bool starts_on = false;
    bool stays = false;  ///< Once on.
    bool lifts = false;
    bool cuts = false;
    bool repeats = false;  ///< Its picture fills its box, side by side.
    SpriteId debris = SpriteId::invisible;

    bool operator==(const ActorProperties&) const = default;
};

}  // namespace lintel
