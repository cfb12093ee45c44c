#include "sim/collision/collision.hpp"
#include "sim/maps/maps.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

/// What a search may pass through, besides open ground. Each includes those before it.
enum class Passes : std::uint8_t {
    nothing,
    hazards,             ///< As by jumping, but not by a platform, which may be out of reach.
    what_can_be_redone,  ///< Blocks, gates that plates hold, and pots that he has a bomb for.
    what_resets,         ///< Also all that a script may have opened or removed.
    all_but_walls,
};

/// Where the hero could walk and hop to, tried every few pixels and along each wall.
class FloodFill {
public:
    FloodFill(const World& world, Spot from, Passes passes, std::optional<Spot> goal)
        : world_(world), passes_(passes), goal_(goal) {
        const auto kind_of = [](const PlacedActor& at) { return at.def.kind; };
        heeds_hazards_ = passes == Passes::nothing ||
                         (passes == Passes::hazards &&
                          std::ranges::count(world.map().actors, ActorKind::platform, kind_of) > 0);
        add(from);
        for (std::size_t next = 0; next < spots_.size() && !has_goal_ && !is_too_large(); ++next)
            spread_from(spots_[next]);
    }

    /// The search was cut short, so the hero is taken not to be shut in.
    bool is_too_large() const { return spots_.size() > max_spots; }
    bool has_goal() const { return has_goal_; }
    bool has_exit() const { return has_exit_; }

    /// Whether the hero could stand somewhere here that is well away from all of `smaller`.
    bool exceeds(const FloodFill& smaller) const {
        return std::ranges::any_of(spots_, [&](Spot spot) {
            const Actor hero = hero_at(spot);
            if (has_hazard(world_.map(), hero.body(), spot.z) || !has_room(world_, hero))
                return false;
            for (const int x : {-stride, 0, stride}) {
                for (const int y : {-stride, 0, stride}) {
                    if (smaller.seen_.contains(key_of({spot.x + x, spot.y + y, spot.z})))
                        return false;
                }
            }
            return true;
        });
    }

private:
    static constexpr int stride = 4;
    static constexpr std::size_t max_spots = 150'000;

    static std::uint64_t key_of(Spot spot) {
        const auto cell = [](int pixel) {
            return static_cast<std::uint64_t>(pixel + 4 * farthest_pixel) / stride;
        };
        return cell(spot.x) << 36U | cell(spot.y) << 8U | static_cast<std::uint8_t>(spot.z);
    }

    Actor hero_at(Spot spot) const { return placed_at(world_.hero(), {spot.x, spot.y}, spot.z); }

    /// A gate that a switch or a key works is as the hero left it.
    bool stays_as_left(ActorIndex index) const {
        const ActorProperties& properties = world_.actors.properties(index);
        if (world_.actors[index].kind != ActorKind::gate) return false;
        const std::vector<FlagId>& inputs = properties.inputs.flags;
        const auto is_held_by = [&](const PlacedActor& at) {
            const ActorProperties& source = world_.content().properties_of(at.def);
            return at.def.kind == ActorKind::plate && !source.stays_on &&
                   std::ranges::count(inputs, source.flag) > 0;
        };
        return (properties.flag != FlagId::none || !inputs.empty()) &&
               std::ranges::none_of(world_.map().actors, is_held_by);
    }

    bool is_in_the_way(ActorIndex index) const {
        const Actor& thing = world_.actors[index];
        const ActorProperties& properties = world_.actors.properties(index);
        const Progress& progress = world_.progress;
        const bool stands = thing.is(trait::furniture) ||
                            (thing.kind == ActorKind::npc && thing.behavior == Behavior::stand);
        if (!thing.solid || !stands || passes_ == Passes::all_but_walls) return false;
        if (passes_ == Passes::what_resets) return stays_as_left(index);
        if (passes_ == Passes::what_can_be_redone &&
            (thing.kind == ActorKind::block ||
             (thing.kind == ActorKind::pot && progress.count(Use::bomb) > 0) ||
             (!properties.inputs.flags.empty() && thing.kind == ActorKind::gate &&
              !stays_as_left(index))))
            return false;
        return !(properties.lifts && progress.count(Use::lift) > 0) &&
               !(properties.cuts && progress.count(Use::sword) > 0);
    }

    bool is_barred(const Actor& from, const Actor& to) const {
        bool found = heeds_hazards_ && has_hazard(world_.map(), Rect::pixel(to.sole()), to.z) &&
                     (ground_under(world_, to).hazard != Hazard::swim ||
                      world_.progress.count(Use::swim) == 0);
        const auto meet = [&](ActorIndex index) {
            const Actor& thing = world_.actors[index];
            found =
                found || (thing.body().overlaps(to.body()) && !thing.body().overlaps(from.body()) &&
                          are_level(world_.map(), to, thing) && is_in_the_way(index));
        };
        world_.actors.furniture().for_each_in(to.body(),
                                              [&](ActorIndex index, Rect) { meet(index); });
        world_.actors.units().solid_actors_near(to.body(), meet);
        return found;
    }

    void add(Spot spot) {
        if (!seen_.insert(key_of(spot)).second) return;
        spots_.push_back(spot);
        has_goal_ = has_goal_ ||
                    (goal_ && goal_->z == spot.z && std::abs(goal_->x - spot.x) <= 2 * stride &&
                     std::abs(goal_->y - spot.y) <= 2 * stride);
    }

    void spread_from(Spot spot) {
        const Map& map = world_.map();
        const Actor hero = hero_at(spot);
        if (!map.bounds.contains(hero.footing().centre())) {
            has_exit_ = true;
            return;
        }
        map.doors.for_each_in(hero.footing().grown(stride), [&](const Door& door) {
            if (!door.to || door.z != spot.z || !would_open(world_, door)) return;
            if (door.to->map == world_.map_index())
                return add({door.to->foot.x, door.to->foot.y, door.to->z});
            has_exit_ = true;
        });
        for (const Facing way : all_facings) {
            Reach reach = reach_of(world_, hero, way, stride, Obstacles::walls);
            if (reach.pixels == 0) reach = plan_hop(world_, hero, way).value_or(reach);
            const Actor there = moved_by(hero, way, reach);
            const Spot next = there.spot();
            if (reach.pixels == 0 || is_barred(hero, there)) continue;
            // Hops and narrow gaps are found from right against a wall, in a cell seen already.
            if (reach.pixels < stride &&
                touched_.insert(key_of(next) * 4 + static_cast<unsigned>(way)).second)
                seen_.erase(key_of(next));
            add(next);
        }
    }

    const World& world_;
    Passes passes_;
    std::optional<Spot> goal_;
    bool heeds_hazards_ = false;
    std::vector<Spot> spots_;
    std::unordered_set<std::uint64_t> seen_;
    std::unordered_set<std::uint64_t> touched_;  ///< Cells in which a wall was met, by the way.
    bool has_goal_ = false;
    bool has_exit_ = false;
};

}  // namespace

bool is_safe_point(const World& world) {
    const SceneState& scene = world.scene;
    return !world.is_paused() && scene.cutscenes == 0 && !scene.has_open_job &&
           world.clock >= scene.spent_until && world.outbox.events.empty() &&
           world.hero().health > 0;
}

Snapshot first_snapshot(const World& world) {
    Snapshot snapshot{world.progress, world.place_of(world.hero()), world.place_of(world.hero())};
    update_snapshot(snapshot, world);
    return snapshot;
}

void update_snapshot(Snapshot& snapshot, const World& world) {
    const Actor& hero = world.hero();
    snapshot.progress = world.progress;
    note_persistent_drops(world, snapshot.progress);
    if (world.level.trap != nullptr) snapshot.progress.set(world.level.trap->exits_open, true);
    snapshot.health = std::max(hero.health, 1);
    snapshot.tick = world.tick;
    snapshot.sprite = hero.sprite;
    snapshot.is_solid = hero.solid;
    snapshot.flies = hero.flies;
    snapshot.has_changed_tiles = world.level.tile_changes != 0;
    const bool is_on_firm_ground = !hero.is_airborne() &&
                                   world.player().state_allows(allows::contact) &&
                                   !has_hazard(world.map(), Rect::pixel(hero.sole()), hero.z);
    if (is_on_firm_ground) snapshot.place = world.place_of(world.hero());
}

MapEntry map_entry_to(const Snapshot& snapshot, const Destination& place) {
    const Content& content = snapshot.progress.content();
    MapEntry map_entry{MapEntry::Kind::resume, place.map, snapshot.progress};
    map_entry.tick = map_entry.clock = snapshot.tick;
    Destination& to = map_entry.transition.destination = place;
    // The floor may have been taken out of the map.
    if (to.z > 0 && !content.maps[to.map].floors.has_own_walls(to.z)) to.z = 0;
    Actor& hero = map_entry.hero = {content.maps[content.start_map].hero.def};
    hero.position = FixedPoint::pixels(to.foot);
    hero.z = to.z;
    hero.health = std::min(snapshot.health, snapshot.progress.max_health);
    hero.solid = snapshot.is_solid;
    hero.flies = snapshot.flies;
    if (snapshot.sprite != SpriteId::invisible) hero.sprite = snapshot.sprite;
    return map_entry;
}

bool may_be_shut_in(const World& world, const Snapshot& snapshot) {
    const Spot here = world.hero().spot();
    const Spot entry{snapshot.entry.foot.x, snapshot.entry.foot.y, snapshot.entry.z};
    const auto leads = [&](Spot from, Spot to, Passes passes) {
        const FloodFill fill(world, from, passes, to);
        return fill.has_goal() || fill.is_too_large();
    };
    if (leads(here, entry, Passes::nothing)) return false;
    const FloodFill near(world, here, Passes::hazards, std::nullopt);
    if (near.is_too_large()) return false;
    // A way in may be no way out.
    if (near.has_exit()) {
        const FloodFill from_entry(world, entry, Passes::what_can_be_redone, std::nullopt);
        if (!from_entry.has_exit() && !from_entry.is_too_large()) return false;
    }
    if (snapshot.has_changed_tiles) return true;

    // He may have come down a ledge or over a hole, with nothing in his way but what always was.
    if (FloodFill(world, here, Passes::what_resets, std::nullopt).exceeds(near))
        return leads(entry, here, Passes::what_resets);

    const FloodFill within_walls(world, here, Passes::all_but_walls, entry);
    return !within_walls.has_goal() && !within_walls.has_exit() && !within_walls.is_too_large() &&
           !leads(entry, here, Passes::all_but_walls);
}

}  // namespace lintel
