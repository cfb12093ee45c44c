#pragma once

#include <stb_image_write.h>
#include <string>
#include "core/image.hpp"

namespace lintel {

/// Unlike a screenshot's, these bytes are the same on every processor. Its alpha is straight.
inline std::string png_of(const Image& image) {
    std::string bytes;
    const auto append = [](void* to, void* piece, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(piece), size);
    };
    stbi_write_png_to_func(append, &bytes, image.size.width, image.size.height, sizeof(Pixel),
                           image.pixels.data(), 0);
    return bytes;
}

}  // namespace lintel
