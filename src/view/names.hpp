#pragma once

#include "sim/world.hpp"
#include "view/upright.hpp"

namespace lintel {

/// Unset for what is no object of its own: a layer's tile, a shadow, a sword.
inline std::optional<std::string_view> name_of(const World& world, const Upright& thing) {
    if (thing.source == Source::actor) return world.name_of(world.actor(thing.index));
    if (thing.source != Source::scenery) return std::nullopt;
    const NameId name = world.map().scenery[thing.index].name;
    if (name == NameId::none) return std::nullopt;
    return world.map().label(name).name;
}

}  // namespace lintel
