#include "check/reachability/space/marks.hpp"

#include "check/reachability/space/blocks.hpp"
#include "sim/collision/footing.hpp"

namespace lintel::check {
namespace {

/// What it takes to walk through the place of one of a map's things.
Barrier barrier_of(const MapModel& model, std::size_t index, const Wires& wires) {
    const Actor& thing = model.things[index];
    const ActorProperties& properties = model.properties(thing);
    if (model.is_fixture(index)) return {Condition::never()};
    if (thing.kind == ActorKind::gate) return wires.gate(model, index);
    // He may pass before a thing appears, and wait for someone to walk on.
    if (!thing.solid || !properties.inputs.flags.empty() || roams(thing))
        return {Condition::always()};
    Condition gone;
    if (thing.kind == ActorKind::pot) gone = wires.can_break(properties);
    if (thing.kind == ActorKind::enemy) gone = wires.can_fight(model);
    if (thing.kind == ActorKind::block && can_be_pushed(model, thing)) gone = Condition::always();
    if (const auto slot = wires.opened(model, ObjectNote::Kind::actor, index))
        gone = gone | Condition::has(*slot);
    return {gone};
}

class Tagger {
public:
    Tagger(const MapModel& model, int z, Budget& steps)
        : model_(model), map_(model.map()), build_(model), z_(z), steps_(steps) {}

    void mark_stairs_and_borders() {
        for (std::uint32_t index = 0; index < map_.stairs.all().size(); ++index) {
            const Stairs& stairs = map_.stairs.all()[index];
            if (!stairs.joins(z_)) continue;
            const Rect feet = anchors_touching(stairs.area, build_.footing);
            marks.push_back({feet, {Tag::Kind::stairs, index}});
            try_each_pixel(feet);
        }
        for (const std::uint32_t index : model_.neighbours) {
            const Map& other = model_.world.content().maps[index];
            try_each_pixel(
                anchors_touching(other.bounds.moved(other.origin - map_.origin), build_.footing));
        }
    }

    void mark_terrain() {
        if (map_.terrain.barriers_on(z_) == nullptr) return;
        const Point sole = model_.hero_at({}, 0).sole();
        const auto is_hazard = [](const Ground& at) { return at.hazard != Hazard::none; };
        map_.terrain.for_each_in(z_, map_.bounds, is_hazard, [&](Patch patch) {
            const auto hazard = static_cast<unsigned>(map_.terrain.kind_of(patch).ground.hazard);
            extend({map_.terrain.rect_of(patch).moved(-sole), {Tag::Kind::hazard, hazard}});
        });
        const auto is_one_way = [](const Ground& at) { return at.one_way.has_value(); };
        map_.terrain.for_each_in(z_, map_.bounds, is_one_way, [&](Patch patch) {
            const auto way = static_cast<unsigned>(*map_.terrain.kind_of(patch).ground.one_way);
            extend({anchors_touching(map_.terrain.rect_of(patch), build_.footing),
                    {Tag::Kind::one_way, way}});
        });
    }

    void mark_doors() {
        for (std::uint32_t index = 0; index < map_.doors.all().size(); ++index) {
            const Door& door = map_.doors.all()[index];
            if (door.to && door.z == z_)
                marks.push_back(
                    {door.area.moved(-build_.footing.centre()), {Tag::Kind::doorway, index}});
        }
    }

    void mark_things(const Wires& wires, Legend& legend) {
        for (std::size_t index = 0; index < model_.things.size(); ++index) {
            const Actor& thing = model_.things[index];
            if (!is_on_floor(thing)) continue;
            if (thing.kind == ActorKind::platform) mark_track(thing, wires, legend);
            const Barrier barrier = barrier_of(model_, index, wires);
            if (barrier.open.is_always()) continue;
            const bool is_fixture = barrier.open.is_never();
            marks.push_back({anchors_touching(thing.body(), build_.body),
                             is_fixture ? Tag{Tag::Kind::fixture}
                                        : Tag{Tag::Kind::barrier, legend.barriers.id_of(barrier)}});
        }
    }

    std::vector<TaggedRect> marks;

private:
    /// What stands on stairs is in the way from both their floors.
    bool is_on_floor(const Actor& thing) const {
        if (thing.z == z_) return true;
        const Stairs* stairs = stairs_under(map_, thing.body(), thing.z);
        return stairs != nullptr && stairs->joins(z_) && stairs->area.contains(thing.body());
    }

    /// Tiles come row by row, so most only lengthen the last mark.
    void extend(const TaggedRect& mark) {
        if (!marks.empty()) {
            Rect& last = marks.back().feet;
            if (marks.back().tag == mark.tag && last.top == mark.feet.top &&
                last.bottom == mark.feet.bottom && last.left <= mark.feet.left &&
                last.right >= mark.feet.left) {
                last.right = std::max(last.right, mark.feet.right);
                return;
            }
        }
        marks.push_back(mark);
    }

    void try_each_pixel(Rect feet) {
        feet = feet.clipped(build_.domain_in(map_));
        if (feet.empty()) return;
        steps_.spend(30 * area(feet.size()));
        const auto is_open = [&](Rect piece, int z) { return is_open_around(model_, piece, z); };
        for (int y = feet.top; y < feet.bottom; ++y) {
            for (int x = feet.left; x < feet.right; ++x) {
                const Rect box = build_.footing.moved({x, y});
                if (can_stand(map_, box, box, z_, is_open)) extend({Rect::pixel({x, y}), {}});
            }
        }
    }

    /// Wherever a platform passes counts as a bridge.
    void mark_track(const Actor& platform, const Wires& wires, Legend& legend) {
        const ActorProperties& properties = model_.properties(platform);
        const Rect deck = Rect::standing_on(-model_.hero_at({}, 0).sole(), platform.box);
        const Tag resting{Tag::Kind::platform, legend.platforms.id_of(Condition::always())};
        const Tag moving{Tag::Kind::platform,
                         legend.platforms.id_of(wires.has_been_live(properties.inputs))};
        marks.push_back({deck.moved(platform.foot()), resting});
        std::vector<Point> path = properties.path;
        if (properties.path_loops && !path.empty()) path.push_back(path.front());
        Point from = platform.foot();
        for (const Point to : path) {
            constexpr int stride = 4;
            const Point leg = to - from;
            const int count = std::min(std::abs(leg.x), std::abs(leg.y)) / stride + 1;
            steps_.spend(1000 * std::int64_t{count});
            const auto deck_at = [&](std::int64_t step) {
                return deck.moved(from + Point{static_cast<int>(leg.x * step / count),
                                               static_cast<int>(leg.y * step / count)});
            };
            for (int step = 0; step < count; ++step)
                marks.push_back({deck_at(step).united(deck_at(step + 1)), moving});
            from = to;
        }
    }

    const MapModel& model_;
    const Map& map_;
    HeroShape build_;
    int z_;
    Budget& steps_;
};

}  // namespace

std::vector<TaggedRect> marks_of_floor(const MapModel& model, int z, const Wires& wires,
                                       Legend& legend, Budget& steps) {
    Tagger tagger(model, z, steps);
    tagger.mark_stairs_and_borders();
    tagger.mark_terrain();
    tagger.mark_doors();
    tagger.mark_things(wires, legend);
    steps.spend(40 * std::ssize(tagger.marks) + std::ssize(model.things));
    return std::move(tagger.marks);
}

bool is_open_around(const MapModel& model, Rect piece, int z) {
    const Map& map = model.map();
    const Rect inside = piece.clipped(map.bounds);
    if (!inside.empty() && map.floors[z].blocks(inside)) return false;
    if (inside == piece) return true;
    std::int64_t covered = inside.empty() ? 0 : area(inside.size());
    for (const std::uint32_t index : model.neighbours) {
        const Map& other = model.world.content().maps[index];
        const Point shift = map.origin - other.origin;
        const Rect part = piece.moved(shift).clipped(other.bounds);
        if (part.empty() || inside.moved(shift).contains(part)) continue;
        const bool lacks_floor =
            z > 0 && map.floors.has_own_walls(z) && !other.floors.has_own_walls(z);
        if (lacks_floor || other.floors[z].blocks(part)) return false;
        covered += area(part.size());
    }
    return covered >= area(piece.size());
}

}  // namespace lintel::check
