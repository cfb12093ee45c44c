#pragma once

#include <cstdint>
#include "content/actor_def.hpp"
#include "content/sprite.hpp"

namespace lintel {

/// A place in `World::actors()`. It holds until the world settles; to keep hold of an actor for
/// longer, keep its serial.
using ActorIndex = std::uint32_t;

/// What moves an actor, when its own will does not.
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

/// Which leg of a walk round a corner comes first; `both` is a straight line.
enum class Axis : std::uint8_t { both, x, y };

/// Straight steps that are known to meet no wall. It only saves work, so it is no part of the
/// state, and anything else that touches the actor ends it.
struct Run {
    std::int16_t x = 0;  ///< In 256ths of a pixel, each tick.
    std::int16_t y = 0;
    std::uint8_t ticks = 0;
    /// Further steps that need no test at all, as of when its position was last brought up to date.
    std::uint8_t coasting = 0;
};

/// An actor in play: its definition, whose fields now change, and what only play gives it. What a
/// run and a plain picture need comes first, and fills one cache line.
struct alignas(64) Actor : ActorDef {
    /// The slim footing, from the foot point: the pixels between the eight probes.
    static constexpr Rect core{-3, -8, 3, -2};

    ActorId id{};
    std::uint32_t pose_since = 0;  ///< The clock when its animation began.
    Run run;
    std::uint16_t invincible = 0;
    Pose pose = Pose::idle;
    Motion motion = Motion::free;
    bool removed = false;
    bool hidden = false;  ///< Waiting to appear.

    bool is_awake = false;
    bool wants_rest = false;
    Axis first_axis = Axis::both;
    /// Open, flipped or pressed; or an enemy that was already in the water when hit.
    bool on = false;
    bool hostile = false;   ///< A shot that hurts the hero.
    bool backward = false;  ///< Along its path.
    std::int8_t landing_z = 0;
    std::uint8_t led = 0;            ///< Ticks for which a script, and not its own will, moves it.
    std::uint16_t timer = 0;         ///< Ticks until its behaviour next decides, or its fuse ends.
    std::uint16_t motion_ticks = 0;  ///< Left.
    std::uint16_t reload = 0;
    ItemId item = ItemId::none;  ///< What a pickup holds, or what made a shot or a bomb.
    int count = 0;               ///< Of that item; or the next point of its path.
    Fixed altitude;
    Fixed climb;
    Fixed stride;  ///< Distance earned toward its next whole step; or left to slide or fly.
    FixedPoint velocity;
    Point origin;  ///< Of the line that it walks to its goal.
    Point goal;
    std::uint16_t animation = 0;  ///< Of its sprite's, while its pose is `scripted`.
    bool shielded = false;        ///< Blows do it no harm.

    Point foot() const { return position.floor(); }
    Rect body() const { return Rect::standing_on(foot(), box); }
    /// What walls and stairs meet.
    Rect footing() const { return slim ? core.moved(foot()) : body(); }
    /// Where terrain is felt.
    Point sole() const { return foot() - Point{0, std::min(3, box.height)}; }

    bool is_walker() const { return kind == ActorKind::npc || kind == ActorKind::enemy; }
    bool is_present() const { return !removed && !hidden; }
    bool is_airborne() const { return altitude.raw > 0 || climb.raw > 0; }
    bool blocks() const { return solid && motion != Motion::hopping; }

    void take_pose(Pose next, std::uint32_t clock) {
        if (pose == next || pose == Pose::scripted) return;
        pose = next;
        pose_since = clock;
    }
    ClipId clip_in(const Sprite& worn) const {
        if (pose != Pose::scripted) return worn.clip(pose, facing);
        return worn.animations[animation].second[static_cast<int>(facing)];
    }
};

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

}  // namespace lintel
