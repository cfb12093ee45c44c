#include "sim/collision/ground.hpp"

#include "sim/collision/footing.hpp"
#include "sim/collision/movement.hpp"
#include "sim/objects/combat.hpp"
#include "sim/objects/loot.hpp"

namespace lintel {
namespace {

/// To a mask, all beyond its bounds is set.
bool is_set_in(const WallMask& mask, Rect region) {
    region = region.clipped(mask.bounds());
    return !region.empty() && mask.blocks(region);
}

/// The body of the platform that an actor stands on.
std::optional<Rect> deck_under(const World& world, const Actor& actor) {
    std::optional<Rect> deck;
    ActorIndex first = 0;
    world.units().actors_with_box_near(Rect::pixel(actor.sole()), [&](ActorIndex index) {
        const Actor& other = world.actor(index);
        if (other.kind != ActorKind::platform || other.z != actor.z ||
            !other.body().contains(actor.sole()) || (deck && first < index))
            return;
        deck = other.body();
        first = index;
    });
    return deck;
}

}  // namespace

std::optional<Patch> patch_under(const World& world, const Actor& actor) {
    const Map& map = world.map();
    if (!map.terrain.has_effects || actor.flies || actor.is_airborne()) return std::nullopt;
    const Footing footing = footing_at(map, actor.footing(), actor.z, actor.sole());
    if (footing.stairs != nullptr) return std::nullopt;
    const auto patch = map.terrain.patch_at(footing.z, actor.sole());
    if (!patch || std::binary_search(world.cut.begin(), world.cut.end(), *patch) ||
        deck_under(world, actor)) {
        return std::nullopt;
    }
    return patch;
}

const Ground& ground_under(const World& world, const Actor& actor) {
    const Terrain& terrain = world.map().terrain;
    const auto patch = patch_under(world, actor);
    return (patch ? terrain.kind_of(*patch) : terrain.kinds.front()).ground;
}

Fixed pace_of(const World& world, const Actor& actor) {
    const Map& map = world.map();
    const Fixed on_stairs = world.rules().stairs_speed;
    if (on_stairs != Fixed::pixels(1) && !actor.flies &&
        footing_at(map, actor.footing(), actor.z, actor.sole()).stairs != nullptr) {
        return on_stairs;
    }
    return ground_under(world, actor).speed;
}

bool shuns_hazards(const Actor& actor) {
    return (actor.kind == ActorKind::npc || actor.kind == ActorKind::enemy ||
            (actor.kind == ActorKind::hero && actor.led > 0)) &&
           !actor.flies && actor.motion != Motion::knocked;
}

bool has_hazard(const Map& map, Rect region, int z) {
    const Barriers* barriers = map.terrain.barriers_on(z);
    return barriers != nullptr && is_set_in(barriers->hazards, region);
}

bool has_one_way(const Map& map, Rect region, int z) {
    const Barriers* barriers = map.terrain.barriers_on(z);
    return barriers != nullptr && is_set_in(barriers->one_way, region);
}

int terrain_clearance(const World& world, const Actor& mover, Facing way, int limit,
                      Facing travel) {
    if (mover.flies) return limit;
    const Map& map = world.map();
    const Rect footing = mover.footing();
    // On stairs, only what lies past the end ahead counts.
    const Stairs* stairs = stairs_under(map, footing, mover.z);
    const int z = stairs != nullptr ? stairs->floor_toward(way) : mover.z;
    const Barriers* barriers = map.terrain.barriers_on(z);
    if (barriers == nullptr) return limit;

    if (shuns_hazards(mover)) {
        const Rect sole = Rect::pixel(mover.sole());
        // Whoever was placed in the water may swim about in it, but a rider keeps to its platform.
        if (stairs != nullptr || !is_set_in(barriers->hazards, sole)) {
            limit = barriers->hazards.clearance(footing, way, limit);
        } else if (const auto deck = deck_under(world, mover)) {
            limit = std::clamp(gap_between(sole, ground_ahead(*deck, way, 1), way),
                               barriers->hazards.clearance(footing, way, limit), limit);
        }
    }
    const Rect ahead = ground_ahead(footing, way, limit);
    const Rect swept = stairs != nullptr ? stairs->past_end(ahead, way) : footing.united(ahead);
    if (!is_set_in(barriers->one_way, swept)) return limit;
    const auto is_against = [&](const Ground& at) { return at.one_way == opposite(travel); };
    map.terrain.for_each_in(z, swept, is_against, [&](Patch patch) {
        limit = std::clamp(gap_between(footing, map.terrain.rect_of(patch), way), 0, limit);
    });
    return limit;
}

bool sink_if_over_hazard(World& world, ActorIndex index) {
    const Hazard hazard = ground_under(world, world.actor(index)).hazard;
    if (hazard == Hazard::none) return false;
    const BuiltinAssets& builtin = world.content().builtin;
    destroy(world, index, hazard == Hazard::fall ? builtin.puff : builtin.splash);
    return true;
}

bool drift(World& world, ActorIndex index) {
    const Ground& ground = ground_under(world, world.actor(index));
    if (ground.pushes) advance(world, index, *ground.pushes, ground.push_speed);
    return ground.pushes.has_value();
}

void cut_ground(World& world, Rect region, int z) {
    const Terrain& terrain = world.map().terrain;
    const auto cuts = [](const Ground& ground) { return ground.cuts; };
    terrain.for_each_in(z, region, cuts, [&](Patch patch) {
        const auto at = std::lower_bound(world.cut.begin(), world.cut.end(), patch);
        if (at != world.cut.end() && *at == patch) return;
        world.cut.insert(at, patch);
        const Rect cell = terrain.rect_of(patch);
        world.show(world.content().builtin.leaves, cell, z);
        world.play(BuiltinSound::cut);
        drop_loot(world, terrain.kind_of(patch).ground.drops, cell, z);
    });
}

}  // namespace lintel
