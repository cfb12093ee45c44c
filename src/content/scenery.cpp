#include "content/scenery.hpp"

#include <numeric>

namespace lintel {

SceneryIndex::SceneryIndex(const std::vector<Scenery>& scenery, const Atlas& atlas,
                           Rect map_bounds) {
    if (scenery.empty()) return;
    constexpr int bucket_shift = 7;
    grid_ = BucketGrid(map_bounds, bucket_shift);
    const auto for_each_entry = [&](auto visit) {
        for (std::uint32_t index = 0; index < scenery.size(); ++index) {
            const Rect picture = atlas[scenery[index].clip].bounds.moved(scenery[index].anchor);
            grid_.for_each(picture, [&](std::size_t bucket) { visit(bucket, index); });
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
