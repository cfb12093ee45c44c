// What scripts can be told of.
#pragma once

#include <cstdint>
#include "schema/table.hpp"

namespace lintel {

enum class EventKind : std::uint8_t {
    enter,
    tick,
    draw,
    talk,
    touch,
    hit,
    died,
    switched,
    take,
    press,
    release,
    hurting,
    fall,
    leave,
    join,
    drop_out,
    down,
    up,
    use,
    verb,
    pause,
};

/// A handler's first argument, which `on` can also filter by.
enum class EventSubject : std::uint8_t { none, thing, item, key };

struct EventInfo {
    EventKind id;
    std::string_view name;
    EventSubject subject;
    /// For the manual. Empty for one that the engine's own Lua handles, and `on` does not offer.
    std::string_view when = {};
    std::string_view arguments = "None";
};

inline constexpr auto event_kinds = [] {
    using enum EventKind;
    using enum EventSubject;
    return table<EventInfo>({
        {enter, "enter", none, "After the map's scripts have run"},
        {tick, "tick", none, "On each tick of play"},
        {draw, "draw", none, "On each tick, even while play is paused"},
        {talk, "talk", thing,
         "The hero presses `action` at a marker, or at a thing that the key does not lift, open or "
         "flip",
         "`(target, hero)`. The target is the thing or marker"},
        {touch, "touch", thing, "The hero starts to touch a thing or a marker on his own floor",
         "`(target, hero)`"},
        {hit, "hit", thing, "An attack hits a thing, or the hero is hurt",
         "`(target, damage, weapon)`. `damage` is 0 for people, furniture and `shielded` things. "
         "`weapon` is `sword`, `missile`, `boomerang`, `blast`, `script` or the `kind` of a "
         "strike. It is nil when the "
         "target is the hero"},
        {died, "died", thing,
         "A creature dies or a pot breaks. When the hero dies, the event comes before the game "
         "offers to continue. Of several heroes, only the last to fall dies",
         "`(target)`"},
        {switched, "switch", thing, "A switch, plate, chest or gate changes state",
         "`(target, is_on)`"},
        {take, "take", item, "The hero gets an item from a chest or from the ground",
         "`(item, amount, hero)`. `item` is the item's name"},
        {press, "press", key,
         "The player presses the key that is the subject, while he controls the hero", "`(hero)`"},
        {release, "release", key, "The player lets go of that key, even while play is paused",
         "`(hero)`"},
        {hurting, "hurting", thing,
         "A [blow](combat.md#judging-blows) is about to land on the hero or on another creature. "
         "Return `false` to cancel it, or a number to change its damage",
         "`(target, blow)`"},
        {fall, "fall", thing,
         "The hero is about to fall, sink or drown. Return `false` to keep him up for this tick",
         "`(hero, hazard)`. The hazard is `fall`, `sink` or `swim`, as in [terrain](terrain.md)"},
        {leave, "leave", thing,
         "The hero is about to leave the map, or to continue after dying. A handler cannot stop "
         "him",
         "`(hero, name)`. The name is that of the next map"},
        {join, "join", thing,
         "A second, third or fourth player [joins](together.md#scripts), or starts a new game with "
         "the first",
         "`(hero)`"},
        {drop_out, "drop_out", thing, "That player has left", "`(hero)`"},
        {down, "down", thing, "A hero has fallen, and a partner has not", "`(hero)`"},
        {up, "up", thing, "He has returned beside a partner", "`(hero)`"},
        {use, "use", item},
        {verb, "verb", thing},
        {pause, "pause", none},
    });
}();

}  // namespace lintel
