#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Where, in one region of a map, a walker might be on stairs, wading or over a hazard. Keeps its
/// buffer.
class UnevenGround {
public:
    void survey(const World& world, Rect region);

    /// False only if it surely does not.
    bool may_hold(const Actor& actor, Point foot) const {
        const auto column = static_cast<unsigned>(foot.x - corner_.x) >> shift_;
        const auto row = static_cast<unsigned>(foot.y - corner_.y) >> shift_;
        return column >= columns_ || row >= rows_ || is_uneven_[row * columns_ + column] != 0 ||
               actor.slim;
    }

private:
    void mark(Rect feet);

    // Not a `BucketGrid`, whose clamping would add half to the cost of gathering a crowd.
    Point corner_;
    unsigned shift_ = 0;
    unsigned columns_ = 0;
    unsigned rows_ = 0;
    std::vector<std::uint8_t> is_uneven_;
};

}  // namespace lintel
