#include "import/aseprite/read_document.hpp"

namespace lintel::aseprite {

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

}  // namespace lintel::aseprite
