#include "check/playtest/area.hpp"

#include "check/reachability/abilities.hpp"
#include "sim/collision/collision.hpp"

namespace lintel::check::playing {
namespace {

/// The foot points at which a room's trap springs.
Rect springs_within(const MapModel& model, const Room& room) {
    const Rect box = model.hero.footing();
    const Size cell = model.map().cell;
    return {room.area.left + cell.width - box.left, room.area.top + cell.height - box.top,
            room.area.right - cell.width - box.right + 1,
            room.area.bottom - cell.height - box.bottom + 1};
}

/// The foot points at which a hero with that `body` sets a thing off. He may also have been put
/// down inside what is solid, or be where it is about to appear.
std::optional<Rect> trigger_of(const Scope& scope, const Actor& thing,
                               const ActorProperties& properties, Rect body) {
    if (thing.kind == ActorKind::plate) {
        if (thing.is_on && properties.stays_on) return std::nullopt;
        return thing.body().moved(-body.centre());
    }
    const bool may_shut = thing.kind == ActorKind::gate && scope.can_shut(properties);
    if (!thing.solid && !may_shut && thing.kind != ActorKind::pickup) return std::nullopt;
    return anchors_touching(thing.body(), body);
}

/// Whether a step that way takes the hero through a door.
bool enters_door(const World& world, const Actor& after, Facing way) {
    const Door* door = door_ahead(world, after, way);
    return door != nullptr && would_open(world, *door);
}

}  // namespace

const Door* door_ahead(const World& world, const Actor& hero, Facing way) {
    if (world.map().doors.empty()) return nullptr;
    return world.map().doors.first_in(door_reach(hero, way), [&](const Door& door) {
        return door.to && is_on_floor_of(world, hero, door);
    });
}

Lattice Lattice::of(const MapModel& model, const MapModels& models, const RegionGraph& graph) {
    const Map& map = model.map();
    const Rect footing = model.hero.footing();
    Lattice lattice;
    for (const auto& [floor, plan] : graph.plans) {
        if (floor.first != model.world.map_index()) continue;
        for (const Piece& piece : plan.pieces) lattice.cut_around(piece.feet);
    }
    for (const Door& door : map.doors.all()) {
        lattice.cut_around(door.area.moved(-footing.centre()));
        lattice.cut_around(anchors_touching(door.area, footing));
        lattice.cut_around(anchors_touching(door.area, footing.grown(1)));
    }
    for (const Room& room : map.rooms.all()) {
        lattice.cut_around(room.area.moved(-footing.centre()));
        if (room.exits_open != FlagId::none) lattice.cut_around(springs_within(model, room));
    }
    if (map.camera == CameraMode::rooms) {
        const Content& content = model.world.content();
        const Size room = content.camera.room.value_or(content.view);
        const Rect feet = model.foot_bounds;
        for (int x = feet.left; x < feet.right; x += room.width) lattice.xs.push_back(x);
        for (int y = feet.top; y < feet.bottom; y += room.height) lattice.ys.push_back(y);
    }
    for (const std::uint32_t index : model.neighbours) {
        const MapModel& other = models[index];
        const auto cut_if_near = [&](Rect area) {
            const Rect feet =
                anchors_touching(area.moved(other.map().origin - map.origin), footing);
            if (feet.overlaps(model.foot_bounds)) lattice.cut_around(feet);
        };
        for (const Actor& thing : other.things) cut_if_near(thing.body());
        for (const Door& door : other.map().doors.all()) cut_if_near(door.area);
    }
    lattice.finish(model.foot_bounds);
    return lattice;
}

void Lattice::cut_around(Rect feet) {
    xs.insert(xs.end(), {feet.left, feet.right});
    ys.insert(ys.end(), {feet.top, feet.bottom});
}

void Lattice::finish(Rect bounds) {
    cut_around(bounds);
    const auto order = [](std::vector<int>& lines, int first, int last) {
        std::erase_if(lines, [&](int line) { return line < first || line > last; });
        std::sort(lines.begin(), lines.end());
        lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    };
    order(xs, bounds.left, bounds.right);
    order(ys, bounds.top, bounds.bottom);
}

Point Lattice::cell_at(Point foot) const {
    const auto index_in = [](const std::vector<int>& lines, int at) {
        return static_cast<int>(std::upper_bound(lines.begin(), lines.end(), at) - lines.begin()) -
               1;
    };
    return cells().nearest_to({index_in(xs, foot.x), index_in(ys, foot.y)});
}

Layout::Layout(const World& world, const Scope& scope, Lattice of_map)
    : lattice(std::move(of_map)) {
    const MapModel& model = scope.model_of(world);
    const Rect body = model.hero.body();
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        const Actor& thing = world.actors.peek(index);
        const ActorProperties& properties = world.actors.properties(index);
        if (thing.removed || thing.kind == ActorKind::hero) continue;
        // A gate that has let him back shuts again once he is clear of it.
        if (world.level.yielding_gate == thing.id)
            triggers_.push_back(anchors_touching(thing.body().grown(1), body));
        if (const auto feet = trigger_of(scope, thing, properties, body))
            triggers_.push_back(*feet);
    }
    for (const Room& room : world.map().rooms.all()) {
        if (world.progress[room.cleared] || room.exits_open == FlagId::none) continue;
        triggers_.push_back(room.area.moved(-model.hero.footing().centre()));
        triggers_.push_back(springs_within(model, room));
    }
    for (const Door& door : world.map().doors.all()) {
        triggers_.push_back(door.area.moved(-model.hero.footing().centre()));
        if (is_locked(world, door))
            triggers_.push_back(anchors_touching(door.area, model.hero.footing()));
    }
    for (const Rect trigger : triggers_) lattice.cut_around(trigger);
    // A thing does not go back to its place while he stands there.
    for (const MovedThing& moved : world.level.moved) {
        if (world.level.separates_rooms)
            lattice.cut_around(anchors_touching(Actor{moved.home}.body(), body));
    }
    lattice.finish(model.foot_bounds);
}

AreaId& Layout::area_in(Point cell, int z) {
    std::vector<AreaId>& floor = areas_[z];
    if (floor.empty()) floor.assign(area(lattice.cells().size()), no_area);
    return floor[offset_in(lattice.cells(), cell)];
}

AreaId Layout::area_at(Spot spot) const {
    const auto floor = areas_.find(spot.z);
    if (floor == areas_.end()) return no_area;
    return floor->second[offset_in(lattice.cells(), lattice.cell_at({spot.x, spot.y}))];
}

std::uint64_t Layout::situation_of(const World& world, const Actor& hero) const {
    Digest situation;
    for (std::size_t index = 0; index < triggers_.size(); ++index) {
        if (triggers_[index].contains(hero.foot())) situation.add(index);
    }
    if (world.map().terrain.has_effects) {
        const Ground& ground = ground_under(world, hero);
        situation.add(ground.hazard, is_rough(ground));
    }
    if (world.map().camera == CameraMode::rooms) {
        const Rect room = room_at(world, hero.footing().centre());
        situation.add(room.left, room.top, room.right, room.bottom);
    }
    return situation.value;
}

std::int64_t Layout::bytes() const {
    return 300 + 16 * std::ssize(triggers_) + 8 * area(lattice.cells().size());
}

Stance Area::Cell::nearest_to(Point foot) const {
    const Point at = feet.nearest_to(foot);
    return {{at.x, at.y, entry.spot.z},
            entry.pixels + std::abs(at.x - entry.spot.x) + std::abs(at.y - entry.spot.y)};
}

Area::Area(const World& world, Layout& layout, AreaId id, Budget& steps) {
    const Lattice& lattice = layout.lattice;
    const std::uint64_t situation = layout.situation_of(world, world.hero());
    const auto add = [&](Point place, Stance entry) {
        layout.area_in(place, entry.spot.z) = id;
        cells.push_back({place, lattice.rect_of(place), entry});
    };
    add(lattice.cell_at(world.hero().foot()), {world.hero().spot()});
    const bool has_one_way_ground =
        std::ranges::any_of(world.map().terrain.kinds,
                            [](const TerrainKind& at) { return at.ground.one_way.has_value(); });
    for (std::uint32_t index = 0; index < cells.size(); ++index) {
        steps.spend(120 + 4 * std::int64_t{world.actors.size()});
        for (const Facing way : all_facings) {
            const Cell& cell = cells[index];
            const Point next = cell.place + step_toward(way);
            const bool is_inside = lattice.cells().contains(next);
            if (is_inside && world.map().stairs.empty() &&
                layout.area_in(next, cell.entry.spot.z) == id)
                continue;
            const Stance edge =
                cell.nearest_to(cell.entry.foot() + step_toward(way) * farthest_pixel);
            const Actor before = hero_at(world, edge.spot);
            const Reach reach = reach_of(world, before, way, 1);
            if (reach.pixels == 0) {
                borders.push_back({index, way, edge});
                continue;
            }
            const Actor after = moved_by(before, way, reach);
            const bool is_plain =
                is_inside && layout.situation_of(world, after) == situation &&
                !enters_door(world, after, way) && !enters_door(world, before, opposite(way)) &&
                (!has_one_way_ground || reach_of(world, after, opposite(way), 1).pixels > 0);
            if (!is_plain) {
                borders.push_back({index, way, edge, after.spot()});
            } else if (layout.area_in(next, after.z) != id) {
                add(next, {after.spot(), edge.pixels + 1});
            }
        }
    }
}

std::vector<Stance> Area::stances_in(Rect feet, Point ideal) const {
    std::vector<Stance> found;
    for (const Cell& cell : cells) {
        if (cell.feet.overlaps(feet))
            found.push_back(cell.nearest_to(cell.feet.clipped(feet).nearest_to(ideal)));
    }
    std::ranges::sort(found, {}, [&](const Stance& at) {
        return std::tuple(squared_distance(at.foot(), ideal), at.spot.x, at.spot.y, at.spot.z);
    });
    return found;
}

}  // namespace lintel::check::playing
