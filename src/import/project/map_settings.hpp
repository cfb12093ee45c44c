// The `[maps]` table: how a game's maps mark their walls, their start and so on.
#pragma once

#include <array>
#include "import/doc/properties.hpp"

namespace lintel {

enum class MapKey : std::uint8_t { walls, start, roofs, upright, hidden, classes };
inline constexpr std::array<std::string_view, 6> map_key_names{"walls",   "start",  "roofs",
                                                               "upright", "hidden", "classes"};

/// The `classes` target that takes an object's class away.
inline constexpr std::string_view no_class = "none";

struct MapSettings {
    /// Marks as they are written, such as "layer:Obstacles". Those of `classes` end in `=CLASS`.
    /// An entry that is set but empty says that there is nothing to guess.
    using Entry = std::optional<std::vector<doc::Property>>;

    std::array<Entry, map_key_names.size()> entries;

    Entry& operator[](MapKey key) { return entries[static_cast<std::size_t>(key)]; }
    const Entry& operator[](MapKey key) const { return entries[static_cast<std::size_t>(key)]; }
};

/// `key` is what follows "maps.". Returns false if there is no such setting.
bool apply_map_setting(MapSettings& maps, std::string_view key, const doc::Property& value);

/// An entry that is set, as a line of TOML.
std::string toml_of(const MapSettings& maps, MapKey key);

/// Valid UTF-8 as a TOML string, with its quotes.
std::string toml_string(std::string_view text);

}  // namespace lintel
