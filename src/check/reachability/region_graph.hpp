// Where the hero's box can be in a whole game, and how it can get from place to place.
#pragma once

#include "check/budget.hpp"
#include "check/reachability/logic.hpp"
#include "check/report.hpp"
#include "core/grids.hpp"

namespace lintel::check {

using RegionId = std::uint32_t;
inline constexpr RegionId no_region = ~RegionId{0};

/// One fact about a foot point, such as that it is over a hole or in a gate.
struct Tag {
    enum class Kind : std::uint8_t {
        fits,     ///< The floor is open there, or he fits on stairs or astride a border.
        fixture,  ///< He does not fit after all.
        stairs,
        hazard,
        one_way,
        barrier,
        platform,
        doorway,
        drop,       ///< A hole that leads somewhere.
        rough,      ///< The ground hurts him, or takes his course out of his hands.
        sweeping,   ///< It may carry him faster than he can walk.
        crossable,  ///< By one of the map's declared items, as far as its range.
    };

    Kind kind = Kind::fits;
    std::uint32_t index = 0;  ///< Which stairs, `Hazard`, `Facing`, barrier, door and so on.

    auto operator<=>(const Tag&) const = default;
};

/// Sorted, and none twice.
using Tags = std::vector<Tag>;

/// What the indexes in pieces and tags refer to. All floors share them.
struct TagTables {
    Interned<Tags> tags;
    Interned<Barrier> barriers;
    /// What it takes for each to come by. An item that crosses any width counts as one.
    Interned<Condition> platforms;
    std::vector<Destination> drops;
};

/// Foot points that all have the same tags.
struct Piece {
    Rect feet;
    std::uint32_t tags = 0;
    RegionId region = 0;
};

/// Two pieces that touch.
struct Adjacency {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    Facing way = Facing::right;  ///< From the first to the second.
};

/// Every foot point at which the hero's box fits on one floor, exact to the pixel, as rectangles.
struct FloorPlan {
    std::vector<Piece> pieces;
    std::vector<Adjacency> adjacencies;
    RectIndex index;

    /// Calls `visit(piece)`, perhaps more than once, for each that overlaps `feet`.
    template <typename Visit>
    void for_each_in(Rect feet, Visit visit) const {
        if (feet.empty()) return;
        index.near(feet, [&](std::uint32_t piece) {
            if (pieces[piece].feet.overlaps(feet)) visit(pieces[piece]);
        });
    }
};

FloorPlan plan_floor(const MapModel& model, int z, const Logic& logic, TagTables& tables,
                     Budget& steps, Budget& pieces);

template <typename Visit>
void for_each_pixel(Rect rect, Visit visit) {
    for (int y = rect.top; y < rect.bottom; ++y) {
        for (int x = rect.left; x < rect.right; ++x) visit(Point{x, y});
    }
}

/// The fewest steps, diagonal ones too, from a point of one to a point of the other.
inline int steps_between(Rect a, Rect b) {
    return 1 + std::max({a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom});
}

/// Foot points of one floor that have the same tags, and between which the hero can walk.
struct Region {
    std::uint32_t map = 0;
    std::uint32_t tags = 0;
    Rect bounds;
    Hazard hazard = Hazard::none;
    bool has_platform = false;
    bool is_on_stairs = false;
    bool has_barrier = false;
    bool is_rough = false;
    bool is_sweeping = false;
    std::optional<std::uint32_t> drop;  ///< An index of the tables' `drops`.
    std::array<bool, 4> refuses{};      ///< For each `Facing`: one-way ground refuses that step.
    const Door* doorway = nullptr;
};

/// A way from one region to another, whatever may be needed to enter that.
struct RegionEdge {
    /// To scramble is to walk over a narrow hole before it takes hold.
    enum class Kind : std::uint8_t { walk, hop, scramble, jump, crossing };

    RegionId from = 0;
    RegionId to = 0;
    Kind kind = Kind::walk;
    std::uint32_t index = 0;    ///< Of a hop's ledge, or among the `Jumps` or `crossings`.
    RegionId over = no_region;  ///< One with a barrier, that a jump crosses.
    bool is_plain = false;      ///< A hop onto firm ground, or a straight jump with room to spare.

    auto operator<=>(const RegionEdge&) const = default;
};

/// How far the hero gets over holes, lava and deep water, in pixels on either axis.
struct Jumps {
    struct Jump {
        Condition needs;
        int pixels = 0;
        bool is_knockback = false;
    };

    int scramble_pixels = 0;
    int plain_pixels = 0;   ///< What a straight jump surely clears.
    std::vector<Jump> all;  ///< Shortest first.
};

/// Foot points that an item takes the hero over, where he may be unable to stay.
struct Passage {
    Rect feet;
    RegionId from = 0;
    Condition needs;
};

/// For each piece of a floor, those next to it, where either has a hazard.
using HazardNeighbours = std::vector<std::vector<std::uint32_t>>;

/// It grows on demand, so floors that nothing leads to cost nothing.
class RegionGraph {
public:
    RegionGraph(const Logic& logic, const Limits& limits);

    /// Where he arrives, or `no_region` if he fits nowhere. It adds all that he can walk to.
    RegionId arrive(const Destination& destination);

    /// The regions of floor `z` that have any of these foot points, and those on its stairs.
    std::vector<RegionId> regions_in(const MapModel& model, int z, Rect feet);

    /// Calls `visit(region, floor, part of feet)`, perhaps more than once, for their pieces.
    void for_each_piece_in(const MapModel& model, int z, Rect feet,
                           const std::function<void(RegionId, int, Rect)>& visit);

    template <typename Visit>
    void for_each_edge_from(RegionId from, Visit visit) const {
        for (auto at = edges.lower_bound({from, 0, {}, 0, 0});
             at != edges.end() && at->from == from; ++at)
            visit(*at);
    }

    const FloorPlan& plan_of(const MapModel& model, int z);
    /// With a `way`, only if one-way ground allows that step.
    void add(const RegionEdge& edge, std::optional<Facing> way = std::nullopt);

    std::vector<Region> regions;
    std::set<RegionEdge> edges;
    std::map<std::pair<std::uint32_t, int>, FloorPlan> plans;                ///< By map and floor.
    std::map<std::pair<std::uint32_t, int>, std::vector<Passage>> passages;  ///< Likewise.
    Interned<Condition> crossings;  ///< What it takes to make each.
    TagTables tables;
    Jumps jumps;
    Budget steps;

private:
    RegionId region_at(const MapModel& model, int z, Point foot);
    void find_regions(const MapModel& model, FloorPlan& plan);
    void connect(const MapModel& model, int z);
    void connect_by_steps(const MapModel& model, int z, const Piece& piece);
    void try_step(const MapModel& model, int z, Point foot, Facing way);
    void connect_ledge(const MapModel& model, std::uint32_t index);
    /// The easiest kind of edge over so many pixels of hazards, of which `last` is the last.
    std::optional<RegionEdge> crossing(int distance, Hazard last) const;
    void jump_border(const MapModel& model, int z, Point foot, const MapModel& other, Facing way);
    bool is_plain_jump(const FloorPlan& plan, const Piece& from, const Piece& to);
    void jump_from(const FloorPlan& plan, std::uint32_t start, const HazardNeighbours& neighbours,
                   std::vector<std::uint32_t>& seen);

    const Logic& logic_;
    Budget pieces_;
    std::vector<std::pair<const MapModel*, int>> unconnected_;  ///< Floors that lack their edges.
};

}  // namespace lintel::check
