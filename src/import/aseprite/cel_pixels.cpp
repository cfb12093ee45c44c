#include "import/aseprite/cel_pixels.hpp"

#include <cstring>

#include "import/io/codecs.hpp"
#include "schema/limits.hpp"

namespace lintel::aseprite {
namespace {

/// A size of about the same area. A tileset is one column, often taller than an image may be.
Size folded(Size size) {
    const auto cells = static_cast<int>(area(size));
    return {std::min(cells, limits::image_side), ceil_div(cells, limits::image_side)};
}

}  // namespace

std::string_view Unpacker::cells_of(int index) {
    const Grid& grid = document_->grids[index];
    const std::size_t length = area(grid.size) * grid.cell_bytes;
    if (!grid.is_compressed) return Block(grid.data).bytes(length);
    if (const auto known = unpacked_.find(index); known != unpacked_.end()) return known->second;

    sources_->claim_pixels(folded(grid.size), grid.data.title(), grid.data.place());
    auto cells = decompress(Compression::zlib, grid.data.rest(), length);
    if (!cells) {
        grid.data.damaged("does not unpack to the {}x{} that it states", grid.size.width,
                          grid.size.height);
    }
    return unpacked_[index] = std::move(*cells);
}

CelPixels::CelPixels(const Document& document, Unpacker& unpacker, const Frame& frame,
                     const Layer& layer, const Cel& cel)
    : cel_(&cel),
      grid_(&document.grids[cel.grid]),
      palette_(&document.palettes[frame.palette]),
      colour_mode_(document.colour_mode),
      cells_(unpacker.cells_of(cel.grid)) {
    if (!layer.is_background) transparent_index_ = document.transparent_index;
    if (cel.tiling) tiles_ = unpacker.cells_of(cel.tiling->tileset.grid);
}

void CelPixels::read_row(Point start, std::span<Pixel> row) const {
    if (cel_->tiling) return read_tile_row(*cel_->tiling, start - cel_->bounds.corner(), row);
    std::size_t index = offset_in(cel_->bounds, start);
    for (Pixel& pixel : row) pixel = colour_at(cells_, index++);
}

Pixel CelPixels::colour_at(std::string_view pixels, std::size_t index) const {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(pixels[at]); };
    if (colour_mode_ == ColourMode::indexed) {
        return byte(index) == transparent_index_ ? 0 : (*palette_)[byte(index)];
    }
    if (colour_mode_ == ColourMode::grayscale) {
        const unsigned grey = byte(2 * index);
        return rgba(grey, grey, grey, byte(2 * index + 1));
    }
    Pixel colour = 0;
    std::memcpy(&colour, &pixels[index * sizeof colour], sizeof colour);
    return colour;
}

void CelPixels::read_tile_row(const Tiling& tiling, Point start, std::span<Pixel> row) const {
    const Tileset& tileset = tiling.tileset;
    const Rect tile = Rect::at({}, tileset.tile);
    std::size_t cell =
        offset_in(Rect::at({}, grid_->size), {start.x / tile.width(), start.y / tile.height()});
    Point within{start.x % tile.width(), start.y % tile.height()};
    for (auto pixel = row.begin(); pixel != row.end(); within.x = 0, ++cell) {
        const std::uint32_t number =
            little_endian(cells_.substr(cell * grid_->cell_bytes, grid_->cell_bytes));
        const std::uint32_t id = number & tiling.id_mask;
        const bool is_drawn = id < tileset.count && (id != 0 || !tileset.first_is_empty);
        for (; within.x < tile.width() && pixel != row.end(); ++within.x, ++pixel) {
            // A tile is transposed and then flipped, so the way back undoes the flips first.
            Point from = within;
            if ((number & tiling.flip_x_mask) != 0) from.x = tile.width() - 1 - from.x;
            if ((number & tiling.flip_y_mask) != 0) from.y = tile.height() - 1 - from.y;
            if ((number & tiling.transpose_mask) != 0) std::swap(from.x, from.y);
            *pixel = is_drawn && tile.contains(from)
                         ? colour_at(tiles_, id * area(tileset.tile) + offset_in(tile, from))
                         : 0;
        }
    }
}

}  // namespace lintel::aseprite
