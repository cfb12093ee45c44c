#pragma once

#include <string>
#include "lintel/result.hpp"

namespace lintel {

/// The path of a game or a folder as its user meant it: with forward slashes, and in the letter
/// case that it has on disk. Fails for one that `std::filesystem` would take for another place.
Result<std::string> path_as_meant(std::string typed);

}  // namespace lintel
