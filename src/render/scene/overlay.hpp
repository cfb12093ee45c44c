#pragma once

#include <span>
#include <string_view>
#include "render/draw_list.hpp"
#include "render/scene/gather.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Adds the marks that explain a frame: the walls of the hero's floor, each upright thing's box
/// and foot line, and each object's place in the draw order with its `z`.
void add_overlay(const World& world, std::span<const Upright> sorted, Rect view, DrawList& list);

Size tiny_text_size(std::string_view text);

/// Writes on a dark plate, in a 3x5 font of digits, "-" and small letters. Any other is a blank.
void add_tiny_text(std::string_view text, Point corner, DrawList& list);

}  // namespace lintel
