#pragma once

#include <cstdint>

namespace lintel {

/// Numbers actors in the order of their map's file, and then of spawning. It breaks depth ties, and
/// is never used twice, so it also serves as a handle that cannot come to mean another actor.
enum class ActorId : std::uint32_t {};

/// An entry of `Map::labels`.
enum class NameId : std::uint32_t { none };

/// An entry of `Content::sprites`.
enum class SpriteId : std::uint32_t { invisible };

/// An entry of `Content::items`.
enum class ItemId : std::uint16_t { none };

/// An entry of `Content::properties`.
enum class PropertiesId : std::uint32_t { plain };

/// An entry of `Content::messages`.
enum class MessageId : std::uint32_t { none };

/// One fact that outlasts a visit to a map, such as that a chest is open. The first is never true.
enum class FlagId : std::uint32_t { none };

constexpr ActorId next(ActorId id) {
    return static_cast<ActorId>(static_cast<std::uint32_t>(id) + 1);
}

}  // namespace lintel
