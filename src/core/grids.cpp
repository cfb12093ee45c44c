#include "core/grids.hpp"

#include <numeric>

namespace lintel {

void RectIndex::rebuild(std::span<const Rect> rects, int bucket_shift) {
    constexpr std::int64_t buckets_per_rect = 64;
    Rect bounds;
    for (const Rect rect : rects) bounds = bounds.united(rect);
    grid_ = BucketGrid(bounds, bucket_shift,
                       std::min(BucketGrid::max_buckets, std::ssize(rects) * buckets_per_rect));
    const auto for_each_entry = [&](auto visit) {
        for (std::uint32_t index = 0; index < rects.size(); ++index) {
            grid_.for_each(rects[index], [&](std::size_t bucket) { visit(bucket, index); });
        }
    };
    // Each bucket fills from its end, which leaves `starts_` at its start.
    starts_.assign(grid_.count() + 1, 0);
    for_each_entry([&](std::size_t bucket, std::uint32_t) { ++starts_[bucket]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    members_.resize(starts_.back());
    for_each_entry(
        [&](std::size_t bucket, std::uint32_t index) { members_[--starts_[bucket]] = index; });
}

}  // namespace lintel
