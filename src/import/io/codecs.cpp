#include "import/io/codecs.hpp"

#include <zlib.h>
#include <zstd.h>
#include <array>
#include "core/text.hpp"

namespace lintel {
namespace {

// The best that each format can do on a run of equal bytes.
constexpr std::size_t best_deflate_ratio = 1032;
constexpr std::size_t best_zstd_ratio = 32768;

bool inflate_into(std::string& bytes, Compression method, std::string_view packed) {
    constexpr int gzip_wrapper = 16;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data())),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, MAX_WBITS + (method == Compression::gzip ? gzip_wrapper : 0)) != Z_OK)
        throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return status == Z_STREAM_END && stream.avail_out == 0;
}

constexpr auto base64_values = [] {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; value < 64; ++value)
        values[static_cast<unsigned char>(digits[value])] = value;
    return values;
}();

}  // namespace

std::optional<std::string> decompress(Compression method, std::string_view packed,
                                      std::size_t size) {
    const bool is_zstd = method == Compression::zstd;
    if (size / (is_zstd ? best_zstd_ratio : best_deflate_ratio) > packed.size())
        return std::nullopt;
    std::string bytes(size, '\0');
    const bool is_valid =
        is_zstd ? ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size
                : inflate_into(bytes, method, packed);
    return is_valid ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> decode_base64(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    unsigned bit_count = 0;
    for (const char letter : text) {
        const int value = base64_values[static_cast<unsigned char>(letter)];
        if (value < 0) {
            if (letter == '=' || white_space.find(letter) != std::string_view::npos) continue;
            return std::nullopt;
        }
        bits = bits << 6U | static_cast<std::uint32_t>(value);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes.push_back(static_cast<char>(bits >> bit_count));
        }
    }
    return bytes;
}

}  // namespace lintel
