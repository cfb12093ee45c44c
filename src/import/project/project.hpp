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

/// An `[items.NAME]` table. What it names is looked up when it is cooked.
struct ItemSettings {
    Item item;
    doc::Property sprite;
    doc::Property ammo;
};

/// A `[terrain.NAME]` table.
struct TerrainSettings {
    Ground ground;
    doc::Property wading;
    doc::Property drops;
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
    int hero_health = 12;
    doc::Property hero_items;
    Rules rules;
    /// Those that were stated, which win over a preset whichever comes first.
    std::map<std::string, doc::Property> rule_settings;
    CameraSettings camera;
    Presentation presentation;
    std::map<std::string, ItemSettings> items;       ///< By name in lower case.
    std::map<std::string, TerrainSettings> terrain;  ///< By `terrain_key`.
    std::map<std::string, SpriteSettings> sprites;   ///< By name in lower case.
};

/// A name less its case, joints and plural, so that "Deep Water" and `deep_water` are one.
inline std::string terrain_key(std::string_view name) {
    std::string key = lower(name);
    std::erase_if(key, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    if (key.ends_with('s')) key.pop_back();
    return key;
}

}  // namespace lintel
