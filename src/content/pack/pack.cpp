#include "content/pack/pack.hpp"

#include <zstd.h>
#include "content/pack/columns.hpp"
#include "core/diagnostics.hpp"
#include "platform/files.hpp"

namespace lintel {
namespace {

Result<Content> content_of(const FileBody& file) {
    // The best that zstd can do on a run of equal bytes.
    constexpr std::uint64_t best_ratio = 32768;
    const std::string_view body = file.body;
    const std::uint64_t size = ZSTD_getFrameContentSize(body.data(), body.size());
    if (size > max_pack_bytes || size / best_ratio > body.size()) return damaged(pack_format);
    try {
        std::string plain(static_cast<std::size_t>(size), '\0');
        if (ZSTD_decompress(plain.data(), plain.size(), body.data(), body.size()) != size)
            return damaged(pack_format);
        Columns columns(plain, file.version);
        Content content;
        serialize_content(columns, content);
        columns.expect_end();
        // Format 1 had no field for the id.
        if (file.version == 1 && content.save_name != content.title)
            content.game_id = content.save_name;
        classify_items(content);
        sign_flags(content);
        return content;
    } catch (const MalformedData&) {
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
    if (const std::error_code error = read_file(file, max_pack_bytes, bytes))
        return fail(file.string(), "the pack cannot be read ({}); use another copy of the game",
                    error.message());
    return bytes;
}

Result<Content> read_pack(std::string_view bytes, const std::string& file) {
    Result<Content> content = without_header(pack_format, bytes).and_then(content_of);
    if (!content) content.error().file = file;
    return content;
}

std::string plain_bytes_of(Content content) {
    Columns columns;
    serialize_content(columns, content);
    return columns.take_bytes();
}

std::string seal_pack(std::string_view plain) {
    // Higher levels take many times as long, to save a few percent.
    constexpr int level = 12;
    std::string body(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size =
        ZSTD_compress(body.data(), body.size(), plain.data(), plain.size(), level);
    // With room for the worst case, only memory can run out.
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    return with_header(pack_format, std::string_view(body).substr(0, size));
}

Result<std::string> write_pack(Content content) {
    std::string bytes;
    try {
        const std::string plain = plain_bytes_of(std::move(content));
        if (ZSTD_compressBound(plain.size()) > max_pack_bytes)
            return fail("",
                        "the game is {} MiB once cooked, and a pack holds under 2 GiB; keep music "
                        "as Ogg, or use smaller pictures",
                        plain.size() >> 20U);
        bytes = seal_pack(plain);
    } catch (const std::bad_alloc&) {
        return fail("", "there is not enough memory to pack the game; close other programs");
    }
    // Read it back, so that the maker, and not a player, finds out if it does not open.
    if (!read_pack(bytes, ""))
        return fail("", "the game holds something that a pack cannot; report this, with the game");
    return bytes;
}

}  // namespace lintel
