#pragma once

#include <filesystem>
#include <optional>

#include "content/content.hpp"

namespace lintel {

/// A `game.id` that no other game has, such as "my-game-3f9a1c07be52". It can name a folder just as
/// it is.
std::string fresh_game_id(std::string_view title);

/// The warning for a game that has no `game.id`.
std::optional<Diagnostic> lack_of_game_id(const std::filesystem::path& game,
                                          const Content& content);

}  // namespace lintel
