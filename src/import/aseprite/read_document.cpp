#include "import/aseprite/read_document.hpp"

#include "core/text.hpp"
#include "import/aseprite/layer_chunks.hpp"
#include "import/aseprite/limits.hpp"

namespace lintel::aseprite {
namespace {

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

std::string_view name_of(ChunkKind kind) {
    switch (kind) {
        case ChunkKind::old_palette:
        case ChunkKind::old_six_bit_palette:
        case ChunkKind::palette: return "palette chunk";
        case ChunkKind::layer: return "layer chunk";
        case ChunkKind::cel: return "cel chunk";
        case ChunkKind::colour_profile: return "colour profile chunk";
        case ChunkKind::tags: return "tags chunk";
        case ChunkKind::slice: return "slice chunk";
        case ChunkKind::tileset: return "tileset chunk";
    }
    return "chunk";
}

/// What the header says about reading the frames, and a document has no use for afterwards.
struct Header {
    int frame_count = 0;
    int default_duration_ms = 0;
    bool layers_have_opacity = false;
};

Header read_header(Sources& sources, Block& file, Document& document) {
    constexpr std::uint32_t layers_have_opacity = 1;
    constexpr std::uint32_t flattens_groups = 2;
    file.skip(6);  // The file's length, which Aseprite itself ignores, and the magic number.
    const int frame_count = file.word();
    if (frame_count == 0) file.damaged("counts no frames");
    document.size = {file.word(), file.word()};
    const int bits = file.word();
    if (bits != 8 && bits != 16 && bits != 32) {
        file.damaged("has {} bits for a pixel, and not 8, 16 or 32", bits);
    }
    document.colour_mode = static_cast<ColourMode>(bits / 8);
    const std::uint32_t flags = file.dword();
    document.flattens_groups = (flags & flattens_groups) != 0;
    const int default_duration_ms = file.word();
    file.skip(8);
    document.transparent_index = file.byte();
    file.skip(5);
    const Size pixel{file.byte(), file.byte()};
    file.skip(92);
    if (area(pixel) != 0 && pixel.width != pixel.height) {
        sources.warn(file.place(),
                     "a pixel aspect ratio of {}:{} is not supported, so pixels are drawn square; "
                     "resize the sprite instead",
                     pixel.width, pixel.height);
    }
    return {frame_count, std::max(default_duration_ms, 1), (flags & layers_have_opacity) != 0};
}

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

class FrameReader {
public:
    FrameReader(Sources& sources, const Header& header, Document& document)
        : sources_(&sources),
          document_(&document),
          layers_(sources, document, header.layers_have_opacity),
          default_duration_ms_(header.default_duration_ms) {}

    void read(Block frame) {
        constexpr int magic_number = 0xF1FA;
        if (frame.word() != magic_number) frame.damaged("lacks its magic number");
        const std::uint32_t short_count = frame.word();
        const int duration_ms = frame.word();
        frame.skip(2);
        const std::uint32_t long_count = frame.dword();

        document_->frames.push_back({duration_ms > 0 ? duration_ms : default_duration_ms_});
        for (auto left = long_count > 0 ? long_count : short_count; left > 0; --left) {
            read_chunk(frame.inner("chunk"));
        }
        std::vector<Palette>& palettes = document_->palettes;
        if (palette_ != palettes.back()) palettes.push_back(palette_);
        document_->frames.back().palette = static_cast<int>(palettes.size()) - 1;
    }

private:
    void read_chunk(Block chunk) {
        const auto kind = static_cast<ChunkKind>(chunk.word());
        chunk.rename(name_of(kind));
        // The kinds that are not listed, such as user data, do not change the picture.
        switch (kind) {
            case ChunkKind::old_palette:
            case ChunkKind::old_six_bit_palette:
                // Beside a new palette chunk, an old one is only a copy without the alpha.
                if (!has_new_palette_) {
                    read_old_palette(chunk, kind == ChunkKind::old_palette ? 8 : 6, palette_);
                }
                break;
            case ChunkKind::palette:
                has_new_palette_ = true;
                read_palette(chunk, palette_);
                break;
            case ChunkKind::layer: layers_.read_layer(chunk); break;
            case ChunkKind::cel: layers_.read_cel(chunk); break;
            case ChunkKind::tileset: layers_.read_tileset(chunk); break;
            case ChunkKind::colour_profile: check_colour_profile(*sources_, chunk); break;
            case ChunkKind::tags: read_tags(*sources_, chunk, document_->markup); break;
            case ChunkKind::slice: read_slice(chunk, document_->markup); break;
        }
    }

    Sources* sources_;
    Document* document_;
    LayerChunks layers_;
    int default_duration_ms_;
    Palette palette_{};
    bool has_new_palette_ = false;
};

int read_distance(Block& chunk) {
    const int pixels = chunk.signed_dword();
    if (pixels < -limits::slice_reach || pixels > limits::slice_reach) {
        reject(chunk.place(), "{} reaches {} pixels, and the limit is {}; move it onto the canvas",
               chunk.title(), pixels, limits::slice_reach);
    }
    return pixels;
}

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
    Document document{.place = place, .file_bytes = bytes.size()};
    Block file(bytes, place);
    const Header header = read_header(sources, file, document);
    FrameReader frames(sources, header, document);
    for (int index = 0; index < header.frame_count; ++index) frames.read(file.inner("frame"));
    return document;
}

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

void read_tags(Sources& sources, Block& chunk, Markup& markup) {
    const int count = chunk.word();
    chunk.skip(8);
    for (int index = 0; index < count; ++index) {
        Tag tag{.place = chunk.place(), .first = chunk.word(), .last = chunk.word()};
        const int direction = chunk.byte();
        tag.repeats = chunk.word();
        chunk.skip(10);  // Spare bytes, and its colour in the timeline.
        tag.name = chunk.string();
        if (direction <= static_cast<int>(Direction::ping_pong_reverse)) {
            tag.direction = static_cast<Direction>(direction);
        } else {
            sources.warn(tag.place,
                         "tag {} has direction {}, which is not supported, so it plays forward; "
                         "choose another",
                         in_quotes(tag.name), direction);
        }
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

}  // namespace lintel::aseprite
