#pragma once

#include <functional>
#include <vector>

#include "core/image.hpp"
#include "core/random.hpp"

namespace lintel::test {

inline Image paint(Size size, const std::function<Pixel(int x, int y)>& colour_at) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) image.at(x, y) = colour_at(x, y);
    }
    return image;
}

/// Random colours whose alpha is one of `alphas`.
inline Image random_image(Random& random, Size size, const std::vector<unsigned>& alphas) {
    return paint(size, [&](int, int) {
        const unsigned alpha = alphas[random.between(0, static_cast<int>(alphas.size()) - 1)];
        return (static_cast<Pixel>(random.next()) & 0xffffffU) | alpha << 24U;
    });
}

}  // namespace lintel::test
