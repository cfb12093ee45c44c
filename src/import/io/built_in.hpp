#pragma once

#include <span>
#include <string_view>

namespace lintel {

/// A file of the `assets` folder, which the build compiles in.
struct BuiltInFile {
    std::string_view path;
    std::string_view bytes;
};

std::span<const BuiltInFile> built_in_files();

/// Empty if there is none.
inline std::string_view built_in_file(std::string_view path) {
    for (const BuiltInFile& file : built_in_files()) {
        if (file.path == path) return file.bytes;
    }
    return {};
}

}  // namespace lintel
