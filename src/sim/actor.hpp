#pragma once

#include <utility>
#include "content/atlas.hpp"
#include "schema/properties.hpp"
#include "schema/settings.hpp"

namespace lintel {

/// A place in the `ActorStore`. It holds until the next flush; to keep hold of an actor for longer,
/// keep its id.
using ActorIndex = std::uint32_t;

/// What moves an actor, when its behaviour does not.
enum class Motion : std::uint8_t {
    free,
    knocked,
    stunned,
    hopping,
    carried,
    thrown,
    flying,
    returning,
    sliding,
};
inline constexpr auto motions = table<Named<Motion>>({
    {Motion::free, "free"},
    {Motion::knocked, "knocked"},
    {Motion::stunned, "stunned"},
    {Motion::hopping, "hopping"},
    {Motion::carried, "carried"},
    {Motion::thrown, "thrown"},
    {Motion::flying, "flying"},
    {Motion::returning, "returning"},
    {Motion::sliding, "sliding"},
});

/// An actor in play: its definition, whose fields now change, and the state that play adds. The
/// fields that every tick reads come first, and fill one cache line. Fields named `_ticks` count
/// down to 0.
struct alignas(64) Actor : ActorDef {
    static constexpr std::uint16_t no_animation = 0xffff;

    Pose pose = Pose::idle;  ///< What it is doing, which chooses its animation.
    ActorId id{};
    std::uint32_t pose_since = 0;   ///< The clock when its animation began.
    std::uint16_t think_ticks = 0;  ///< Until its behaviour next decides.
    /// An index of its sprite's animations, if a script has chosen one to override the pose.
    std::uint16_t animation = no_animation;
    std::uint16_t invincible_ticks = 0;
    Motion motion = Motion::free;
    bool hidden = false;
    bool removed = false;
    bool is_running =
        false;  ///< The `ActorStore` has a `Run` for it. This is no part of the state.

    bool shielded = false;  ///< Hits do it no harm.
    bool is_on = false;     ///< Open, flipped or pressed.
    std::int8_t landing_z = 0;
    bool is_hostile : 1 = false;           ///< A shot that hurts the hero.
    bool was_hit_over_hazard : 1 = false;  ///< So it does not sink when the knockback ends.
    bool goes_backward : 1 = false;        ///< Along its path.
    bool turns_corner : 1 = false;  ///< It goes to its goal along one axis and then the other.
    bool goes_x_first : 1 = false;
    bool has_script : 1 = false;          ///< As its behaviour.
    std::uint8_t scripted_ticks : 2 = 0;  ///< A script moves it, and its behaviour does not.
    std::uint8_t player = 0;              ///< Who made it, or last lifted, pushed or hit it.
    std::uint16_t motion_ticks = 0;
    std::uint16_t fuse_ticks = 0;
    std::uint16_t cooldown_ticks = 0;  ///< Until a switch can be flipped again.
    std::uint16_t time_aiming = 0;     ///< Ticks since it last shot, with the hero in sight.
    ItemId item = ItemId::none;        ///< What a pickup holds, or what made a shot or a bomb.
    std::uint16_t waypoint = 0;        ///< The next point of its path.
    int amount = 0;                    ///< Of the item that a pickup holds.
    Fixed altitude;
    Fixed climb;          ///< Upward speed.
    Fixed step_credit;    ///< Distance earned toward its next whole step.
    Fixed distance_left;  ///< To slide or fly.
    FixedPoint velocity;
    Point origin;  ///< Of the line that it walks to its goal.
    Point goal;

    bool is(trait::Trait wanted) const { return has(kind, wanted); }
    Point foot() const { return position.floor(); }
    Spot spot() const { return {foot().x, foot().y, z}; }
    Rect body() const { return Rect::standing_on(foot(), box); }
    /// The footing of a slim actor, relative to its foot point.
    Rect core() const { return scale()(Rect{-3, -8, 3, -2}); }
    /// What walls and stairs meet.
    Rect footing() const { return slim ? core().moved(foot()) : body(); }
    /// The pixel whose terrain it stands on.
    Point sole() const { return foot() - Point{0, std::min(scale()(3), box.height)}; }
    bool is_present() const { return !removed && !hidden; }
    bool is_airborne() const { return altitude.raw > 0 || climb.raw > 0; }
    bool blocks() const { return solid && motion != Motion::hopping; }
    bool is_solid_furniture() const { return is(trait::furniture) && solid && !hidden; }
    bool has_weight() const { return is(trait::presses_plates) && !flies && !is_airborne(); }
    /// Whether its own state calls for a turn each tick.
    bool is_busy() const {
        return behavior != Behavior::stand || motion != Motion::free || invincible_ticks > 0 ||
               scripted_ticks > 0 || fuse_ticks > 0 || cooldown_ticks > 0;
    }

    void set_pose(Pose next, std::uint32_t clock) {
        if (std::exchange(pose, next) != next && !is_animated_by_script()) pose_since = clock;
    }
    bool is_animated_by_script() const { return animation != no_animation; }
    ClipId clip_in(const Sprite& worn) const {
        if (!is_animated_by_script()) return worn.clip(pose, facing);
        return worn.animations[animation].second[static_cast<int>(facing)];
    }
};
static_assert(sizeof(Actor) == 128);

/// A copy of an actor, with its foot point somewhere else.
inline Actor placed_at(Actor actor, Point foot, int z) {
    actor.position = FixedPoint::pixels(foot);
    actor.z = z;
    return actor;
}

/// A copy of an actor, `by` pixels from where it is.
inline Actor shifted(Actor actor, Point by) {
    actor.position = actor.position + FixedPoint::pixels(by);
    return actor;
}

/// One tick of rise or fall. Returns true if the actor has just landed.
inline bool fly(Actor& actor, Fixed gravity, Fixed fastest_fall) {
    actor.altitude = actor.altitude + actor.climb;
    if (actor.altitude.raw <= 0) {
        actor.altitude = actor.climb = {};
        return true;
    }
    actor.climb = std::max(actor.climb - gravity, fastest_fall * -1);
    return false;
}

/// The ticks, up to `limit`, until something lands that sets off upward at `launch`.
inline int ticks_in_air(const Rules& rules, Fixed launch, Fixed gravity, int limit,
                        int altitude = 0) {
    Actor trial;
    trial.altitude = Fixed::pixels(altitude);
    trial.climb = launch;
    int ticks = 1;
    while (ticks < limit && !fly(trial, gravity, rules.jump.fastest_fall)) ++ticks;
    return ticks;
}

}  // namespace lintel
