#pragma once

#include "apps/cli/packing/package.hpp"

namespace lintel {

/// Fails if something that `write_zip` did not make is at `path`. An empty path passes.
Result<void> check_zip_file(const std::filesystem::path& path);

/// Zips what `folder` holds, less hidden files. The same files give the same bytes. `program` is
/// runnable once unpacked, even if this system has no such permission.
Result<void> write_zip(const std::filesystem::path& path, const std::filesystem::path& folder,
                       std::string_view program);

}  // namespace lintel
