#include "import/aseprite/document.hpp"

#include "schema/limits.hpp"

namespace lintel::aseprite {
namespace {

// Numbered as in the file.
enum class ChunkKind : std::uint16_t {
    old_palette = 0x0004,
    old_six_bit_palette = 0x0011,
    layer = 0x2004,
    cel = 0x2005,
    colour_profile = 0x2007,
    tags = 0x2018,
    palette = 0x2019,
    slice = 0x2022,
    tileset = 0x2023,
};
enum class LayerKind : std::uint16_t { image, group, tilemap };
enum class CelKind : std::uint16_t { raw, linked, compressed, tilemap };

void check_colour_profile(Sources& sources, Block& chunk) {
    constexpr int srgb = 1;
    constexpr int has_gamma = 1;
    const bool is_custom = chunk.word() > srgb;
    if (is_custom || (chunk.word() & has_gamma) != 0) {
        sources.warn(chunk.place(),
                     "{} is not supported, so colours are taken as sRGB; convert the sprite to "
                     "sRGB in its properties",
                     is_custom ? "an ICC colour profile" : "a colour profile with its own gamma");
    }
}

int read_distance(Block& chunk) {
    const int pixels = chunk.signed_dword();
    if (pixels < -max_slice_reach || pixels > max_slice_reach) {
        reject(chunk.place(), "{} reaches {} pixels, and the limit is {}; move it onto the canvas",
               chunk.title(), pixels, max_slice_reach);
    }
    return pixels;
}

/// Changes the entries that the chunk lists, and keeps the rest.
void read_palette(Block& chunk, Palette& palette) {
    constexpr int has_name = 1;
    const std::size_t size = chunk.dword();
    const std::uint64_t first = chunk.dword();
    const std::uint64_t last = chunk.dword();
    chunk.skip(8);
    for (std::size_t index = size; index < palette.size(); ++index) palette[index] = 0;
    for (std::uint64_t index = first; index <= last && index < palette.size(); ++index) {
        const int flags = chunk.word();
        palette[index] = chunk.dword();
        if ((flags & has_name) != 0) chunk.string();
    }
}

/// The chunks from before palettes had alpha. `bits` is the depth of a channel: 6 or 8.
void read_old_palette(Block& chunk, unsigned bits, Palette& palette) {
    // Repeating the high bits at the low end takes the brightest value to 255.
    const auto widened = [&](unsigned level) {
        return (level << (8 - bits) | level >> (2 * bits - 8)) & 255U;
    };
    std::size_t index = 0;
    for (int packets = chunk.word(); packets > 0; --packets) {
        index += chunk.byte();
        const int stated = chunk.byte();
        for (int count = stated == 0 ? 256 : stated; count > 0; --count, ++index) {
            const Pixel colour = little_endian(chunk.bytes(3));
            if (index >= palette.size()) continue;
            palette[index] = rgba(widened(channel(colour, 0)), widened(channel(colour, 1)),
                                  widened(channel(colour, 2)));
        }
    }
}

void read_tags(Block& chunk, Markup& markup) {
    constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const int count = chunk.word();
    chunk.skip(8);
    for (int index = 0; index < count; ++index) {
        Tag tag{.place = chunk.place(), .first = chunk.word(), .last = chunk.word()};
        const int direction = chunk.byte();
        tag.repeats = chunk.word();
        chunk.skip(10);  // Spare bytes, and its colour in the timeline.
        tag.name = chunk.string();
        tag.direction =
            direction < std::ssize(directions) ? directions[direction] : std::to_string(direction);
        markup.tags.push_back(std::move(tag));
    }
}

void read_slice(Block& chunk, Markup& markup) {
    constexpr std::uint32_t has_nine_patch = 1;
    constexpr std::uint32_t has_pivot = 2;
    const std::uint32_t count = chunk.dword();
    const std::uint32_t flags = chunk.dword();
    chunk.skip(4);
    Slice slice{.place = chunk.place(), .name = std::string(chunk.string())};
    for (std::uint32_t index = 0; index < count; ++index) {
        SliceKey& key = slice.keys[chunk.dword()];
        const Point corner{read_distance(chunk), read_distance(chunk)};
        key.bounds = Rect::at(corner, {read_distance(chunk), read_distance(chunk)});
        if ((flags & has_nine_patch) != 0) chunk.skip(16);
        if ((flags & has_pivot) != 0) key.pivot = Point{read_distance(chunk), read_distance(chunk)};
    }
    markup.slices.push_back(std::move(slice));
}

class DocumentReader {
public:
    explicit DocumentReader(Sources& sources) : sources_(&sources) {}

    Document read(std::string_view bytes, const SourceLocation& place) && {
        document_.place = place;
        document_.file_bytes = bytes.size();
        Block file(bytes, place);
        for (int left = read_header(file); left > 0; --left) read_frame(file.inner("frame"));
        return std::move(document_);
    }

private:
    struct OpenGroup {
        int layer = 0;
        int members = 0;
    };

    /// Returns the number of frames.
    int read_header(Block& file) {
        constexpr std::uint32_t layers_have_opacity = 1;
        constexpr std::uint32_t flattens_groups = 2;
        file.skip(6);  // The file's length, which Aseprite itself ignores, and the magic number.
        const int frame_count = file.word();
        if (frame_count == 0) file.damaged("counts no frames");
        document_.size = {file.word(), file.word()};
        const int bits = file.word();
        if (bits != 8 && bits != 16 && bits != 32) {
            file.damaged("has {} bits for a pixel, and not 8, 16 or 32", bits);
        }
        document_.colour_mode = static_cast<ColourMode>(bits / 8);
        const std::uint32_t flags = file.dword();
        document_.flattens_groups = (flags & flattens_groups) != 0;
        layers_have_opacity_ = (flags & layers_have_opacity) != 0;
        default_duration_ms_ = std::max(file.word(), 1);
        file.skip(8);
        document_.transparent_index = file.byte();
        file.skip(5);
        const Size pixel{file.byte(), file.byte()};
        file.skip(92);
        if (area(pixel) != 0 && pixel.width != pixel.height) {
            sources_->warn(
                file.place(),
                "a pixel aspect ratio of {}:{} is not supported, so pixels are drawn square; "
                "resize the sprite instead",
                pixel.width, pixel.height);
        }
        return frame_count;
    }

    void read_frame(Block frame) {
        constexpr int magic_number = 0xF1FA;
        if (frame.word() != magic_number) frame.damaged("lacks its magic number");
        const std::uint32_t short_count = frame.word();
        const int duration_ms = frame.word();
        frame.skip(2);
        const std::uint32_t long_count = frame.dword();

        document_.frames.push_back({duration_ms > 0 ? duration_ms : default_duration_ms_});
        for (auto left = long_count > 0 ? long_count : short_count; left > 0; --left)
            read_chunk(frame.inner("chunk"));
        std::vector<Palette>& palettes = document_.palettes;
        if (palette_ != palettes.back()) palettes.push_back(palette_);
        document_.frames.back().palette = static_cast<int>(palettes.size()) - 1;
    }

    void read_chunk(Block chunk) {
        // The kinds that are not listed, such as user data, do not change the picture.
        switch (const auto kind = static_cast<ChunkKind>(chunk.word())) {
            case ChunkKind::old_palette:
            case ChunkKind::old_six_bit_palette:
                // Beside a new palette chunk, an old one is only a copy without the alpha.
                if (has_new_palette_) return;
                return read_old_palette(chunk.named("palette chunk"),
                                        kind == ChunkKind::old_palette ? 8 : 6, palette_);
            case ChunkKind::palette:
                has_new_palette_ = true;
                return read_palette(chunk.named("palette chunk"), palette_);
            case ChunkKind::layer: return read_layer(chunk.named("layer chunk"));
            case ChunkKind::cel: return read_cel(chunk.named("cel chunk"));
            case ChunkKind::tileset: return read_tileset(chunk.named("tileset chunk"));
            case ChunkKind::colour_profile:
                return check_colour_profile(*sources_, chunk.named("colour profile chunk"));
            case ChunkKind::tags: return read_tags(chunk.named("tags chunk"), document_.markup);
            case ChunkKind::slice: return read_slice(chunk.named("slice chunk"), document_.markup);
        }
    }

    void read_layer(Block& chunk) {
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
        if (layer.is_shown && kind != LayerKind::image && kind != LayerKind::group &&
            kind != LayerKind::tilemap) {
            sources_->warn(
                chunk.place(),
                "layer {} is of kind {}, which is not supported, so it is left out; convert "
                "it to a plain layer",
                in_quotes(name), static_cast<int>(kind));
            layer.is_shown = false;
        }
        // Where these fields do not count, they hold anything: often an opacity of 0.
        if (layer.is_group ? document_.flattens_groups : !layer.is_background) {
            if (layers_have_opacity_ || layer.is_group) layer.opacity = opacity;
            if (mode < blend_mode_count) {
                layer.mode = static_cast<BlendMode>(mode);
            } else if (layer.is_shown) {
                sources_->warn(
                    chunk.place(),
                    "layer {} has blend mode {}, which is not supported, so it is drawn as "
                    "Normal; choose another",
                    in_quotes(name), mode);
            }
        }
        document_.layers.push_back(layer);
    }

    void place_in_group(const Block& chunk, int depth, Layer& layer) {
        if (depth > std::ssize(open_groups_)) {
            chunk.damaged("is {} groups deep, but follows only {}", depth, open_groups_.size());
        }
        if (depth > limits::nesting) {
            reject(chunk.place(), "{} passes the limit of {} nested groups; flatten some of them",
                   chunk.title(), limits::nesting);
        }
        open_groups_.resize(depth);
        const auto index = static_cast<int>(document_.layers.size());
        int& siblings = depth == 0 ? outermost_layers_ : open_groups_.back().members;
        layer.rank = document_.flattens_groups ? siblings++ : index;
        if (depth > 0) {
            layer.group = open_groups_.back().layer;
            layer.is_shown = layer.is_shown && document_.layers[*layer.group].is_shown;
        }
        if (layer.is_group) open_groups_.push_back({index});
    }

    void read_tileset(Block& chunk) {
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
            reject(
                chunk.place(),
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
                                     static_cast<int>(document_.colour_mode)});
        } else if (count > 0) {
            sources_->warn(
                chunk.place(),
                "tileset {} is kept in another file, which is not supported, so its tiles "
                "are left out; embed it",
                in_quotes(name));
        }
    }

    void read_cel(Block& chunk) {
        const int index = chunk.word();
        if (index >= std::ssize(document_.layers) || document_.layers[index].is_group) {
            chunk.damaged("is on layer {}, which is missing or is a group", index);
        }
        const Layer& layer = document_.layers[index];
        if (!layer.is_shown) return;

        const Point corner{chunk.signed_word(), chunk.signed_word()};
        Cel cel{.opacity = chunk.byte()};
        const auto kind = static_cast<CelKind>(chunk.word());
        cel.z_index = chunk.signed_word();
        chunk.skip(5);
        switch (kind) {
            case CelKind::raw:
            case CelKind::compressed: read_pixels(chunk, kind == CelKind::compressed, cel); break;
            case CelKind::linked: read_link(chunk, index, cel); break;
            case CelKind::tilemap: read_tilemap(chunk, layer, cel); break;
            default:
                sources_->warn(chunk.place(),
                               "cels of kind {} are not supported, so they are left out; export a "
                               "sprite sheet instead",
                               static_cast<int>(kind));
        }
        cel.bounds = cel.bounds.moved(corner);
        document_.frames.back().cels[index] = cel;
    }

    void read_pixels(Block& chunk, bool is_compressed, Cel& cel) {
        const Size size{chunk.word(), chunk.word()};
        cel.bounds = Rect::at({}, size);
        cel.grid = add_grid({chunk, size, static_cast<int>(document_.colour_mode), is_compressed});
    }

    void read_link(Block& chunk, int layer, Cel& cel) const {
        const std::vector<Frame>& frames = document_.frames;
        const int frame = chunk.word();
        if (frame >= std::ssize(frames) || !frames[frame].cels.contains(layer)) {
            chunk.damaged("links to frame {}, where its layer has no earlier cel", frame);
        }
        const Cel& original = frames[frame].cels.at(layer);
        cel.bounds = Rect::at({}, original.bounds.size());
        cel.grid = original.grid;
        cel.tiling = original.tiling;
    }

    void read_tilemap(Block& chunk, const Layer& layer, Cel& cel) {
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

    int add_grid(Grid grid) {
        if (area(grid.size) > limits::image_pixels) {
            reject(grid.data.place(),
                   "{} is {}x{}, and the limit is {} in all; crop it to the canvas",
                   grid.data.title(), grid.size.width, grid.size.height, limits::image_pixels);
        }
        document_.grids.push_back(std::move(grid));
        return static_cast<int>(document_.grids.size()) - 1;
    }

    Sources* sources_;
    Document document_;
    int default_duration_ms_ = 0;
    bool layers_have_opacity_ = false;
    Palette palette_{};
    bool has_new_palette_ = false;
    std::vector<OpenGroup> open_groups_;  ///< Around the last layer, outermost first.
    int outermost_layers_ = 0;
    std::map<std::uint32_t, Tileset> tilesets_;
};

}  // namespace

bool has_magic_number(std::string_view bytes) {
    constexpr std::size_t offset = 4;
    return bytes.size() > offset && bytes.substr(offset).starts_with("\xe0\xa5");
}

Document read_document(Sources& sources, std::string_view bytes, const SourceLocation& place) {
    if (!has_magic_number(bytes)) {
        reject(place,
               "this is not an Aseprite file: the magic number at byte 4 is missing; save it from "
               "Aseprite");
    }
    return DocumentReader(sources).read(bytes, place);
}

}  // namespace lintel::aseprite
