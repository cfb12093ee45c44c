#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace lintel {

/// The folder of the running program's file, past any links to it; empty if that cannot be learnt.
std::filesystem::path program_folder();

/// Where programs keep this user's data; empty if the user has no home folder.
std::filesystem::path user_data_folder();

/// The nearest folder that is `path` or lies above it, and has an entry called `name`.
std::optional<std::filesystem::path> find_folder_with(std::string_view name,
                                                      const std::filesystem::path& path);

}  // namespace lintel
