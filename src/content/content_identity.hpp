#pragma once

#include "content/content.hpp"

// How maps and flags are known from one version of a game to the next.
namespace lintel {

inline constexpr auto map_endings =
    std::to_array<std::string_view>({".tmx", ".tmj", ".json", ".xml"});

/// Gives each flag a signature from the kind and place of its object. Ids and the order of cooking
/// would differ from one editor's file to another's.
void sign_flags(Content& content);

/// A digest of a map's size and of what is placed in it, by which a moved file is recognised.
std::uint64_t fingerprint_of(const Content& content, const Map& map);

/// A map's key in lower case, with `/` between folders and no ending of a map's file.
std::string plain_key(std::string_view key);

/// Whether a maker who writes `name` means the map of that key. An LDtk level needs no world.
bool names_map(std::string_view name, std::string_view key);

}  // namespace lintel
