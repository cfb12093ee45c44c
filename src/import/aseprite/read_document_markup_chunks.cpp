#include "import/aseprite/read_document_markup_chunks.hpp"

#include "core/text.hpp"
#include "import/aseprite/document_limits.hpp"

namespace lintel::aseprite {
namespace {

int read_distance(Block& chunk) {
    const int pixels = chunk.signed_dword();
    if (pixels < -limits::slice_reach || pixels > limits::slice_reach) {
        reject(chunk.place(), "{} reaches {} pixels, and the limit is {}; move it onto the canvas",
               chunk.title(), pixels, limits::slice_reach);
    }
    return pixels;
}

}  // namespace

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
