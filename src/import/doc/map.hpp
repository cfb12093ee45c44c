// A map as its editor shows it, whichever editor that is. Readers make one; cooks give it meaning.
#pragma once

#include <functional>
#include <variant>
#include "core/grids.hpp"
#include "core/image.hpp"
#include "import/doc/affine.hpp"
#include "import/doc/properties.hpp"
#include "import/io/source_location.hpp"

namespace lintel::doc {

struct Tileset;

/// The top four bits of a cell, as Tiled sets them.
namespace flip {
inline constexpr std::uint32_t horizontal = 1U << 31U;
inline constexpr std::uint32_t vertical = 1U << 30U;
inline constexpr std::uint32_t diagonal = 1U << 29U;  ///< Applied before the other two.
inline constexpr std::uint32_t hexagonal = 1U << 28U;
inline constexpr std::uint32_t all = horizontal | vertical | diagonal | hexagonal;
}  // namespace flip

/// The highest tile number that leaves the flips their bits.
inline constexpr int last_tile_id = static_cast<int>(~flip::all);

struct TileRef {
    std::shared_ptr<const Tileset> set;  ///< Null for no tile.
    int id = 0;
    std::uint32_t flips = 0;
    int turn = 0;  ///< Degrees clockwise about its middle, after the flips.

    explicit operator bool() const { return set != nullptr; }
};

enum class Shape : std::uint8_t { rectangle, point, ellipse, capsule, polygon, polyline, text };

/// Something placed freely: on an object layer, or among a tile's collision shapes.
struct Object {
    int id = 0;
    std::string name;
    std::string reference;  ///< What LDtk refers to it by. Tiled uses the id.
    std::string type;       ///< Its class, in lower case.
    Shape shape = Shape::rectangle;
    Vector position;
    Point cell;  ///< In LDtk, the one of its layer's grid that it is placed in.
    Vector size;
    double rotation = 0;         ///< Degrees clockwise, about its position.
    std::vector<Vector> points;  ///< Of a polygon or polyline, from its position.
    TileRef tile;
    /// The point of its tile that its position names, unless the tileset says otherwise.
    Vector alignment{0, 1};
    double opacity = 1;
    bool visible = true;
    Properties properties;  ///< Its own and its template's.
    SourceLocation place;
};

inline bool is_further_up(const Object& a, const Object& b) {
    return a.position.y < b.position.y;
}

/// A rectangle of an image.
struct Cutout {
    std::shared_ptr<const Image> image;
    Rect region;
};

struct TileFrame {
    int tile = 0;
    int duration_ms = 0;
};

/// The data that a tileset holds for one tile.
struct Tile {
    Cutout picture;  ///< Only in a collection of images.
    std::string type;
    Properties properties;
    std::vector<Object> shapes;
    std::vector<TileFrame> frames;
    std::vector<std::string> tags;  ///< In LDtk: its enum tags, or its IntGrid value's names.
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
    SourceLocation place;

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
    /// Blank for a tile that has no data.
    const Tile& tile(int id) const;
};

/// A tile's number across all of a map's tilesets, with its flips; 0 is an empty cell.
using Gid = std::uint32_t;

struct TileLayer {
    SparseGrid<Gid> cells;
    Size cell;
};

/// Tiles that keep to no rectangular grid, or are stacked deeply or faded one by one.
struct ScatteredTiles {
    /// Stored once, however many cells show it.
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
    picture,  ///< Only flat art, such as LDtk's auto-tiles. No name makes it solid.
    rules,    ///< Only data, such as an IntGrid. The editor leaves it out of exported pictures.
};

/// A layer, with everything that its groups pass down already applied.
struct Layer {
    std::string name;
    std::vector<std::shared_ptr<const std::string>> groups;  ///< The names of those that it is in.
    SourceLocation place;
    Purpose purpose = Purpose::any;
    bool visible = true;
    double opacity = 1;
    Pixel tint = white;
    Vector offset;
    Vector parallax{1, 1};
    Properties properties;
    std::variant<TileLayer, ScatteredTiles, ObjectLayer, ImageLayer> body;
    std::string type;  ///< Its class, in lower case.
    /// What `[maps]` says of a tile on this layer, if anything. Scripts can place any tile, so this
    /// is asked of each, and is no list.
    std::function<std::optional<bool>(const TileRef&)> is_wall;

    /// Whether `test` holds for its own name or that of a group.
    template <typename Test>
    bool goes_by(Test test) const {
        return test(name) ||
               std::ranges::any_of(groups, [&](const auto& group) { return test(*group); });
    }
};

/// What the editor's "export as image" would draw, which `lintel render` can match.
struct Export {
    Rect canvas;           ///< Of the map alone, grown by its layers' offsets.
    Rect canvas_in_world;  ///< Its part of a picture of the whole world.
    bool has_background = false;
    bool overhangs_in_world = false;  ///< There, it may draw outside its part.
};

struct Map {
    std::string name;
    std::string uid;  ///< The editor's id for it, which outlasts a renaming; may be empty.
    SourceLocation place;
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
    /// Its `hero` stands on another engine's marker, which need not leave room for his box.
    bool has_rough_start = false;

    /// No tile if `gid` is 0 or lies below every tileset. Its id may be past the tileset's end.
    TileRef tile(Gid gid) const;
};

/// Rejects a grid whose cells or pixels pass the limits.
void check_grid_size(Rect cells, Size cell, const SourceLocation& stated_at);

/// Rejects a map's extent in pixels if it passes the limits.
void check_pixel_size(Rect bounds, const SourceLocation& stated_at);

}  // namespace lintel::doc
