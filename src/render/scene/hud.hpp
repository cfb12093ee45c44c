#pragma once

#include "content/hints.hpp"
#include "render/draw_list.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Adds all that lies over the map: fades, the heads-up display, what scripts drew, and the text
/// box.
void add_hud(const World& world, Rect view, std::vector<Mark>& marks, const Hand& hand = {});

enum class Edge : std::uint8_t { top, bottom };

/// Words from the engine, wrapped in a panel at an edge of the view.
void add_notice(const World& world, std::string_view text, Edge side, Pixel colour,
                std::vector<Mark>& marks);

/// Covers the view with a bar that is filled from 0 to 1.
void add_loading_screen(const World& world, double progress, std::vector<Mark>& marks);

}  // namespace lintel
