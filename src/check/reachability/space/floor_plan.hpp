#pragma once

#include <vector>

#include "check/reachability/puzzle/puzzle_condition.hpp"
#include "check/report_budget.hpp"
#include "content/wall_mask.hpp"
#include "core/grids_rect_index.hpp"

// Every foot point at which the hero's box fits on one floor, exact to the pixel, as rectangles.
namespace lintel::check {

/// Something that is so at a foot point.
struct Tag {
    enum class Kind : std::uint8_t {
        fits,     ///< Though the floor's mask says not: on stairs, or astride a border.
        fixture,  ///< Though the mask says that he does, he does not.
        stairs,
        hazard,
        one_way,
        barrier,
        platform,
        doorway,
    };

    Kind kind = Kind::fits;
    std::uint32_t index = 0;

    auto operator<=>(const Tag&) const = default;
};

/// Sorted, and none twice.
using Tags = std::vector<Tag>;

struct TaggedRect {
    Rect feet;
    Tag tag;
};

/// Foot points that all have the same tags.
struct Piece {
    Rect feet;
    std::uint32_t tags = 0;
    std::uint32_t region = 0;
};

/// Two pieces that touch.
struct Joint {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    Facing way = Facing::right;  ///< From the first to the second.
};

struct FloorPlan {
    std::vector<Piece> pieces;
    std::vector<Joint> joints;
    RectIndex index;

    /// Null where he does not fit.
    const Piece* at(Point foot) const;

    /// Calls `visit(piece)`, perhaps more than once, for each that overlaps `feet`.
    template <typename Visit>
    void for_each_in(Rect feet, Visit visit) const {
        if (feet.empty()) return;
        index.near(feet, [&](std::uint32_t piece) {
            if (pieces[piece].feet.overlaps(feet)) visit(pieces[piece]);
        });
    }
};

/// `footing` is the hero's, from his foot point; only foot points within `domain` count.
FloorPlan plan_floor(const WallMask& walls, Rect footing, Rect domain,
                     std::vector<TaggedRect> marks, Interned<Tags>& tags, Budget& steps,
                     Budget& pieces);

}  // namespace lintel::check
