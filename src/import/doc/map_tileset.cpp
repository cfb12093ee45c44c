#include "import/doc/map_tileset.hpp"

namespace lintel::doc {

Size Tileset::grid() const {
    if (!sheet) return {};
    const auto count = [&](int whole, int one) {
        return std::max(0, has_partial_tiles ? ceil_div(whole - 2 * margin, one + spacing)
                                             : (whole - margin + spacing) / (one + spacing));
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

}  // namespace lintel::doc
