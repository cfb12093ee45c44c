#pragma once

#include "content/content.hpp"
#include "import/doc/properties.hpp"
#include "import/io/sources.hpp"
#include "import/project/key_settings.hpp"
#include "import/project/map_settings.hpp"
#include "import/project/sprite_settings.hpp"

namespace lintel {

// Each struct here extends one from src/schema with the settings that name a file or an asset.
// Those stay text, with their place in the file, until the game is cooked.

/// An `[items.NAME]` table.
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

struct FontSettings : FontOptions {
    doc::Property file;
};

/// What `lintel.toml` and `--set` say.
struct Project : GameSettings {
    std::filesystem::path folder;  ///< Where its scripts, sounds and translations are looked for.
    doc::Property start;
    doc::Property level;  ///< Within `start`, if that is a world.
    doc::Property language;
    doc::Property panel;
    doc::Property icon;
    doc::Property hero_sprite;
    doc::Property hero_items;
    FontSettings font;
    MapSettings maps;
    std::vector<KeySettings> keys;
    /// What the maker has written, by key. It wins over a preset, and is never scaled.
    std::map<std::string, doc::Property> stated;
    /// New names by old ones, which are in lower case.
    std::map<std::string, doc::Property> renamed_maps;
    std::map<std::string, doc::Property> renamed_items;
    std::map<std::string, ItemSettings> items;       ///< By name in lower case.
    std::map<std::string, TerrainSettings> terrain;  ///< By `terrain_key`.
    std::map<std::string, SpriteSettings> sprites;   ///< By name in lower case.
};

/// A name less its case, separators and plural, so that "Deep Water" and `deep_water` are one.
inline std::string terrain_key(std::string_view name) {
    std::string key = lower(name);
    std::erase_if(key, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    if (key.ends_with('s')) key.pop_back();
    return key;
}

/// Other names of built-in terrain, as `terrain_key` gives them, and the terrain that each means.
inline constexpr auto terrain_aliases =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"water", "deep_water"},
                                                                  {"shallow", "shallow_water"},
                                                                  {"tallgras", "grass"},
                                                                  {"pit", "hole"}});

inline constexpr std::string_view project_file_name = "lintel.toml";

Project read_project(Sources& sources, const std::filesystem::path& file);

/// Multiplies the lengths and speeds that were not stated by `rules.scale`. Call it once, last.
void scale_defaults(Project& project);

/// What every game starts from: the built-in items and terrain.
const Project& built_in_project();
/// Their images are built-in files.
const std::map<std::string, SpriteSettings>& built_in_sprites();

/// The way from `folder` to `file`, with `/` between folders. Links are not followed.
std::string path_from(const std::filesystem::path& folder, const std::filesystem::path& file);

/// The project file in `folder` or the nearest folder above it.
std::optional<std::filesystem::path> find_project_around(const std::filesystem::path& folder);

/// Applies `KEY=VALUE`. A path in it is relative to the file of `place`.
void apply_override(Project& project, std::string_view assignment, const SourceLocation& place);

/// What is wrong with a `KEY=VALUE` override, if anything.
std::optional<std::string> override_error(std::string_view assignment);

/// Returns false if `key` is none of a font's.
bool apply_font_setting(FontSettings& font, std::string_view key, const SettingValue& value);

/// Rejects a code that no language has.
std::size_t index_of_language(const Content& content, const doc::Property& code);

/// Applies `KEY=VALUE` overrides to a pack's content. Rejects one that needs the game's own files.
void override_cooked(Content& content, const std::vector<std::string>& settings,
                     const SourceLocation& place);

}  // namespace lintel
