#include "import/aseprite/layer_chunks.hpp"

#include "core/text.hpp"
#include "schema/limits.hpp"

namespace lintel::aseprite {
namespace {

enum class LayerKind : std::uint16_t { image, group, tilemap };
enum class CelKind : std::uint16_t { raw, linked, compressed, tilemap };

}  // namespace

void LayerChunks::read_layer(Block& chunk) {
    constexpr int visible = 1;
    constexpr int background = 8;
    constexpr int reference = 64;
    const int flags = chunk.word();
    const auto kind = static_cast<LayerKind>(chunk.word());
    const int depth = chunk.word();
    chunk.skip(4);
    const int mode = chunk.word();
    const int opacity = chunk.byte();
    chunk.skip(3);
    const std::string_view name = chunk.string();

    Layer layer{.is_shown = (flags & visible) != 0 && (flags & reference) == 0,
                .is_group = kind == LayerKind::group,
                .is_background = (flags & background) != 0};
    if (kind == LayerKind::tilemap) layer.tileset_id = chunk.dword();
    place_in_group(chunk, depth, layer);
    if (layer.is_shown && kind > LayerKind::tilemap) {
        sources_->warn(chunk.place(),
                       "layer {} is of kind {}, which is not supported, so it is left out; convert "
                       "it to a plain layer",
                       in_quotes(name), static_cast<int>(kind));
        layer.is_shown = false;
    }
    // Where these fields do not count, they hold anything: often an opacity of 0.
    if (layer.is_group ? document_->flattens_groups : !layer.is_background) {
        if (layers_have_opacity_ || layer.is_group) layer.opacity = opacity;
        if (mode < blend_mode_count) {
            layer.mode = static_cast<BlendMode>(mode);
        } else if (layer.is_shown) {
            sources_->warn(chunk.place(),
                           "layer {} has blend mode {}, which is not supported, so it is drawn as "
                           "Normal; choose another",
                           in_quotes(name), mode);
        }
    }
    document_->layers.push_back(layer);
}

void LayerChunks::place_in_group(const Block& chunk, int depth, Layer& layer) {
    if (depth > std::ssize(open_groups_)) {
        chunk.damaged("is {} groups deep, but follows only {}", depth, open_groups_.size());
    }
    if (depth > limits::nesting) {
        reject(chunk.place(), "{} passes the limit of {} nested groups; flatten some of them",
               chunk.title(), limits::nesting);
    }
    open_groups_.resize(depth);
    const auto index = static_cast<int>(document_->layers.size());
    int& siblings = depth == 0 ? outermost_layers_ : open_groups_.back().members;
    layer.rank = document_->flattens_groups ? siblings++ : index;
    if (depth > 0) {
        layer.group = open_groups_.back().layer;
        layer.is_shown = layer.is_shown && document_->layers[*layer.group].is_shown;
    }
    if (layer.is_group) open_groups_.push_back({index});
}

void LayerChunks::read_tileset(Block& chunk) {
    constexpr std::uint32_t links_to_file = 1;
    constexpr std::uint32_t has_tiles = 2;
    constexpr std::uint32_t first_is_empty = 4;
    Tileset& tileset = tilesets_[chunk.dword()];
    const std::uint32_t flags = chunk.dword();
    const std::uint32_t count = chunk.dword();
    const Size tile{chunk.word(), chunk.word()};
    chunk.skip(16);  // Spare bytes, and the number that the editor shows for the first tile.
    const std::string_view name = chunk.string();
    if ((flags & links_to_file) != 0) chunk.skip(8);

    if (area(tile) == 0 || std::max(tile.width, tile.height) > limits::tile_side ||
        area(tile) * count > limits::image_pixels) {
        reject(chunk.place(),
               "{} has {} tiles of {}x{}, and the limit is 1 to {} pixels a side and {} in all; "
               "resize or split it",
               chunk.title(), count, tile.width, tile.height, limits::tile_side,
               limits::image_pixels);
    }
    tileset = {.tile = tile, .first_is_empty = (flags & first_is_empty) != 0};
    if ((flags & has_tiles) != 0) {
        chunk.skip(4);  // The packed length, which the chunk's own length implies.
        tileset.count = count;
        tileset.grid = add_grid({chunk,
                                 {tile.width, tile.height * static_cast<int>(count)},
                                 static_cast<int>(document_->colour_mode)});
    } else if (count > 0) {
        sources_->warn(chunk.place(),
                       "tileset {} is kept in another file, which is not supported, so its tiles "
                       "are left out; embed it",
                       in_quotes(name));
    }
}

void LayerChunks::read_cel(Block& chunk) {
    const int index = chunk.word();
    if (index >= std::ssize(document_->layers) || document_->layers[index].is_group) {
        chunk.damaged("is on layer {}, which is missing or is a group", index);
    }
    const Layer& layer = document_->layers[index];
    if (!layer.is_shown) return;

    const Point corner{chunk.signed_word(), chunk.signed_word()};
    Cel cel{.opacity = chunk.byte()};
    const auto kind = static_cast<CelKind>(chunk.word());
    cel.z_index = chunk.signed_word();
    chunk.skip(5);
    switch (kind) {
        case CelKind::raw: read_image(chunk, false, cel); break;
        case CelKind::linked: read_link(chunk, index, cel); break;
        case CelKind::compressed: read_image(chunk, true, cel); break;
        case CelKind::tilemap: read_tilemap(chunk, layer, cel); break;
        default:
            sources_->warn(chunk.place(),
                           "cels of kind {} are not supported, so they are left out; export a "
                           "sprite sheet instead",
                           static_cast<int>(kind));
    }
    cel.bounds = cel.bounds.moved(corner);
    document_->frames.back().cels[index] = cel;
}

void LayerChunks::read_image(Block& chunk, bool is_compressed, Cel& cel) {
    const Size size{chunk.word(), chunk.word()};
    cel.bounds = Rect::at({}, size);
    cel.grid = add_grid({chunk, size, static_cast<int>(document_->colour_mode), is_compressed});
}

void LayerChunks::read_link(Block& chunk, int layer, Cel& cel) const {
    const std::vector<Frame>& frames = document_->frames;
    const int frame = chunk.word();
    if (frame >= std::ssize(frames) || !frames[frame].cels.contains(layer)) {
        chunk.damaged("links to frame {}, where its layer has no earlier cel", frame);
    }
    const Cel& original = frames[frame].cels.at(layer);
    cel.bounds = Rect::at({}, original.bounds.size());
    cel.grid = original.grid;
    cel.tiling = original.tiling;
}

void LayerChunks::read_tilemap(Block& chunk, const Layer& layer, Cel& cel) {
    const auto found = layer.tileset_id ? tilesets_.find(*layer.tileset_id) : tilesets_.end();
    if (found == tilesets_.end()) chunk.damaged("holds tiles, but its layer has no tileset");
    const Tileset& tileset = found->second;
    const Size cells{chunk.word(), chunk.word()};
    const int bits = chunk.word();
    if (bits != 8 && bits != 16 && bits != 32) {
        chunk.damaged("has {} bits for a tile, and not 8, 16 or 32", bits);
    }
    cel.tiling = Tiling{.tileset = tileset,
                        .id_mask = chunk.dword(),
                        .flip_x_mask = chunk.dword(),
                        .flip_y_mask = chunk.dword(),
                        .transpose_mask = chunk.dword()};
    chunk.skip(10);
    cel.grid = add_grid({chunk, cells, bits / 8});
    if (tileset.count > 0) cel.bounds = pixels_of(Rect::at({}, cells), tileset.tile);
}

int LayerChunks::add_grid(Grid grid) {
    if (area(grid.size) > limits::image_pixels) {
        reject(grid.data.place(), "{} is {}x{}, and the limit is {} in all; crop it to the canvas",
               grid.data.title(), grid.size.width, grid.size.height, limits::image_pixels);
    }
    document_->grids.push_back(std::move(grid));
    return static_cast<int>(document_->grids.size()) - 1;
}

}  // namespace lintel::aseprite
