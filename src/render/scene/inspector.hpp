#pragma once

#include "render/scene/gather.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Unset for what is no object of its own: a layer's tile, a shadow, a sword.
inline std::optional<std::string_view> name_of(const World& world, const Upright& thing) {
    if (thing.source == Source::actor) return world.name_of(world.actor(thing.index));
    if (thing.source != Source::scenery) return std::nullopt;
    const NameId name = world.map().scenery[thing.index].name;
    if (name == NameId::none) return std::nullopt;
    return world.map().label(name).name;
}

// These two are for scenery and actors.

inline Rect box_of(const World& world, const Upright& thing) {
    return thing.source == Source::actor ? world.actor(thing.index).body()
                                         : world.map().scenery[thing.index].box;
}

/// Of the map's file; 0 if there is none.
inline int line_of(const World& world, const Upright& thing) {
    return world
        .label(thing.source == Source::scenery ? world.map().scenery[thing.index].name
                                               : world.actor(thing.index).name)
        .line;
}

}  // namespace lintel
