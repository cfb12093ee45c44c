// Reads a sprite as its `[sprites.NAME]` table describes it.
#pragma once

#include "import/project/project.hpp"

namespace lintel {

/// Reads the file that `settings` names, of whichever kind. The settings win over what an Aseprite
/// file or a JSON sheet says of itself.
doc::SpriteSheet read_described_sheet(Sources& sources, const SpriteSettings& settings);

/// A sprite of the project, or else a built-in one. `name` is in lower case.
std::optional<doc::SpriteSheet> read_named_sheet(Sources& sources, const Project& project,
                                                 const std::string& name);

/// The project's sprites, and then the built-in ones.
std::vector<std::string_view> sprite_names_of(const Project& project);

}  // namespace lintel
