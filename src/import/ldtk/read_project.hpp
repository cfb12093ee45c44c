#pragma once

#include "import/doc/map.hpp"
#include "import/io/sources.hpp"

namespace lintel::ldtk {

/// Every level of every world of an LDtk project, in the order of the file. There is at least one.
std::vector<doc::Map> read_project(Sources& sources, const std::filesystem::path& file);

}  // namespace lintel::ldtk
