#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lintel {

/// An entry of `Content::sounds`.
enum class SoundId : std::uint32_t { none };

/// An effect or a piece of music. A frame is one sample for each channel.
struct Sound {
    std::string name;
    int rate = 0;      ///< Frames a second.
    int channels = 0;  ///< 1 or 2.
    int frames = 0;
    /// Music goes back to `loop_start` in place of playing `loop_end`. Effects do not loop.
    int loop_start = 0;
    int loop_end = 0;
    /// The frames in order, left before right; empty if the sound is in `ogg`.
    std::vector<std::int16_t> samples;
    /// A whole Ogg Vorbis file, which is decoded as it plays.
    std::string ogg;
};

/// A sound that the engine plays by itself.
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

/// A sound that is to start.
struct SoundEvent {
    SoundId sound = SoundId::none;
    int percent = 100;
};

}  // namespace lintel
