#pragma once

#include <array>
#include <string_view>

// What saves and hashes call the values of each enumeration, in its order. A value may move or be
// added, but its name must stay.
namespace lintel {

inline constexpr auto motion_names =
    std::to_array<std::string_view>({"free", "knocked", "stunned", "hopping", "carried", "thrown",
                                     "flying", "returning", "sliding"});

inline constexpr auto hero_mode_names = std::to_array<std::string_view>(
    {"walking", "pushing", "jumping", "hopping", "swinging", "charging", "poking", "spinning",
     "lifting", "carrying", "throwing", "swimming", "diving", "slipping", "falling", "recovering",
     "reeling", "dying"});

inline constexpr auto interlude_names =
    std::to_array<std::string_view>({"none", "fading_out", "fading_in", "scrolling"});

inline constexpr auto passage_names =
    std::to_array<std::string_view>({"start", "border", "fade", "resume"});

}  // namespace lintel
