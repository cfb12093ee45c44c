#pragma once

#include <filesystem>
#include <vector>

#include "import/io/sources.hpp"

namespace lintel::tiled {

struct WorldEntry {
    std::filesystem::path file;
    Point origin;
};

/// The maps of a `.world` file: those that it lists, then those that its patterns match. There is
/// at least one.
std::vector<WorldEntry> list_world(Sources& sources, const std::filesystem::path& world);

/// The maps of the nearest world that holds `map`; none if no world does.
std::vector<WorldEntry> list_world_around(Sources& sources, const std::filesystem::path& map);

}  // namespace lintel::tiled
