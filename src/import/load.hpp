#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/content_tableau.hpp"
#include "core/diagnostics.hpp"
#include "import/cook/map_watcher.hpp"

namespace lintel {

/// Reads and cooks a game folder, its project file, or a bare map or world, for play. `settings`
/// are `KEY=VALUE` overrides of the project file. `stand_ins` name modules that a program brings,
/// each of which is taken to be a script that does nothing.
Result<Content> load_content(const std::filesystem::path& path,
                             const std::vector<std::string>& settings, Warnings& warnings,
                             const MapWatcher& watcher = {},
                             const std::vector<std::string>& stand_ins = {});

/// What a picture shows: maps, or one frame of a sprite.
using Subject = std::variant<Tableau, Image>;

struct SubjectOptions {
    bool flat = false;                       ///< As the editor exports it, and not as in play.
    std::vector<std::string> hidden_layers;  ///< Names of layers or groups, in any letter case.
    std::string level;                       ///< Empty for the whole of the first world.
    std::optional<int> frame;
};

Result<Subject> load_subject(const std::filesystem::path& path, const SubjectOptions& options,
                             Warnings& warnings);

}  // namespace lintel
