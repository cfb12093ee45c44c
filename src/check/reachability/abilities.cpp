#include "check/reachability/abilities.hpp"

#include "check/reachability/hook_lines.hpp"
#include "sim/collision/flood_fill.hpp"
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

bool is_used_by_touch(const Actor& thing) {
    return thing.is(trait::lies_flat) || kind_logic[thing.kind].on_touch != nullptr;
}

/// As an item's `breaks` names it.
std::string_view class_to_break(const MapModel& model, const Actor& thing) {
    const std::string& own = model.properties(thing).class_name;
    return thing.kind == ActorKind::pot && !own.empty() ? own : actor_kinds[thing.kind].name;
}

/// Whether to use it means to press `action` at it.
bool takes_action_key(const MapModel& model, const Actor& thing) {
    if (thing.kind == ActorKind::gate) return model.properties(thing).key != ItemId::none;
    if (kind_logic[thing.kind].on_action != nullptr) return true;
    // A script may answer to any key.
    const ObjectNote* note = model.note_of(thing);
    return thing.kind != ActorKind::block &&
           (note == nullptr || note->declared.empty() || note->declared.is_goal);
}

/// The use of one item on one thing.
struct Attempt {
    const Item& item;
    const Condition& needs;  ///< That he has the item, and its ammunition.
    const Actor& target;
    Rect area;  ///< Where the target may be.
};

Rect missile_body(const MapModel& model) {
    return missile_at(model.world, {}).body();
}

void by_lifting(AccessFinder& finder, const Attempt& attempt) {
    finder.add_arm(attempt.needs, attempt.target);
}

void by_sword(AccessFinder& finder, const Attempt& attempt) {
    const Rect feet = anchors_touching(attempt.area, reach_of_blade(finder.model));
    if (attempt.target.roams()) return finder.add(attempt.needs, attempt.target.z, feet);
    finder.add_in_line(attempt.needs, attempt.target, feet);
}

void by_bomb(AccessFinder& finder, const Attempt& attempt) {
    const auto& [item, needs, target, area] = attempt;
    const Rect hits = anchors_touching(
        area, Rect::around(missile_body(finder.model).centre(), {item.blast, item.blast}));
    const Actor* fixed = target.roams() ? nullptr : &target;
    if (fixed != nullptr) {
        finder.add_in_line(needs, target, hits);
    } else {
        finder.add(needs, target.z, hits);
    }
    finder.add_flights(needs, hits, target.z, finder.model.world.scaled(bomb_distance), fixed);
    finder.add_flights(needs & finder.logic.can(Use::lift), hits, target.z,
                       2 * range_of_a_throw(finder.logic.content.rules), fixed);
}

void by_thrown_pot(AccessFinder& finder, const Attempt& attempt) {
    if (finder.logic.can_throw(finder.model).is_never()) return;
    finder.add_flights(
        attempt.needs,
        anchors_touching(attempt.target.body(),
                         Rect::standing_on({}, finder.model.world.scaled(largest_pot)).grown(1)),
        attempt.target.z, range_of_a_throw(finder.logic.content.rules));
}

void by_missile(AccessFinder& finder, const Attempt& attempt) {
    const auto& [item, needs, target, area] = attempt;
    if (impact_for(target) == hurts && item.damage == 0) return;
    const int overshoot = impact_for(target) == collects ? 0 : item.speed.ceil();
    finder.add_flights(needs, anchors_touching(target.body(), missile_body(finder.model).grown(1)),
                       target.z, item.range + overshoot);
    if (item.use != Use::boomerang || impact_for(target) == hurts ||
        !finder.logic.matters(finder.model, target))
        return;
    // It comes back to wherever he has walked.
    finder.add_in_line(
        needs & finder.logic.luck(Doubt::trick_shot, finder.model, target), target,
        anchors_touching(target.body(), missile_body(finder.model).grown(item.range)));
}

void by_hook(AccessFinder& finder, const Attempt& attempt) {
    if (impact_for(attempt.target) == hurts && attempt.item.damage == 0) return;
    finder.add_hooks(attempt.needs, attempt.target, attempt.item.range);
}

/// What the items of one `use` can do to things, and from where. Each verb has a row.
struct VerbRule {
    Use use;
    int impacts;
    void (*add_accesses)(AccessFinder&, const Attempt&);
    bool ActorProperties::*breaks_only = nullptr;  ///< If set, only things with this property.

    /// What the hero needs, besides the item, for its use on a thing to succeed.
    Condition luck_needed(const Logic& logic, const MapModel& model, const Item& item,
                          const Actor& thing) const {
        if (add_accesses == by_lifting) return Condition::always();
        if (impact_for(thing) == hurts) return logic.luck(Doubt::fight, model, thing);
        if (add_accesses == by_hook) return logic.has_spares(item, model);
        return logic.luck(item.ammo == ItemId::none ? Doubt::aim : Doubt::ammunition, model, thing);
    }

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
    {Use::hookshot, hurts | flips | collects, by_hook},
});

/// Where one push leaves a block, if only walls and fixtures are in the way.
std::optional<Actor> pushed(const MapModel& model, Actor block, Facing way) {
    // Wherever he stands to push, he covers some of this.
    const Rect behind = ground_ahead(block.body(), opposite(way), model.world.scaled(4));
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

int range_of_a_throw(const Rules& rules) {
    constexpr int longest_flight = 600;
    const int ticks = ticks_in_air(rules, rules.toss.launch, rules.toss.gravity, longest_flight,
                                   rules.lift.height);
    return (rules.toss.speed * ticks).ceil() + rules.scale(1);
}

Rect reach_of_blade(const MapModel& model) {
    const Actor& hero = model.hero;
    const Sprite& sprite = model.world.content().sprite(hero.sprite);
    Rect reach = sword_reach(model.world, hero).moved(hero.body().centre());
    for (const auto& [picture, boxes] : sprite.hit_boxes_by_picture) {
        for (const Rect box : boxes) reach = reach.united(box);
    }
    return reach;
}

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
    constexpr int ticks_to_spare = 4;
    const int knockback = std::max(rules.hurt.normal.knockback, rules.hurt.ground.knockback);
    Jumps jumps{pixels(rules.speed * over_holes, rules.fall.grip),
                pixels(rules.speed, ticks - ticks_to_spare),
                {{logic.can(Use::jump), pixels(rules.speed, ticks)},
                 {logic.can(Use::jump) & logic.can(Use::boost), pixels(rules.speed * boost, ticks)},
                 {Condition::always(), pixels(rules.hurt.speed, knockback), true}}};
    std::ranges::stable_sort(jumps.all, {}, &Jumps::Jump::pixels);
    return jumps;
}

Actor own_missile_at(const World& world, Spot spot) {
    Actor missile = missile_at(world, spot);
    missile.id = world.hero().id;
    return missile;
}

bool is_harmful(const MapModel& model, const Actor& thing) {
    const int damage = model.properties(thing).damage.value_or(model.world.rules().enemy.damage);
    return (thing.kind == ActorKind::enemy && damage > 0) || has(thing.behavior, Behavior::shoot);
}

Condition can_be_knocked(const Logic& logic, const MapModel& model) {
    const auto hurts_him = [](const TerrainKind& kind) { return kind.ground.damage > 0; };
    const bool has_danger =
        std::ranges::any_of(model.map().terrain.kinds, hurts_him) ||
        std::ranges::any_of(model.things, [&](const Actor& at) { return is_harmful(model, at); });
    return has_danger ? Condition::always() : logic.can(Use::bomb);
}

bool is_by_deep_water(const MapModel& model, const Actor& thing) {
    bool is = false;
    model.map().terrain.for_each_in(
        thing.z, thing.body().grown(std::max(model.hero.box.width, model.hero.box.height)),
        [](const Ground& at) { return at.hazard == Hazard::swim; }, [&](Patch) { is = true; });
    return is;
}

bool is_rough(const Ground& ground) {
    return ground.damage > 0 || ground.pushes || ground.speed.raw == 0 ||
           (ground.slippery > 0 && ground.hazard == Hazard::none);
}

int knockback_range(const Logic& logic, const Actor& thing) {
    if (thing.kind != ActorKind::enemy) return 0;
    const Rules& rules = logic.content.rules;
    int weakest = std::max(std::min(rules.sword.damage[0], rules.toss.damage), 1);
    for (const auto& [item, usable] : logic.tools) {
        if (item->damage > 0) weakest = std::min(weakest, item->damage);
    }
    for (const ItemNote& note : logic.models.front().notes.items) {
        if (note.can_break("enemy"))
            weakest = std::min(weakest, std::max(logic.content.item(note.item).damage, 1));
    }
    const auto& enemy = rules.enemy;
    const int ticks =
        std::max({enemy.light.knockback, enemy.heavy.knockback, enemy.spin.knockback});
    const std::int64_t blows_survived = std::max(thing.health - 1, 0) / weakest;
    return static_cast<int>(std::min<std::int64_t>(
        blows_survived * ticks * enemy.knockback_speed.ceil(), farthest_pixel));
}

// A walker that is no smaller than the hero goes only where he can, and keeps off hazards.
bool can_be_followed(const Logic& logic, const MapModel& model, const Actor& walker) {
    const Map& map = model.map();
    const Rect thrown = walker.body().grown(knockback_range(logic, walker));
    const Rect range = walker.roams() ? map.bounds : thrown;
    if (thrown != walker.body() &&
        (has_hazard(map, range, walker.z) || has_one_way(map, range, walker.z)))
        return false;
    // It may pass through someone who stops him.
    const auto bars_only_him = [&](const Actor& at) {
        return at.id != walker.id && at.solid && !walker.solid && at.is(trait::walker) &&
               at.body().overlaps(range);
    };
    if ((walker.roams() || thrown != walker.body()) &&
        std::ranges::any_of(model.things, bars_only_him))
        return false;
    if (!walker.roams()) return true;
    const auto is_block = [](const Actor& at) { return at.kind == ActorKind::block; };
    return !walker.flies && model.properties(walker).script.empty() &&
           walker.box.width >= model.hero.box.width && walker.box.height >= model.hero.box.height &&
           !logic.has_one_way_routes(model) && std::ranges::none_of(model.things, is_block);
}

bool can_walk_round(const MapModel& model, const ObjectNote& object, Budget& steps) {
    const Map& map = model.map();
    const Rect ring = anchors_touching(object.area.grown(1), model.hero.body()).grown(1);
    const Rect near = object.area.grown(model.hero.box.height + model.world.scaled(2));
    steps.spend(40 * std::int64_t{ring.width() + ring.height()} + std::ssize(model.notes.objects));
    const auto is_beside_it = [&](const ObjectNote& other) {
        const bool is_a_way = other.kind != ObjectKind::other && other.kind != ObjectKind::room;
        return &other != &object && (is_a_way || !other.declared.empty()) &&
               other.area.overlaps(near);
    };
    if (std::ranges::any_of(model.notes.objects, is_beside_it) || has_hazard(map, near, object.z) ||
        has_one_way(map, near, object.z) ||
        (!model.neighbours.empty() && !map.bounds.contains(near)))
        return false;
    // The ground around it must be in one piece.
    int pieces = 0;
    Point foot = ring.corner();
    const auto fits = [&] {
        return is_clear_of_walls(map, model.hero.footing().moved(foot), object.z);
    };
    bool did_fit = fits();
    for (const Facing way : {Facing::right, Facing::down, Facing::left, Facing::up}) {
        while (ring.contains(foot + step_toward(way))) {
            foot = foot + step_toward(way);
            const bool does_fit = fits();
            pieces += does_fit && !did_fit ? 1 : 0;
            did_fit = does_fit;
        }
    }
    return pieces <= 1;
}

bool can_be_pushed(const Logic& logic, const MapModel& model, const Actor& thing) {
    return thing.kind == ActorKind::block && !logic.can(Verb::push).is_never() &&
           std::ranges::any_of(all_facings,
                               [&](Facing way) { return pushed(model, thing, way).has_value(); });
}

Condition can_stand_on(const Logic& logic, Hazard hazard) {
    return hazard == Hazard::swim ? logic.can(Use::swim)
                                  : Condition::constant(hazard == Hazard::none);
}

Condition can_cut_grass(const Logic& logic, const MapModel& model) {
    return logic.can(Use::sword) | logic.can(Use::bomb) | logic.can_break("grass", model);
}

Barrier barrier_of(const Logic& logic, const MapModel& model, std::size_t index) {
    const Actor& thing = model.things[index];
    if (model.is_fixture[index]) return {Condition::never()};
    if (thing.kind == ActorKind::gate) return logic.gate(model, index);
    // He may pass before a thing appears, and wait for someone to walk on. `add_risks` doubts it.
    if (!thing.solid || model.gives_way[index] || !model.properties(thing).inputs.flags.empty() ||
        thing.roams())
        return {Condition::always()};
    Condition gone;
    if (can_be_pushed(logic, model, thing)) gone = logic.luck(Doubt::block_moves, model, thing);
    if (impact_for(thing) == hurts)
        gone = logic.can(Use::sword) |
               (logic.can_fight(model) & logic.luck(Doubt::fight, model, thing));
    for (const VerbRule& rule : verb_rules) {
        if (impact_for(thing) != breaks || !rule.works_on(model, thing)) continue;
        for (const auto& [item, usable] : logic.tools) {
            if (item->use != rule.use) continue;
            gone |= item->ammo == ItemId::none
                        ? usable
                        : usable & logic.luck(Doubt::ammunition, model, thing);
        }
    }
    if (impact_for(thing) == hurts || impact_for(thing) == breaks)
        gone |= logic.can_break(class_to_break(model, thing), model);
    const Rect around = thing.body().grown(std::max(model.hero.box.width, model.hero.box.height));
    if (!model.neighbours.empty() && !model.map().bounds.contains(around))
        gone &= logic.luck(Doubt::border, model, thing);
    if (is_by_deep_water(model, thing) && !logic.can(Use::swim).is_never())
        gone &= logic.luck(Doubt::foothold, model, thing);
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
        // Where a conveyor, a platform or a fall leaves it depends on what else is there.
        const Ground& ground = ground_under(model.world, now);
        const auto hops = [&](Facing way) { return plan_hop(model.world, now, way).has_value(); };
        const bool sinks = ground.hazard != Hazard::none;
        if (seen.size() > max_spots || ground.pushes || std::ranges::any_of(all_facings, hops) ||
            (sinks && (model.has_platforms || landing_below(model.world, now))))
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
    : logic(its_logic), model(its_model), graph_(graph), with_gates_shut_(model.world) {
    for (std::size_t index = 0; index < model.things.size(); ++index) {
        Actor gate = model.things[index];
        if (gate.kind != ActorKind::gate || model.is_fixture[index]) continue;
        graph.steps.spend(std::ssize(model.things));
        // He may be standing on any of its plates as he strikes through it.
        const ActorProperties& properties = model.properties(gate);
        const std::vector<FlagId>& flags = properties.inputs.flags;
        Condition is_open = logic.gate(model, index).open;
        if (is_held_by_plate(model.world, properties))
            is_open |= logic.has_been_live(properties.inputs) &
                       logic.wires_are(true, properties.inputs, {flags.begin(), flags.end()});
        gates_.emplace_back(&model.things[index], is_open);
        gate.solid = true;
        with_gates_shut_.spawn(gate);
    }
    with_gates_shut_.actors.flush();
    if (model.map().ledges.empty()) return;
    graph.steps.spend(std::ssize(graph.edges));
    for (const RegionEdge& edge : graph.edges) {
        if (edge.kind == RegionEdge::Kind::hop) ledge_tops_.emplace(edge.to, edge.from);
    }
}

Accesses AccessFinder::to_touch(Rect area, int z) {
    add(Condition::always(), z, anchors_touching(area, model.hero.body()));
    add_in_passing(Condition::always(), z, anchors_touching(area, model.hero.body()));
    return std::exchange(found_, {});
}

Accesses AccessFinder::to_enter(const Door& door) {
    for (const Facing way : all_facings) {
        const Rect feet = anchors_touching(door.area, door_reach(model.hero, way));
        add(Condition::always(), door.z, feet);
        add_in_passing(Condition::always(), door.z, feet);
    }
    return std::exchange(found_, {});
}

Accesses AccessFinder::to_use(const Actor& thing) {
    const Impact impact = impact_for(thing);
    add_touches(thing);
    add_in_passing(thing);
    takes_hands_ = true;
    add_close_accesses(thing);
    const Rect area = impact == hurts && thing.roams() ? add_roaming_enemy(thing) : thing.body();
    for (const VerbRule& rule : verb_rules) {
        if (!rule.works_on(model, thing)) continue;
        for (const auto& [item, usable] : logic.tools) {
            if (item->use != rule.use) continue;
            const Condition needs = usable & rule.luck_needed(logic, model, *item, thing);
            rule.add_accesses(*this, {*item, needs, thing, area});
        }
    }
    add_declared_items(thing, area);
    if (impact == hurts && !thing.solid && model.world.level.separates_rooms)
        keep_to_room_of(thing);
    takes_hands_ = false;
    return std::exchange(found_, {});
}

void AccessFinder::add_touches(const Actor& thing) {
    if (thing.kind == ActorKind::plate) {
        found_ = to_put_bomb_on(thing, logic.can(Use::bomb));
        add(Condition::always(), thing.z, thing.body().moved(-model.hero.body().centre()));
        // Or something else presses it for him.
        found_.push_back({.needs = Condition::has(logic.weighed_down(thing)), .is_anywhere = true});
    } else if (is_used_by_touch(thing)) {
        add_in_line(Condition::always(), thing, anchors_touching(thing.body(), model.hero.body()));
    }
    const auto carries_it = [&](const Actor& at) {
        return at.kind == ActorKind::platform && at.z == thing.z &&
               at.body().contains(thing.sole());
    };
    const bool may_drift = is_used_by_touch(thing) && thing.is(trait::rides_platforms) &&
                           ground_under(model.world, thing).pushes;
    if (may_drift || (model.has_platforms && thing.kind != ActorKind::platform &&
                      std::ranges::any_of(model.things, carries_it)))
        add(logic.luck(Doubt::drift, model, thing), thing.z, model.foot_bounds);
}

/// By hand, or with a sword from right beside it.
void AccessFinder::add_close_accesses(const Actor& thing) {
    if (is_used_by_touch(thing)) return;
    const Impact impact = impact_for(thing);
    if (thing.is(trait::walker)) graph_.steps.spend(std::ssize(model.things));
    const bool stays_near = can_be_followed(logic, model, thing);
    if (impact == no_impact || kind_logic[thing.kind].on_action != nullptr) {
        const Condition can_act =
            takes_action_key(model, thing) ? logic.can(Verb::action) : Condition::always();
        if (stays_near) add_arm(can_act, thing);
        if (thing.roams()) {
            const Condition meets = can_act & logic.luck(Doubt::meeting, model, thing);
            add_arm(meets, thing);
            add_regions(meets, range_of(thing, thing.flies));
        }
    } else if (impact == hurts ? stays_near : model.properties(thing).cuts) {
        add_arm(logic.can(Use::sword), thing);
    }
    if (impact != hurts || stays_near)
        add_arm(logic.can_break(class_to_break(model, thing), model), thing);
}

/// From further than an arm's length. Only a straight, clear line is sure.
void AccessFinder::add_declared_items(const Actor& thing, Rect area) {
    for (const ItemNote& note : model.notes.items) {
        if (!note.can_break(class_to_break(model, thing))) continue;
        const bool is_fight = impact_for(thing) == hurts;
        const Condition usable = logic.can_use(note, model);
        const Condition needs =
            usable & logic.luck(is_fight ? Doubt::fight : Doubt::aim, model, thing);
        if (note.range && !is_fight) add_hooks(usable, thing, *note.range);
        const Rect feet = anchors_touching(
            area, note.range ? model.hero.body().grown(*note.range) : reach_of_blade(model));
        if (!thing.roams()) {
            add_in_line(needs, thing, feet);
        } else if (note.range) {
            add_regions(needs, range_of(thing, true));
            add_in_line(needs, thing, feet);
        } else {
            add(needs, thing.z, feet);
        }
        if (!graph_.passages.empty())
            add_in_passing(usable & logic.luck(Doubt::midair, model, thing), thing.z, feet);
    }
}

void AccessFinder::add_hooks(const Condition& needs, const Actor& target, int range) {
    if (needs.is_never()) return;
    for (const HookLine& line : hook_lines_to(logic, model, target, range, graph_.steps))
        add(needs & line.is_clear, target.z, line.feet);
}

void AccessFinder::add_in_passing(const Condition& needs, int z, Rect feet) {
    const auto passages = graph_.passages.find({model.world.map_index(), z});
    if (passages == graph_.passages.end()) return;
    graph_.steps.spend(std::ssize(passages->second));
    for (const Passage& passage : passages->second) {
        if (passage.feet.overlaps(feet)) add_regions(needs & passage.needs, {passage.from});
    }
}

// Where a crossing leaves him over a hazard, he has one tick in which to use his hands.
void AccessFinder::add_in_passing(const Actor& thing) {
    if (graph_.passages.empty()) return;
    if (is_used_by_touch(thing))
        add_in_passing(Condition::always(), thing.z,
                       anchors_touching(thing.body(), model.hero.body()));
    const bool is_struck = impact_for(thing) != no_impact && !logic.can(Use::sword).is_never();
    if (is_used_by_touch(thing) && !is_struck) return;
    const Rect reach =
        is_struck ? reach_of_blade(model) : model.hero.body().grown(model.world.scaled(arm_length));
    add_in_passing(logic.luck(Doubt::midair, model, thing), thing.z,
                   anchors_touching(thing.body(), reach));
}

Accesses AccessFinder::to_put_bomb_on(const Actor& plate, const Condition& has_bomb) {
    const Condition needs = has_bomb & logic.luck(Doubt::weight, model, plate);
    const Rect on_it = plate.body().moved(-missile_body(model).centre());
    add(needs, plate.z, on_it);
    add_flights(needs, on_it, plate.z, model.world.scaled(bomb_distance));
    add_flights(needs & logic.can(Use::lift), on_it, plate.z,
                2 * range_of_a_throw(logic.content.rules));
    return std::exchange(found_, {});
}

/// An enemy cannot be hit until the hero is in its room.
void AccessFinder::keep_to_room_of(const Actor& enemy) {
    const Rect room = room_at(model.world, enemy.footing().centre());
    const Rect feet = room.moved(-model.hero.footing().centre());
    for (Access& access : found_)
        std::erase_if(access.zones,
                      [&](RegionId id) { return !graph_.regions[id].bounds.overlaps(feet); });
}

bool AccessFinder::may_walk_onto(const Actor& walker, const Actor& plate) {
    const std::vector<RegionId>& range = range_of(walker, false);
    return std::ranges::any_of(
        graph_.regions_in(model, plate.z, plate.body().grown(model.world.scaled(4))),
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
        const Region& ground = graph_.regions[region];
        if (takes_hands_ && ground.hazard == Hazard::swim && !ground.has_platform) continue;
        if (access->zones.empty() || access->zones.back() != region)
            access->zones.push_back(region);
    }
}

void AccessFinder::add_in_line(const Condition& needs, const Actor& target, Rect feet) {
    if (needs.is_never()) return;
    constexpr int samples = 32;  // On each side of `feet`.
    const int stride = std::max(feet.width(), feet.height()) / samples + 1;
    std::set<RegionId> in_the_clear;
    std::set<RegionId> behind_gates;
    graph_.for_each_piece_in(model, target.z, feet, [&](RegionId id, int z, Rect part) {
        const auto try_from = [&](Point foot) {
            if (in_the_clear.contains(id)) return;
            graph_.steps.spend(200);
            const Actor hero = placed_at(model.hero, part.nearest_to(foot), z);
            if (has_line_to(model.world, hero, target))
                (has_line_to(with_gates_shut_, hero, target) ? in_the_clear : behind_gates)
                    .insert(id);
        };
        try_from(target.foot());
        for (int y = part.top; y < part.bottom + stride - 1 && !in_the_clear.contains(id);
             y += stride) {
            for (int x = part.left; x < part.right + stride - 1; x += stride) try_from({x, y});
        }
    });
    add_regions(needs, {in_the_clear.begin(), in_the_clear.end()});
    if (behind_gates.empty()) return;
    graph_.steps.spend(std::ssize(gates_));
    Condition any_is_open;
    const Rect around = feet.united(target.body()).grown(model.hero.box.height);
    for (const auto& [gate, is_open] : gates_) {
        if (gate->body().overlaps(around)) any_is_open |= is_open;
    }
    add_regions(needs & any_is_open, {behind_gates.begin(), behind_gates.end()});
}

void AccessFinder::add_arm(const Condition& needs, const Actor& thing) {
    const Rect body = model.hero.body();
    for (const Facing way : all_facings) {
        Rect reach = arm_reach(model.hero, way);
        if (thing.solid)
            reach = reach.united(ground_ahead(body, way, model.world.scaled(arm_length)));
        add_in_line(needs, thing, anchors_touching(thing.body(), reach));
    }
}

/// The hero may meet it anywhere in its range. Returns the area in which other attacks may hit it.
Rect AccessFinder::add_roaming_enemy(const Actor& enemy) {
    const std::vector<RegionId>& near = range_of(enemy, enemy.flies);
    const std::vector<RegionId>& far = range_of(enemy, true);
    graph_.steps.spend(20 * std::ssize(far));
    const Condition wins = logic.luck(Doubt::fight, model, enemy);
    add_regions(wins & logic.can_fight(model), near);
    add_regions(
        wins & (logic.can(Use::shoot) | logic.can(Use::bomb) | logic.can_throw(model) |
                ((logic.can(Use::boomerang) | logic.can(Use::hookshot)) & logic.can_fight(model))),
        far);
    // One in a pen comes up to the fence.
    const int widest_pen = model.world.scaled(128);
    Rect pen;
    for (const RegionId region : near) pen = pen.united(graph_.regions[region].bounds);
    if (pen.empty() || std::max(pen.width(), pen.height()) > widest_pen) return enemy.body();
    return enemy.body().united(pen.grown(std::max(enemy.box.width, enemy.box.height)));
}

const std::vector<RegionId>& AccessFinder::range_of(const Actor& thing, bool by_air) {
    std::vector<RegionId> waiting =
        graph_.regions_in(model, thing.z, Rect::pixel(thing.foot()).grown(model.world.scaled(4)));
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
void AccessFinder::add_flights(const Condition& needs, Rect hits, int z, int range,
                               const Actor* target) {
    if (needs.is_never()) return;
    const Actor missile = own_missile_at(model.world, {});
    // One line is traced for each square.
    const int square = model.world.scaled(4);
    std::map<std::pair<int, int>, bool> lines;
    const auto strikes_from = [&](Point foot) {
        graph_.steps.spend(20);
        const Actor there = placed_at(missile, foot, z);
        if (!has_room(model.world, there, Obstacles::walls)) return false;
        if (target == nullptr) return true;
        const auto [line, is_new] = lines.try_emplace({foot.x / square, foot.y / square});
        if (is_new) line->second = has_line_to(model.world, there, *target);
        return line->second;
    };
    for (const Facing back : all_facings) {
        const Rect edge = ground_ahead(hits, back, 1).moved(-step_toward(back));
        const Point along = is_horizontal(back) ? Point{0, 1} : Point{1, 0};
        for (Point lane = edge.corner(); edge.contains(lane); lane = lane + along * (square / 2)) {
            // A flight starts from the near end of each stretch of the lane from which it strikes.
            bool struck = false;
            for (Point foot = lane; hits.contains(foot); foot = foot - step_toward(back)) {
                const bool strikes = strikes_from(foot);
                if (strikes && !struck) add_flight(needs, placed_at(missile, foot, z), back, range);
                struck = strikes;
            }
        }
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
        ground_ahead(stopped.footing(), back, model.world.scaled(widest_cliff)),
        [&](const Ledge& at) { return at.to_z == reach.z && at.facing == opposite(back); });
    if (ledge == nullptr || reach.pixels == range) return;
    const int skim = -gap_between(ledge->area, stopped.footing(), back);
    add_flight(needs, moved_by(stopped, back, {skim, ledge->z}), back, range - reach.pixels - 1);
}

}  // namespace lintel::check
