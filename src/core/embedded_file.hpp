#pragma once

#include <span>
#include <string_view>

namespace lintel {

/// A file that the build compiles in.
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

/// Empty if there is none.
inline std::string_view bytes_of(std::span<const EmbeddedFile> files, std::string_view path) {
    for (const EmbeddedFile& file : files) {
        if (file.path == path) return file.bytes;
    }
    return {};
}

}  // namespace lintel
