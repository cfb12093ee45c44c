#include "import/doc/map.hpp"

namespace lintel::doc {

Size Tileset::grid() const {
    if (!sheet) return {};
    const auto count = [&](int length, int tile) {
        return std::max(0, has_partial_tiles ? ceil_div(length - 2 * margin, tile + spacing)
                                             : (length - margin + spacing) / (tile + spacing));
    };
    return {count(sheet->size.width, tile_size.width), count(sheet->size.height, tile_size.height)};
}

bool Tileset::has(int id) const {
    return (id >= 0 && id < area(grid())) || tile(id).picture.image != nullptr;
}

std::optional<int> Tileset::tile_at(Point corner) const {
    const Rect cells = Rect::at({}, grid());
    const Point cell{floor_div(corner.x - margin, tile_size.width + spacing),
                     floor_div(corner.y - margin, tile_size.height + spacing)};
    if (!cells.contains(cell)) return std::nullopt;
    const auto id = static_cast<int>(offset_in(cells, cell));
    return picture(id).region.corner() == corner ? std::optional(id) : std::nullopt;
}

Cutout Tileset::picture(int id) const {
    if (const Cutout& own = tile(id).picture; own.image) return own;
    const int columns = std::max(grid().width, 1);
    const Point corner{margin + id % columns * (tile_size.width + spacing),
                       margin + id / columns * (tile_size.height + spacing)};
    return {sheet, Rect::at(corner, tile_size)};
}

const Tile& Tileset::tile(int id) const {
    static const Tile blank;
    const auto found = tiles.find(id);
    return found == tiles.end() ? blank : found->second;
}

TileRef Map::tile(Gid gid) const {
    const Gid number = gid & ~flip::all;
    auto after = tilesets.upper_bound(number);
    if (number == 0 || after == tilesets.begin()) return {};
    const auto& [first, set] = *--after;
    return {set, static_cast<int>(number - first), gid & flip::all};
}

void check_grid_size(Rect cells, Size cell, const SourceLocation& stated_at) {
    if (area(cells.size()) > limits::map_cells) {
        reject(stated_at, "the map is too large: {}x{} cells pass the limit of {}; split it",
               cells.width(), cells.height(), limits::map_cells);
    }
    const auto too_far = [](int low, int high, std::int64_t side) {
        return std::max(-low, high) * side > farthest_pixel;
    };
    if (too_far(cells.left, cells.right, cell.width) ||
        too_far(cells.top, cells.bottom, cell.height) ||
        area(cells.size()) * area(cell) > limits::map_pixels) {
        reject(stated_at,
               "the map is too large: {}x{} cells of {}x{} pass the limit of {} pixels from the "
               "origin or {} in all; split it",
               cells.width(), cells.height(), cell.width, cell.height, farthest_pixel,
               limits::map_pixels);
    }
}

void check_pixel_size(Rect bounds, const SourceLocation& stated_at) {
    if (!Rect{}.grown(farthest_pixel).contains(bounds) ||
        area(bounds.size()) > limits::map_pixels) {
        reject(stated_at,
               "the map is too large: {}x{} pixels pass the limit of {} from the origin or {} in "
               "all; split it",
               bounds.width(), bounds.height(), farthest_pixel, limits::map_pixels);
    }
}

}  // namespace lintel::doc
