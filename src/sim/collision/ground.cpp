#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

/// Clips first, since a mask counts everything outside its bounds as set.
bool is_set_in(const WallMask& mask, Rect region) {
    region = region.clipped(mask.bounds());
    return !region.empty() && mask.blocks(region);
}

/// Whether a layer is one to stand on, and has a picture at `pixel`.
bool is_painted_at(const Atlas& atlas, const Layer& layer, Point pixel) {
    if (layer.plane != Plane::floor || layer.parallax != FixedPoint::pixels({1, 1})) return false;
    const auto covers = [&](Decal decal) {
        return atlas[decal.clip].bounds.moved(decal.anchor).contains(pixel);
    };
    if (const auto* tiles = std::get_if<TileGrid>(&layer.pictures)) {
        const Point cell = cells_under(Rect::pixel(pixel - tiles->offset), tiles->cell).corner();
        return tiles->clips.get(cell) != ClipId::none;
    }
    if (const auto* decals = std::get_if<Decals>(&layer.pictures))
        return std::ranges::any_of(decals->items, covers);
    const auto& image = std::get<RepeatedImage>(layer.pictures);
    return covers(image.decal) || (image.repeats_x && image.repeats_y);
}

/// At a border, the hero's sole may be over the edge before his middle is.
Point sole_on(const Map& map, const Actor& actor) {
    return map.bounds.nearest_to(actor.sole());
}

/// Most are, and this finds so with no look at stairs or platforms.
[[gnu::flatten]] bool is_surely_on_plain_ground(const Map& map, const Actor& actor) {
    if (!map.terrain.has_effects || actor.flies || actor.is_airborne()) return true;
    const Rect sole = Rect::pixel(sole_on(map, actor));
    return std::ranges::none_of(map.terrain.layers, [&](const TerrainLayer& layer) {
        return layer.kinds.get(layer.cells_in(sole).corner()) != 0;
    });
}

}  // namespace

[[gnu::flatten]] const Stairs* search_stairs(const Map& map, Rect box, int z) {
    return map.stairs.first_in(box, [&](const Stairs& stairs) { return stairs.joins(z); });
}

Footing footing_at(const Map& map, Rect box, int z, Point pixel) {
    const Stairs* stairs = stairs_under(map, box, z);
    if (stairs == nullptr) return {z};
    for (const Facing way : {stairs->rises, opposite(stairs->rises)}) {
        const Rect piece = stairs->past_end(box, way);
        if (piece.contains(pixel)) return footing_at(map, piece, stairs->floor_toward(way), pixel);
    }
    return {stairs->z, stairs};
}

bool are_level(const Map& map, Rect box, int z, Rect other, int other_z) {
    if (map.stairs.empty()) return z == other_z;
    const Footing ours = footing_at(map, box, z, box.nearest_to(other.centre()));
    const Footing theirs = footing_at(map, other, other_z, other.nearest_to(box.centre()));
    const auto floor_toward = [](Footing from, Rect there) {
        if (from.stairs == nullptr) return from.z;
        const Rect middle = Rect::pixel(there.centre());
        const bool is_above = !from.stairs->past_end(middle, from.stairs->rises).empty();
        return is_above ? from.stairs->top_z : from.stairs->z;
    };
    return ours == theirs || floor_toward(ours, other) == floor_toward(theirs, box);
}

int floor_after_step(const Map& map, Rect before, Rect after, int z) {
    const Stairs* stairs = stairs_under(map, before, z);
    if (stairs == nullptr || stairs->area.overlaps(after)) return z;
    return stairs->past_end(after, stairs->rises) == after ? stairs->top_z : stairs->z;
}

bool is_clear_of_walls(const Map& map, Rect box, int z) {
    return can_stand(map, box, box, z,
                     [&](Rect piece, int floor) { return !map.floors[floor].blocks(piece); });
}

std::optional<ActorIndex> platform_under(const World& world, const Actor& actor) {
    std::optional<ActorIndex> oldest;
    const Point sole = actor.sole();
    const auto try_one = [&](ActorIndex index) {
        const Actor& other = world.actors.peek(index);
        if (other.kind == ActorKind::platform && !other.hidden && other.z == actor.z &&
            other.body().contains(sole))
            oldest = std::min(oldest.value_or(index), index);
    };
    // A search by place would go through all of a crowd that stands there.
    constexpr std::size_t few = 16;
    if (world.actors.platforms().size() <= few) {
        std::ranges::for_each(world.actors.platforms(), try_one);
    } else {
        world.actors.units().actors_with_box_near(Rect::pixel(sole), try_one);
    }
    return oldest;
}

bool is_over_peril(const World& world, const Actor& actor) {
    const Terrain& terrain = world.map().terrain;
    if (!has_hazard(world.map(), Rect::pixel(actor.sole()), actor.z)) return false;
    const auto patch = terrain.patch_at(actor.z, actor.sole());
    return !patch || terrain.kind_of(*patch).ground.hazard != Hazard::swim ||
           !world.can_swim(world.player());
}

std::optional<Spot> landing_below(const World& world, const Actor& actor) {
    const Map& map = world.map();
    const auto is_beneath = [&](const Layer& layer) {
        return layer.z < actor.z && is_painted_at(world.content().atlas, layer, actor.sole());
    };
    const auto layer = std::find_if(map.layers.rbegin(), map.layers.rend(), is_beneath);
    if (layer == map.layers.rend()) return std::nullopt;
    const Actor fallen = placed_at(actor, actor.foot(), layer->z);
    if (!is_clear_of_walls(map, Rect::pixel(fallen.sole()), fallen.z)) return std::nullopt;
    if (has_room(world, fallen)) return fallen.spot();
    const auto beside = nearest_free_spot(world, fallen, 2 * map.cell.width);
    if (!beside || !has_line_to(world, fallen, placed_at(fallen, *beside, fallen.z)))
        return std::nullopt;
    return Spot{beside->x, beside->y, fallen.z};
}

std::optional<Patch> patch_under(const World& world, const Actor& actor) {
    if (is_surely_on_plain_ground(world.map(), actor)) return std::nullopt;
    const Map& map = world.map();
    const Footing footing = footing_at(map, actor.footing(), actor.z, actor.sole());
    if (footing.stairs != nullptr) return std::nullopt;
    const auto patch = map.terrain.patch_at(footing.z, sole_on(map, actor));
    if (!patch || world.level.is_cut(*patch) || platform_under(world, actor)) return std::nullopt;
    return patch;
}

const Ground& ground_under(const World& world, const Actor& actor) {
    const Terrain& terrain = world.map().terrain;
    const auto patch = patch_under(world, actor);
    return (patch ? terrain.kind_of(*patch) : terrain.kinds.front()).ground;
}

Fixed speed_factor_of(const World& world, const Actor& actor) {
    const Map& map = world.map();
    const Fixed on_stairs = world.rules().stairs_speed;
    if (on_stairs != Fixed::pixels(1) && !actor.flies &&
        footing_at(map, actor.footing(), actor.z, actor.sole()).stairs != nullptr) {
        return on_stairs;
    }
    return ground_under(world, actor).speed;
}

bool avoids_hazards(const Actor& actor) {
    return (actor.is(trait::walker) ||
            (actor.kind == ActorKind::hero && actor.scripted_ticks > 0)) &&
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
    const Rect way_over = footing.united(ground_ahead(footing, way, limit));
    if (barriers->hazards.is_far_from_walls(way_over) &&
        barriers->one_way.is_far_from_walls(way_over))
        return limit;

    if (avoids_hazards(mover)) {
        const Rect sole = Rect::pixel(mover.sole());
        // Whoever was placed in the water may swim about in it, but a rider keeps to its platform.
        if (stairs != nullptr || !is_set_in(barriers->hazards, sole)) {
            limit = barriers->hazards.clearance(footing, way, limit);
        } else if (const auto platform = platform_under(world, mover)) {
            const Rect edge = ground_ahead(world.actors.peek(*platform).body(), way, 1);
            limit = std::clamp(gap_between(sole, edge, way),
                               barriers->hazards.clearance(footing, way, limit), limit);
        }
    }
    const Rect ahead = ground_ahead(footing, way, limit);
    const Rect swept = stairs != nullptr ? stairs->past_end(ahead, way) : footing.united(ahead);
    if (!is_set_in(barriers->one_way, swept) || platform_under(world, mover)) return limit;
    const auto is_against = [&](const Ground& at) { return at.one_way == opposite(travel); };
    map.terrain.for_each_in(z, swept, is_against, [&](Patch patch) {
        limit = std::clamp(gap_between(footing, map.terrain.rect_of(patch), way), 0, limit);
    });
    return limit;
}

[[gnu::flatten]] PlainGround plain_ground_ahead(const Map& map, Rect box, int z, Facing way,
                                                int limit) {
    const Rect swept = box.united(ground_ahead(box, way, limit));
    PlainGround plain{limit};
    for (const TerrainLayer& layer : map.terrain.layers) {
        if (layer.z != z) continue;
        layer.kinds.for_each(layer.cells_in(swept), {1, 1}, [&](Point cell, std::uint32_t kind) {
            const Ground& ground = map.terrain.kinds[kind].ground;
            plain.may_wade |= ground.wading != SpriteId::invisible;
            if (ground.speed != Fixed::pixels(1) || ground.hazard != Hazard::none ||
                ground.pushes || ground.one_way)
                plain.pixels =
                    std::clamp(gap_between(box, layer.rect_of(cell), way), 0, plain.pixels);
        });
    }
    return plain;
}

}  // namespace lintel
