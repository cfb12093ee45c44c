#include <cstring>
#include <tuple>
#include "import/aseprite/document.hpp"
#include "import/io/codecs.hpp"

namespace lintel::aseprite {
namespace {

/// A cel to draw, or a group to flatten and then draw.
struct DrawItem {
    const Layer* layer = nullptr;
    const Cel* cel = nullptr;       ///< Null for a group.
    Rect bounds;                    ///< The part of the canvas that it touches; never empty.
    std::vector<DrawItem> members;  ///< From the bottom.
};

/// The list for the contents of `group`, which grows to hold `bounds`. Cels come in the order of
/// their layers, so a group that is already stacked is the last of its own list.
std::vector<DrawItem>& members_of(const Document& document, std::optional<int> group, Rect bounds,
                                  std::vector<DrawItem>& stack) {
    if (!group || !document.flattens_groups) return stack;
    const Layer& layer = document.layers[*group];
    std::vector<DrawItem>& siblings = members_of(document, layer.group, bounds, stack);
    if (siblings.empty() || siblings.back().layer != &layer) siblings.push_back({&layer});
    siblings.back().bounds = siblings.back().bounds.united(bounds);
    return siblings.back().members;
}

void sort_by_z_index(std::vector<DrawItem>& stack) {
    // No z-index takes a cel beneath the background.
    const auto height_of = [](const DrawItem& item) {
        const int z_index = item.cel != nullptr ? item.cel->z_index : 0;
        return std::tuple(!item.layer->is_background, item.layer->rank + z_index, z_index);
    };
    std::ranges::sort(stack, {}, height_of);
    for (DrawItem& item : stack) sort_by_z_index(item.members);
}

/// What shows in a frame, from the bottom.
std::vector<DrawItem> stack_of(const Document& document, const Frame& frame) {
    std::vector<DrawItem> stack;
    for (const auto& [index, cel] : frame.cels) {
        const Layer& layer = document.layers[index];
        const Rect bounds = cel.bounds.clipped(Rect::at({}, document.size));
        if (bounds.empty()) continue;
        members_of(document, layer.group, bounds, stack).push_back({&layer, &cel, bounds});
    }
    sort_by_z_index(stack);
    return stack;
}

/// A step is one pixel laid on another in the normal mode.
std::int64_t steps_to_draw(const std::vector<DrawItem>& stack) {
    constexpr int mixing_steps = 8;
    std::int64_t steps = 0;
    for (const DrawItem& item : stack) {
        // A group or a tilemap has to make its pixels before it lays them down.
        const int decode_steps = item.cel == nullptr || item.cel->tiling ? 1 : 0;
        const int blend_steps = item.layer->mode == BlendMode::normal ? 1 : mixing_steps;
        steps +=
            area(item.bounds.size()) * (decode_steps + blend_steps) + steps_to_draw(item.members);
    }
    return steps;
}

/// The unpacked bytes of one cel, and how they turn into colours.
struct CelPixels {
    std::string_view cells;  ///< Pixels, or the numbers of tiles.
    std::string_view tiles;  ///< The pixels of its tileset.
    ColourMode colour_mode = ColourMode::rgba;
    const Palette* palette = nullptr;
    std::optional<int> transparent_index;

    Pixel colour_at(std::string_view pixels, std::size_t index) const {
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(pixels[at]); };
        if (colour_mode == ColourMode::indexed) {
            return byte(index) == transparent_index ? 0 : (*palette)[byte(index)];
        }
        if (colour_mode == ColourMode::grayscale) {
            const unsigned grey = byte(2 * index);
            return rgba(grey, grey, grey, byte(2 * index + 1));
        }
        Pixel colour = 0;
        std::memcpy(&colour, &pixels[index * sizeof colour], sizeof colour);
        return colour;
    }
};

/// Fills `row` with the colours of a cel, rightward from `start`, which is relative to the cel.
void read_row(const CelPixels& pixels, const Cel& cel, Point start, std::span<Pixel> row) {
    const Grid& grid = *cel.grid;
    if (!cel.tiling) {
        std::size_t index = offset_in(Rect::at({}, grid.size), start);
        for (Pixel& pixel : row) pixel = pixels.colour_at(pixels.cells, index++);
        return;
    }
    const Tiling& tiling = *cel.tiling;
    const Tileset& tileset = tiling.tileset;
    const Rect tile = Rect::at({}, tileset.tile);
    std::size_t cell =
        offset_in(Rect::at({}, grid.size), {start.x / tile.width(), start.y / tile.height()});
    Point within{start.x % tile.width(), start.y % tile.height()};
    for (auto pixel = row.begin(); pixel != row.end(); within.x = 0, ++cell) {
        const std::uint32_t number =
            little_endian(pixels.cells.substr(cell * grid.cell_bytes, grid.cell_bytes));
        const std::uint32_t id = number & tiling.id_mask;
        const bool is_drawn = id < tileset.count && (id != 0 || !tileset.first_is_empty);
        for (; within.x < tile.width() && pixel != row.end(); ++within.x, ++pixel) {
            // A tile is transposed and then flipped, so the way back undoes the flips first.
            Point from = within;
            if ((number & tiling.flip_x_mask) != 0) from.x = tile.width() - 1 - from.x;
            if ((number & tiling.flip_y_mask) != 0) from.y = tile.height() - 1 - from.y;
            if ((number & tiling.transpose_mask) != 0) std::swap(from.x, from.y);
            *pixel = is_drawn && tile.contains(from)
                         ? pixels.colour_at(pixels.tiles,
                                            id * area(tileset.tile) + offset_in(tile, from))
                         : 0;
        }
    }
}

/// The bytes of a grid. Each is decompressed only once.
std::string_view unpack(Sources& sources, Grid& grid) {
    const std::size_t length = area(grid.size) * grid.cell_bytes;
    if (!grid.is_compressed) return Block(grid.data).bytes(length);
    if (grid.unpacked) return *grid.unpacked;

    // A tileset is one column, often taller than an image may be, so only its area counts.
    const auto count = static_cast<int>(area(grid.size));
    const Size folded{std::min(count, limits::image_side), ceil_div(count, limits::image_side)};
    sources.claim_pixels(folded, grid.data.title(), grid.data.place());
    grid.unpacked = decompress(Compression::zlib, grid.data.rest(), length);
    if (grid.unpacked) return *grid.unpacked;
    grid.data.damaged("does not unpack to the {}x{} that it states", grid.size.width,
                      grid.size.height);
}

/// Draws `stack`, from the bottom, into an image of the part `bounds` of the canvas.
Image flatten(Sources& sources, const Document& document, const Frame& frame,
              const std::vector<DrawItem>& stack, Rect bounds) {
    Image image(bounds.size());
    for (const auto& [layer, cel, shown, members] : stack) {
        const Point corner = shown.corner() - bounds.corner();
        if (cel == nullptr) {
            const Image group = flatten(sources, document, frame, members, shown);
            for (int y = 0; y < group.size.height; ++y) {
                blend_row(layer->mode, layer->opacity, std::span(&group.at(0, y), group.size.width),
                          &image.at(corner.x, corner.y + y));
            }
            continue;
        }
        CelPixels pixels{.cells = unpack(sources, *cel->grid),
                         .colour_mode = document.colour_mode,
                         .palette = &document.palettes[frame.palette]};
        if (cel->tiling) pixels.tiles = unpack(sources, *cel->tiling->tileset.grid);
        if (!layer->is_background) pixels.transparent_index = document.transparent_index;
        const auto opacity = static_cast<int>(scale_byte(cel->opacity, layer->opacity));
        std::vector<Pixel> row(shown.width());
        for (int y = 0; y < shown.height(); ++y) {
            read_row(pixels, *cel, shown.corner() - cel->bounds.corner() + Point{0, y}, row);
            blend_row(layer->mode, opacity, row, &image.at(corner.x, corner.y + y));
        }
    }
    return image;
}

}  // namespace

std::vector<doc::SpriteFrame> compose_frames(Sources& sources, const Document& document,
                                             std::span<const Frame> frames) {
    // Linked cels, tiles and groups let a few bytes ask for a lot of drawing. So before any is
    // done, it is counted against an allowance that grows with the size of the file.
    const auto allowance = 100'000'000 + 256 * static_cast<std::int64_t>(document.file_bytes);
    std::int64_t steps = 0;
    for (const Frame& frame : frames) {
        sources.claim_pixels(document.size, "the canvas", document.place);
        steps += steps_to_draw(stack_of(document, frame));
        check_limit(document.place, steps, allowance,
                    "drawing the layers passes the limit of {} steps for a file of this size; "
                    "merge some layers, or export a sprite sheet");
    }

    const Rect canvas = Rect::at({}, document.size);
    std::vector<doc::SpriteFrame> composed;
    for (const Frame& frame : frames) {
        composed.push_back({flatten(sources, document, frame, stack_of(document, frame), canvas),
                            frame.duration_ms});
    }
    return composed;
}

}  // namespace lintel::aseprite
