// A pack is a game's cooked content in one file, which needs none of the editors' readers.
#pragma once

#include <filesystem>
#include "content/content.hpp"
#include "core/file_header.hpp"

namespace lintel {

inline constexpr std::string_view pack_file_name = "game.pack";

/// The pack that `path` is or holds; unset for a game's own folder or a map.
std::optional<std::filesystem::path> pack_file_of(const std::filesystem::path& path);

Result<std::string> read_pack_bytes(const std::filesystem::path& file);

/// Errors name `file`.
Result<Content> read_pack(std::string_view bytes, const std::string& file);

/// Equal content gives equal bytes, wherever its files lay. The error names no file.
Result<std::string> write_pack(Content content);

/// A pack is these bytes, compressed and given a header.
std::string plain_bytes_of(Content content);
std::string seal_pack(std::string_view plain);

inline constexpr Format pack_format{"pack", 2};

/// Of a pack, compressed or not. A browser's player can address no more.
inline constexpr std::uint64_t max_pack_bytes = (1U << 31U) - 1;

}  // namespace lintel
