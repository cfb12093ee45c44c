#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>
#include "content/content.hpp"
#include "import/doc/properties.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// A `[sprites.NAME]` table: how to cut an image into frames.
struct SpriteSettings {
    doc::Property image;
    std::optional<Size> frame;  ///< Unset means the whole image.
    std::optional<Point> foot;
    std::optional<Size> box;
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

/// `font` and the keys beside it, in `[text]` or a translation.
struct FontSettings {
    doc::Property file;
    int size = 12;        ///< Of an outline font: the height of its em, in pixels.
    Size frame{8, 12};    ///< Of a picture: each letter's cell.
    std::string letters;  ///< Of a picture: what its cells hold, row by row.
};

/// What `lintel.toml` and `--set` say.
struct Project {
    std::filesystem::path folder;  ///< Where its scripts, sounds and translations are looked for.
    std::string title;
    std::string id;
    bool has_title = false;
    bool offers_rewind = false;
    bool autosaves = true;
    /// New names by old ones, which are in lower case.
    std::map<std::string, doc::Property> renamed_maps;
    std::map<std::string, doc::Property> renamed_items;
    std::string written_in = "en";
    doc::Property language;
    int text_speed = 0;
    FontSettings font;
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

inline constexpr std::string_view project_file_name = "lintel.toml";

Project read_project(Sources& sources, const std::filesystem::path& file);

/// What every game starts from: the built-in items and terrain.
const Project& built_in_project();
/// Their images are built-in files.
const std::map<std::string, SpriteSettings>& built_in_sprites();

/// The project file in `folder` or the nearest folder above it.
std::optional<std::filesystem::path> find_project_around(const std::filesystem::path& folder);

}  // namespace lintel
