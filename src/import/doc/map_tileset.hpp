#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/image.hpp"
#include "import/doc/map_object.hpp"

namespace lintel::doc {

/// A rectangle of an image.
struct Cutout {
    std::shared_ptr<const Image> image;
    Rect region;
};

struct TileFrame {
    int tile = 0;
    int duration_ms = 0;
};

/// What a tileset says of one tile.
struct Tile {
    Cutout picture;  ///< Only in a collection of images.
    std::string type;
    Properties properties;
    std::vector<Object> shapes;
    std::vector<TileFrame> frames;
};

/// How a tile is sized to a cell or an object that differs from it.
enum class TileFit : std::uint8_t {
    natural,  ///< Stretched to an object, but not to a cell.
    stretch,
    contain,
    never,
};

struct Tileset {
    std::string name;
    Place place;

    std::shared_ptr<const Image> sheet;  ///< Null for a collection of images.
    Size tile_size;
    int margin = 0;
    int spacing = 0;
    bool has_partial_tiles = false;  ///< As in LDtk, one cut short by the far margin counts.

    Point offset;  ///< Shifts every picture.
    /// Which point of a tile object its position names, as fractions of its size. Unset leaves it
    /// to the object.
    std::optional<Vector> alignment;
    TileFit fit = TileFit::natural;
    std::map<int, Tile> tiles;

    /// Columns and rows, counted from the image as it is now: the file's own counts go stale.
    Size grid() const;
    bool has(int id) const;
    /// The tile whose top-left corner is this pixel of the sheet.
    std::optional<int> tile_at(Point corner) const;
    /// `has(id)` must hold.
    Cutout picture(int id) const;
    /// Blank for a tile of which nothing is said.
    const Tile& tile(int id) const;
};

}  // namespace lintel::doc
