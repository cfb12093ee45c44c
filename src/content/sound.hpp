#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "platform/stored_bytes.hpp"

namespace lintel {

/// An entry of `Content::sounds`.
enum class SoundId : std::uint32_t { none };

/// Gives the samples of a compressed sound, from its start.
class SoundDecoder {
public:
    SoundDecoder() = default;
    SoundDecoder(const SoundDecoder&) = delete;
    SoundDecoder& operator=(const SoundDecoder&) = delete;
    virtual ~SoundDecoder() = default;

    /// Returns whether that frame is now the next.
    virtual bool seek(int frame) = 0;
    /// Returns how many samples it has given, which is fewer only at the end or at damage.
    virtual std::size_t read(std::span<std::int16_t> samples) = 0;
};

/// An effect or a piece of music. A frame is one sample for each channel.
struct Sound {
    std::string name;
    std::string file;  ///< For errors. A pack does not keep it.
    int rate = 0;      ///< Frames a second.
    int channels = 0;  ///< 1 or 2.
    int frames = 0;
    /// Music goes back to `loop_start` in place of playing `loop_end`. Effects do not loop.
    int loop_start = 0;
    int loop_end = 0;
    /// The frames at the end that repeat the loop's start, and that an effect leaves out.
    int overlap = 0;

    // One of these four holds the sound. All but the first are read as it plays.

    /// The frames in order, left before right.
    std::vector<std::int16_t> samples;
    StoredBytes pcm;  ///< The same, for a long sound in a pack.
    StoredBytes ogg;  ///< A whole Ogg Vorbis file.
    /// For a format that only the importer reads. A pack cannot hold it; see `prepare_for_pack`.
    std::function<std::unique_ptr<SoundDecoder>()> open_decoder;
    bool is_packed_whole = false;  ///< What `open_decoder` gives becomes `pcm`, and not `ogg`.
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

/// Pitches are in thousandths of a sound's own.
inline constexpr int natural_pitch = 1000;
inline constexpr int lowest_pitch = natural_pitch / 4;
inline constexpr int highest_pitch = natural_pitch * 4;

/// A sound that is to start.
struct SoundEvent {
    SoundId sound = SoundId::none;
    int percent = 100;
    int pitch = natural_pitch;
    int pan = 0;  ///< From -100, which silences the right, to 100, which silences the left.
};

}  // namespace lintel
