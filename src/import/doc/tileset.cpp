#include "import/doc/tileset.hpp"

namespace lintel::doc {

Size Tileset::grid() const {
    if (!sheet) return {};
    const auto count = [&](int whole, int one) {
        const int least = has_partial_tiles ? 1 : one;
        return std::max(0, floor_div(whole - margin - least, one + spacing) + 1);
    };
    return {count(sheet->size.width, tile_size.width), count(sheet->size.height, tile_size.height)};
}

bool Tileset::has(int id) const {
    return (id >= 0 && id < area(grid())) || tile(id).picture.image != nullptr;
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
