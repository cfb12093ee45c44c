#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "content/bucket_grid.hpp"

namespace lintel {

/// Finds pictures that never move by where they are.
class PictureIndex {
public:
    PictureIndex() = default;
    explicit PictureIndex(std::span<const Rect> pictures);

    /// Calls `visit(index)`, perhaps more than once, for each picture that may show in `region`.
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
