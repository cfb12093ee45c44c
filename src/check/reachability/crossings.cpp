#include "check/reachability/crossings.hpp"

#include <deque>
#include "check/reachability/abilities.hpp"
#include "check/reachability/hook_lines.hpp"
#include "sim/collision/collision.hpp"

namespace lintel::check {
namespace {

/// One straight move.
struct Course {
    std::uint32_t piece = 0;  ///< That he starts from.
    Point start;
    Facing way = Facing::up;
    int length = 0;
    int shortest = 0;  ///< He can surely make it end anywhere from here to its length,
    int leeway = 1;    ///< to within so many pixels.
    bool is_pull = false;
    std::optional<Tag> only;  ///< If set, he crosses only the hazards that have this tag.
};

/// The part of a course that lies in one piece, in pixels from its start.
struct Leg {
    std::uint32_t piece = 0;
    int first = 0;
    int last = 0;
};

class Crosser {
public:
    Crosser(RegionGraph& graph, const Logic& logic, const MapModel& model, int z,
            const HazardNeighbours& neighbours)
        : graph_(graph),
          logic_(logic),
          model_(model),
          z_(z),
          plan_(graph.plan_of(model, z)),
          neighbours_(neighbours) {}

    void add_dashes(const Item& item, const Condition& usable) {
        const int stride = logic_.content.rules.speed.ceil();
        for_each_shore([&](std::uint32_t piece) {
            for_each_brink(piece, [&](Point start, Facing way) {
                // It has a fixed length, so he ends it sooner by starting further back.
                int room = 0;
                for (const Leg& leg : legs_of({piece, start, opposite(way), item.range})) {
                    if (plan_.pieces[leg.piece].region != plan_.pieces[piece].region) break;
                    room = leg.last;
                }
                follow({piece, start, way, item.range, item.range - room + stride, stride}, usable);
            });
        });
    }

    void add_declared(std::uint32_t index, int range, const Condition& usable) {
        const Tag tag{Tag::Kind::crossable, index};
        const int length = range + 1;  // From firm ground to firm ground.
        for_each_shore([&](std::uint32_t piece) {
            for_each_brink(piece, [&](Point start, Facing way) {
                follow({.piece = piece, .start = start, .way = way, .length = length, .only = tag},
                       usable);
            });
            const Rect feet = plan_.pieces[piece].feet;
            const RegionId from = plan_.pieces[piece].region;
            flood(piece, feet, length, usable, tag,
                  [&](std::uint32_t next, const Condition& needs) {
                      if (can_pass(next, tag))
                          note_stretch({next, from, graph_.crossings.id_of(needs), true},
                                       plan_.pieces[next].feet.clipped(feet.grown(length)));
                      land(from, plan_.pieces[next].region, needs & luck());
                  });
        });
    }

    void add_pulls(const Item& item, const Condition& usable) {
        for (std::size_t index = 0; index < model_.things.size(); ++index) {
            const Actor& anchor = model_.things[index];
            const bool is_level =
                anchor.z == z_ || stairs_under(model_.map(), anchor.body(), z_) != nullptr;
            if (!holds_a_hook(anchor) || !is_level ||
                !has_hazard(model_.map(), anchor.body().grown(item.range + model_.hero.box.height),
                            z_))
                continue;
            Condition holds = usable & logic_.has_been_live(model_.properties(anchor).inputs);
            if (anchor.z != z_ || !barrier_of(logic_, model_, index).open.is_never() ||
                may_hold_elsewhere(logic_, model_, anchor))
                holds &= logic_.luck(Doubt::anchor, model_, anchor);
            for (const HookLine& line :
                 hook_lines_to(logic_, model_, anchor, item.range, graph_.steps))
                pull_along(line, anchor, holds & line.is_clear);
            finish_stretches();
        }
    }

private:
    /// Ground that he passes over, on his way from a region.
    struct Stretch {
        std::uint32_t piece = 0;
        RegionId from = 0;
        std::uint32_t needs = 0;  ///< Among the graph's `crossings`.
        bool may_end = false;

        auto operator<=>(const Stretch&) const = default;
    };

    /// A copy, since the graph grows when a crossing leads to another map.
    Region region_of(std::uint32_t piece) const {
        return graph_.regions[plan_.pieces[piece].region];
    }
    const Tags& tags_of(std::uint32_t piece) const {
        return graph_.tables.tags[plan_.pieces[piece].tags];
    }
    bool is_gap(std::uint32_t piece) const { return region_of(piece).hazard != Hazard::none; }
    bool can_start_in(std::uint32_t piece) const {
        return !is_gap(piece) || region_of(piece).has_platform;
    }
    bool can_pass(std::uint32_t piece, std::optional<Tag> only) const {
        return is_gap(piece) && (!only || std::ranges::binary_search(tags_of(piece), *only));
    }
    Condition luck() const { return logic_.luck(Doubt::crossing, model_); }

    /// What it takes to pass the barriers of a piece, but those that he is in already.
    Condition to_enter(std::uint32_t piece, std::uint32_t before) const {
        Condition needs = Condition::always();
        for (const Tag tag : tags_of(piece)) {
            if (tag.kind == Tag::Kind::barrier && !std::ranges::binary_search(tags_of(before), tag))
                needs &= graph_.tables.barriers[tag.index].open;
        }
        return needs;
    }

    template <typename Visit>
    void for_each_shore(Visit visit) {
        for (std::uint32_t piece = 0; piece < neighbours_.size(); ++piece) {
            if (neighbours_[piece].empty() || !can_start_in(piece)) continue;
            visit(piece);
            finish_stretches();
        }
    }

    /// Calls `visit(foot, way)` for each point of a piece from which a step leads into a hazard.
    template <typename Visit>
    void for_each_brink(std::uint32_t piece, Visit visit) const {
        for (const std::uint32_t next : neighbours_[piece]) {
            if (!is_gap(next)) continue;
            for (const Facing way : all_facings) {
                const Rect beyond = ground_ahead(plan_.pieces[piece].feet, way, 1);
                for_each_pixel(beyond.clipped(plan_.pieces[next].feet),
                               [&](Point foot) { visit(foot - step_toward(way), way); });
            }
        }
    }

    void pull_along(const HookLine& line, const Actor& anchor, const Condition& needs) {
        plan_.for_each_in(line.feet, [&](const Piece& piece) {
            const auto index = static_cast<std::uint32_t>(&piece - plan_.pieces.data());
            if (!can_start_in(index)) return;
            const Point start = piece.feet.clipped(line.feet).nearest_to(anchor.foot());
            const int length =
                gap_between(model_.hero.body().moved(start), anchor.body(), line.way);
            follow({index, start, line.way, length, length, 1, true}, needs);
        });
    }

    /// As far as a wall, a door, or ground that he cannot pass.
    std::vector<Leg> legs_of(const Course& course) const {
        std::vector<Leg> legs;
        const auto refuses = [&](std::uint32_t piece) {
            return region_of(piece).refuses[static_cast<int>(course.way)];
        };
        for (int distance = 1; distance <= course.length && !refuses(course.piece);) {
            graph_.steps.spend(60);
            const Rect at = Rect::pixel(course.start + step_toward(course.way) * distance);
            const Piece* over = nullptr;
            plan_.for_each_in(at, [&](const Piece& piece) { over = &piece; });
            if (over == nullptr) break;
            const auto piece = static_cast<std::uint32_t>(over - plan_.pieces.data());
            if (refuses(piece) || (is_gap(piece) && !can_pass(piece, course.only))) break;
            const int next = distance - gap_between(over->feet, at, course.way);
            legs.push_back({piece, distance, std::min(next - 1, course.length)});
            if (region_of(piece).doorway != nullptr) break;
            distance = next;
        }
        return legs;
    }

    /// Whether nothing but gates can get in his way, and nothing happens as he passes.
    bool is_uneventful(const Course& course, int distance) const {
        graph_.steps.spend(2 * std::ssize(model_.things));
        const Rect body = model_.hero.body().moved(course.start);
        const Rect end = body.moved(step_toward(course.way) * distance);
        const auto is_in_the_way = [&, swept = body.united(end)](const Actor& thing) {
            return thing.z == z_ && thing.kind != ActorKind::gate &&
                   (thing.solid || thing.kind == ActorKind::enemy ||
                    thing.kind == ActorKind::plate || logic_.matters(model_, thing)) &&
                   thing.body().overlaps(swept);
        };
        // The camera's scroll would move him.
        const bool changes_room =
            model_.world.level.separates_rooms &&
            room_at(model_.world, body.centre()) != room_at(model_.world, end.centre());
        return !changes_room && std::ranges::none_of(model_.things, is_in_the_way);
    }

    bool surely_ends_in(const Course& course, const Leg& leg, bool is_last) const {
        if (is_gap(leg.piece) || region_of(leg.piece).is_rough || course.shortest > course.length)
            return false;
        const bool is_stopped = is_last && leg.last < course.length;
        const int first =
            is_stopped && !course.only ? leg.last : std::max(leg.first, course.shortest);
        return (is_stopped || leg.last - first + 1 >= course.leeway) &&
               is_uneventful(course, std::min(first + course.leeway - 1, leg.last));
    }

    void follow(const Course& course, Condition needs) {
        const std::vector<Leg> legs = legs_of(course);
        const RegionId from = plan_.pieces[course.piece].region;
        const auto is_simple = [&](std::uint32_t piece) {
            return !region_of(piece).is_on_stairs && region_of(piece).doorway == nullptr;
        };
        bool is_sure =
            is_simple(course.piece) && !is_gap(course.piece) && !region_of(course.piece).is_rough;
        bool has_crossed = false;
        for (std::size_t at = 0; at < legs.size() && !needs.is_never(); ++at) {
            const Leg& leg = legs[at];
            if (region_of(leg.piece).has_barrier)
                needs &= to_enter(leg.piece, at == 0 ? course.piece : legs[at - 1].piece);
            is_sure = is_sure && is_simple(leg.piece);
            has_crossed = has_crossed || is_gap(leg.piece);
            if (!has_crossed) continue;
            graph_.steps.spend(400);
            const bool is_last = at + 1 == legs.size();
            // A pull ends early only at something that the hook has passed, and he cannot.
            const bool may_end =
                !course.is_pull || is_last || region_of(legs[at + 1].piece).has_barrier;
            const auto foot_at = [&](int pixels) {
                return Rect::pixel(course.start + step_toward(course.way) * pixels);
            };
            const Rect feet = foot_at(leg.first).united(foot_at(leg.last));
            const std::uint32_t id = graph_.crossings.id_of(needs);
            note_stretch({leg.piece, from, id, false}, feet);
            if (!may_end) continue;
            note_stretch({leg.piece, from, id, true}, course.is_pull ? foot_at(leg.last) : feet);
            land(from, plan_.pieces[leg.piece].region,
                 is_sure && surely_ends_in(course, leg, is_last) ? needs : needs & luck());
        }
    }

    void land(RegionId from, RegionId to, const Condition& needs) {
        const Region& ground = graph_.regions[to];
        const bool bears_him = ground.hazard == Hazard::none || ground.hazard == Hazard::swim;
        if ((bears_him || ground.has_platform || ground.drop || ground.doorway != nullptr) &&
            !needs.is_never())
            graph_.add({from, to, RegionEdge::Kind::crossing, graph_.crossings.id_of(needs)});
    }

    /// Calls `visit(piece, needs)` for each that he can get to over hazards, by any path that stays
    /// within `reach` of `origin`. Paths with no barrier come first.
    template <typename Visit>
    void flood(std::uint32_t start, Rect origin, int reach, const Condition& needs,
               std::optional<Tag> only, Visit visit) {
        std::set<std::uint32_t> seen;
        std::deque<std::pair<std::uint32_t, Condition>> waiting{{start, needs}};
        while (!waiting.empty()) {
            const auto [piece, so_far] = std::move(waiting.front());
            waiting.pop_front();
            if (!seen.insert(piece).second) continue;
            graph_.steps.spend(400 + 20 * std::ssize(neighbours_[piece]));
            if (piece != start) visit(piece, so_far);
            if (piece != start && !can_pass(piece, only)) continue;
            for (const std::uint32_t next : neighbours_[piece]) {
                if (steps_between(origin, plan_.pieces[next].feet) > reach) continue;
                if (region_of(next).has_barrier) {
                    waiting.emplace_back(next, so_far & to_enter(next, piece));
                } else {
                    waiting.emplace_front(next, so_far);
                }
            }
        }
    }

    void note_stretch(const Stretch& stretch, Rect feet) {
        Rect& all = stretches_[stretch];
        all = all.united(feet);
    }

    /// Adds what may come of the ground that he has passed over.
    void finish_stretches() {
        const int stride = logic_.content.rules.speed.ceil();
        const int scramble = graph_.jumps.scramble_pixels + stride;
        const auto knock = std::ranges::find_if(graph_.jumps.all, &Jumps::Jump::is_knockback);
        for (const auto& [stretch, feet] : std::exchange(stretches_, {})) {
            const Condition needs = graph_.crossings[stretch.needs];
            graph_.passages[{model_.world.map_index(), z_}].push_back(
                {feet, stretch.from, needs & luck()});
            // He has one tick on any hazard, and longer before a hole takes hold.
            if (stretch.may_end && is_gap(stretch.piece))
                go_on(stretch, feet,
                      region_of(stretch.piece).hazard == Hazard::fall ? scramble : stride,
                      needs & luck());
            if (mishap().is_never()) continue;
            land(stretch.from, plan_.pieces[stretch.piece].region, needs & mishap());
            go_on(stretch, feet, knock->pixels + scramble, needs & mishap());
        }
    }

    /// From `feet`, he gets so many pixels further, perhaps into the next map.
    void go_on(const Stretch& stretch, Rect feet, int reach, const Condition& needs) {
        flood(stretch.piece, feet, reach, needs, std::nullopt,
              [&](std::uint32_t piece, const Condition& all) {
                  land(stretch.from, plan_.pieces[piece].region, all);
              });
        if (model_.foot_bounds.contains(feet.grown(reach))) return;
        for (const std::uint32_t index : model_.neighbours) {
            const MapModel& other = logic_.models[index];
            const Rect beyond = feet.grown(reach).moved(model_.map().origin - other.map().origin);
            if (!beyond.overlaps(other.foot_bounds)) continue;
            graph_.plan_of(other, z_).for_each_in(
                beyond, [&](const Piece& piece) { land(stretch.from, piece.region, needs); });
        }
    }

    /// That someone steps into his way, or a blow knocks him off his course.
    const Condition& mishap() {
        const auto may_turn_up = [&](const Actor& thing) {
            return thing.solid && thing.kind != ActorKind::gate &&
                   (thing.roams() || !model_.properties(thing).inputs.flags.empty() ||
                    can_be_pushed(logic_, model_, thing));
        };
        if (!mishap_)
            mishap_ = (can_be_knocked(logic_, model_) |
                       Condition::constant(std::ranges::any_of(model_.things, may_turn_up))) &
                      logic_.luck(Doubt::mishap, model_);
        return *mishap_;
    }

    RegionGraph& graph_;
    const Logic& logic_;
    const MapModel& model_;
    int z_;
    const FloorPlan& plan_;
    const HazardNeighbours& neighbours_;
    std::map<Stretch, Rect> stretches_;
    std::optional<Condition> mishap_;
};

}  // namespace

void add_crossings(RegionGraph& graph, const Logic& logic, const MapModel& model, int z,
                   const HazardNeighbours& neighbours) {
    if (neighbours.empty()) return;
    Crosser crosser(graph, logic, model, z, neighbours);
    for (const auto& [item, usable] : logic.tools) {
        if (item->use == Use::dash)
            crosser.add_dashes(*item, usable & logic.has_spares(*item, model));
        if (item->use == Use::hookshot)
            crosser.add_pulls(*item, usable & logic.has_spares(*item, model));
    }
    for (std::uint32_t index = 0; index < model.notes.items.size(); ++index) {
        const ItemNote& note = model.notes.items[index];
        if (!note.range || std::ranges::count(note.crosses, true) == 0) continue;
        if (const Condition usable = logic.can_use(note, model); !usable.is_never())
            crosser.add_declared(index, *note.range, usable);
    }
}

}  // namespace lintel::check
