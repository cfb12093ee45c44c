#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "content/sparse_grid.hpp"
#include "import/doc/tileset.hpp"

// A map as its editor shows it, whichever editor that is. Readers make one; cooks give it meaning.
namespace lintel::doc {

/// A tile's number across all of a map's tilesets, with its flips; 0 is an empty cell.
using Gid = std::uint32_t;

struct TileLayer {
    SparseGrid<Gid> cells;
};

struct ObjectLayer {
    std::vector<Object> objects;
    bool drawn_top_down = true;  ///< In the editor: by y, and not in the order of the list.
};

struct ImageLayer {
    std::shared_ptr<const Image> image;  ///< May be null.
    bool repeats_x = false;
    bool repeats_y = false;
};

/// A layer, with everything that its groups pass down already applied.
struct Layer {
    std::string name;
    std::vector<std::string> groups;  ///< The names of those that it is in.
    Place place;
    bool visible = true;
    double opacity = 1;
    Pixel tint = white;
    Vector offset;
    Vector parallax{1, 1};
    Properties properties;
    std::variant<TileLayer, ObjectLayer, ImageLayer> body;
};

struct Map {
    std::string name;
    Place place;
    Rect cells;
    Size cell;
    bool infinite = false;
    Point render_direction{1, 1};
    Pixel background = 0;
    Vector parallax_origin;
    std::map<Gid, std::shared_ptr<const Tileset>> tilesets;  ///< By first number.
    std::vector<Layer> layers;                               ///< Bottom to top.

    /// No tile if `gid` is 0 or lies below every tileset. Its id may be past the tileset's end.
    TileRef tile(Gid gid) const;

    /// Rejects a map whose cells or pixels pass the limits.
    void check_size(Rect extent, const Place& stated_at) const;
};

}  // namespace lintel::doc
