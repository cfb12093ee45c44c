// How actors meet walls, stairs, terrain, ledges, doors and each other.
#pragma once

#include "content/map.hpp"
#include "content/wall_mask.hpp"
#include "sim/actor.hpp"
#include "sim/world.hpp"

namespace lintel {

// ground.cpp: what a box stands on. On stairs, the part past each end stands on that end's floor.

const Stairs* search_stairs(const Map& map, Rect box, int z);
/// Stairs that join floor `z` and overlap `box`; null if none do.
inline const Stairs* stairs_under(const Map& map, Rect box, int z) {
    return map.stairs.may_overlap(box) ? search_stairs(map, box, z) : nullptr;
}

/// A floor, or a flight of stairs.
struct Footing {
    int z = 0;
    const Stairs* stairs = nullptr;

    bool operator==(const Footing&) const = default;
};

/// What one pixel of a box stands on, when the box is on floor `z`.
Footing footing_at(const Map& map, Rect box, int z, Point pixel);

/// Whether two nearby boxes count as on the same floor, allowing for stairs, and so can interact.
bool are_level(const Map& map, Rect box, int z, Rect other, int other_z);

inline bool are_level(const Map& map, const Actor& one, const Actor& other) {
    return are_level(map, one.footing(), one.z, other.footing(), other.z);
}

/// The floor that an actor is drawn with. On stairs, its head reaches the upper one first.
inline int drawn_floor(const Map& map, const Actor& actor) {
    const Stairs* stairs = stairs_under(map, actor.footing(), actor.z);
    return stairs != nullptr ? stairs->top_z : actor.z;
}

/// The floor that a box is on once it has moved a pixel, from `before` on floor `z`.
int floor_after_step(const Map& map, Rect before, Rect after, int z);

/// Calls `is_open(piece, floor)` for each piece of `box` that is on no stairs. False if one is not
/// open, or if the box came from `before` into stairs by a side or the other floor's end.
template <typename IsOpen>
bool can_stand(const Map& map, Rect before, Rect box, int z, const IsOpen& is_open) {
    if (box.empty()) return true;
    const Stairs* stairs = stairs_under(map, box.clipped(before), z);
    if (stairs == nullptr) stairs = stairs_under(map, box, z);
    if (stairs == nullptr) return is_open(box, z);

    if (!stairs->is_between_sides(box)) return false;
    for (const Facing way : {stairs->rises, opposite(stairs->rises)}) {
        const int floor = stairs->floor_toward(way);
        if (floor != z && stairs->past_end(before, way) == before) return false;
        if (!can_stand(map, before, stairs->past_end(box, way), floor, is_open)) return false;
    }
    return true;
}

/// Whether a box that was simply put there is clear of the map's walls.
bool is_clear_of_walls(const Map& map, Rect box, int z);

// ground.cpp: terrain, as actors meet it.

/// The patch that an actor feels. None in the air, on stairs or a platform, or where it is cut.
std::optional<Patch> patch_under(const World& world, const Actor& actor);
const Ground& ground_under(const World& world, const Actor& actor);

/// The oldest platform that an actor stands on.
std::optional<ActorIndex> platform_under(const World& world, const Actor& actor);
/// Whether an actor stands where the hero could not stay: over a hole or lava, or over deep water
/// while he has no fins.
bool is_over_peril(const World& world, const Actor& actor);

/// Where an actor that falls through its floor would land: on the next floor down that has a tile
/// beneath it. Unset if there is none, or no room there.
std::optional<Spot> landing_below(const World& world, const Actor& actor);

/// What the ground or stairs beneath an actor do to its speed: a factor.
Fixed speed_factor_of(const World& world, const Actor& actor);

/// Whether an actor keeps off holes, deep water and lava. All do that walk by their own will, but
/// the hero, who does so only while a script leads him.
bool avoids_hazards(const Actor& actor);
bool has_hazard(const Map& map, Rect region, int z);
bool has_one_way(const Map& map, Rect region, int z);

/// How far terrain lets `mover` go that way, up to `limit`. One-way ground is tested against
/// `travel`, which is the opposite way in a search that runs backward.
int terrain_clearance(const World& world, const Actor& mover, Facing way, int limit, Facing travel);

struct PlainGround {
    int pixels = 0;
    bool may_wade = false;  ///< Some of it may change how a walker looks.
};
/// How far `box` could go that way, up to `limit`, over ground that has no effect on a walker.
PlainGround plain_ground_ahead(const Map& map, Rect box, int z, Facing way, int limit);

// movement.cpp: moving through the world.

/// What can stop a move.
enum class Obstacles : std::uint8_t {
    walls,      ///< And terrain that bars the mover.
    furniture,  ///< And walls.
    resting,    ///< Those, and for a solid mover, solid actors that only stand.
    all,
};

/// How far an actor got, and the floor that it is then on.
struct Reach {
    int pixels = 0;
    int z = 0;
};

/// A copy of an actor that has gone that way as far as `reach` says.
inline Actor moved_by(const Actor& actor, Facing way, Reach reach) {
    Actor moved = shifted(actor, step_toward(way) * reach.pixels);
    moved.z = reach.z;
    return moved;
}

/// Whether a mover whose body overlaps another's, once it has gone `by` to floor `z`, stands on the
/// same thing where they do.
bool collide_on_floor(const Map& map, const Actor& mover, Point by, int z, const Actor& other);

/// How far `mover` could go that way, up to `limit`. It may be a copy, put somewhere else.
Reach reach_of(const World& world, const Actor& mover, Facing way, int limit,
               Obstacles heeds = Obstacles::all);

/// The same, for a search that runs backward: how far away could it have come from?
Reach reach_from(const World& world, const Actor& mover, Facing way, int limit, Obstacles heeds);

/// A body that `mover` may not share `region` with: solid, on its floor, and not its own.
std::optional<Rect> body_in_the_way(const World& world, const Actor& mover, Rect region,
                                    Obstacles heeds = Obstacles::all);

/// Whether an actor that was simply put there is clear of walls and bodies.
bool has_room(const World& world, const Actor& actor, Obstacles heeds = Obstacles::all);

/// Moves an actor along one axis, and up or down stairs; all but runs, hops and platforms move
/// through here. The whole path is tested, so nothing tunnels at any speed. Returns false if
/// something stopped it short, touching.
bool advance(World& world, ActorIndex mover, Facing way, Fixed distance);

/// Moves a rider one pixel with its platform, whatever the terrain. Walls and bodies stop it.
void carry(World& world, ActorIndex rider, Facing way);

/// The axes of a move that were stopped short.
struct Stops {
    bool x = false;
    bool y = false;

    bool any() const { return x || y; }
};

/// Advances along x, and then y.
Stops advance(World& world, ActorIndex mover, FixedPoint velocity);

// movement.cpp: `WallRule::probes`, in which two points on each side of the hero test for walls.

/// How far beyond the core the two probes of a side lie.
inline int probe_reach(const Actor& hero, Facing way) {
    return hero.scale()(way == Facing::up ? 3 : 2);
}

/// From the hero's middle to just past his box: where a door takes him as he presses that way.
inline Rect door_reach(const Actor& hero, Facing way) {
    const Rect middle = Rect::pixel(hero.footing().centre());
    const int past = hero.slim ? probe_reach(hero, way) : 1;
    return middle.united(
        ground_ahead(middle, way, past - 1 - gap_between(hero.footing(), middle, way)));
}

/// Whether the probes on that side meet a wall. So does a post too thin to touch either.
bool probes_blocked(const World& world, const Actor& hero, Facing way);

/// The side to slide toward, if the wall ahead stops one probe and leaves that side free.
std::optional<Facing> open_side(const World& world, const Actor& hero, Facing way);

// route.cpp: walking to a point, and along a path of points.

/// The step from `at` that keeps closest to the line between two points, and ends on the second.
Point step_along(Point from, Point to, Point at);

/// Takes as many whole-pixel steps toward an actor's goal as `speed` allows, diagonal ones too.
/// `step_from(foot)` chooses each, and `take(step)` returns false if it is blocked, as does this.
template <typename Choose, typename Take>
bool step_toward_goal(Actor& actor, Fixed speed, Choose step_from, Take take) {
    constexpr Fixed root_two{362};
    actor.step_credit = std::min(actor.step_credit, root_two) + speed;
    while (actor.foot() != actor.goal) {
        const Point step = step_from(actor.foot());
        const Fixed cost = step.x != 0 && step.y != 0 ? root_two : Fixed::pixels(1);
        if (actor.step_credit < cost) break;
        actor.step_credit = actor.step_credit - cost;
        if (!take(step)) return false;
    }
    return true;
}

/// Sets out for `goal` from where the actor stands, facing it.
void head_for(Actor& actor, Point goal);

/// Walks the line to its goal, sliding along what is in the way. Returns false if it is stuck.
bool walk_to_goal(World& world, ActorIndex index, Fixed speed);

/// Heads for the next point of its path, or back along it, and starts the wait there.
void take_next_point(Actor& actor, const ActorProperties& properties);

// route.cpp: hopping off ledges.

/// Where `actor` would land, if it is up against a ledge that faces that way and there is room.
std::optional<Reach> plan_hop(const World& world, const Actor& actor, Facing way);

/// Starts that hop, if there is one. What is in flight skims over at its own speed.
bool try_hop(World& world, ActorIndex index, Facing way);

/// One tick of a hop, in which walls mean nothing. Returns true on landing.
bool step_hop(World& world, ActorIndex index);

// exits.cpp: doors and borders, as far as they stop the hero or let him pass.

bool is_on_floor_of(const World& world, const Actor& hero, const Door& door);
bool is_locked(const World& world, const Door& door);
/// Whether it is open, or the hero has the key.
bool would_open(const World& world, const Door& door);

/// How far an actor can go that way before a door stops it. A locked door stops the hero, or a copy
/// of him. Any door stops a block, which would plug it.
int clearance_to_doors(const World& world, const Actor& mover, Facing way, int limit);

/// Whether the hero can have `edge` of his box on floor `z`, going that way. It is one pixel thick,
/// and may run through several maps. To everyone else, the edge of a map is a wall.
bool is_open_across_borders(const World& world, Rect edge, int z, Facing way);

/// Whether an actor may not leave its room. A cutscene may lead an enemy anywhere.
inline bool keeps_to_room(const World& world, const Actor& actor) {
    return world.level.separates_rooms && actor.kind == ActorKind::enemy &&
           (actor.scripted_ticks == 0 || world.scene.cutscenes == 0);
}
/// How far an actor can go that way, up to `limit`, before it would pass into another room.
int clearance_in_room(const World& world, const Actor& actor, Facing way, int limit);

/// Whether a partner is so far behind that the view would lose him, if the hero went on that way.
bool holds_back(const World& world, const Player& partner, const Actor& hero, Facing way);
/// How far an actor can go that way, up to `limit`, before that happens. It stops only a hero who
/// is on the ground, outside a cutscene. Any other brings his partners along.
int clearance_in_view(const World& world, const Actor& actor, Facing way, int limit);

/// As much of `velocity` as takes the hero's middle into no door, and no other room or map.
FixedPoint short_of_exits(const World& world, const Actor& hero, FixedPoint velocity);

/// The other map that the middle of the hero's box has entered, if any.
std::optional<std::size_t> map_entered(const World& world);

// line.cpp: what a weapon or a hand can get at.

/// Whether a straight line leads from the middle of `source` to some part of `target`, on floor
/// `z`, past no wall and no shut gate. What is set into the face of a wall can be reached.
bool has_line_to(const World& world, const Actor& source, Rect target, int z);
/// The same, and they must be level. If the target has a part `within` that area, only it counts.
bool has_line_to(const World& world, const Actor& source, const Actor& target, Rect within = {});

// placement.cpp: finding room for an actor.

/// The hero must be put somewhere, so his search covers any map.
inline constexpr int hero_search_radius = 4 * farthest_pixel;
/// Others stay near where they were put, or do not move. At scale 1.
inline constexpr int actor_search_radius = 128;

/// The foot point nearest to an actor, within `radius` pixels, at which it overlaps no wall and
/// no body that blocks it. Of equally near ones, the northernmost and then the westernmost.
/// With `is_firm`, it is also clear of holes, deep water and lava.
std::optional<Point> nearest_free_spot(const World& world, const Actor& actor, int radius,
                                       bool is_firm = false);

/// Of the foot points that a `box` can walk between, takes the largest connected set and gives
/// the one nearest its centre of area, out from under `cover` if any is. A set that only surrounds
/// a fair-sized one is passed over. Unset if the box fits nowhere.
std::optional<Point> middle_of_largest_open_area(const WallMask& walls, const WallMask& cover,
                                                 Size box);

}  // namespace lintel
