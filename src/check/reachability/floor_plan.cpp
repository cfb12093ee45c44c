// Cuts one floor into pieces: rectangles of foot points that have the same tags.
#include "check/reachability/abilities.hpp"
#include "sim/collision/collision.hpp"

namespace lintel::check {
namespace {

struct TaggedRect {
    Rect feet;
    Tag tag;
};

/// Lists all that tells one foot point of a floor from another, but for its mask of walls.
struct Tagger {
    const MapModel& model;
    int z;
    const Logic& logic;
    TagTables& tables;
    Budget& steps;
    const Map& map = model.map();
    Rect footing = model.hero.footing();
    std::vector<TaggedRect> rects;

    void tag_stairs_and_borders() {
        for (std::uint32_t index = 0; index < map.stairs.all().size(); ++index) {
            const Stairs& stairs = map.stairs.all()[index];
            if (!stairs.joins(z)) continue;
            const Rect feet = anchors_touching(stairs.area, footing);
            rects.push_back({feet, {Tag::Kind::stairs, index}});
            tag_where_he_fits(feet);
        }
        for (const std::uint32_t index : model.neighbours) {
            const Map& other = logic.content.maps[index];
            tag_where_he_fits(
                anchors_touching(other.bounds.moved(other.origin - map.origin), footing));
        }
    }

    void tag_where_he_fits(Rect feet) {
        feet = feet.clipped(model.foot_bounds);
        if (feet.empty()) return;
        steps.spend(30 * model.unscaled_area(feet));
        for_each_pixel(feet, [&](Point foot) {
            const Rect box = footing.moved(foot);
            if (model.hero_fits(box, box, z)) extend(Rect::pixel(foot), {Tag::Kind::fits});
        });
    }

    void tag_terrain() {
        if (map.terrain.has_effects) {
            map.terrain.for_each_in(z, map.bounds, is_rough, [&](Patch patch) {
                extend(feet_on(patch), {Tag::Kind::rough});
            });
            const auto sweeps = [&](const Ground& at) {
                return at.pushes && at.push_speed >= logic.content.rules.speed * at.speed;
            };
            map.terrain.for_each_in(z, map.bounds, sweeps, [&](Patch patch) {
                extend(feet_on(patch), {Tag::Kind::sweeping});
            });
        }
        if (map.terrain.barriers_on(z) == nullptr) return;
        const auto is_hazard = [](const Ground& at) { return at.hazard != Hazard::none; };
        map.terrain.for_each_in(z, map.bounds, is_hazard, [&](Patch patch) {
            const auto hazard = static_cast<unsigned>(map.terrain.kind_of(patch).ground.hazard);
            extend(feet_on(patch), {Tag::Kind::hazard, hazard});
        });
        const auto is_hole = [](const Ground& at) { return at.hazard == Hazard::fall; };
        map.terrain.for_each_in(z, map.bounds, is_hole, [&](Patch patch) {
            steps.spend(20);
            const auto landing = landing_from(model, patch);
            if (!landing) return;
            rects.push_back({feet_on(patch),
                             {Tag::Kind::drop, static_cast<std::uint32_t>(tables.drops.size())}});
            tables.drops.push_back(*landing);
        });
        const auto is_one_way = [](const Ground& at) { return at.one_way.has_value(); };
        map.terrain.for_each_in(z, map.bounds, is_one_way, [&](Patch patch) {
            const auto way = static_cast<unsigned>(*map.terrain.kind_of(patch).ground.one_way);
            extend(anchors_touching(map.terrain.rect_of(patch), footing),
                   {Tag::Kind::one_way, way});
        });
    }

    void tag_crossable() {
        const auto is_hazard = [](const Ground& at) { return at.hazard != Hazard::none; };
        for (std::uint32_t index = 0; index < model.notes.items.size(); ++index) {
            const ItemNote& note = model.notes.items[index];
            const Condition usable = logic.can_use(note, model);
            if (usable.is_never() || std::ranges::count(note.crosses, true) == 0) continue;
            const Tag tag = note.range ? Tag{Tag::Kind::crossable, index}
                                       : Tag{Tag::Kind::platform, tables.platforms.id_of(usable)};
            map.terrain.for_each_in(z, map.bounds, is_hazard, [&](Patch patch) {
                if (note.crosses[&map.terrain.kind_of(patch) - map.terrain.kinds.data()])
                    extend(feet_on(patch), tag);
            });
        }
    }

    Rect feet_on(Patch patch) const { return map.terrain.rect_of(patch).moved(-model.hero.sole()); }

    /// Tiles and pixels come row by row, so most only lengthen the last rectangle.
    void extend(Rect feet, Tag tag) {
        if (!rects.empty() && rects.back().tag == tag) {
            Rect& last = rects.back().feet;
            if (last.top == feet.top && last.bottom == feet.bottom && last.left <= feet.left &&
                last.right >= feet.left) {
                last.right = std::max(last.right, feet.right);
                return;
            }
        }
        rects.push_back({feet, tag});
    }

    void tag_doors() {
        for (std::uint32_t index = 0; index < map.doors.all().size(); ++index) {
            const Door& door = map.doors.all()[index];
            if (door.to && door.z == z)
                rects.push_back({door.area.moved(-footing.centre()), {Tag::Kind::doorway, index}});
        }
    }

    void tag_things() {
        for (std::size_t index = 0; index < model.things.size(); ++index) {
            const Actor& thing = model.things[index];
            const Rect feet = anchors_touching(thing.body(), model.hero.body());
            const Rect around =
                thing.body().grown(std::max(model.hero.box.width, model.hero.box.height));
            const bool is_by_stairs = stairs_under(map, around, z) != nullptr;
            if (thing.z != z && !is_by_stairs) continue;
            if (thing.kind == ActorKind::platform && thing.z == z) tag_track(thing);
            const Barrier barrier = barrier_of(logic, model, index);
            if (barrier.open.is_always()) continue;
            const Tag tag = barrier.open.is_never()
                                ? Tag{Tag::Kind::fixture}
                                : Tag{Tag::Kind::barrier, tables.barriers.id_of(barrier)};
            if (!is_by_stairs) {
                rects.push_back({feet, tag});
                continue;
            }
            // On stairs, each part of him meets the things of the floor that it is over.
            steps.spend(30 * model.unscaled_area(feet));
            const Actor hero = placed_at(model.hero, {}, z);
            for_each_pixel(feet, [&](Point foot) {
                if (collide_on_floor(map, hero, foot, z, thing)) extend(Rect::pixel(foot), tag);
            });
        }
    }

    /// Wherever a platform passes counts as a bridge.
    void tag_track(const Actor& platform) {
        const ActorProperties& properties = model.properties(platform);
        const Rect deck = Rect::standing_on(-model.hero.sole(), platform.box);
        const Condition carries = logic.luck(Doubt::platform, model, platform);
        const Tag resting{Tag::Kind::platform, tables.platforms.id_of(carries)};
        const Tag moving{Tag::Kind::platform,
                         tables.platforms.id_of(carries & logic.has_been_live(properties.inputs))};
        rects.push_back({deck.moved(platform.foot()), resting});
        std::vector<Point> path = properties.path;
        if (properties.path_loops && !path.empty()) path.push_back(path.front());
        Point from = platform.foot();
        for (const Point to : path) {
            const int stride = model.world.scaled(4);
            const Point leg = to - from;
            const int count = std::min(std::abs(leg.x), std::abs(leg.y)) / stride + 1;
            steps.spend(1000 * std::int64_t{count});
            const auto deck_at = [&](std::int64_t step) {
                return deck.moved(from + Point{static_cast<int>(leg.x * step / count),
                                               static_cast<int>(leg.y * step / count)});
            };
            for (int step = 0; step < count; ++step)
                rects.push_back({deck_at(step).united(deck_at(step + 1)), moving});
            from = to;
        }
    }
};

/// A sweep line that goes down the rows. Each piece grows for as long as its row stays the same.
class Sweep {
public:
    Sweep(Interned<Tags>& tags, Budget& pieces) : tags_(tags), budget_(pieces) {}

    /// From row `y` on, the hero fits in `spans`, and `rects` are in force.
    void begin_band(int y, const std::vector<Rect>& spans, const std::vector<TaggedRect>& rects) {
        sides_.clear();
        const auto add_sides = [&](Rect feet, Tag tag) {
            sides_.insert(sides_.end(), {{feet.left, tag, true}, {feet.right, tag, false}});
        };
        for (const Rect span : spans) add_sides(span, {Tag::Kind::fits});
        for (const auto& [feet, tag] : rects) add_sides(feet, tag);
        std::ranges::sort(sides_, {}, &Side::x);
        runs_.clear();
        for (std::size_t at = 0; at < sides_.size(); ++at) {
            const Side& side = sides_[at];
            const auto place = std::lower_bound(active_.begin(), active_.end(), side.tag);
            if (side.opens) {
                active_.insert(place, side.tag);
            } else {
                active_.erase(place);
            }
            if (at + 1 < sides_.size() && sides_[at + 1].x > side.x)
                add_run(side.x, sides_[at + 1].x);
        }
        for (const Run& run : above_) plan.pieces[run.piece].feet.bottom = y;
        join_runs(y);
        std::swap(above_, runs_);
    }

    FloorPlan plan;

private:
    struct Side {
        int x = 0;
        Tag tag;
        bool opens = false;
    };
    struct Run {
        int left = 0;
        int right = 0;
        std::uint32_t tags = 0;
        std::uint32_t piece = 0;
    };

    void add_run(int left, int right) {
        if (!std::binary_search(active_.begin(), active_.end(), Tag{Tag::Kind::fits})) return;
        own_.clear();
        for (const Tag tag : active_) {
            if (tag.kind == Tag::Kind::fixture) return;
            if (tag.kind != Tag::Kind::fits && (own_.empty() || own_.back() != tag))
                own_.push_back(tag);
        }
        const std::uint32_t tags = tags_.id_of(own_);
        if (!runs_.empty() && runs_.back().right == left && runs_.back().tags == tags) {
            runs_.back().right = right;
        } else {
            runs_.push_back({left, right, tags});
        }
    }

    /// Each run continues the piece above it if they match, and otherwise starts a new one.
    void join_runs(int y) {
        const auto first_new = static_cast<std::uint32_t>(plan.pieces.size());
        auto over = above_.begin();
        const Run* before = nullptr;
        for (Run& run : runs_) {
            while (over != above_.end() && over->right <= run.left) ++over;
            if (over != above_.end() && over->left == run.left && over->right == run.right &&
                over->tags == run.tags) {
                run.piece = over->piece;
            } else {
                budget_.spend(1);
                run.piece = static_cast<std::uint32_t>(plan.pieces.size());
                plan.pieces.push_back({{run.left, y, run.right, y + 1}, run.tags});
                for (auto at = over; at != above_.end() && at->left < run.right; ++at)
                    plan.adjacencies.push_back({at->piece, run.piece, Facing::down});
            }
            if (before != nullptr && before->right == run.left &&
                std::max(before->piece, run.piece) >= first_new)
                plan.adjacencies.push_back({before->piece, run.piece, Facing::right});
            before = &run;
        }
    }

    Interned<Tags>& tags_;
    Budget& budget_;
    std::vector<Side> sides_;
    Tags active_;
    Tags own_;
    std::vector<Run> runs_;
    std::vector<Run> above_;
};

}  // namespace

FloorPlan plan_floor(const MapModel& model, int z, const Logic& logic, TagTables& tables,
                     Budget& steps, Budget& pieces) {
    Tagger tagger{model, z, logic, tables, steps};
    tagger.tag_stairs_and_borders();
    tagger.tag_terrain();
    tagger.tag_crossable();
    tagger.tag_doors();
    tagger.tag_things();
    std::vector<TaggedRect>& rects = tagger.rects;
    steps.spend(40 * std::ssize(rects) + std::ssize(model.things));
    for (TaggedRect& rect : rects) rect.feet = rect.feet.clipped(model.foot_bounds);
    std::erase_if(rects, [](const TaggedRect& rect) { return rect.feet.empty(); });
    std::ranges::sort(rects, {}, [](const TaggedRect& rect) { return rect.feet.top; });

    Sweep sweep(tables.tags, pieces);
    std::vector<Rect> spans;
    std::vector<Rect> spans_above;
    std::vector<TaggedRect> active;
    auto next = rects.begin();
    const WallMask& walls = model.map().floors[z];
    const Rect bounds = walls.bounds();
    const Rect footing = model.hero.footing();
    for (int y = model.foot_bounds.top; y < model.foot_bounds.bottom; ++y) {
        walls.open_spans({bounds.left, y + footing.top, bounds.right, y + footing.bottom},
                         footing.width(), spans);
        for (Rect& span : spans)
            span = {span.left - footing.left, 0, span.right - footing.right + 1, 1};
        bool has_changed =
            std::erase_if(active, [&](const TaggedRect& at) { return at.feet.bottom == y; }) > 0;
        for (; next != rects.end() && next->feet.top == y; ++next, has_changed = true)
            active.push_back(*next);
        steps.spend(bounds.width() / 16 + 10 * std::ssize(spans) + std::ssize(active) + 1);
        if (!has_changed && spans == spans_above) continue;
        steps.spend(40 * (std::ssize(spans) + std::ssize(active)));
        sweep.begin_band(y, spans, active);
        std::swap(spans, spans_above);
    }
    sweep.begin_band(model.foot_bounds.bottom, {}, {});

    std::vector<Rect> areas(sweep.plan.pieces.size());
    std::ranges::transform(sweep.plan.pieces, areas.begin(), &Piece::feet);
    constexpr int bucket_shift = 6;
    sweep.plan.index.rebuild(areas, bucket_shift);
    return std::move(sweep.plan);
}

}  // namespace lintel::check
