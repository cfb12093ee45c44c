#pragma once

#include <functional>
#include <queue>
#include <unordered_set>
#include "sim/collision/collision.hpp"

namespace lintel {

/// What a search may pass through, besides open ground and the pots that the hero can clear with
/// his bare hands or his sword. Each includes those before it.
enum class Passes : std::uint8_t {
    nothing,
    hazards,             ///< As by jumping, but not by a platform, which may be out of reach.
    what_can_be_redone,  ///< Blocks, gates that plates hold, and pots that he has a bomb for.
    what_resets,         ///< Also all that a script may have opened or removed.
    all_but_walls,
};

/// Whether the hero can lift or cut a thing, which costs him nothing.
bool can_clear(const World& world, const ActorProperties& thing);
/// Whether a plate that does not stay down is among a gate's wires.
bool is_held_by_plate(const World& world, const ActorProperties& gate);

/// Where the hero could walk, hop and jump to on this map, tried every few pixels and along each
/// wall.
class FloodFill {
public:
    /// The pixels from one spot to the next.
    static int stride_in(const World& world) { return world.scaled(4); }

    /// The search stops at the first spot that meets it.
    struct Goal {
        Point near;  ///< Spots closest to this are tried first.
        std::function<bool(const Actor& hero)> is_met;
        // For a goal that need only be met in the end:
        std::function<bool(ActorIndex thing)> will_open;
        std::function<bool(const Actor& hero)> can_ride;  ///< Over the hazard beneath him.
    };
    static Goal goal_at(const World& world, Spot spot);

    /// Enough for 9,000 tiles.
    static constexpr std::size_t thorough = 150'000;
    /// For a search in the middle of play, which must not hold up a frame for long.
    static constexpr std::size_t quick = 30'000;

    FloodFill(const World& world, Spot from, Passes passes, Goal goal = {},
              std::size_t max_spots = thorough);

    /// The search was cut short.
    bool is_too_large() const { return spots_.size() > max_spots_; }
    bool has_goal() const { return has_goal_; }
    /// To another map.
    bool has_exit() const { return has_exit_; }

    /// Whether the hero could stand somewhere here that is well away from all of `smaller`, and
    /// touches none of the `ignored` areas.
    bool exceeds(const FloodFill& smaller, std::span<const Rect> ignored = {}) const;
    /// Of the spots on still, firm ground that are clear of furniture and doors.
    std::optional<Spot> firm_spot_nearest(Point to) const;

private:
    Actor hero_at(Spot spot) const { return placed_at(world_.hero(), {spot.x, spot.y}, spot.z); }
    std::uint64_t key_of(Spot spot) const;
    bool is_in_the_way(ActorIndex index) const;
    bool meets_a_thing(const Actor& from, const Actor& to) const;
    bool is_barred_ground(const Actor& hero) const;
    void add(Spot spot);
    void spread_from(Spot spot);
    void jump_from(const Actor& hero, Facing way);

    const World& world_;
    int stride_;
    Passes passes_;
    Goal goal_;
    std::size_t max_spots_;
    bool heeds_hazards_;
    int jump_length_;  ///< 0 if he cannot jump.
    std::vector<Spot> spots_;
    /// The squared distance to the goal, and the place in `spots_`.
    using Waiting = std::pair<std::int64_t, std::size_t>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
    std::unordered_set<std::uint64_t> seen_;
    std::unordered_set<std::uint64_t> touched_;  ///< Cells in which a wall was met, by the way.
    bool has_goal_ = false;
    bool has_exit_ = false;
};

}  // namespace lintel
