#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "content/atlas.hpp"
#include "content/sound.hpp"
#include "schema/ids.hpp"

namespace lintel {

/// A moment of the action kit that has a sound.
enum class BuiltinSound : std::uint8_t {
    sword,
    spin,
    hit,
    hurt,
    die,
    defeat,
    jump,
    land,
    splash,
    fall,
    lift,
    toss,
    smash,
    cut,
    pickup,
    chest,
    unlock,
    lever,
    gate,
    door,
    shoot,
    blast,
    push,
    text,
    move,
    confirm,
    cancel  ///< Played only by the menus, by name.
};

/// The name of the sound of each.
inline constexpr auto builtin_sound_names = std::to_array<std::string_view>(
    {"sword", "spin", "hit",   "hurt",  "die",  "defeat", "jump",  "land",    "splash",
     "fall",  "lift", "throw", "smash", "cut",  "pickup", "chest", "unlock",  "switch",
     "gate",  "door", "shoot", "blast", "push", "text",   "move",  "confirm", "cancel"});

/// The art and sound that the engine shows of its own accord.
struct BuiltinAssets {
    SpriteId blade{};
    SpriteId shadow{};
    SpriteId puff{};
    SpriteId leaves{};
    SpriteId splash{};
    SpriteId spark{};
    SpriteId blast{};
    SpriteId stubble{};
    SpriteId padlock{};
    /// From an empty heart to a full one, each anchored at its top-left corner.
    std::vector<PictureId> hearts;
    std::array<SoundId, builtin_sound_names.size()> sounds{};
};

}  // namespace lintel
