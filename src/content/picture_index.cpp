#include "content/picture_index.hpp"

#include <numeric>

namespace lintel {

PictureIndex::PictureIndex(std::span<const Rect> pictures) {
    constexpr int bucket_shift = 7;
    constexpr std::int64_t buckets_per_picture = 64;
    Rect bounds;
    for (const Rect picture : pictures) bounds = bounds.united(picture);
    if (bounds.empty()) return;
    grid_ =
        BucketGrid(bounds, bucket_shift,
                   std::min(BucketGrid::most_buckets, std::ssize(pictures) * buckets_per_picture));
    const auto for_each_entry = [&](auto visit) {
        for (std::uint32_t index = 0; index < pictures.size(); ++index) {
            grid_.for_each(pictures[index], [&](std::size_t bucket) { visit(bucket, index); });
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
