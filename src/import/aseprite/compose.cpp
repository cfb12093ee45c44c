#include <cstring>
#include <tuple>
#include "import/aseprite/document.hpp"
#include "import/io/codecs.hpp"
#include "schema/limits.hpp"

namespace lintel::aseprite {
namespace {

/// Linked cels, tiles and groups let a few bytes ask for a lot of drawing, so a file gets an
/// allowance that grows with its size. A step is one pixel laid on another in the normal mode.
constexpr std::int64_t drawing_steps = 100'000'000;
constexpr std::int64_t drawing_steps_per_byte = 256;

/// A cel to draw, or a group to flatten and then draw.
struct Stacked {
    const Layer* layer = nullptr;
    const Cel* cel = nullptr;      ///< Null for a group.
    Rect bounds;                   ///< The part of the canvas that it touches; never empty.
    std::vector<Stacked> members;  ///< From the bottom.
};

/// The list for the contents of `group`, which grows to hold `bounds`. Cels come in the order of
/// their layers, so a group that is already stacked is the last of its own list.
std::vector<Stacked>& members_of(const Document& document, std::optional<int> group, Rect bounds,
                                 std::vector<Stacked>& stack) {
    if (!group || !document.flattens_groups) return stack;
    const Layer& layer = document.layers[*group];
    std::vector<Stacked>& siblings = members_of(document, layer.group, bounds, stack);
    if (siblings.empty() || siblings.back().layer != &layer) siblings.push_back({&layer});
    siblings.back().bounds = siblings.back().bounds.united(bounds);
    return siblings.back().members;
}

void sort_by_z_index(std::vector<Stacked>& stack) {
    // No z-index takes a cel beneath the background.
    const auto height_of = [](const Stacked& item) {
        const int z_index = item.cel != nullptr ? item.cel->z_index : 0;
        return std::tuple(!item.layer->is_background, item.layer->rank + z_index, z_index);
    };
    std::ranges::sort(stack, {}, height_of);
    for (Stacked& item : stack) sort_by_z_index(item.members);
}

/// What shows in a frame, from the bottom.
std::vector<Stacked> stack_of(const Document& document, const Frame& frame) {
    std::vector<Stacked> stack;
    for (const auto& [index, cel] : frame.cels) {
        const Layer& layer = document.layers[index];
        const Rect bounds = cel.bounds.clipped(Rect::at({}, document.size));
        if (bounds.empty()) continue;
        members_of(document, layer.group, bounds, stack).push_back({&layer, &cel, bounds});
    }
    sort_by_z_index(stack);
    return stack;
}

std::int64_t steps_to_draw(const std::vector<Stacked>& stack) {
    constexpr int mixing_steps = 8;
    std::int64_t steps = 0;
    for (const Stacked& item : stack) {
        // A group or a tilemap has to make its pixels before it lays them down.
        const int making = item.cel == nullptr || item.cel->tiling ? 1 : 0;
        const int laying = item.layer->mode == BlendMode::normal ? 1 : mixing_steps;
        steps += area(item.bounds.size()) * (making + laying) + steps_to_draw(item.members);
    }
    return steps;
}

/// Refuses frames that pass a limit, before any is drawn.
void claim_frames(Sources& sources, const Document& document, std::span<const Frame> frames) {
    const auto allowance =
        drawing_steps + drawing_steps_per_byte * static_cast<std::int64_t>(document.file_bytes);
    std::int64_t steps = 0;
    for (const Frame& frame : frames) {
        sources.claim_pixels(document.size, "the canvas", document.place);
        steps += steps_to_draw(stack_of(document, frame));
        check_limit(
            document.place, steps, allowance,
            "drawing the layers passes the limit of {} steps for a file of this size; merge "
            "some layers, or export a sprite sheet");
    }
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

/// Fills `row` rightward from `start`, which is within the cel.
void read_tile_row(const CelPixels& pixels, const Grid& grid, const Tiling& tiling, Point start,
                   std::span<Pixel> row) {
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

/// Draws the frames of a document, and unpacks each grid once.
class Painter {
public:
    Painter(Sources& sources, const Document& document)
        : sources_(&sources), document_(&document) {}

    Image flatten(const Frame& frame, const std::vector<Stacked>& stack, Rect bounds) {
        Image image(bounds.size());
        for (const Stacked& item : stack) {
            const Point corner = item.bounds.corner() - bounds.corner();
            if (item.cel != nullptr) {
                draw_cel(frame, item, corner, image);
                continue;
            }
            const Image group = flatten(frame, item.members, item.bounds);
            for (int y = 0; y < group.size.height; ++y) {
                blend_row(item.layer->mode, item.layer->opacity,
                          std::span(&group.at(0, y), group.size.width),
                          &image.at(corner.x, corner.y + y));
            }
        }
        return image;
    }

private:
    void draw_cel(const Frame& frame, const Stacked& item, Point corner, Image& image) {
        const Cel& cel = *item.cel;
        CelPixels pixels{.cells = unpack(cel.grid),
                         .colour_mode = document_->colour_mode,
                         .palette = &document_->palettes[frame.palette]};
        if (cel.tiling) pixels.tiles = unpack(cel.tiling->tileset.grid);
        if (!item.layer->is_background) pixels.transparent_index = document_->transparent_index;

        const auto opacity = static_cast<int>(scale_byte(cel.opacity, item.layer->opacity));
        std::vector<Pixel> row(item.bounds.width());
        for (int y = 0; y < item.bounds.height(); ++y) {
            const Point start = item.bounds.corner() + Point{0, y};
            if (cel.tiling) {
                read_tile_row(pixels, document_->grids[cel.grid], *cel.tiling,
                              start - cel.bounds.corner(), row);
            } else {
                std::size_t index = offset_in(cel.bounds, start);
                for (Pixel& pixel : row) pixel = pixels.colour_at(pixels.cells, index++);
            }
            blend_row(item.layer->mode, opacity, row, &image.at(corner.x, corner.y + y));
        }
    }

    std::string_view unpack(int index) {
        const Grid& grid = document_->grids[index];
        const std::size_t length = area(grid.size) * grid.cell_bytes;
        if (!grid.is_compressed) return Block(grid.data).bytes(length);
        if (const auto known = unpacked_.find(index); known != unpacked_.end())
            return known->second;

        // A tileset is one column, often taller than an image may be, so only its area counts.
        const auto count = static_cast<int>(area(grid.size));
        const Size folded{std::min(count, limits::image_side), ceil_div(count, limits::image_side)};
        sources_->claim_pixels(folded, grid.data.title(), grid.data.place());
        auto cells = decompress(Compression::zlib, grid.data.rest(), length);
        if (!cells) {
            grid.data.damaged("does not unpack to the {}x{} that it states", grid.size.width,
                              grid.size.height);
        }
        return unpacked_[index] = std::move(*cells);
    }

    Sources* sources_;
    const Document* document_;
    std::map<int, std::string> unpacked_;
};

}  // namespace

std::vector<doc::SpriteFrame> compose_frames(Sources& sources, const Document& document,
                                             std::span<const Frame> frames) {
    claim_frames(sources, document, frames);
    Painter painter(sources, document);
    std::vector<doc::SpriteFrame> composed;
    for (const Frame& frame : frames) {
        composed.push_back(
            {painter.flatten(frame, stack_of(document, frame), Rect::at({}, document.size)),
             frame.duration_ms});
    }
    return composed;
}

}  // namespace lintel::aseprite
