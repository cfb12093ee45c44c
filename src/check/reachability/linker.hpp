// Turns the region graph's edges into a puzzle's links.
#pragma once

#include "check/reachability/puzzle.hpp"

namespace lintel::check {

/// Makes a puzzle's links, with the conditions under which they are open.
class Linker {
public:
    /// Grows the graph to all that doors, holes and declarations lead to, and links its edges.
    Linker(const Logic& logic, RegionGraph& graph, Puzzle& puzzle);

    /// Adds to `accesses` the steps that lead into a door.
    void add_steps_into(const Door& door, Accesses& accesses);
    /// Links each zone of `accesses` to where a door or a script sends the hero.
    void teleport(const MapModel& model, const ObjectNote& object, const Accesses& accesses,
                  const Barrier& barrier, const Destination& destination);

private:
    void link_edge(const RegionEdge& edge);
    void link_drop(Link link, RegionId hole);
    void doubt_falls(const MapModel& model);
    /// What it takes to get over the gap or down the ledge of an edge.
    Condition to_cross(const RegionEdge& edge);
    void add_arrival(Link link, RegionId to, bool walks);
    /// Adds a link by which he enters a map.
    void add_entry(Link link);
    /// What it takes to pass a barrier from that region.
    const Condition& to_pass(const Barrier& barrier, RegionId from);
    /// Returns false if the condition never holds.
    bool require(Link& link, const Condition& condition);
    /// Requires a region's barriers to be open, and if he `lands` there, its ground to bear him.
    bool require_entry(Link& link, RegionId into, bool lands);
    /// Where he gets to from an arrival. He walks off a door there before it takes him again.
    std::vector<RegionId> off_doorway(RegionId arrival) const;

    const Logic& logic_;
    RegionGraph& graph_;
    const std::vector<Region>& regions_;
    Puzzle& puzzle_;
    std::map<const Destination*, RegionId> arrivals_;
    std::vector<RegionId> landings_;    ///< For each of the graph's drops.
    std::vector<Condition> knockback_;  ///< For each map: that a blow carries him over a gap.
    Interned<Condition> conditions_;
    std::map<const Door*, std::vector<Link>> steps_into_;
};

}  // namespace lintel::check
