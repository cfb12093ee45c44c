#pragma once

#include <nlohmann/json.hpp>
#include "game/session.hpp"

namespace lintel {

/// All of `flags`, by name. A table whose keys count from 1 is an array, and any other an object.
nlohmann::ordered_json json_of_flags(const Progress& progress);

}  // namespace lintel
