#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "core/diagnostics.hpp"

namespace lintel {

struct LoadOptions {
    std::vector<std::string> settings;       ///< `KEY=VALUE` overrides of the project file.
    std::vector<std::string> hidden_layers;  ///< Names of layers or groups, in any letter case.
    bool flat = false;                       ///< As the editor exports it, and not for play.
};

/// Reads and cooks a game folder, its project file, or a bare map.
Result<Content> load_content(const std::filesystem::path& path, const LoadOptions& options,
                             Warnings& warnings);

/// What is wrong with a `KEY=VALUE` override, if anything.
std::optional<std::string> fault_of_override(std::string_view assignment);

}  // namespace lintel
