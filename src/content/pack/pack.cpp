#include <zstd.h>

#include "content/pack/layout.hpp"
#include "content/pack/pack.hpp"
#include "content/pack/pack_format.hpp"
#include "core/diagnostics.hpp"
#include "platform/disk.hpp"

namespace lintel {
namespace {

std::optional<std::string> decompressed(std::string_view body) {
    // The best that zstd can do on a run of equal bytes.
    constexpr std::uint64_t best_ratio = 32768;
    const std::uint64_t size = ZSTD_getFrameContentSize(body.data(), body.size());
    if (size > most_pack_bytes || size / best_ratio > body.size()) return std::nullopt;
    std::string plain(static_cast<std::size_t>(size), '\0');
    if (ZSTD_decompress(plain.data(), plain.size(), body.data(), body.size()) != size)
        return std::nullopt;
    return plain;
}

Result<Content> content_of(const Unsealed& file) {
    try {
        const std::optional<std::string> plain = decompressed(file.body);
        if (!plain) return damaged(pack_format);
        Archive archive(*plain);
        Content content;
        PackLayout(archive, content).lay_out(file.version);
        archive.expect_end();
        return content;
    } catch (const Malformed&) {
        return damaged(pack_format);
    } catch (const std::bad_alloc&) {
        return fail("", "there is not enough memory to open the pack; close other programs");
    }
}

}  // namespace

std::optional<std::filesystem::path> pack_file_of(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored))
        return path.extension() == ".pack" ? std::optional(path) : std::nullopt;
    if (std::filesystem::exists(path / "lintel.toml", ignored) ||
        !std::filesystem::exists(path / pack_file_name, ignored))
        return std::nullopt;
    return path / pack_file_name;
}

Result<std::string> read_pack_bytes(const std::filesystem::path& file) {
    std::string bytes;
    if (const std::error_code error = read_whole_file(file, most_pack_bytes, bytes))
        return fail(file.string(), "the pack cannot be read ({}); use another copy of the game",
                    error.message());
    return bytes;
}

Result<Content> read_pack(std::string_view bytes, const std::string& file) {
    return unsealed(pack_format, bytes).and_then(content_of).map_error([&](Diagnostic error) {
        error.file = file;
        return error;
    });
}

}  // namespace lintel
