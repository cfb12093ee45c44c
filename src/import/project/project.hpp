#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "import/doc/properties.hpp"

namespace lintel {

/// A `[sprites.NAME]` table: how to cut an image into frames.
struct SpriteSettings {
    doc::Property image;
    std::optional<Size> frame;  ///< Unset means the whole image.
    std::optional<Point> foot;
    int frame_ms = 133;
    std::map<std::string, std::vector<int>> animations;
};

/// What `lintel.toml` and `--set` say.
struct Project {
    /// For a bare map, the map's own folder, from which a game around it is looked for.
    std::optional<std::filesystem::path> bare_map_folder;
    std::string title;
    doc::Property start;
    doc::Property level;  ///< Within `start`, if that is a world.
    doc::Property hero_sprite;
    Size view = Content{}.view;
    Rules rules;
    std::map<std::string, SpriteSettings> sprites;  ///< By name in lower case.
};

}  // namespace lintel
