// What the hero's verbs let him do. A new verb needs one rule in abilities.cpp, and no other edit
// in the checker: a row of `verb_rules` if it acts on things, or of `jumps_of` if it crosses gaps.
#pragma once

#include "check/reachability/puzzle.hpp"

namespace lintel::check {

Jumps jumps_of(const Logic& logic);
Condition can_stand_on(const Logic& logic, Hazard hazard);
Condition can_cut_grass(const Logic& logic);
/// What it takes to walk through the place of one of a map's things.
Barrier barrier_of(const Logic& logic, const MapModel& model, std::size_t index);

/// The plates that a block can be pushed onto.
std::set<const Actor*> plates_within_reach(const MapModel& model, const Actor& block,
                                           Budget& steps);

/// Finds from where, and with what, the hero can get at the things of one map.
class AccessFinder {
public:
    AccessFinder(const Logic& its_logic, RegionGraph& graph, const MapModel& its_model);

    Accesses to_touch(Rect area, int z);
    Accesses to_enter(const Door& door);
    /// To do what its kind is there for: to beat, take, break, flip, press, push or open it.
    Accesses to_use(const Actor& thing);
    /// Whether one who roams may walk onto a plate.
    bool may_walk_onto(const Actor& walker, const Actor& plate);

    // For the rules of verbs. Each adds to what the present `to_` function will return.

    /// He acts from these foot points.
    void add(const Condition& needs, int z, Rect feet);
    /// He acts with the `action` key.
    void add_arm(const Condition& needs, const Actor& thing);
    /// He sends a missile up to `range` pixels. `hits` are the foot points at which it strikes.
    void add_flights(const Condition& needs, Rect hits, int z, int range);

    const Logic& logic;
    const MapModel& model;

private:
    void add_regions(const Condition& needs, const std::vector<RegionId>& regions);
    Rect add_roaming_enemy(const Actor& enemy);
    void add_flight(Condition needs, Actor missile, Facing back, int range);
    /// The regions that one who roams may come to; with `by_air`, or be shot at from.
    const std::vector<RegionId>& range_of(const Actor& thing, bool by_air);

    RegionGraph& graph_;
    Accesses found_;
    std::vector<std::pair<const Actor*, Condition>> gates_;  ///< With when each is open.
    std::multimap<RegionId, RegionId> ledge_tops_;           ///< By where a hop from them lands.
    std::map<std::pair<std::vector<RegionId>, bool>, std::vector<RegionId>> ranges_;
};

}  // namespace lintel::check
