// A pack is a game's cooked content in one file, which needs none of the editors' readers.
#pragma once

#include <filesystem>
#include "content/content.hpp"
#include "core/file_header.hpp"

namespace lintel {

inline constexpr std::string_view pack_file_name = "game.pack";
/// The list that `lintel pack` leaves in each folder that it makes.
inline constexpr std::string_view pack_listing_name = ".lintel-files";

/// The pack that `path` is or holds; unset for a game's own folder or a map.
std::optional<std::filesystem::path> pack_file_of(const std::filesystem::path& path);

Result<StoredBytes> read_pack_bytes(const std::filesystem::path& file);

/// Long sounds stay in `bytes`. Errors name `file`.
Result<Content> read_pack(const StoredBytes& bytes, const std::string& file);

/// Equal content gives equal bytes, wherever its files lay. The error names no file.
Result<std::string> write_pack(Content content);

/// A pack is a header, any `long_sounds` as they are, and these bytes compressed. With no place for
/// long sounds, they are among the rest.
std::string plain_bytes_of(Content content, std::string* long_sounds = nullptr);
std::string seal_pack(std::string_view plain, std::string_view long_sounds = {});

inline constexpr Format pack_format{"pack", 2};

/// Of a pack, compressed or not. A browser's player can address no more.
inline constexpr std::uint64_t max_pack_bytes = (1U << 31U) - 1;

}  // namespace lintel
