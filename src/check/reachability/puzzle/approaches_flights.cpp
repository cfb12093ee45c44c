// The part of `Approaches` that is about what is shot, thrown or blown up.

#include "check/reachability/puzzle/approaches.hpp"
#include "sim/actor_flight.hpp"
#include "sim/collision/movement.hpp"

namespace lintel::check {
namespace {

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
    add_flights(ways, wires_.can_throw(site_), anchors_touching(thing.body(), pot_reach), thing.z,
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
    Actor missile{
        {.box = {8, 8}, .z = z, .role = Role::shot, .solid = false, .flies = true, .slim = true}};
    missile.serial = site_.map().first_free_serial;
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
    if (range <= 0 || !has_room(site_.world, missile, Obstacles::walls)) return;
    space_.steps().spend(200 + std::ssize(gates_));
    const Reach reach = reach_from(site_.world, missile, back, range, Obstacles::furniture);
    const Rect swept = stretched(missile.body(), back, reach.pixels);
    std::multimap<int, std::size_t> gates;
    for (const std::size_t index : gates_) {
        const Actor& gate = site_.things[index];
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
        takes = takes & wires_.gate(site_, index).open;
    }
    add_as_far_as(reach.pixels);

    // It may have skimmed over a ledge, and the cliff beneath.
    const Actor stopped = shifted(missile, step_toward(back) * reach.pixels);
    const Ledge* ledge = site_.map().ledges.first_in(
        ground_ahead(stopped.footing(), back, widest_cliff),
        [&](const Ledge& at) { return at.to_z == reach.z && at.facing == opposite(back); });
    if (ledge == nullptr || reach.pixels == range) return;
    const int skim = -gap_between(ledge->area, stopped.footing(), back);
    Actor above = shifted(stopped, step_toward(back) * skim);
    above.z = ledge->z;
    add_flight(ways, takes, above, back, range - reach.pixels - 1);
}

}  // namespace lintel::check
