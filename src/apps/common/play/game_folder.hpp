#pragma once

#include <filesystem>
#include <vector>

// What lies among a game's own files, found without the editors' readers, which the player lacks.
namespace lintel {

/// The list that `lintel pack` leaves in each folder that it makes.
inline constexpr std::string_view pack_listing_name = ".lintel-files";

/// Sorted, and without folders.
std::vector<std::filesystem::path> files_directly_in(const std::filesystem::path& folder);

/// The files in `folder` and below it, through links too, but not in hidden folders or packed
/// games.
std::vector<std::filesystem::path> files_throughout(const std::filesystem::path& folder);

/// Whether `path` is `folder` or is spelled as lying in it.
bool lies_under(const std::filesystem::path& folder, const std::filesystem::path& path);

/// A map, tileset, template, world, project or sprite sheet.
bool is_editors_text(const std::filesystem::path& file);
bool is_script_or_settings(const std::filesystem::path& file);

/// Empty if the file cannot be read, or is larger than any that a game may have.
std::string text_of_source(const std::filesystem::path& file);

}  // namespace lintel
