#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "import/aseprite/blend.hpp"
#include "import/aseprite/block.hpp"
#include "import/aseprite/markup.hpp"

namespace lintel::aseprite {

/// The value is the number of bytes in a pixel.
enum class ColourMode : std::uint8_t { indexed = 1, grayscale = 2, rgba = 4 };

/// A pixel is one byte, so it cannot reach the rest of a longer palette.
using Palette = std::array<Pixel, 256>;

/// Rows of pixels or of tile numbers, as they lie in the file.
struct Grid {
    Block data;
    Size size;
    int cell_bytes = 0;
    bool is_compressed = true;
};

struct Tileset {
    Size tile;
    std::uint32_t count = 0;  ///< 0 if the tiles are in another file.
    bool first_is_empty = true;
    int grid = 0;  ///< The tiles, one beneath another.
};

/// How to read the numbers of a tilemap.
struct Tiling {
    Tileset tileset;
    std::uint32_t id_mask = 0;
    std::uint32_t flip_x_mask = 0;
    std::uint32_t flip_y_mask = 0;
    std::uint32_t transpose_mask = 0;
};

struct Layer {
    std::optional<int> group;
    int rank = 0;          ///< Its height among the layers that a cel's z-index counts.
    bool is_shown = true;  ///< False for a reference layer, and inside a hidden group.
    bool is_group = false;
    bool is_background = false;
    BlendMode mode = BlendMode::normal;
    int opacity = 255;
    std::optional<std::uint32_t> tileset_id;
};

/// What one layer shows in one frame. Linked cels share a grid.
struct Cel {
    Rect bounds;  ///< Empty if there is nothing to draw.
    int opacity = 255;
    int z_index = 0;
    int grid = 0;
    std::optional<Tiling> tiling;
};

struct Frame {
    int duration_ms = 0;
    int palette = 0;
    std::map<int, Cel> cels;  ///< By layer.
};

/// An Aseprite file with its pixels still packed. It points into the file's bytes.
struct Document {
    SourceLocation place;
    std::size_t file_bytes = 0;
    Size size;
    ColourMode colour_mode = ColourMode::rgba;
    int transparent_index = 0;
    bool flattens_groups = false;  ///< Each is drawn apart, then blended like a single layer.
    std::vector<Palette> palettes{1};
    std::vector<Grid> grids;
    std::vector<Layer> layers;  ///< From the bottom, each group before its contents.
    std::vector<Frame> frames;  ///< At least one.
    Markup markup;
};

}  // namespace lintel::aseprite
