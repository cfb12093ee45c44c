// What the functions of `draw` share.
#pragma once

#include "script/api/api.hpp"

namespace lintel {

inline constexpr int farthest_mark = 1 << 16;
/// Once a tick has so many letters for screen readers, it gets no more.
inline constexpr std::size_t most_words = 4096;

/// The steps that a mark of that size costs.
std::int64_t cost_of_drawing(const World& world, Size size);

/// Where to add so many marks. It charges for their pixels too, since the script causes that work.
std::vector<Mark>& canvas_for(lua_State* lua, std::int64_t marks, Size size);

/// Ends a call that has added the marks from `first` on: applies the options `z` and `foot`, which
/// take them into the world. The foot is by default the bottom of the marks. `options` is an
/// absolute index.
void place_marks(lua_State* lua, int options, std::size_t first);

Point pixel_at(lua_State* lua, int index);
/// The first four arguments.
Rect rect_at(lua_State* lua);

}  // namespace lintel
