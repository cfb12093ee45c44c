#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "core/direction.hpp"
#include "platform/system.hpp"
#include "support/scene.hpp"

/// For a test that needs what only Unix has, such as "links".
#define SKIP_ON_WINDOWS(need) \
    if (::lintel::is_windows) GTEST_SKIP() << "it needs " << (need)

// What every test includes: the test library, and how it prints our types.
namespace lintel {

inline std::ostream& operator<<(std::ostream& out, Point point) {
    return out << '(' << point.x << ", " << point.y << ')';
}
inline std::ostream& operator<<(std::ostream& out, Size size) {
    return out << size.width << 'x' << size.height;
}
inline std::ostream& operator<<(std::ostream& out, Rect rect) {
    return out << rect.size() << " at " << rect.corner();
}
inline std::ostream& operator<<(std::ostream& out, Facing facing) {
    return out << name_of(facing);
}
inline std::ostream& operator<<(std::ostream& out, const Image& image) {
    return out << "an image of " << image.size;
}

namespace test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

}  // namespace test
}  // namespace lintel
