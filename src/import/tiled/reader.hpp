#pragma once

#include "import/doc/map.hpp"
#include "import/io/sources.hpp"

namespace lintel::tiled {

/// Classes and enums come from the Tiled project around `first_file`. Maps whose `first_file` is in
/// one folder share their tilesets and templates, which are read once in a load.
doc::Map read_map(Sources& sources, const std::filesystem::path& file,
                  const std::filesystem::path& first_file);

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
