#pragma once

#include "content/content.hpp"
#include "lintel/result.hpp"

namespace lintel {

/// The Windows player with the game's icon, title and version. `name` is the file's.
Result<std::string> program_for_windows(std::string_view player, std::string_view name,
                                        const Content& content);

}  // namespace lintel
