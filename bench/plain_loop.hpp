#pragma once

#include <array>
#include <string_view>

#include "crowd.hpp"

namespace lintel::bench {

enum class Blitter { sdl_blend, sdl_colour_key, pixman };
inline constexpr std::array<std::string_view, 3> blitter_names{"SDL2 alpha blend",
                                                               "SDL2 colour key", "pixman"};

struct PlainRun {
    double frame_ms = 0;  ///< The median.
    Image last_frame;
};

/// The crowd as one would write it with no engine: move everyone over a grid of tiles,
/// `std::stable_sort` those in view, and blit.
PlainRun run_plain_loop(const Crowd& crowd, int ticks, Blitter blitter);

/// The median milliseconds to fill the frame and each sprite's square with a colour, and no more.
double time_storing_pixels(const Crowd& crowd, int ticks);

}  // namespace lintel::bench
