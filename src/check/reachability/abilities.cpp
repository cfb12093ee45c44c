#include "check/reachability/abilities.hpp"

#include "sim/objects/kind_logic.hpp"
#include "sim/player/hero.hpp"

namespace lintel::check {
namespace {

/// What a verb does to a thing.
enum Impact : std::uint8_t { no_impact = 0, hurts = 1, breaks = 2, flips = 4, collects = 8 };

/// What an attack does to a kind, by its traits: it flips a switch, hurts an enemy, collects a
/// pickup and breaks a pot.
Impact impact_for(const Actor& thing) {
    const KindLogic& kind = kind_logic[thing.kind];
    if (kind.on_strike == nullptr) return no_impact;
    if (thing.is(trait::switchable)) return flips;
    if (!thing.is(trait::consumable)) return no_impact;
    if (thing.is(trait::creature)) return hurts;
    return kind.on_touch != nullptr ? collects : breaks;
}

/// The use of one item on one thing.
struct Attempt {
    const Item& item;
    const Condition& needs;  ///< That he has the item, and its ammunition.
    const Actor& target;
    Rect area;  ///< Where the target may be.
};

constexpr Rect missile_body = Rect::standing_on({}, missile_box);

/// A bomb goes up to twice as far, since it bounces on, half as far each time.
int range_of_a_throw(const Rules& rules) {
    constexpr int longest_flight = 600;
    const int ticks = ticks_in_air(rules, rules.toss.launch, rules.toss.gravity, longest_flight,
                                   rules.lift.height);
    return (rules.toss.speed * ticks).ceil() + 1;
}

void by_lifting(AccessFinder& finder, const Attempt& attempt) {
    finder.add_arm(attempt.needs, attempt.target);
}

// Walls do not stop a blade.
void by_sword(AccessFinder& finder, const Attempt& attempt) {
    const Actor& hero = finder.model.hero;
    const Sprite& sprite = finder.logic.content.sprite(hero.sprite);
    Rect reach = sword_reach().moved(hero.body().centre());
    for (const auto& [picture, boxes] : sprite.hit_boxes_by_picture) {
        for (const Rect box : boxes) reach = reach.united(box);
    }
    finder.add(attempt.needs, attempt.target.z, anchors_touching(attempt.area, reach));
}

void by_bomb(AccessFinder& finder, const Attempt& attempt) {
    const auto& [item, needs, target, area] = attempt;
    const Rect hits =
        anchors_touching(area, Rect::around(missile_body.centre(), {item.blast, item.blast}));
    finder.add(needs, target.z, hits);
    finder.add_flights(needs, hits, target.z, bomb_distance);
    finder.add_flights(needs & finder.logic.can(Use::lift), hits, target.z,
                       2 * range_of_a_throw(finder.logic.content.rules));
}

void by_thrown_pot(AccessFinder& finder, const Attempt& attempt) {
    if (finder.logic.can_throw(finder.model).is_never()) return;
    constexpr Rect largest_pot = Rect::standing_on({}, {16, 16});
    finder.add_flights(attempt.needs, anchors_touching(attempt.target.body(), largest_pot.grown(1)),
                       attempt.target.z, range_of_a_throw(finder.logic.content.rules));
}

void by_missile(AccessFinder& finder, const Attempt& attempt) {
    const auto& [item, needs, target, area] = attempt;
    if (impact_for(target) == hurts && item.damage == 0) return;
    const int overshoot = impact_for(target) == collects ? 0 : item.speed.ceil();
    finder.add_flights(needs, anchors_touching(target.body(), missile_body.grown(1)), target.z,
                       item.range + overshoot);
}

/// What the items of one `use` can do to things, and from where. Each verb has a row.
struct VerbRule {
    Use use;
    int impacts;
    void (*add_accesses)(AccessFinder&, const Attempt&);
    bool ActorProperties::*breaks_only = nullptr;  ///< If set, only things with this property.

    bool works_on(const MapModel& model, const Actor& thing) const {
        const Impact impact = impact_for(thing);
        return (impacts & impact) != 0 &&
               (impact != breaks || breaks_only == nullptr || model.properties(thing).*breaks_only);
    }
};

constexpr auto verb_rules = std::to_array<VerbRule>({
    {Use::lift, breaks, by_lifting, &ActorProperties::lifts},
    {Use::sword, hurts | breaks | flips | collects, by_sword, &ActorProperties::cuts},
    {Use::bomb, hurts | breaks | flips, by_bomb},
    {Use::lift, hurts | flips, by_thrown_pot},
    {Use::shoot, hurts | flips, by_missile},
    {Use::boomerang, hurts | flips | collects, by_missile},
});

/// Where one push leaves a block, if only walls and fixtures are in the way.
std::optional<Actor> pushed(const MapModel& model, Actor block, Facing way) {
    // Wherever he stands to push, he covers some of this.
    const Rect behind = ground_ahead(block.body(), opposite(way), 4);
    const Facing side = clockwise(way);
    const int breadth = is_horizontal(way) ? block.box.height : block.box.width;
    bool has_foothold = !model.map().bounds.contains(behind) && !model.neighbours.empty();
    for (int along = 1; along <= breadth && !has_foothold; ++along) {
        const Rect line = ground_ahead(behind, opposite(side), 1).moved(step_toward(side) * along);
        has_foothold = stairs_under(model.map(), line.grown(1), block.z) != nullptr ||
                       !model.map().floors[block.z].blocks(line);
    }
    if (!has_foothold) return std::nullopt;

    block.solid = false;  // So that the hero, who is nowhere in particular, does not stop it.
    auto end = plan_hop(model.world, block, way);
    if (!end) end = plan_slide(model.world, block, way, Obstacles::furniture);
    return end ? std::optional(moved_by(block, way, *end)) : std::nullopt;
}

}  // namespace

Jumps jumps_of(const Logic& logic) {
    const Rules& rules = logic.content.rules;
    Fixed boost = Fixed::pixels(1);
    for (const Item& item : logic.content.items) {
        if (item.use == Use::boost) boost = std::max(boost, item.speed);
    }
    Fixed over_holes;
    for (const Map& map : logic.content.maps) {
        for (const TerrainKind& kind : map.terrain.kinds) {
            if (kind.ground.hazard == Hazard::fall)
                over_holes = std::max(over_holes, kind.ground.speed);
        }
    }
    const auto pixels = [](Fixed speed, std::int64_t time) {
        return static_cast<int>(
            std::min<std::int64_t>(speed.raw * time / Fixed::one + 1, farthest_pixel));
    };
    constexpr int longest_flight = 4096;
    const int ticks = ticks_in_air(rules, rules.jump.launch, rules.jump.gravity, longest_flight);
    return {pixels(rules.speed * over_holes, rules.fall.grip),
            {{logic.can(Use::jump), pixels(rules.speed, ticks)},
             {logic.can(Use::jump) & logic.can(Use::boost), pixels(rules.speed * boost, ticks)}}};
}

Condition can_stand_on(const Logic& logic, Hazard hazard) {
    return hazard == Hazard::swim ? logic.can(Use::swim)
                                  : Condition::constant(hazard == Hazard::none);
}

Condition can_cut_grass(const Logic& logic) {
    return logic.can(Use::sword) | logic.can(Use::bomb);
}

Barrier barrier_of(const Logic& logic, const MapModel& model, std::size_t index) {
    const Actor& thing = model.things[index];
    if (model.is_fixture[index]) return {Condition::never()};
    if (thing.kind == ActorKind::gate) return logic.gate(model, index);
    const auto slides = [&](Facing way) { return pushed(model, thing, way).has_value(); };
    // He may pass before a thing appears, and wait for someone to walk on.
    if (!thing.solid || !model.properties(thing).inputs.flags.empty() || roams(thing) ||
        (thing.kind == ActorKind::block && std::ranges::any_of(all_facings, slides)))
        return {Condition::always()};
    Condition gone = impact_for(thing) == hurts ? logic.can_fight(model) : Condition::never();
    for (const VerbRule& rule : verb_rules) {
        if (impact_for(thing) == breaks && rule.works_on(model, thing)) gone |= logic.can(rule.use);
    }
    return {gone | logic.is_opened(model, ObjectKind::actor, index)};
}

std::set<const Actor*> plates_within_reach(const MapModel& model, const Actor& block,
                                           Budget& steps) {
    const std::vector<const Actor*>& plates = model.plates;
    constexpr std::size_t max_spots = 4096;
    std::set<const Actor*> found;
    std::set<std::tuple<int, int, int>> seen{{block.foot().x, block.foot().y, block.z}};
    std::vector<Actor> waiting{block};
    while (!waiting.empty() && found.size() < plates.size()) {
        const Actor now = waiting.back();
        waiting.pop_back();
        steps.spend(300 + std::ssize(plates));
        for (const Actor* plate : plates) {
            if (presses(now, *plate)) found.insert(plate);
        }
        // A conveyor or a platform may leave it anywhere.
        const Ground& ground = ground_under(model.world, now);
        const bool sinks = ground.hazard != Hazard::none;
        if (seen.size() > max_spots || ground.pushes || (sinks && model.has_platforms))
            return {plates.begin(), plates.end()};
        if (sinks) continue;
        for (const Facing way : all_facings) {
            const auto next = pushed(model, now, way);
            if (next && seen.emplace(next->foot().x, next->foot().y, next->z).second)
                waiting.push_back(*next);
        }
    }
    return found;
}

AccessFinder::AccessFinder(const Logic& its_logic, RegionGraph& graph, const MapModel& its_model)
    : logic(its_logic), model(its_model), graph_(graph) {
    for (std::size_t index = 0; index < model.things.size(); ++index) {
        if (model.things[index].kind == ActorKind::gate && !model.is_fixture[index])
            gates_.emplace_back(&model.things[index], logic.gate(model, index).open);
    }
    if (model.map().ledges.empty()) return;
    graph.steps.spend(std::ssize(graph.edges));
    for (const RegionEdge& edge : graph.edges) {
        if (edge.kind == RegionEdge::Kind::hop) ledge_tops_.emplace(edge.to, edge.from);
    }
}

Accesses AccessFinder::to_touch(Rect area, int z) {
    add(Condition::always(), z, anchors_touching(area, model.hero.body()));
    return std::exchange(found_, {});
}

Accesses AccessFinder::to_enter(const Door& door) {
    for (const Facing way : all_facings)
        add(Condition::always(), door.z, anchors_touching(door.area, door_reach(model.hero, way)));
    return std::exchange(found_, {});
}

Accesses AccessFinder::to_use(const Actor& thing) {
    const Impact impact = impact_for(thing);
    if (thing.kind == ActorKind::plate) {
        add(Condition::always(), thing.z, thing.body().moved(-model.hero.body().centre()));
        add_flights(logic.can(Use::bomb) & logic.can(Use::lift),
                    thing.body().moved(-missile_body.centre()), thing.z,
                    2 * range_of_a_throw(logic.content.rules));
        // Or something else presses it for him.
        found_.push_back({.needs = Condition::has(logic.weighed_down(thing)), .is_anywhere = true});
    } else if (thing.is(trait::lies_flat) || kind_logic[thing.kind].on_touch != nullptr) {
        found_ = to_touch(thing.body(), thing.z);
    } else if (impact == no_impact || kind_logic[thing.kind].on_action != nullptr) {
        add_arm(Condition::always(), thing);
        if (roams(thing)) add_regions(Condition::always(), range_of(thing, thing.flies));
    }
    const Rect area = impact == hurts && roams(thing) ? add_roaming_enemy(thing) : thing.body();
    for (const VerbRule& rule : verb_rules) {
        if (!rule.works_on(model, thing)) continue;
        for (const auto& [item, usable] : logic.tools) {
            if (item->use == rule.use) rule.add_accesses(*this, {*item, usable, thing, area});
        }
    }
    return std::exchange(found_, {});
}

bool AccessFinder::may_walk_onto(const Actor& walker, const Actor& plate) {
    const std::vector<RegionId>& range = range_of(walker, false);
    return std::ranges::any_of(graph_.regions_in(model, plate.z, plate.body().grown(4)),
                               [&](RegionId id) { return std::ranges::binary_search(range, id); });
}

void AccessFinder::add(const Condition& needs, int z, Rect feet) {
    if (!needs.is_never()) add_regions(needs, graph_.regions_in(model, z, feet));
}

void AccessFinder::add_regions(const Condition& needs, const std::vector<RegionId>& regions) {
    if (regions.empty() || needs.is_never()) return;
    auto access = std::ranges::find(found_, needs, &Access::needs);
    if (access == found_.end()) access = found_.insert(access, {needs, {}});
    for (const RegionId region : regions) {
        if (access->zones.empty() || access->zones.back() != region)
            access->zones.push_back(region);
    }
}

void AccessFinder::add_arm(const Condition& needs, const Actor& thing) {
    for (const Facing way : all_facings)
        add(needs, thing.z, anchors_touching(thing.body(), arm_reach(model.hero.body(), way)));
}

/// The hero may meet it anywhere in its range. Returns the area in which other attacks may hit it.
Rect AccessFinder::add_roaming_enemy(const Actor& enemy) {
    const std::vector<RegionId>& near = range_of(enemy, enemy.flies);
    const std::vector<RegionId>& far = range_of(enemy, true);
    graph_.steps.spend(20 * std::ssize(far));
    add_regions(logic.can_fight(model), near);
    add_regions(logic.can(Use::shoot) | logic.can(Use::bomb) | logic.can_throw(model) |
                    (logic.can(Use::boomerang) & logic.can_fight(model)),
                far);
    // One in a pen comes up to the fence.
    constexpr int widest_pen = 128;
    Rect pen;
    for (const RegionId region : near) pen = pen.united(graph_.regions[region].bounds);
    if (pen.empty() || std::max(pen.width(), pen.height()) > widest_pen) return enemy.body();
    return enemy.body().united(pen.grown(std::max(enemy.box.width, enemy.box.height)));
}

const std::vector<RegionId>& AccessFinder::range_of(const Actor& thing, bool by_air) {
    std::vector<RegionId> waiting =
        graph_.regions_in(model, thing.z, Rect::pixel(thing.foot()).grown(4));
    const auto [entry, is_new] = ranges_.try_emplace({waiting, by_air});
    if (!is_new) return entry->second;
    std::set<RegionId> seen(waiting.begin(), waiting.end());
    const auto visit = [&](RegionId id) {
        const Region& region = graph_.regions[id];
        graph_.steps.spend(40);
        if (region.map == model.world.map_index() && !region.has_barrier &&
            (by_air || region.hazard == Hazard::none) && seen.insert(id).second)
            waiting.push_back(id);
    };
    // Whoever can get to the far end of a wide range can get to its near end too.
    constexpr std::size_t widest_range = 512;
    for (std::size_t next = 0; next < waiting.size() && seen.size() < widest_range; ++next) {
        const RegionId from = waiting[next];
        graph_.for_each_edge_from(from, [&](const RegionEdge& edge) {
            if (edge.kind == RegionEdge::Kind::walk || edge.kind == RegionEdge::Kind::hop)
                visit(edge.to);
        });
        for (auto [at, end] = ledge_tops_.equal_range(from); by_air && at != end; ++at)
            visit(at->second);
    }
    return entry->second = {seen.begin(), seen.end()};
}

// Each flight is traced backward, from where it strikes.
void AccessFinder::add_flights(const Condition& needs, Rect hits, int z, int range) {
    if (needs.is_never()) return;
    Actor missile{
        {.box = missile_box, .kind = ActorKind::shot, .solid = false, .flies = true, .slim = true}};
    missile.id = model.map().first_free_id;
    for (const Facing back : all_facings) {
        const Rect edge = ground_ahead(hits, back, 1).moved(-step_toward(back));
        const Point along = is_horizontal(back) ? Point{0, 1} : Point{1, 0};
        for (Point foot = edge.corner(); edge.contains(foot); foot = foot + along * 2)
            add_flight(needs, placed_at(missile, foot, z), back, range);
    }
}

void AccessFinder::add_flight(Condition needs, Actor missile, Facing back, int range) {
    if (range <= 0 || !has_room(model.world, missile, Obstacles::walls)) return;
    graph_.steps.spend(200 + std::ssize(gates_));
    const Reach reach = reach_from(model.world, missile, back, range, Obstacles::furniture);
    const Rect body = missile.body();
    const Point foot = missile.foot();
    const Rect swept = body.united(ground_ahead(body, back, reach.pixels));
    std::multimap<int, const Condition*> in_the_way;  // By distance.
    for (const auto& [gate, is_open] : gates_) {
        if (gate->z == missile.z && gate->body().overlaps(swept))
            in_the_way.emplace(std::max(gap_between(body, gate->body(), back), 0), &is_open);
    }
    const auto add_as_far_as = [&](int pixels) {
        const Rect feet = Rect::pixel(foot).united(Rect::pixel(foot + step_toward(back) * pixels));
        add(needs, missile.z, feet);
        if (reach.z != missile.z) add(needs, reach.z, feet);
    };
    for (const auto& [gap, is_open] : in_the_way) {
        add_as_far_as(gap);
        needs &= *is_open;
    }
    add_as_far_as(reach.pixels);

    // It may have skimmed over a ledge, and the cliff beneath.
    const Actor stopped = shifted(missile, step_toward(back) * reach.pixels);
    const Ledge* ledge = model.map().ledges.first_in(
        ground_ahead(stopped.footing(), back, widest_cliff),
        [&](const Ledge& at) { return at.to_z == reach.z && at.facing == opposite(back); });
    if (ledge == nullptr || reach.pixels == range) return;
    const int skim = -gap_between(ledge->area, stopped.footing(), back);
    add_flight(needs, moved_by(stopped, back, {skim, ledge->z}), back, range - reach.pixels - 1);
}

}  // namespace lintel::check
