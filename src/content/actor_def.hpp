#pragma once

#include "content/ids.hpp"
#include "core/fixed.hpp"

namespace lintel {

enum class Role : std::uint8_t { hero, npc, enemy };
enum class Behavior : std::uint8_t { stand, march, wander };

/// An actor as it enters play.
struct ActorDef {
    FixedPoint position;  ///< The foot point.
    Size box{16, 12};
    int z = 0;
    int health = 4;  ///< Quarter hearts.
    SpriteId sprite = SpriteId::invisible;
    NameId name = NameId::none;
    Role role = Role::npc;
    Facing facing = Facing::down;
    Behavior behavior = Behavior::stand;
    bool solid = true;
};

}  // namespace lintel
