#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/item.hpp"

namespace lintel {

/// The flags that are wired to something.
struct Inputs {
    std::vector<FlagId> flags;
    bool needs_all = true;

    bool operator==(const Inputs&) const = default;
};

/// What only some actors need, and play never changes. Actors that agree share one.
struct Details {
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

    bool operator==(const Details&) const = default;
};

}  // namespace lintel
