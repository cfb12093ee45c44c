#pragma once

#include "core/embedded_file.hpp"

namespace lintel {

/// The `assets` folder.
std::span<const EmbeddedFile> built_in_files();

/// Empty if there is none.
inline std::string_view built_in_file(std::string_view path) {
    return bytes_of(built_in_files(), path);
}

}  // namespace lintel
