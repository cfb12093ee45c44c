// The folder that is handed to players.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include "core/diagnostics.hpp"

namespace lintel {

/// The bytes of the files in a folder, by their paths within it.
using PackageFiles = std::map<std::string, std::string>;

Result<void> add_file(const std::filesystem::path& file, const std::filesystem::path& name,
                      PackageFiles& files);

/// Fails if `path` is someone else's, so that `write_package` would.
Result<void> check_package_folder(const std::filesystem::path& path);

/// Replaces what it wrote at `path` before, which it knows by a list that it leaves in the folder.
/// Any other file is kept, and so is one that has been changed since. `program` is made runnable.
Result<void> write_package(const std::filesystem::path& path, const PackageFiles& files,
                           std::string_view program = "");

inline tl::unexpected<Diagnostic> unreadable_folder(const std::filesystem::path& folder,
                                                    std::error_code error) {
    return fail(folder.generic_string(), "the folder cannot be read ({}); choose another place",
                error.message());
}

}  // namespace lintel
