#pragma once

#include <string>

#include "content/ids.hpp"
#include "core/geometry.hpp"

namespace lintel {

/// What an item does. Having one of the first four is enough; the rest take the `item` key.
enum class Use : std::uint8_t {
    none,
    sword,
    jump,
    lift,
    swim,
    shoot,
    boomerang,
    bomb,
    boost,
    script
};

/// Anything that the hero can hold, or that an enemy can shoot.
struct Item {
    std::string name;
    SpriteId sprite = SpriteId::invisible;
    Use use = Use::none;
    ItemId ammo = ItemId::none;  ///< One is spent on each use.
    int most = 99;
    int heals = 0;         ///< Quarter hearts. Such an item is not kept.
    int adds_health = 0;   ///< Likewise.
    bool spent = true;     ///< By a lock that it opens.
    bool counted = false;  ///< On the heads-up display.

    Fixed speed = Fixed::pixels(2);  ///< In flight; for a boost, a factor.
    int range = 160;
    int damage = 0;
    int stun = 0;    ///< Ticks.
    int ticks = 0;   ///< Of a fuse or a boost.
    int blast = 24;  ///< Pixels from the middle to each side.

    bool takes_the_key() const { return use >= Use::shoot; }
};

struct Loot {
    ItemId item = ItemId::none;
    int amount = 1;
    int chance = 100;  ///< Percent.

    bool operator==(const Loot&) const = default;
};

}  // namespace lintel
