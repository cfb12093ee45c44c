#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/grids_bucket_grid.hpp"

namespace lintel {

/// Finds rectangles that never move by where they are.
class RectIndex {
public:
    RectIndex() = default;
    explicit RectIndex(std::span<const Rect> rects) { rebuild(rects); }

    /// Keeps its buffers. Buckets are at least 2^`bucket_shift` pixels wide.
    void rebuild(std::span<const Rect> rects, int bucket_shift = 7);

    /// Calls `visit(index)`, perhaps more than once, for each that may overlap `region`.
    template <typename Visit>
    void near(Rect region, Visit visit) const {
        grid_.for_each(region, [&](std::size_t bucket) {
            for (std::size_t i = starts_[bucket]; i < starts_[bucket + 1]; ++i) visit(members_[i]);
        });
    }

private:
    BucketGrid grid_;
    std::vector<std::size_t> starts_{0, 0};
    std::vector<std::uint32_t> members_;
};

}  // namespace lintel
