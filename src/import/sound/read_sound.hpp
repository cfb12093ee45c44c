#pragma once

#include <cstdint>
#include <string_view>

#include "content/sound.hpp"
#include "import/io/sources.hpp"

namespace lintel {

namespace limits {

inline constexpr int lowest_sound_rate = 1000;
inline constexpr int highest_sound_rate = 384'000;
inline constexpr int sound_seconds = 3600;
inline constexpr std::uint64_t sound_file_bytes = 1U << 28U;
/// Of one WAV file, counting every channel. Unlike Ogg Vorbis, it is held decoded.
inline constexpr std::int64_t wav_samples = 1 << 26;
/// What sounds keep in memory counts against `steps`, which bounds all of them together.
inline constexpr int sound_bytes_per_step = 8;

}  // namespace limits

/// Reads a WAV or Ogg Vorbis file, whatever its extension. The caller gives the sound its name.
Sound read_sound(Sources& sources, std::string_view bytes, const Place& place);

}  // namespace lintel
