#pragma once

#include "import/io/sources.hpp"
#include "import/project/project.hpp"

namespace lintel {

inline constexpr std::string_view project_file_name = "lintel.toml";

Project read_project(Sources& sources, const std::filesystem::path& file);

/// What every game starts from: the built-in items and terrain.
const Project& built_in_project();
/// Their images are built-in files.
const std::map<std::string, SpriteSettings>& built_in_sprites();

/// The project file in `folder` or the nearest folder above it.
std::optional<std::filesystem::path> find_project_around(const std::filesystem::path& folder);

}  // namespace lintel
