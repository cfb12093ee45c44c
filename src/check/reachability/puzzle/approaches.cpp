#include "check/reachability/puzzle/approaches.hpp"

#include "sim/actor.hpp"
#include "sim/collision/movement.hpp"
#include "sim/collision/probes.hpp"

namespace lintel::check {
namespace {

// The engine's own figures, rounded up.
constexpr int arm_length = 5;
constexpr Rect blade_reach{-28, -26, 29, 31};  ///< From the middle of his box.

void add_regions(Ways& ways, const Condition& takes, const std::vector<RegionId>& regions) {
    if (regions.empty() || takes.is_never()) return;
    auto way = std::find_if(ways.begin(), ways.end(), [&](auto& at) { return at.takes == takes; });
    if (way == ways.end()) way = ways.insert(way, {takes, {}});
    for (const RegionId region : regions) {
        if (way->zones.empty() || way->zones.back() != region) way->zones.push_back(region);
    }
}

// The engine's own figures, rounded up.
constexpr Rect missile_reach{-5, -9, 5, 1};  ///< From its foot point.
constexpr Rect pot_reach{-9, -17, 9, 1};
constexpr int bomb_distance = 10;
constexpr int widest_cliff = 88;

Rect stretched(Rect rect, Facing way, int by) {
    return rect.united(ground_ahead(rect, way, by));
}

int range_of_a_throw(const Rules& rules) {
    constexpr int longest_flight = 600;
    Actor trial;
    trial.altitude = Fixed::pixels(rules.lift.height);
    trial.climb = rules.toss.launch;
    int ticks = 1;
    while (ticks < longest_flight && !fly(trial, rules.toss.gravity, rules.jump.fastest_fall))
        ++ticks;
    return (rules.toss.speed * ticks).ceil() + 1;
}

}  // namespace

Approaches::Approaches(const MapModel& model, const Wires& wires, Space& space)
    : model_(model), wires_(wires), space_(space), content_(model.world.content()), build_(model) {
    for (std::size_t index = 0; index < model.things.size(); ++index) {
        if (model.things[index].kind == ActorKind::gate && !model.is_fixture(index))
            gates_.push_back(index);
    }
    if (model.map().ledges.empty()) return;
    space.steps().spend(std::ssize(space.edges()));
    for (const RegionEdge& edge : space.edges()) {
        if (edge.kind == RegionEdge::Kind::hop) ledge_tops_.emplace(edge.to, edge.from);
    }
}

Ways Approaches::to_touch(Rect area, int z) {
    Ways ways;
    add(ways, Condition::always(), z, anchors_touching(area, build_.body));
    return ways;
}

Ways Approaches::to_stand_on(Rect area, int z) {
    Ways ways;
    add(ways, Condition::always(), z, area.moved(-build_.body.centre()));
    return ways;
}

Ways Approaches::to_enter(const Door& door) {
    Ways ways;
    const Rect middle = Rect::pixel(build_.footing.centre());
    for (const Facing way : all_facings) {
        const int length = -gap_between(build_.footing, middle, way) - 1 +
                           (model_.world.hero().slim ? probe_reach(way) : 1);
        add(ways, Condition::always(), door.z,
            anchors_touching(door.area, middle.united(ground_ahead(middle, way, length))));
    }
    return ways;
}

Ways Approaches::to_handle(const Actor& thing) {
    Ways ways;
    add_arm(ways, Condition::always(), thing);
    if (roams(thing)) add_regions(ways, Condition::always(), range_of(thing, thing.flies));
    return ways;
}

Ways Approaches::to_flip(const Actor& lever) {
    Ways ways = to_handle(lever);
    add_sword(ways, lever.body(), lever.z);
    add_bombs(ways, lever.body(), lever.z);
    add_missiles(ways, lever, false);
    return ways;
}

Ways Approaches::to_collect(const Actor& pickup) {
    Ways ways = to_touch(pickup.body(), pickup.z);
    add_sword(ways, pickup.body(), pickup.z);
    add_boomerangs(ways, pickup);
    return ways;
}

Ways Approaches::to_break(const Actor& pot) {
    Ways ways;
    if (model_.properties(pot).lifts) add_arm(ways, wires_.can(Use::lift), pot);
    if (model_.properties(pot).cuts) add_sword(ways, pot.body(), pot.z);
    add_bombs(ways, pot.body(), pot.z);
    return ways;
}

Ways Approaches::to_beat(const Actor& enemy) {
    Ways ways;
    Rect haunt = enemy.body();
    if (roams(enemy)) {
        const std::vector<RegionId>& near = range_of(enemy, enemy.flies);
        add_regions(ways, wires_.can_fight(model_), near);
        add_regions(ways,
                    wires_.can(Use::shoot) | wires_.can(Use::bomb) | wires_.can_throw(model_) |
                        (wires_.can(Use::boomerang) & wires_.can_fight(model_)),
                    range_of(enemy, true));
        // One in a pen comes up to the fence.
        constexpr int widest_pen = 128;
        Rect pen;
        for (const RegionId region : near) pen = pen.united(space_.regions()[region].bounds);
        if (!pen.empty() && std::max(pen.width(), pen.height()) <= widest_pen)
            haunt = haunt.united(pen.grown(std::max(enemy.box.width, enemy.box.height)));
        space_.steps().spend(20 * std::ssize(range_of(enemy, true)));
    }
    add_sword(ways, haunt, enemy.z);
    add_bombs(ways, haunt, enemy.z);
    add_missiles(ways, enemy, true);
    return ways;
}

bool Approaches::may_come_to(const Actor& walker, const Actor& plate) {
    const std::vector<RegionId>& range = range_of(walker, false);
    const std::vector<RegionId> there = space_.regions_in(model_, plate.z, plate.body().grown(4));
    return std::any_of(there.begin(), there.end(), [&](RegionId region) {
        return std::binary_search(range.begin(), range.end(), region);
    });
}

void Approaches::add(Ways& ways, const Condition& takes, int z, Rect feet) {
    if (!takes.is_never()) add_regions(ways, takes, space_.regions_in(model_, z, feet));
}

void Approaches::add_arm(Ways& ways, const Condition& takes, const Actor& thing) {
    const Rect middle = Rect::pixel(build_.body.centre());
    for (const Facing way : all_facings) {
        const int length = -gap_between(build_.body, middle, way) - 1 + arm_length;
        add(ways, takes, thing.z,
            anchors_touching(thing.body(), ground_ahead(middle, way, length)));
    }
}

// Walls do not stop a blade.
void Approaches::add_sword(Ways& ways, Rect body, int z) {
    Rect reach = blade_reach.moved(build_.body.centre());
    const Sprite& sprite = content_.sprite(model_.world.hero().sprite);
    for (const auto& [picture, boxes] : sprite.hit_boxes_by_picture) {
        for (const Rect box : boxes) reach = reach.united(box);
    }
    add(ways, wires_.can(Use::sword), z, anchors_touching(body, reach));
}

const std::vector<RegionId>& Approaches::range_of(const Actor& thing, bool by_air) {
    std::vector<RegionId> waiting =
        space_.regions_in(model_, thing.z, Rect::pixel(thing.foot()).grown(4));
    const auto [entry, is_new] = ranges_.try_emplace({waiting, by_air});
    if (!is_new) return entry->second;
    std::set<RegionId> seen(waiting.begin(), waiting.end());
    const auto visit = [&](RegionId id) {
        const Region& region = space_.regions()[id];
        space_.steps().spend(40);
        if (region.map == model_.world.map_index() && !region.has_barrier &&
            (by_air || region.hazard == Hazard::none) && seen.insert(id).second)
            waiting.push_back(id);
    };
    // Whoever can get to the far end of a wide range can get to its near end too.
    constexpr std::size_t widest_range = 512;
    for (std::size_t next = 0; next < waiting.size() && seen.size() < widest_range; ++next) {
        const RegionId from = waiting[next];
        for (auto at = space_.edges().lower_bound({from});
             at != space_.edges().end() && at->from == from; ++at) {
            if (!at->crosses_hazard()) visit(at->to);
        }
        for (auto [at, end] = ledge_tops_.equal_range(from); by_air && at != end; ++at)
            visit(at->second);
    }
    return entry->second = {seen.begin(), seen.end()};
}

// The part of `Approaches` that is about what is shot, thrown or blown up.

void Approaches::add_boomerangs(Ways& ways, const Actor& pickup) {
    for (std::size_t index = 1; index < content_.items.size(); ++index) {
        if (content_.items[index].use != Use::boomerang) continue;
        add_flights(ways, wires_.can_use(static_cast<ItemId>(index)),
                    anchors_touching(pickup.body(), missile_reach), pickup.z,
                    content_.items[index].range);
    }
}

void Approaches::add_bombs(Ways& ways, Rect body, int z) {
    for (std::size_t index = 1; index < content_.items.size(); ++index) {
        const Item& item = content_.items[index];
        if (item.use != Use::bomb) continue;
        const Condition takes = wires_.can_use(static_cast<ItemId>(index));
        const Rect hits = anchors_touching(body, Rect::around({0, -4}, {item.blast, item.blast}));
        add(ways, takes, z, hits);
        add_flights(ways, takes, hits, z, bomb_distance);
        // It bounces on, half as far each time.
        add_flights(ways, takes & wires_.can(Use::lift), hits, z,
                    2 * range_of_a_throw(content_.rules));
    }
}

void Approaches::add_thrown_bombs(Ways& ways, const Actor& plate) {
    add_flights(ways, wires_.can(Use::bomb) & wires_.can(Use::lift), plate.body().moved({0, 4}),
                plate.z, 2 * range_of_a_throw(content_.rules));
}

void Approaches::add_missiles(Ways& ways, const Actor& thing, bool must_hurt) {
    const Rect hits = anchors_touching(thing.body(), missile_reach);
    add_flights(ways, wires_.can_throw(model_), anchors_touching(thing.body(), pot_reach), thing.z,
                range_of_a_throw(content_.rules));
    for (std::size_t index = 1; index < content_.items.size(); ++index) {
        const Item& item = content_.items[index];
        if ((item.use == Use::shoot || item.use == Use::boomerang) &&
            (item.damage > 0 || !must_hurt))
            add_flights(ways, wires_.can_use(static_cast<ItemId>(index)), hits, thing.z,
                        item.range + item.speed.ceil());
    }
}

// Each is traced backward, from where it strikes.
void Approaches::add_flights(Ways& ways, const Condition& takes, Rect hits, int z, int range) {
    if (takes.is_never()) return;
    Actor missile{{.box = {8, 8},
                   .z = z,
                   .kind = ActorKind::shot,
                   .solid = false,
                   .flies = true,
                   .slim = true}};
    missile.id = model_.map().first_free_id;
    for (const Facing back : all_facings) {
        const Rect edge = ground_ahead(hits, back, 1).moved(-step_toward(back));
        const Point along = is_horizontal(back) ? Point{0, 1} : Point{1, 0};
        for (Point foot = edge.corner(); edge.contains(foot); foot = foot + along * 2) {
            missile.position = FixedPoint::pixels(foot);
            add_flight(ways, takes, missile, back, range);
        }
    }
}

void Approaches::add_flight(Ways& ways, Condition takes, Actor missile, Facing back, int range) {
    if (range <= 0 || !has_room(model_.world, missile, Obstacles::walls)) return;
    space_.steps().spend(200 + std::ssize(gates_));
    const Reach reach = reach_from(model_.world, missile, back, range, Obstacles::furniture);
    const Rect swept = stretched(missile.body(), back, reach.pixels);
    std::multimap<int, std::size_t> gates;
    for (const std::size_t index : gates_) {
        const Actor& gate = model_.things[index];
        if (gate.z == missile.z && gate.body().overlaps(swept))
            gates.emplace(std::max(gap_between(missile.body(), gate.body(), back), 0), index);
    }
    const auto add_as_far_as = [&](int pixels) {
        const Rect feet = stretched(Rect::pixel(missile.foot()), back, pixels);
        add(ways, takes, missile.z, feet);
        if (reach.z != missile.z) add(ways, takes, reach.z, feet);
    };
    for (const auto& [gap, index] : gates) {
        add_as_far_as(gap);
        takes = takes & wires_.gate(model_, index).open;
    }
    add_as_far_as(reach.pixels);

    // It may have skimmed over a ledge, and the cliff beneath.
    const Actor stopped = shifted(missile, step_toward(back) * reach.pixels);
    const Ledge* ledge = model_.map().ledges.first_in(
        ground_ahead(stopped.footing(), back, widest_cliff),
        [&](const Ledge& at) { return at.to_z == reach.z && at.facing == opposite(back); });
    if (ledge == nullptr || reach.pixels == range) return;
    const int skim = -gap_between(ledge->area, stopped.footing(), back);
    Actor above = shifted(stopped, step_toward(back) * skim);
    above.z = ledge->z;
    add_flight(ways, takes, above, back, range - reach.pixels - 1);
}

}  // namespace lintel::check
