#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "content/atlas.hpp"
#include "content/bucket_grid.hpp"
#include "content/ids.hpp"

namespace lintel {

/// The foot of a thing with no box: before every real one.
inline constexpr int no_foot = std::numeric_limits<int>::min();

/// An upright thing that never moves: a prop, a part of one, or an upright tile.
struct Scenery {
    Point anchor;
    ClipId clip = ClipId::none;
    int z = 0;
    int foot = no_foot;
    Rect box;  ///< For the overlay only; whatever of it blocks is in the walls.
    Serial serial{};
    NameId name = NameId::none;  ///< None for layer tiles.
};

/// Finds scenery by where its picture is.
class SceneryIndex {
public:
    SceneryIndex() = default;
    SceneryIndex(const std::vector<Scenery>& scenery, const Atlas& atlas, Rect map_bounds);

    /// Calls `visit(index)`, perhaps more than once, for all scenery that may show in `region`.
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
