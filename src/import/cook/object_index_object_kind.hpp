#pragma once

#include <cstdint>
#include <string_view>

#include "import/doc/map.hpp"

namespace lintel {

/// What the map conventions make of an object.
enum class ObjectKind : std::uint8_t {
    other,
    wall,
    prop,
    stairs,
    ledge,
    door,
    room,
    // Actors.
    hero,
    npc,
    enemy,
    pot,
    bush,
    rock,
    block,
    chest,
    sign,
    lever,
    plate,
    gate,
    lock,
    platform,
    pickup,
    key,
};

/// By its own class, or else its tile's.
std::string_view class_of(const doc::Object& object);
ObjectKind kind_of(const doc::Object& object);

}  // namespace lintel
