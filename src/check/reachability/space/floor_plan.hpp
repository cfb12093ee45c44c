// Every foot point at which the hero's box fits on one floor, exact to the pixel, as rectangles.
#pragma once

#include <optional>
#include <vector>
#include "check/reachability/condition.hpp"
#include "check/report.hpp"
#include "content/layer.hpp"
#include "content/wall_mask.hpp"
#include "core/grids.hpp"

namespace lintel::check {

using RegionId = std::uint32_t;
inline constexpr RegionId no_region = ~RegionId{0};

/// Foot points of one floor that have the same tags, and between which the hero can walk.
struct Region {
    std::uint32_t map = 0;
    std::uint32_t tags = 0;
    Rect bounds;
    Hazard hazard = Hazard::none;
    bool has_platform = false;
    bool is_on_stairs = false;
    bool has_barrier = false;
    std::uint8_t refuses = 0;  ///< A bit for each way that one-way ground refuses a step.
    std::optional<std::uint32_t> doorway;
};

/// A way from one region to another, whatever may be needed to enter that.
struct RegionEdge {
    enum class Kind : std::uint8_t { walk, border, hop, scramble, jump, boosted_jump };

    RegionId from = 0;
    RegionId to = 0;
    Kind kind = Kind::walk;
    std::uint32_t ledge = 0;
    RegionId over = no_region;  ///< One with a barrier, that a jump crosses.

    bool needs_jump() const { return kind == Kind::jump || kind == Kind::boosted_jump; }
    bool crosses_hazard() const { return needs_jump() || kind == Kind::scramble; }
    auto operator<=>(const RegionEdge&) const = default;
};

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
