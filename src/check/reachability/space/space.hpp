#pragma once

#include <set>

#include "check/reachability/space/leaps.hpp"
#include "check/reachability/space/marks.hpp"

namespace lintel::check {

/// Where the hero's box can be in a whole game, and how it can get from place to place. Only the
/// floors that something leads to are surveyed.
class Space {
public:
    Space(const std::deque<MapModel>& models, const Wires& wires, const Limits& limits);

    /// Where he is on arriving there; `no_region` if he fits nowhere. It surveys all that follows.
    RegionId arrive(const Destination& destination);

    /// The regions of floor `z` that have any of these foot points, and those on its stairs.
    std::vector<RegionId> regions_in(const MapModel& model, int z, Rect feet);

    const std::vector<Region>& regions() const { return regions_; }
    const std::set<RegionEdge>& edges() const { return edges_; }
    /// By map and floor.
    const std::map<std::pair<std::uint32_t, int>, FloorPlan>& plans() const { return plans_; }
    const Legend& legend() const { return legend_; }
    Budget& steps() { return steps_; }

private:
    const FloorPlan& plan_of(const MapModel& model, int z);
    RegionId region_at(const MapModel& model, int z, Point foot);
    void find_regions(const MapModel& model, FloorPlan& plan);
    void connect(const MapModel& model, int z);
    void connect_by_steps(const MapModel& model, int z, const Piece& piece);
    void try_step(const MapModel& model, int z, Point foot, Facing way);
    void leap_border(const MapModel& model, int z, Point foot, const MapModel& other, Facing way);
    void connect_ledge(const MapModel& model, std::uint32_t index);
    void add(const RegionEdge& edge, std::optional<Facing> way = std::nullopt);

    const std::deque<MapModel>& models_;
    const Wires& wires_;
    Leaps leaps_;
    Budget steps_;
    Budget pieces_;
    Legend legend_;
    std::map<std::pair<std::uint32_t, int>, FloorPlan> plans_;
    std::vector<std::pair<const MapModel*, int>> unconnected_;
    std::vector<Region> regions_;
    std::set<RegionEdge> edges_;
};

}  // namespace lintel::check
