#pragma once

#include <cstdint>
#include <filesystem>

namespace lintel {

enum class FileKind : std::uint8_t { tiled_map, tiled_world, ldtk_project, ldtk_level, sprite };

/// By its extension; for `.json`, which every editor uses, by its contents. What fits no other
/// kind counts as a Tiled map, whose reader says what is wrong with it.
FileKind kind_of_file(const std::filesystem::path& file);

}  // namespace lintel
