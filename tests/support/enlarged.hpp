#pragma once

#include "support/scratch.hpp"

namespace lintel::test {

/// Copies the maps, pictures and settings of a folder into `copy`, as a maker with tiles `factor`
/// times as large would have made them. The starter's tileset comes too.
void enlarge(const std::filesystem::path& folder, double factor, const Scratch& copy);

}  // namespace lintel::test
