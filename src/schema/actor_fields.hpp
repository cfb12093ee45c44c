// The fields of an actor in play that saves, the hash or scripts see.
#pragma once

#include <limits>
#include <string_view>
#include "schema/limits.hpp"

namespace lintel {

namespace field {
enum Use : std::uint8_t {
    saved = 1U << 0,  ///< For the hero and what he carries, as they enter a map.
    hashed = 1U << 1,
    readable = 1U << 2,  ///< By scripts.
    assignable = 1U << 3,
    writable = readable | assignable,
};
}  // namespace field

struct FieldInfo {
    std::string_view name;
    int uses = 0;
    std::string_view lua = {};  ///< Its type and description, for lintel.d.lua.
    /// The range of a number, or of each part of a point. For fixed point, in whole pixels.
    std::int64_t min = 0;
    std::int64_t max = std::numeric_limits<std::int64_t>::max();

    constexpr bool is(field::Use use) const { return (uses & use) != 0; }
};

/// Calls `row(info, member)` for each field, where `member(actor)` gives a reference to it.
/// `member` is null for one that script/api/things.cpp works out.
template <typename Row>
void for_each_actor_field(Row row) {
    using namespace field;
    constexpr int far = 2 * farthest_pixel;
    constexpr int fast = 4096;
#define MEMBER(path) ([](auto& actor) -> auto& { return actor.path; })
    // clang-format off
    row({"x", readable, "integer The x of its foot point."}, nullptr);
    row({"y", readable, "integer The y of its foot point."}, nullptr);
    row({"z", saved | hashed | readable, "integer Its floor.", lowest_z, highest_z}, MEMBER(z));
    row({"altitude", saved | hashed | readable, "integer Its height above its floor, in pixels.", -fast, fast}, MEMBER(altitude));
    row({"width", saved | hashed | writable, "integer The width of its collision box.", 1, limits::thing_side}, MEMBER(box.width));
    row({"height", saved | hashed | writable, "integer The height of its collision box.", 1, limits::thing_side}, MEMBER(box.height));
    row({"facing", saved | hashed | writable, "lintel.Facing One of `up`, `right`, `down` and `left`."}, MEMBER(facing));
    row({"health", saved | hashed | writable, "integer Its health, in quarter hearts. Setting it to 0 kills a creature, or breaks a pot.", 0, limits::health}, MEMBER(health));
    row({"max_health", writable, "integer The hero's maximum health. Only the hero has this field."}, nullptr);
    row({"damage", writable, "integer The damage that an enemy's touch or a shot does."}, nullptr);
    row({"speed", writable, "? number In pixels per tick: how fast the hero walks, a shot flies, or built-in behaviours and `walk_to` go. Nil restores the default."}, nullptr);
    row({"says", writable, "? string The text that is shown when the hero presses `action` at it."}, nullptr);
    row({"state", readable, "string What the hero is doing: a [built-in state](hero.md#states), or one of the game's own. Only the hero has this field."}, nullptr);
    row({"can", readable, "table<lintel.Verb, boolean> The hero's [verbs](hero.md#verbs): `hero.can.spin = false` turns one off. Only the hero has this field."}, nullptr);
    row({"player_number", readable, "integer Which [player](together.md#scripts) works this hero, from 1 to 4. Only heroes have this field."}, nullptr);
    row({"hurt_box", writable, "? lintel.Box Where it can be hit, measured from its foot point. Nil means its sprite's hurt boxes, or else its collision box."}, nullptr);
    row({"angle", writable, "number The way that a shot flies, in degrees clockwise from right. Only shots have this field."}, nullptr);
    row({"hostile", writable, "boolean Whether a shot hurts the hero, and not his enemies. Only shots have this field."}, nullptr);
    row({"pierces", writable, "boolean Whether a shot flies on through what it hits. Only shots have this field."}, nullptr);
    row({"solid", saved | hashed | writable, "boolean"}, MEMBER(solid));
    row({"flies", saved | hashed | writable, "boolean Whether it ignores terrain."}, MEMBER(flies));
    row({"shielded", saved | hashed | writable, "boolean Whether it is immune to attacks."}, MEMBER(shielded));
    row({"hidden", hashed | writable, "boolean While this is true, the thing is invisible and takes no part in play."}, MEMBER(hidden));
    row({"on", hashed | writable, "boolean Whether a switch or plate is on, or a chest or gate is open. Read only for a plate, and for a gate that has wires."}, MEMBER(is_on));
    row({"sprite", writable, "? string"}, nullptr);
    row({"animation", writable, "? string An animation of its sprite, named without the facing: `walk`, not `walk_left`. It is shown until this field is set to nil, and loops unless it has a repeat count."}, nullptr);
    row({"light", writable, "integer The radius of the circle that it lights in a dark map, in pixels."}, nullptr);
    row({"light_color", writable, "? string The [colour of its light](looks.md#coloured-lights). With nil, it has the colour that the map gave it, or else white."}, nullptr);
    row({"color", writable, "? string A colour that [multiplies its picture](looks.md#things). Alpha makes it see-through."}, nullptr);
    row({"scale", writable, "number How much its picture is enlarged about its foot point, from 0 to 64. Its box does not change."}, nullptr);
    row({"rotation", writable, "number How far its picture is turned about the picture's middle, in degrees clockwise."}, nullptr);
    // clang-format on

    row({"class", saved | hashed}, MEMBER(kind));
    row({"item", saved | hashed}, MEMBER(item));
    row({"amount", hashed}, MEMBER(amount));
    row({"position", saved, {}, -far, far}, MEMBER(position));
    row({"pose", saved}, MEMBER(pose));
    row({"pose_since", saved}, MEMBER(pose_since));
    row({"motion", saved}, MEMBER(motion));
    row({"motion_ticks", saved}, MEMBER(motion_ticks));
    row({"slim", saved}, MEMBER(slim));
    row({"invincible", saved}, MEMBER(invincible_ticks));
    row({"timer", saved}, MEMBER(fuse_ticks));
    row({"landing_z", saved, {}, lowest_z, highest_z}, MEMBER(landing_z));
    row({"climb", saved, {}, -fast, fast}, MEMBER(climb));
    row({"stride", saved, {}, -fast, fast}, MEMBER(step_credit));
    row({"velocity", saved, {}, -fast, fast}, MEMBER(velocity));
    row({"origin", saved, {}, -far, far}, MEMBER(origin));
    row({"goal", saved, {}, -far, far}, MEMBER(goal));
#undef MEMBER
}

}  // namespace lintel
