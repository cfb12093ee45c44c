// What the hero's verbs let him do. A new verb needs one rule in abilities.cpp, and no other edit
// in the checker: a row of `verb_rules` if it acts on things, or of `jumps_of` if it crosses gaps.
#pragma once

#include "check/reachability/puzzle.hpp"

namespace lintel::check {

Jumps jumps_of(const Logic& logic);
/// That something in this map can knock him back.
Condition can_be_knocked(const Logic& logic, const MapModel& model);
/// All that a stroke of the sword can hit, from the hero's foot point.
Rect reach_of_blade(const MapModel& model);
/// One that the hero has let fly, and so does not stop.
Actor own_missile_at(const World& world, Spot spot);
/// At scale 1.
inline constexpr Size largest_pot{16, 16};
/// A bomb goes up to twice as far, since it bounces on, half as far each time.
int range_of_a_throw(const Rules& rules);
/// If so, the hero may have nowhere to stand while he clears it.
bool is_by_deep_water(const MapModel& model, const Actor& thing);
/// Whether the ground hurts the hero, or takes his course out of his hands.
bool is_rough(const Ground& ground);
/// How far the blows that an enemy survives can knock it.
int knockback_range(const Logic& logic, const Actor& thing);
/// Whether the hero can surely get to a walker, if he can get to where it was placed.
bool can_be_followed(const Logic& logic, const MapModel& model, const Actor& walker);
bool is_harmful(const MapModel& model, const Actor& thing);
/// Whether the hero can surely go wherever he likes without touching an object.
bool can_walk_round(const MapModel& model, const ObjectNote& object, Budget& steps);
bool can_be_pushed(const Logic& logic, const MapModel& model, const Actor& thing);
Condition can_stand_on(const Logic& logic, Hazard hazard);
Condition can_cut_grass(const Logic& logic, const MapModel& model);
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
    /// To press a plate with a bomb, which he lays or throws.
    Accesses to_put_bomb_on(const Actor& plate, const Condition& has_bomb);
    /// Whether one who roams, or is knocked about, may come onto a plate.
    bool may_walk_onto(const Actor& walker, const Actor& plate);

    // For the rules of verbs. Each adds to what the present `to_` function will return.

    /// He acts from these foot points.
    void add(const Condition& needs, int z, Rect feet);
    /// The same, from those at which no wall or shut gate hides the target.
    void add_in_line(const Condition& needs, const Actor& target, Rect feet);
    /// He acts with the `action` key.
    void add_arm(const Condition& needs, const Actor& thing);
    /// He sends a missile up to `range` pixels. `hits` are the foot points at which it strikes.
    /// With a `target`, only those count that have a line to it.
    void add_flights(const Condition& needs, Rect hits, int z, int range,
                     const Actor* target = nullptr);
    /// He sends a hook, or the like, straight at it.
    void add_hooks(const Condition& needs, const Actor& target, int range);

    const Logic& logic;
    const MapModel& model;

private:
    void add_regions(const Condition& needs, const std::vector<RegionId>& regions);
    void add_touches(const Actor& thing);
    void add_close_accesses(const Actor& thing);
    void add_declared_items(const Actor& thing, Rect area);
    /// From where he sets out on a crossing that passes these foot points.
    void add_in_passing(const Condition& needs, int z, Rect feet);
    void add_in_passing(const Actor& thing);
    Rect add_roaming_enemy(const Actor& enemy);
    void keep_to_room_of(const Actor& enemy);
    void add_flight(Condition needs, Actor missile, Facing back, int range);
    /// The regions that one who roams may come to; with `by_air`, or be shot at from.
    const std::vector<RegionId>& range_of(const Actor& thing, bool by_air);

    RegionGraph& graph_;
    Accesses found_;
    bool takes_hands_ = false;                               ///< So he cannot do it while he swims.
    std::vector<std::pair<const Actor*, Condition>> gates_;  ///< With when each is open.
    World with_gates_shut_;
    std::multimap<RegionId, RegionId> ledge_tops_;  ///< By where a hop from them lands.
    std::map<std::pair<std::vector<RegionId>, bool>, std::vector<RegionId>> ranges_;
};

}  // namespace lintel::check
