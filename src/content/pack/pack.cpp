#include "content/pack/pack.hpp"

#include <zstd.h>
#include "content/pack/columns.hpp"
#include "core/diagnostics.hpp"
#include "platform/files.hpp"

namespace lintel {
namespace {

/// Starts the frame that holds the long sounds, which is of the kind that zstd skips.
struct SoundsHeader {
    std::uint32_t magic = ZSTD_MAGIC_SKIPPABLE_START;
    std::uint32_t size = 0;
};

/// Removes them from the front of a pack's body, if it has any.
StoredBytes take_long_sounds(StoredBytes& body) {
    SoundsHeader header{0};
    body.read(sizeof header).copy(reinterpret_cast<char*>(&header), sizeof header);
    if (header.magic != SoundsHeader{}.magic) return {};
    return std::exchange(body, body.part(std::uint64_t{header.size} + sizeof header))
        .part(sizeof header, header.size);
}

std::uint64_t checksum_of_stored(const StoredBytes& bytes) {
    ByteReader reader(bytes);
    std::string piece(1U << 16U, '\0');
    return checksum_of_pieces([&] {
        return std::string_view(piece.data(),
                                ByteReader::read(piece.data(), 1, piece.size(), &reader));
    });
}

Result<Content> content_of(StoredBytes stored, int version) {
    // The best that zstd can do on a run of equal bytes.
    constexpr std::uint64_t best_ratio = 32768;
    try {
        const StoredBytes long_sounds = take_long_sounds(stored);
        const std::string body = stored.read();
        const std::uint64_t size = ZSTD_getFrameContentSize(body.data(), body.size());
        if (size > max_pack_bytes || size / best_ratio > body.size()) return damaged(pack_format);
        std::string plain(static_cast<std::size_t>(size), '\0');
        if (ZSTD_decompress(plain.data(), plain.size(), body.data(), body.size()) != size)
            return damaged(pack_format);
        Columns columns(plain, version);
        Content content;
        serialize_content(columns, content, {.read = long_sounds});
        columns.expect_end();
        // Format 1 had no field for the id.
        if (version == 1 && content.save_name != content.title) content.game_id = content.save_name;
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

Result<StoredBytes> read_pack_bytes(const std::filesystem::path& file) {
    StoredBytes bytes;
    if (const std::error_code error = open_stored(file, max_pack_bytes, bytes))
        return fail(file.generic_string(),
                    "the pack cannot be read ({}); use another copy of the game", error.message());
    // An update may replace it during play.
    return bytes.held_open();
}

Result<Content> read_pack(const StoredBytes& bytes, const std::string& file) {
    const std::string start = bytes.read(longest_header);
    const StoredBytes body = bytes.part(start.find('\n') + 1);
    Result<Content> content =
        without_header(pack_format, start, checksum_of_stored(body)).and_then([&](FileBody header) {
            return content_of(body, header.version);
        });
    if (!content) content.error().file = file;
    return content;
}

std::string plain_bytes_of(Content content, std::string* long_sounds) {
    Columns columns;
    serialize_content(columns, content, {.written = long_sounds});
    return columns.take_bytes();
}

std::string seal_pack(std::string_view plain, std::string_view long_sounds) {
    // Higher levels take many times as long, to save a few percent.
    constexpr int level = 12;
    std::string body;
    if (!long_sounds.empty()) {
        const SoundsHeader header{.size = static_cast<std::uint32_t>(long_sounds.size())};
        body.append(reinterpret_cast<const char*>(&header), sizeof header).append(long_sounds);
    }
    const std::size_t start = body.size();
    body.resize(start + ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compress(&body[start], body.size() - start, plain.data(), plain.size(), level);
    // With room for the worst case, only memory can run out.
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    return with_header(pack_format, std::string_view(body).substr(0, start + size));
}

Result<std::string> write_pack(Content content) {
    std::string bytes;
    try {
        std::string long_sounds;
        const std::string plain = plain_bytes_of(std::move(content), &long_sounds);
        if (ZSTD_compressBound(plain.size()) + long_sounds.size() + 2 * longest_header >
            max_pack_bytes)
            return fail("",
                        "the game is {} MiB once cooked, and a pack holds under 2 GiB; keep music "
                        "as Ogg, or use smaller pictures",
                        (plain.size() + long_sounds.size()) >> 20U);
        bytes = seal_pack(plain, long_sounds);
    } catch (const std::bad_alloc&) {
        return fail("", "there is not enough memory to pack the game; close other programs");
    }
    // Read it back, so that the maker, and not a player, finds out if it does not open.
    if (!read_pack(bytes, ""))
        return fail("", "the game holds something that a pack cannot; report this, with the game");
    return bytes;
}

}  // namespace lintel
