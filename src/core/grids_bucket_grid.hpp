#pragma once

#include "core/geometry.hpp"

namespace lintel {

/// Cuts a map into square buckets, for finding things by place. What lies beyond the map's edge
/// belongs to the nearest bucket.
class BucketGrid {
public:
    static constexpr std::int64_t most_buckets = 1 << 22;

    BucketGrid() = default;

    /// Buckets are 2^`least_shift` pixels wide, and wider where more than about `most` would be
    /// needed.
    BucketGrid(Rect bounds, int least_shift, std::int64_t most = most_buckets)
        : origin_(bounds.corner()), shift_(least_shift) {
        while (area(bounds.size()) >> (2 * shift_) > most) ++shift_;
        buckets_ = {0, 0, (bounds.width() >> shift_) + 1, (bounds.height() >> shift_) + 1};
    }

    std::size_t count() const { return static_cast<std::size_t>(area(buckets_.size())); }
    std::size_t index_of(Point pixel) const { return offset_in(buckets_, bucket_of(pixel)); }

    /// Whether a line of the grid parts two pixels. It is far cheaper than two `index_of`.
    bool lies_between(Point a, Point b) const {
        a = a - origin_;
        b = b - origin_;
        return ((a.x ^ b.x) | (a.y ^ b.y)) >> shift_ != 0;
    }

    /// How many steps of one pixel along an axis cross no line of the grid.
    int room_in_bucket(Point pixel, Point step) const {
        const int last = (1 << shift_) - 1;
        const int along = (step.x != 0 ? pixel.x - origin_.x : pixel.y - origin_.y) & last;
        return step.x + step.y > 0 ? last - along : along;
    }

    /// Calls `visit(index)` for each bucket that `pixels` touches.
    template <typename Visit>
    void for_each(Rect pixels, Visit visit) const {
        if (pixels.empty()) return;
        const Point first = bucket_of(pixels.corner());
        const Point last = bucket_of({pixels.right - 1, pixels.bottom - 1});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) visit(offset_in(buckets_, {x, y}));
        }
    }

private:
    Point bucket_of(Point pixel) const {
        const Point local = pixel - origin_;
        return buckets_.nearest_to({local.x >> shift_, local.y >> shift_});
    }

    Point origin_;
    int shift_ = 0;
    Rect buckets_{0, 0, 1, 1};
};

}  // namespace lintel
