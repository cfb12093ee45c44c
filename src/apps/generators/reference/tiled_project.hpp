#pragma once

#include <string>

namespace lintel {

/// The text of a `.tiled-project` file, with its classes and enums written anew from the schema.
std::string updated_tiled_project(const std::string& text);

}  // namespace lintel
