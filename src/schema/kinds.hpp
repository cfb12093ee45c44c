// The kinds of actor that the simulation tells apart. Code asks what a kind can do, and compares
// kinds only where one has logic of its own.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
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
    walker = 1U << 1,     ///< Moves by a behaviour.
    furniture = 1U << 2,  ///< If solid, it stops everyone, as a wall does.
    rides_platforms = 1U << 3,
};
}  // namespace trait

struct KindInfo {
    ActorKind id;
    std::string_view name;  ///< What scripts, saves and hashes call it.
    std::uint32_t traits = 0;
};

inline constexpr auto actor_kinds = [] {
    using namespace trait;
    using enum ActorKind;
    return table<KindInfo>({
        {hero, "hero", creature | rides_platforms},
        {npc, "npc", creature | walker | rides_platforms},
        {enemy, "enemy", creature | walker | rides_platforms},
        {pickup, "pickup", rides_platforms},
        {shot, "shot"},
        {bomb, "bomb", rides_platforms},
        {plate, "plate"},
        {platform, "platform"},
        {pot, "pot", furniture | rides_platforms},
        {block, "block", furniture | rides_platforms},
        {chest, "chest", furniture},
        {sign, "sign", furniture},
        {lever, "switch", furniture},
        {gate, "gate", furniture},
    });
}();

constexpr bool has(ActorKind kind, trait::Trait wanted) {
    return (actor_kinds[kind].traits & wanted) != 0;
}

}  // namespace lintel
