#include "sim/collision/flood_fill.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel {
namespace {

/// How far past his box the hero can surely strike with a sword, a bomb or a thrown pot.
constexpr int striking_distance = 10;

/// The side of a gate on which `body` lies; unset if they overlap.
std::optional<Facing> side_of(Rect gate, Rect body) {
    const Facing side =
        std::ranges::max(all_facings, {}, [&](Facing way) { return gap_between(gate, body, way); });
    return gap_between(gate, body, side) >= 0 ? std::optional(side) : std::nullopt;
}

/// The side from which he enters a gate. If he slides in along the wall that it juts out of, it is
/// the side of that wall.
Facing side_entered(const World& world, const Actor& gate, Rect body, Facing side) {
    const WallMask& walls = world.map().floors[gate.z];
    const auto beside = [&](Facing way) { return ground_ahead(gate.body(), way, 1); };
    const Facing across = clockwise(side);
    if (!walls.blocks(beside(side)) || walls.blocks(beside(across)) ||
        walls.blocks(beside(opposite(across))))
        return side;
    const Rect him = Rect::pixel(beside(side).nearest_to(body.centre()));
    const Rect onward = ground_ahead(him, across, gap_between(him, beside(across), across));
    return !onward.empty() && walls.blocks(onward) ? opposite(across) : across;
}

/// Whether two gates are leaves of one: wired alike, and side by side for one who goes that way.
bool are_leaves(const World& world, ActorIndex one, ActorIndex other, Facing way) {
    const Rect body = world.actors.peek(one).body();
    const Rect beside = world.actors.peek(other).body();
    return world.actors.properties(one).inputs == world.actors.properties(other).inputs &&
           gap_between(body, beside, way) < 0 && gap_between(body, beside, opposite(way)) < 0;
}

bool has_hero_on(const World& world, const Actor& gate, Facing side) {
    return std::ranges::any_of(world.party(), [&](const Player& player) {
        return side_of(gate.body(), world.hero(player).body()) == side;
    });
}

auto find_passed(World& world, const Actor& gate) {
    return std::ranges::find_if(world.progress.passed_gates, [&](const Destination& passed) {
        return passed.is_at(world.place_of(gate));
    });
}

/// The weapons that the hero has at hand, with their ammunition.
struct Arsenal {
    bool strikes_near = false;
    int range_to_flip = 0;
    int range_to_hurt = 0;
    bool has_script = false;  ///< An item that could do anything.

    explicit Arsenal(const World& world) {
        const Progress& progress = world.progress;
        for (std::size_t id = 1; id < world.content().items.size(); ++id) {
            const Item& item = world.content().items[id];
            if (progress.count(static_cast<ItemId>(id)) == 0 ||
                (item.ammo != ItemId::none && progress.count(item.ammo) == 0))
                continue;
            strikes_near |= (item.use == Use::sword && world.can(world.player(), Verb::sword)) ||
                            item.use == Use::bomb;
            has_script |= item.use == Use::script || !item.breaks.empty();
            if (item.use != Use::shoot && item.use != Use::boomerang && item.use != Use::hookshot)
                continue;
            range_to_flip = std::max(range_to_flip, item.range);
            if (item.damage > 0) range_to_hurt = std::max(range_to_hurt, item.range);
        }
    }
};

/// Whether `hero` is within `near` pixels of the target, or has a straight shot of up to `range`.
bool can_strike(const World& world, const Actor& hero, const Actor& target, int near, int range) {
    const Rect missile = Rect::standing_on(hero.foot(), world.scaled(missile_box));
    const auto strikes = [&](Rect area) {
        return can_be_hit_in(world, target, area) && has_line_to(world, hero, target, area);
    };
    return std::ranges::any_of(all_facings, [&](Facing way) {
        return strikes(ground_ahead(hero.body(), way, near)) ||
               strikes(ground_ahead(missile, way, range));
    });
}

/// Whether he can walk round to the side of a gate that he came from.
bool can_walk_round(const World& world, const Actor& hero, const Actor& gate, Facing back) {
    const Rect beyond = ground_ahead(gate.body(), back, FloodFill::stride_in(world));
    const auto is_beyond = [&](const Actor& at) {
        return at.body().overlaps(beyond) && side_of(gate.body(), at.body()) == back &&
               are_level(world.map(), at, gate);
    };
    return FloodFill(world, hero.spot(), Passes::nothing, {beyond.centre(), is_beyond},
                     FloodFill::quick)
        .has_goal();
}

/// Whether he can leave the map, or get at something that the gate is wired to.
bool has_way_on(const World& world, const Actor& hero, const ActorProperties& gate) {
    std::vector<Actor> sources;
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        const Actor& source = world.actors.peek(index);
        const ActorProperties& properties = world.actors.properties(index);
        const bool can_change =
            !source.is_on || (source.kind == ActorKind::lever && !properties.stays_on);
        if (source.is_present() && can_change &&
            std::ranges::count(gate.inputs.flags, properties.flag) > 0)
            sources.push_back(world.actors[index]);
    }
    const Arsenal arsenal(world);
    const auto reaches_one = [&](const Actor& at) {
        return std::ranges::any_of(sources, [&](const Actor& source) {
            const int range = source.kind == ActorKind::lever   ? arsenal.range_to_flip
                              : source.kind == ActorKind::enemy ? arsenal.range_to_hurt
                                                                : 0;
            return can_strike(world, at, source, world.scaled(arm_length), range);
        });
    };
    const FloodFill fill(world, hero.spot(), Passes::nothing, {hero.foot(), reaches_one},
                         FloodFill::quick);
    return fill.has_goal() || fill.has_exit() || fill.is_too_large();
}

bool has_shut_him_in(const World& world, const Player& player, ActorIndex index) {
    const Actor& hero = world.hero(player);
    const ActorProperties& gate = world.actors.properties(index);
    const Room* trap = world.level.trap;
    if (trap != nullptr && std::ranges::count(gate.inputs.flags, trap->exits_open) > 0 &&
        !world.progress[trap->exits_open])
        return is_helpless_in_trap(world, player);
    // Whatever held the plate down may be back in its place, and the way on may be a dead end.
    return (is_held_by_plate(world, gate) || !has_way_on(world, hero, gate)) &&
           !can_walk_round(world, hero, world.actors[index], hero.facing);
}

}  // namespace

void note_passed_gates(World& world, const Player& player) {
    const Actor& hero = world.hero(player);
    MapState& level = world.level;
    const Rect path = player.body_before.united(hero.body());
    if (player.body_before == hero.body()) return;
    world.actors.for_each_in(path, [&](ActorIndex index) {
        const Actor& gate = world.actors.peek(index);
        const ActorProperties& properties = world.actors.properties(index);
        if (gate.kind != ActorKind::gate || properties.inputs.flags.empty() || properties.traps ||
            !are_level(world.map(), hero, gate))
            return;
        const auto from = side_of(gate.body(), player.body_before);
        const auto to = side_of(gate.body(), hero.body());
        std::vector<Destination>& passed = world.progress.passed_gates;
        const auto noted = find_passed(world, gate);
        if (noted == passed.end()) {
            if (from && to != from && !gate.solid)
                passed.push_back({world.map_index(), gate.foot(), gate.z,
                                  side_entered(world, gate, player.body_before, *from)});
        } else if (to && to != from && to == noted->facing) {
            // If it only let him out, it lets him in again, so that going back costs him nothing.
            // Such a gate has a second note, and from then on lets him back from either side.
            const bool has_let_him_out = std::any_of(
                noted + 1, passed.end(), [&](const Destination& at) { return at.is_at(*noted); });
            if (has_let_him_out || level.yielding_gate == gate.id || gate.solid) {
                noted->facing = opposite(*to);
                if (!has_let_him_out) passed.push_back({noted->map, noted->foot, noted->z, to});
            } else if (!has_hero_on(world, gate, opposite(*to))) {
                passed.erase(noted);
            }
        }
    });
    const auto yielding =
        level.yielding_gate ? world.actors.find(*level.yielding_gate) : std::nullopt;
    const auto is_at_it = [&](const Player& other) {
        return world.actors.peek(*yielding).body().overlaps(world.hero(other).body().grown(1));
    };
    if (yielding && std::ranges::none_of(std::as_const(world).party(), is_at_it)) {
        level.yielding_gate.reset();
        level.wires_changed = true;
    }
}

void let_hero_back(World& world, const Player& player) {
    const Actor& hero = world.hero(player);
    world.actors.for_each_in(ground_ahead(hero.body(), hero.facing, 1), [&](ActorIndex index) {
        const Actor& gate = world.actors.peek(index);
        if (gate.kind != ActorKind::gate || !gate.solid) return;
        bool has_passed = false;
        world.actors.for_each_in(gate.body().grown(2 * world.map().cell.width),
                                 [&](ActorIndex leaf) {
                                     const auto noted = find_passed(world, world.actors.peek(leaf));
                                     has_passed |= noted != world.progress.passed_gates.end() &&
                                                   noted->facing == hero.facing &&
                                                   are_leaves(world, index, leaf, hero.facing);
                                 });
        if (!has_passed || world.actors.properties(index).traps ||
            !are_level(world.map(), hero, gate) || !has_shut_him_in(world, player, index))
            return;
        world.level.yielding_gate = gate.id;
        world.level.wires_changed = true;
    });
}

bool is_helpless_in_trap(const World& world, const Player& player) {
    const Room* trap = world.level.trap;
    if (trap == nullptr) return false;
    Arsenal arsenal(world);
    arsenal.strikes_near |= player.load.has_value();
    world.actors.for_each_in(trap->area, [&](ActorIndex index) {
        arsenal.strikes_near |=
            world.actors.properties(index).lifts && world.progress.count(Use::lift) > 0;
    });
    const bool is_armed = arsenal.strikes_near || arsenal.range_to_hurt > 0;
    std::vector<Actor> enemies;
    for (const ActorId id : trap->enemies) {
        const auto index = world.actors.find(id);
        if (index && !world.actors.peek(*index).hidden) enemies.push_back(world.actors[*index]);
    }
    // One that flies or has a script may come to him.
    const auto may_come = [](const Actor& enemy) {
        return enemy.has_script || (enemy.flies && enemy.roams());
    };
    if (enemies.empty() || arsenal.has_script ||
        (is_armed && std::ranges::any_of(enemies, may_come)))
        return false;
    if (!is_armed) return true;
    const auto strikes_one = [&](const Actor& hero) {
        return std::ranges::any_of(enemies, [&](const Actor& enemy) {
            return can_strike(world, hero, enemy,
                              arsenal.strikes_near ? world.scaled(striking_distance) : 0,
                              arsenal.range_to_hurt);
        });
    };
    const FloodFill fill(world, world.hero(player).spot(), Passes::nothing,
                         {enemies.front().foot(), strikes_one}, FloodFill::quick);
    return !fill.has_goal() && !fill.is_too_large();
}

}  // namespace lintel
