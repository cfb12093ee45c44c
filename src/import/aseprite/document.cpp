#include "import/aseprite/document.hpp"

namespace lintel::aseprite {
namespace {

// Numbered as in the file.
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
    const auto pixels = static_cast<std::int32_t>(chunk.dword());
    if (pixels < -max_slice_reach || pixels > max_slice_reach) {
        reject(chunk.place(), "{} reaches {} pixels, and the limit is {}; move it onto the canvas",
               chunk.title(), pixels, max_slice_reach);
    }
    return pixels;
}

/// Returns the number of bytes in a pixel or a tile.
int read_depth(Block& block, std::string_view what) {
    const int bits = block.word();
    if (bits == 8 || bits == 16 || bits == 32) return bits / 8;
    block.damaged("has {} bits for a {}, and not 8, 16 or 32", bits, what);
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

std::shared_ptr<Grid> checked_grid(Grid grid) {
    if (area(grid.size) <= limits::image_pixels) return std::make_shared<Grid>(std::move(grid));
    reject(grid.data.place(), "{} is {}x{}, and the limit is {} in all; crop it to the canvas",
           grid.data.title(), grid.size.width, grid.size.height, limits::image_pixels);
}

class DocumentReader {
public:
    explicit DocumentReader(Sources& sources) : sources_(&sources) {}

    Document read(std::string_view bytes, const SourceLocation& place) && {
        document_ = {.place = place, .file_bytes = bytes.size()};
        Block file(bytes, place);
        for (int left = read_header(file); left > 0; --left) read_frame(file.inner("frame"));
        return std::move(document_);
    }

private:
    int pixel_bytes() const { return static_cast<int>(document_.colour_mode); }

    /// Returns the number of frames.
    int read_header(Block& file) {
        constexpr std::uint32_t layers_have_opacity = 1;
        constexpr std::uint32_t flattens_groups = 2;
        file.skip(6);  // The file's length, which Aseprite itself ignores, and the magic number.
        const int frame_count = file.word();
        if (frame_count == 0) file.damaged("counts no frames");
        document_.size = {file.word(), file.word()};
        document_.colour_mode = static_cast<ColourMode>(read_depth(file, "pixel"));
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
        // Numbered as in Aseprite's file specification. The other kinds do not change the picture.
        switch (const int kind = chunk.word()) {
            case 0x0004:
            case 0x0011:
                // Beside a new palette chunk, an old one is only a copy without the alpha.
                if (has_new_palette_) return;
                return read_old_palette(chunk.named("palette chunk"), kind == 0x0004 ? 8 : 6,
                                        palette_);
            case 0x2004: return read_layer(chunk.named("layer chunk"));
            case 0x2005: return read_cel(chunk.named("cel chunk"));
            case 0x2007:
                return check_colour_profile(*sources_, chunk.named("colour profile chunk"));
            case 0x2018: return read_tags(chunk.named("tags chunk"), document_.markup);
            case 0x2019:
                has_new_palette_ = true;
                return read_palette(chunk.named("palette chunk"), palette_);
            case 0x2022: return read_slice(chunk.named("slice chunk"), document_.markup);
            case 0x2023: return read_tileset(chunk.named("tileset chunk"));
            default: return;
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
        if (layer.is_shown && kind != LayerKind::image && !layer.is_group && !layer.tileset_id) {
            sources_->warn(
                chunk.place(),
                "layer {} is of kind {}, which is not supported, so it is left out; convert "
                "it to a plain layer",
                in_quotes(name), static_cast<int>(kind));
            layer.is_shown = false;
        }
        // A background, or a group that is not flattened, has junk in these fields.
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
        if (depth > 0) {
            layer.group = open_groups_.back();
            layer.is_shown = layer.is_shown && document_.layers[*layer.group].is_shown;
        }
        layer.rank = document_.flattens_groups ? member_counts_[layer.group]++ : index;
        if (layer.is_group) open_groups_.push_back(index);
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
            const Size column{tile.width, tile.height * static_cast<int>(count)};
            tileset.grid = checked_grid({chunk, column, pixel_bytes()});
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
            case CelKind::compressed:
                cel.bounds = Rect::at({}, {chunk.word(), chunk.word()});
                cel.grid = checked_grid(
                    {chunk, cel.bounds.size(), pixel_bytes(), kind == CelKind::compressed});
                break;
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

    void read_tilemap(Block& chunk, const Layer& layer, Cel& cel) const {
        const auto found = layer.tileset_id ? tilesets_.find(*layer.tileset_id) : tilesets_.end();
        if (found == tilesets_.end()) chunk.damaged("holds tiles, but its layer has no tileset");
        const Tileset& tileset = found->second;
        const Size cells{chunk.word(), chunk.word()};
        const int cell_bytes = read_depth(chunk, "tile");
        cel.tiling = Tiling{.tileset = tileset,
                            .id_mask = chunk.dword(),
                            .flip_x_mask = chunk.dword(),
                            .flip_y_mask = chunk.dword(),
                            .transpose_mask = chunk.dword()};
        chunk.skip(10);
        cel.grid = checked_grid({chunk, cells, cell_bytes});
        if (tileset.count > 0) cel.bounds = pixels_of(Rect::at({}, cells), tileset.tile);
    }

    Sources* sources_;
    Document document_;
    int default_duration_ms_ = 0;
    bool layers_have_opacity_ = false;
    Palette palette_{};
    bool has_new_palette_ = false;
    std::vector<int> open_groups_;                     ///< Around the last layer, outermost first.
    std::map<std::optional<int>, int> member_counts_;  ///< By group.
    std::map<std::uint32_t, Tileset> tilesets_;
};

}  // namespace

bool has_magic_number(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xe0\xa5";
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
