// C's streams, where each system needs its own call. Only this module uses them.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>

namespace lintel {

enum class Access : std::uint8_t { read, write };

/// A binary stream that no other program inherits, and that stops none from changing, moving or
/// deleting the file. On failure it is null, and `errno` tells why.
std::FILE* open_stream(const std::filesystem::path& path, Access access);

std::optional<std::uint64_t> size_of(std::FILE* stream);

/// Reads past the stream's buffer, so that threads may share it. Returns how many bytes it got.
std::size_t read_at(std::FILE* stream, std::uint64_t start, void* into, std::size_t count);

}  // namespace lintel
