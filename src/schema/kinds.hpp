// The kinds of actor that the simulation tells apart. Code asks for a kind's traits. What only one
// kind does is in sim/objects/kind_logic.hpp.
#pragma once

#include <cstdint>
#include "schema/table.hpp"

namespace lintel {

enum class ActorKind : std::uint8_t {
    hero,
    npc,
    enemy,
    pickup,
    shot,
    bomb,
    plate,
    platform,
    pot,  ///< Whatever is lifted, cut or blown up: bushes and rocks too.
    block,
    chest,
    sign,
    lever,  ///< The class `switch`.
    gate,
};

namespace trait {
enum Trait : std::uint32_t {
    creature = 1U << 0,   ///< Has health, a shadow and a walking pose.
    walker = 1U << 1,     ///< Moves by a behaviour, and keeps off hazards.
    furniture = 1U << 2,  ///< If solid, it stops everyone, as a wall does.
    mobile = 1U << 3,     ///< Is moved out of walls, and nothing shuts or appears on top of it.
    /// Any platform that it stands on carries it. One that lacks this rides only the platform that
    /// it was placed on.
    rides_platforms = 1U << 4,
    presses_plates = 1U << 5,
    projectile = 1U << 6,  ///< Meets ledges only in flight, and skims over them.
    lies_flat = 1U << 7,   ///< Is drawn beneath all that stands.
    switchable = 1U << 8,  ///< Is on or off, or open or shut.
    consumable = 1U << 9,  ///< Stays gone once its flag is set.
    powered = 1U << 10,    ///< Wires work it. Any other kind waits for its wires to appear.
    starts_awake = 1U << 11,
};
}  // namespace trait

struct KindInfo {
    ActorKind id;
    std::string_view name;  ///< What scripts, saves and hashes call it.
    std::uint32_t traits = 0;
    std::string_view verb = "go to";  ///< What `lintel check` says that a player does to it.
};

inline constexpr auto actor_kinds = [] {
    using namespace trait;
    using enum ActorKind;
    constexpr std::uint32_t loose = rides_platforms | presses_plates;
    return table<KindInfo>({
        {hero, "hero", creature | mobile | loose},
        {npc, "npc", creature | walker | mobile | loose},
        {enemy, "enemy", creature | walker | mobile | loose | consumable, "beat"},
        {pickup, "pickup", rides_platforms | consumable, "take"},
        {shot, "shot", projectile | presses_plates},
        {bomb, "bomb", projectile | loose | starts_awake},
        {plate, "plate", lies_flat | switchable | starts_awake, "step on"},
        {platform, "platform", lies_flat | powered | starts_awake},
        {pot, "pot", furniture | projectile | loose | consumable, "break"},
        {block, "block", furniture | mobile | loose},
        {chest, "chest", furniture | presses_plates | switchable, "open"},
        {sign, "sign", furniture | presses_plates},
        {lever, "switch", furniture | presses_plates | switchable, "flip"},
        {gate, "gate", furniture | switchable | powered, "open"},
    });
}();

constexpr bool has(ActorKind kind, trait::Trait wanted) {
    return (actor_kinds[kind].traits & wanted) != 0;
}

}  // namespace lintel
