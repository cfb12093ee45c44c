#pragma once

#include <cstdint>

namespace lintel {

inline constexpr int lowest_z = -128;
inline constexpr int highest_z = 127;

/// No position lies further from the origin, which keeps sums of them within 24.8 fixed point.
inline constexpr int farthest_pixel = 1 << 20;

inline constexpr int longest_view_side = 8192;

}  // namespace lintel

// What a file may ask for. Each is checked before the memory is taken; docs/formats.md lists them.
namespace lintel::limits {

inline constexpr std::uint64_t file_bytes = 1U << 30U;
inline constexpr int nesting = 100;

inline constexpr int image_side = 32768;
inline constexpr std::int64_t image_pixels = std::int64_t{8192} * 8192;
/// All decoded images together. It also limits all the pictures that are made from them.
inline constexpr std::int64_t game_pixels = 4 * image_pixels;

inline constexpr int tile_side = 8192;
inline constexpr std::int64_t map_cells = std::int64_t{8192} * 8192;
inline constexpr std::int64_t map_pixels = std::int64_t{1} << 34;
/// The cells of all tile layers together.
inline constexpr std::int64_t layer_cells = 4 * map_cells;

inline constexpr int maps = 4096;
inline constexpr int patterns = 64;
/// To try one pattern of a world on one file name.
inline constexpr int pattern_steps = 20'000;
/// The pixels of every floor of every map together.
inline constexpr std::int64_t floor_pixels = 4 * map_pixels;
/// How far from its world's origin a map may lie.
inline constexpr int world_reach = 1 << 26;

/// The props and upright tiles of one map. It also limits the tiles of a non-orthogonal layer.
inline constexpr std::int64_t upright_things = 1 << 24;
inline constexpr int tile_parts = 64;

/// Shapes, animations, templates and files can be used many times over, which lets a few bytes ask
/// for any amount of work. A step is a few nanoseconds of it.
inline constexpr std::int64_t steps = 1 << 27;
inline constexpr std::int64_t steps_per_cell = 64;

inline constexpr int scale = 8;
inline constexpr int health = 1'000'000;
inline constexpr int speed = 256;
/// The most that a speed may be multiplied by.
inline constexpr int factor = 4;
inline constexpr int sprite_frames = 65535;
/// Pixels a tick upward, and the most that gravity takes from that each tick.
inline constexpr int launch = 8 * scale;
inline constexpr int chase_budget = 1 << 20;
inline constexpr int text_speed = 1000;
/// Of one action or wait.
inline constexpr int ticks = 30'000;
inline constexpr int box_side = 256;
/// Of a gate, a platform or the like.
inline constexpr int thing_side = 1024;
inline constexpr int path_points = 65535;
inline constexpr int item_kinds = 4096;
inline constexpr int item_count = 1'000'000;

inline constexpr int int_grid_value = 1 << 20;
inline constexpr std::size_t script_bytes = 1U << 24U;
inline constexpr int light = 4096;
inline constexpr int frame_ms = 3'600'000;

inline constexpr int lowest_sound_rate = 1000;
inline constexpr int highest_sound_rate = 384'000;
inline constexpr int sound_seconds = 3600;
inline constexpr std::uint64_t sound_file_bytes = 1U << 28U;
/// Of one WAV file, counting every channel. Unlike Ogg Vorbis, it is held decoded.
inline constexpr std::int64_t wav_samples = 1 << 26;
/// What is read of sounds counts against `steps`, which bounds all of them together.
inline constexpr int sound_bytes_per_step = 8;

}  // namespace lintel::limits
