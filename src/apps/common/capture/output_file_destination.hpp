#pragma once

#include <filesystem>

namespace lintel {

/// What writing to `path` would reach, once its folders had been made. Ask this, and not `path`,
/// whether something is there: `missing/../file` does not exist until `missing` does.
std::filesystem::path destination_of(const std::filesystem::path& path);

}  // namespace lintel
