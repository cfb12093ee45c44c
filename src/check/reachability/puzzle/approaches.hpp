#pragma once

#include "check/reachability/puzzle/puzzle.hpp"
#include "check/reachability/space/space.hpp"

namespace lintel::check {

using Ways = std::vector<Way>;

/// From where, and with what, the hero can get at the things of one map.
class Approaches {
public:
    Approaches(const MapModel& model, const Wires& wires, Space& space);

    Ways to_touch(Rect area, int z);
    /// With the middle of his box.
    Ways to_stand_on(Rect area, int z);
    Ways to_enter(const Door& door);
    /// With the `action` key.
    Ways to_handle(const Actor& thing);
    Ways to_flip(const Actor& lever);
    Ways to_collect(const Actor& pickup);
    Ways to_break(const Actor& pot);
    Ways to_beat(const Actor& enemy);
    /// Adds the ways to land a bomb on it.
    void add_thrown_bombs(Ways& ways, const Actor& plate);
    /// Whether one who roams may walk onto it.
    bool may_come_to(const Actor& walker, const Actor& plate);

private:
    void add(Ways& ways, const Condition& takes, int z, Rect feet);
    void add_arm(Ways& ways, const Condition& takes, const Actor& thing);
    void add_sword(Ways& ways, Rect body, int z);
    void add_bombs(Ways& ways, Rect body, int z);
    void add_boomerangs(Ways& ways, const Actor& pickup);
    void add_missiles(Ways& ways, const Actor& thing, bool must_hurt);
    /// `hits` are the foot points at which a missile strikes.
    void add_flights(Ways& ways, const Condition& takes, Rect hits, int z, int range);
    void add_flight(Ways& ways, Condition takes, Actor missile, Facing back, int range);
    /// The regions that one who roams may come to; with `by_air`, or be shot at from.
    const std::vector<RegionId>& range_of(const Actor& thing, bool by_air);

    const MapModel& model_;
    const Wires& wires_;
    Space& space_;
    const Content& content_;
    HeroShape build_;
    std::vector<std::size_t> gates_;
    std::multimap<RegionId, RegionId> ledge_tops_;
    std::map<std::pair<std::vector<RegionId>, bool>, std::vector<RegionId>> ranges_;
};

}  // namespace lintel::check
