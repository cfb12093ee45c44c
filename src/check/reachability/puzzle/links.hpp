#pragma once

#include "check/reachability/puzzle/approaches.hpp"

namespace lintel::check {

/// Where a door or a script puts the hero.
using Arrivals = std::map<const Destination*, RegionId>;

/// Surveys all that the game's doors and declarations lead to.
Arrivals find_arrivals(const std::deque<MapModel>& models, Space& space);

/// Gives a puzzle's links the conditions under which they are open.
class Linker {
public:
    Linker(const std::deque<MapModel>& models, const Wires& wires, Space& space,
           const Arrivals& arrivals, Puzzle& puzzle);

    void link_passages();
    /// Returns the regions from which it can be entered, open or not.
    Ways link_door(const MapModel& model, std::size_t index, Approaches& approaches);
    void link_script(const MapModel& model, const ObjectNote& object, const Action& action);
    void start_at(RegionId region);

    /// What it takes to pass from that region.
    const Condition& to_pass(const Barrier& barrier, RegionId from);

private:
    /// Returns false if it never holds.
    bool require(Link& link, const Condition& condition);
    bool require_entry(Link& link, RegionId into, bool lands);
    void note_fall_edge(const RegionEdge& edge);
    /// He walks off a door that he arrives on before it takes him again.
    std::vector<RegionId> off_doorway(RegionId region) const;
    void link_to(const Link& link, const Destination& destination);

    const std::deque<MapModel>& models_;
    const Wires& wires_;
    Space& space_;
    const Arrivals& arrivals_;
    Puzzle& puzzle_;
    Interned<Condition> conditions_;
    /// The steps into each door, by map and door.
    std::map<std::pair<std::uint32_t, std::size_t>, std::vector<Link>> thresholds_;
};

}  // namespace lintel::check
