#include <zstd.h>

#include "content/pack/layout.hpp"
#include "content/pack/pack.hpp"
#include "content/pack/pack_format.hpp"
#include "core/diagnostics.hpp"

namespace lintel {

std::string plain_bytes_of(Content content) {
    Archive archive;
    PackLayout(archive, content).lay_out(pack_format.newest);
    return archive.take_bytes();
}

std::string seal_pack(std::string_view plain) {
    // Higher levels take many times as long, to save a few percent.
    constexpr int level = 12;
    std::string body(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size =
        ZSTD_compress(body.data(), body.size(), plain.data(), plain.size(), level);
    // With room for the worst case, only memory can run out.
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    return sealed(pack_format, std::string_view(body).substr(0, size));
}

Result<std::string> write_pack(Content content) {
    std::string bytes;
    try {
        const std::string plain = plain_bytes_of(std::move(content));
        if (ZSTD_compressBound(plain.size()) > most_pack_bytes)
            return fail("",
                        "the game is {} MiB once cooked, and a pack holds under 2 GiB; keep music "
                        "as Ogg, or use smaller pictures",
                        plain.size() >> 20U);
        bytes = seal_pack(plain);
    } catch (const std::bad_alloc&) {
        return fail("", "there is not enough memory to pack the game; close other programs");
    }
    // Its maker should be the one to learn that it does not open.
    if (const Result<Content> again = read_pack(bytes, ""); !again)
        return fail("", "the game holds something that a pack cannot; report this, with the game");
    return bytes;
}

}  // namespace lintel
