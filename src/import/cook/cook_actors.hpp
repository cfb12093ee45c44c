#pragma once

#include "import/cook/placed_object.hpp"

namespace lintel {

void cook_hero(const PlacedObject& placed);
/// An `npc` or an `enemy`.
void cook_actor(const PlacedObject& placed);

/// The hero as he is where no map says otherwise.
ActorDef default_hero(CookContext& context, MapBuilder& builder, const SourceLocation& place);

/// A pot, a chest, a switch, a gate, a platform, a pickup or any of their like.
void cook_thing(PlacedObject placed);

}  // namespace lintel
