#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

/// Where maps overlap, the one in play comes first. Null beyond them all.
const Map* map_at(const World& world, Point pixel) {
    if (world.map().bounds.contains(pixel)) return &world.map();
    for (const Map& map : world.content().maps) {
        if (map.region == world.map().region &&
            map.bounds.contains(pixel + world.map().origin - map.origin))
            return &map;
    }
    return nullptr;
}

/// Whether he came out of `next` past this thing. From here he could not move it again.
bool is_on_his_way_back(const World& world, const Map& next, const ActorDef& thing, Facing way) {
    const Destination place{static_cast<std::uint32_t>(&next - world.content().maps.data()),
                            thing.position.floor(), thing.z};
    return std::ranges::any_of(world.progress.displacements,
                               [&](const Displacement& at) { return at.home.is_at(place); }) ||
           std::ranges::any_of(world.progress.passed_gates, [&](const Destination& gate) {
               return gate.is_at(place) && gate.facing == way;
           });
}

/// `region` is in the space of `next`, whose actors will stand where they were placed.
bool bars_arrival(const World& world, const Map& next, Rect region, int z, Facing way) {
    const auto stays_locked = [&](const Door& door) {
        return door.z == z && !would_open(world, door);
    };
    bool is_barred = next.doors.first_in(region, stays_locked) != nullptr;
    next.terrain.for_each_in(
        z, region, [&](const Ground& at) { return at.one_way == opposite(way); },
        [&](Patch) { is_barred = true; });
    if (is_barred) return true;
    if (z > 0 && world.map().floors.has_own_walls(z) && !next.floors.has_own_walls(z)) return true;
    return std::ranges::any_of(next.actors, [&](const PlacedActor& placed) {
        const ActorDef& actor = placed.def;
        if (actor.z != z || !Rect::standing_on(actor.position.floor(), actor.box).overlaps(region))
            return false;
        const ActorProperties& properties = world.content().properties_of(actor);
        // One who walks could not step aside until he had come in.
        if (!actor.solid || actor.roams() || is_on_his_way_back(world, next, actor, way))
            return false;
        if (actor.kind == ActorKind::gate) return !is_gate_open(world.progress, properties);
        return !is_gone_for_good(world.progress, actor.kind, properties) &&
               !waits_to_appear(world.progress, actor.kind, properties);
    });
}

int slack_between(const World& world, const Player& partner, const Actor& hero, Facing way) {
    const Point reach = party_reach(world);
    const int ahead = extent_toward(hero.foot() - world.hero(partner).foot(), way);
    return std::max((is_horizontal(way) ? reach.x : reach.y) - ahead, 0);
}

bool is_on_his_own_feet(const Player& player) {
    return player.state != HeroState::dying && player.state != HeroState::following;
}

}  // namespace

bool holds_back(const World& world, const Player& partner, const Actor& hero, Facing way) {
    return is_on_his_own_feet(partner) && slack_between(world, partner, hero, way) == 0;
}

int clearance_in_view(const World& world, const Actor& actor, Facing way, int limit) {
    // To stop him in mid-air could drop him into a hole.
    if (actor.kind != ActorKind::hero || world.scene.cutscenes > 0 || actor.is_airborne() ||
        !world.player_of(actor).state_allows(allows::terrain))
        return limit;
    for (const Player& partner : world.party()) {
        if (is_on_his_own_feet(partner))
            limit = std::min(limit, slack_between(world, partner, actor, way));
    }
    return limit;
}

bool is_on_floor_of(const World& world, const Actor& hero, const Door& door) {
    const Stairs* stairs = stairs_under(world.map(), hero.footing(), hero.z);
    return door.z == hero.z ||
           (stairs != nullptr && stairs->joins(door.z) && stairs->area.overlaps(door.area));
}

bool is_locked(const World& world, const Door& door) {
    return !world.progress.enables(door.inputs) ||
           (door.key != ItemId::none && !world.progress[door.unlocked]);
}

bool would_open(const World& world, const Door& door) {
    return !is_locked(world, door) ||
           (world.progress.enables(door.inputs) && world.progress.count(door.key) > 0);
}

int clearance_to_doors(const World& world, const Actor& mover, Facing way, int limit) {
    const bool is_block = mover.kind == ActorKind::block;
    if (mover.kind != ActorKind::hero && !is_block) return limit;
    const Rect footing = mover.footing();
    world.map().doors.for_each_in(ground_ahead(footing, way, limit), [&](const Door& door) {
        const bool bars = is_block
                              ? is_on_floor_of(world, mover, door)
                              : is_on_floor_of(world, world.hero(world.player_of(mover)), door) &&
                                    is_locked(world, door);
        if (bars && !door.area.overlaps(footing))
            limit = std::min(limit, gap_between(footing, door.area, way));
    });
    return limit;
}

bool is_open_across_borders(const World& world, Rect edge, int z, Facing way) {
    while (!edge.empty()) {
        const Map* map = map_at(world, edge.corner());
        if (map == nullptr) return false;
        const Point shift = world.map().origin - map->origin;
        const Rect piece = edge.moved(shift).clipped(map->bounds);
        if (map->floors[z].blocks(piece)) return false;
        if (map != &world.map() && bars_arrival(world, *map, piece, z, way)) return false;
        if (edge.width() == 1) {
            edge.top += piece.height();
        } else {
            edge.left += piece.width();
        }
    }
    return true;
}

int clearance_in_room(const World& world, const Actor& actor, Facing way, int limit) {
    const Rect footing = actor.footing();
    const Rect middle = Rect::pixel(footing.centre());
    const Rect room = room_at(world, middle.corner());
    limit = std::clamp(gap_between(footing, ground_ahead(room, way, 1), way), 0, limit);
    // A room may lie within another, or within a cell of the grid.
    const Rect swept = footing.united(ground_ahead(footing, way, limit));
    world.level.rooms().for_each_in(swept, [&](const Room& other) {
        const Rect leading = other.area.overlaps(footing) ? middle : footing;
        if (ground_ahead(leading, way, limit).overlaps(other.area) &&
            room_at(world, other.area.nearest_to(middle.corner())) != room)
            limit = std::clamp(gap_between(leading, other.area, way), 0, limit);
    });
    return limit;
}

FixedPoint short_of_exits(const World& world, const Actor& hero, FixedPoint velocity) {
    const Point middle = hero.footing().centre();
    const Rect room = room_at(world, middle);
    const auto leaves = [&](FixedPoint by) {
        const Point end = middle + (hero.position + by).floor() - hero.foot();
        const auto is_new = [&](const Door& door) {
            return door.to && is_on_floor_of(world, hero, door) && !door.area.contains(middle);
        };
        return !room.contains(end) || room_at(world, end) != room ||
               world.map().doors.first_in(Rect::pixel(middle).united(Rect::pixel(end)), is_new) !=
                   nullptr;
    };
    const auto shorten = [](Fixed& length) {
        length.raw = sign_of(length.raw) * std::max(length.abs().raw - Fixed::one, 0);
    };
    // A wall may yet stop either axis, so each must be safe alone too.
    while (velocity.x.raw != 0 && leaves({velocity.x, {}})) shorten(velocity.x);
    while (velocity.y.raw != 0 && (leaves(velocity) || leaves({{}, velocity.y})))
        shorten(velocity.y);
    return velocity;
}

std::optional<std::size_t> map_entered(const World& world) {
    const Map* map = map_at(world, world.hero().footing().centre());
    if (map == nullptr || map == &world.map()) return std::nullopt;
    return map - world.content().maps.data();
}

}  // namespace lintel
