// Where the pieces of a map lie.
#pragma once

#include "import/conventions/marks.hpp"
#include "import/io/sources.hpp"

namespace lintel::conventions {

inline bool holds_tiles(const doc::Layer& layer) {
    return std::holds_alternative<doc::TileLayer>(layer.body) ||
           std::holds_alternative<doc::ScatteredTiles>(layer.body);
}

/// Empty unless it is an object layer.
std::span<const doc::Object> objects_on(const doc::Layer& layer);

/// Tells the tiles of one layer apart.
using TileKey = std::uint32_t;

/// Calls `visit(cell, key)` for each tile that a layer places, with its cell in the map's pixels.
template <typename Visit>
void for_each_tile(const doc::Layer& layer, Visit visit) {
    const Point offset = doc::round_pixel(layer.offset);
    if (const auto* grid = std::get_if<doc::TileLayer>(&layer.body)) {
        grid->cells.for_each([&](Point at, doc::Gid gid) {
            visit(pixels_of(Rect::pixel(at), grid->cell).moved(offset), gid & ~doc::flip::all);
        });
    } else if (const auto* scattered = std::get_if<doc::ScatteredTiles>(&layer.body)) {
        for (const auto& [corner, look] : scattered->tiles)
            visit(Rect::at(corner + offset, scattered->cell), look);
    }
}

Piece tile_piece(const doc::Map& map, const doc::Layer& layer, TileKey key);

/// How often a layer places each tile.
std::map<TileKey, std::int64_t> count_tiles(const doc::Layer& layer);

/// Whether these are the auto tiles of an IntGrid, whose values say what blocks.
bool illustrates_a_grid(const doc::Map& map, const doc::Layer& layer);

Rect area_of(const doc::Layer& layer, const doc::Object& object);

/// A flag for each cell of a map.
class CellMask {
public:
    CellMask(Rect bounds, Size cell) : cell_(cell), flags_(cells_under(bounds, cell)) {}
    explicit CellMask(const doc::Map& map) : CellMask(map.bounds, map.cell) {}

    /// Sets the cells whose centres lie in `pixels`.
    void fill(Rect pixels);
    /// Sets what the chosen tiles and objects of a layer cover.
    void fill(Sources& sources, const doc::Map& map, const doc::Layer& layer,
              const std::function<bool(const Piece&)>& is_chosen);

    bool has(Point pixel) const {
        return flags_.get({floor_div(pixel.x, cell_.width), floor_div(pixel.y, cell_.height)}) != 0;
    }
    /// Whether a set cell has a neighbour that is not.
    bool is_on_outline(Point pixel) const;
    std::int64_t count() const { return count_; }
    std::int64_t count_outline() const;
    /// The cells that are not set, as runs along each row, in pixels.
    std::vector<Rect> gaps() const;

private:
    Size cell_;
    SparseGrid<std::uint8_t> flags_;
    std::int64_t count_ = 0;
};

/// The piece of a map that marks its start.
struct StartMarker {
    Piece piece;
    Rect area;
};

/// The first piece that the earliest of the marks names. Objects come before tiles.
std::optional<StartMarker> find_start(const doc::Map& map, const Marks& marks);

}  // namespace lintel::conventions
