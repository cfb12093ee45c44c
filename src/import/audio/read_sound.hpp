#pragma once

#include "content/sound.hpp"
#include "import/io/sources.hpp"

// The checks that every format of sound shares.
namespace lintel {

/// A sound with no samples yet, which loops whole. Rejects figures that pass the limits.
Sound shaped_sound(std::int64_t rate, int channels, std::int64_t frames, const Place& place);

/// Loops from `start` to just before `end`, or warns if the sound has no such stretch.
void set_loop(Sources& sources, Sound& sound, std::int64_t start, std::int64_t end,
              const Place& place);

}  // namespace lintel
