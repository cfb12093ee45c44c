#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/grids.hpp"
#include "import/doc/map_tileset.hpp"

// A map as its editor shows it, whichever editor that is. Readers make one; cooks give it meaning.
namespace lintel::doc {

/// A tile's number across all of a map's tilesets, with its flips; 0 is an empty cell.
using Gid = std::uint32_t;

struct TileLayer {
    SparseGrid<Gid> cells;
    Size cell;
};

/// Tiles that keep to no rectangular grid, or are stacked deeply or faded one by one.
struct ScatteredTiles {
    struct Look {
        TileRef tile;
        double opacity = 1;
    };
    struct Placed {
        Point corner;  ///< Of its cell.
        std::uint32_t look = 0;
    };

    Size cell;
    std::vector<Look> looks;
    std::vector<Placed> tiles;  ///< Back to front.
};

struct ObjectLayer {
    std::vector<Object> objects;
    int grid = 16;               ///< In LDtk, the side of the cells that its points name.
    bool drawn_top_down = true;  ///< In the editor: by y, and not in the order of the list.
};

struct ImageLayer {
    Cutout picture;  ///< Its image may be null.
    bool repeats_x = false;
    bool repeats_y = false;
    Affine placement;
};

enum class Purpose : std::uint8_t {
    any,
    picture,  ///< Only shows what another layer rules, so its name does not make it block.
    rules,    ///< Is not in the editor's exported pictures.
};

/// A layer, with everything that its groups pass down already applied.
struct Layer {
    std::string name;
    std::vector<std::shared_ptr<const std::string>> groups;  ///< The names of those that it is in.
    Place place;
    Purpose purpose = Purpose::any;
    bool visible = true;
    double opacity = 1;
    Pixel tint = white;
    Vector offset;
    Vector parallax{1, 1};
    Properties properties;
    std::variant<TileLayer, ScatteredTiles, ObjectLayer, ImageLayer> body;

    /// Whether `test` holds for its own name or that of a group.
    template <typename Test>
    bool goes_by(Test test) const {
        return test(name) || std::any_of(groups.begin(), groups.end(),
                                         [&](const auto& group) { return test(*group); });
    }
};

/// How an editor makes a picture of a map.
struct Export {
    Rect canvas;
    Rect canvas_in_world;
    bool has_background = false;
    bool overhangs_in_world = false;
};

struct Map {
    std::string name;
    std::string uid;  ///< What its editor knows it by through any renaming, if anything.
    Place place;
    Rect bounds;
    Size cell;
    std::string unplayable_shape;  ///< Such as "isometric"; empty for an orthogonal map.

    std::string world;  ///< Its name, in a project that has several.
    int depth = 0;      ///< Maps adjoin only those of the same world and depth.
    Point origin;       ///< In its world.
    Export exported;

    Properties properties;
    Point render_direction{1, 1};
    Pixel background = 0;
    Vector parallax_origin;
    std::map<Gid, std::shared_ptr<const Tileset>> tilesets;  ///< By first number.
    std::vector<Layer> layers;                               ///< Bottom to top.

    /// No tile if `gid` is 0 or lies below every tileset. Its id may be past the tileset's end.
    TileRef tile(Gid gid) const;
};

/// Rejects a grid whose cells or pixels pass the limits.
void check_grid_size(Rect cells, Size cell, const Place& stated_at);

/// Rejects a map's extent in pixels if it passes the limits.
void check_pixel_size(Rect bounds, const Place& stated_at);

}  // namespace lintel::doc
