#pragma once

#include <filesystem>
#include <map>

#include "lintel/result.hpp"

namespace lintel {

struct HandoutFile {
    std::string bytes;
    bool is_program = false;
};

/// The files of a folder for players, by their paths within it.
using Handout = std::map<std::string, HandoutFile>;

/// Fails unless `folder` is new, empty, or one that `write_handout` made.
Result<void> check_may_write(const std::filesystem::path& folder);

/// Replaces what it wrote at `path` before, which it knows by a list that it leaves in the folder.
/// Any other file is kept, and so is one that has been changed since.
Result<void> write_handout(const std::filesystem::path& path, const Handout& files);

}  // namespace lintel
