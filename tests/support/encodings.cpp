#include "support/encodings.hpp"

#include <zlib.h>
#include <zstd.h>

#include <stdexcept>

namespace lintel::test {

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < group.size(); ++index) {
            bits |= static_cast<unsigned char>(group[index]) << (16 - 8 * index);
        }
        for (std::size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63U] : '=';
        }
    }
    return text;
}

std::string encode_tiles(const std::vector<std::uint32_t>& gids, std::string_view compression) {
    const std::string_view bytes(reinterpret_cast<const char*>(gids.data()), gids.size() * 4);
    if (compression.empty()) return base64(bytes);
    std::string packed(bytes.size() + 1024, '\0');
    if (compression == "zstd") {
        packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    } else {
        std::string plain(bytes);
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(plain.data()),
                        .avail_in = static_cast<uInt>(plain.size()),
                        .next_out = reinterpret_cast<Bytef*>(packed.data()),
                        .avail_out = static_cast<uInt>(packed.size())};
        deflateInit2(&stream, 6, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? 16 : 0), 8, 0);
        deflate(&stream, Z_FINISH);
        deflateEnd(&stream);
        packed.resize(stream.total_out);
    }
    return base64(packed);
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    const std::size_t at = text.find(old_part);
    if (at == std::string::npos) throw std::runtime_error("there is no " + std::string(old_part));
    return text.replace(at, old_part.size(), new_part);
}

}  // namespace lintel::test
