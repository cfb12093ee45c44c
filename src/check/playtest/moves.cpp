// The moves that take no weapon.
#include "check/playtest/turn.hpp"
#include "check/reachability/abilities.hpp"
#include "sim/objects/kind_logic.hpp"
#include "sim/player/hero.hpp"

namespace lintel::check::playing {
namespace {

/// The foot points from which the hero, facing that way, is within `depth` pixels of `body`.
Rect feet_before(const Turn& turn, Rect body, Facing way, int depth) {
    return anchors_touching(body, ground_ahead(turn.model.hero.body(), way, depth));
}

/// The foot point at which he is up against the middle of it.
Point squarely_before(const Turn& turn, Rect body, Facing way) {
    const Rect hero = turn.model.hero.body();
    const Point over_it = body.centre() - hero.centre();
    return over_it + step_toward(way) * gap_between(hero.moved(over_it), body, way);
}

/// What he walks into, if it is worth a word.
Deed deed_of_step(const Turn& turn, const Actor& before, const Actor& after) {
    Deed deed;
    turn.world.actors.for_each_in(after.body(), [&](ActorIndex index) {
        const Actor& thing = turn.world.actors.peek(index);
        const bool stays_down = turn.world.actors.properties(index).stays_on && !thing.is_on;
        if (thing.kind == ActorKind::pickup
                ? !thing.body().overlaps(before.body())
                : thing.kind == ActorKind::plate && stays_down && presses(after, thing))
            deed = turn.deed(Deed::Kind::uses, actor_kinds[thing.kind].verb, thing);
    });
    return deed;
}

void step_across(Turn& turn, const Area::Border& border) {
    const Actor before = hero_at(turn.world, border.stance.spot);
    const Actor after = hero_at(turn.world, *border.beyond);
    Deed deed = deed_of_step(turn, before, after);
    if (is_over_peril(turn.world, after))
        deed.words = fmt::format("fall at ({}, {})", after.foot().x, after.foot().y);
    Puppet puppet = turn.puppet_at(border.stance, border.way);
    constexpr int slowest_step = 64;
    puppet.hold(keys_toward(border.way), slowest_step, [&] {
        return puppet.world.hero().foot() != before.foot() || puppet.world.is_paused();
    });
    turn.finish(puppet, std::move(deed));
    // A plate stays down for a moment after he has left it.
    turn.add_races(Rect::pixel(after.foot()), 1);
}

/// Whether a fall from there leads anywhere, that none of those `tried` does.
bool is_new_fall(const Turn& turn, const Actor& hero, std::set<std::optional<Patch>>& tried) {
    const auto patch = patch_under(turn.world, hero);
    if (!patch) return true;
    const bool leads_on =
        ground_under(turn.world, hero).hazard == Hazard::fall && landing_from(turn.model, *patch);
    return (leads_on || turn.world.rules().respawn == RespawnRule::entry) &&
           tried.insert(leads_on ? patch : std::nullopt).second;
}

void enter_door(Turn& turn, const Area::Border& border, const Door& door) {
    const World& world = turn.world;
    if (!would_open(world, door) && world.level.trap == nullptr) return;
    Puppet puppet = turn.puppet_at(border.stance, border.way);
    const Rect cell = turn.area.cells[border.cell].feet;
    puppet.hold(keys_toward(border.way), 2 * world.rules().push.insist + 2, [&] {
        return puppet.door != nullptr || !cell.contains(puppet.world.hero().foot());
    });
    Deed deed;
    const ObjectNote* note =
        turn.model.note_of(ObjectKind::door, &door - world.map().doors.all().data());
    if (puppet.door != nullptr && note != nullptr) {
        const bool unlocks = door.key != ItemId::none && is_locked(world, door);
        deed = {.kind = unlocks ? Deed::Kind::spends_key : Deed::Kind::walks,
                .words = (unlocks ? "unlock " : "leave by ") + note->title,
                .object = note};
    }
    turn.finish(puppet, std::move(deed));
}

void hop(Turn& turn, const Area::Border& border) {
    const Area::Cell& cell = turn.area.cells[border.cell];
    const Point along = step_toward(clockwise(border.way)) * farthest_pixel;
    const Point middle = ground_ahead(cell.feet, border.way, 1).centre();
    for (const Point end : {middle, middle + along, middle - along}) {
        const Stance stance = cell.nearest_to(end);
        const Actor hero = hero_at(turn.world, stance.spot);
        if (!plan_hop(turn.world, hero, border.way)) continue;
        const Zones<Ledge>& ledges = turn.world.map().ledges;
        const Ledge* ledge =
            ledges.first_in(ground_ahead(hero.footing(), border.way, 1),
                            [&](const Ledge& at) { return at.facing == border.way; });
        const ObjectNote* note = turn.model.note_of(ObjectKind::ledge, ledge - ledges.all().data());
        Puppet puppet = turn.puppet_at(stance, border.way);
        puppet.press(keys_toward(border.way));
        turn.finish(puppet, {.words = "hop down " + (note != nullptr ? note->title : "a ledge"),
                             .object = note});
        return;
    }
}

void push(Turn& turn, const Actor& block, Facing way) {
    const World& world = turn.world;
    const Rect body = block.body();
    if (!plan_slide(world, block, way, Obstacles::furniture) && !plan_hop(world, block, way))
        return;
    for (const Stance stance :
         turn.area.stances_in(feet_before(turn, body, way, 1), squarely_before(turn, body, way))) {
        Puppet puppet = turn.puppet_at(stance, way);
        const auto moves = [&] {
            const auto index = puppet.world.actors.find(block.id);
            return !index || puppet.world.actors.peek(*index).motion != Motion::free;
        };
        puppet.press(keys_toward(way));
        if (puppet.world.player().state != HeroState::pushing && !moves()) continue;
        if (!moves() && !puppet.hold(keys_toward(way), world.rules().push.delay, moves)) return;
        Deed deed = turn.deed(Deed::Kind::pushes, "push", block);
        deed.words += fmt::format(" {}", name_of(way));
        turn.finish(puppet, std::move(deed));
        // He is free to run while it slides off a plate.
        const int length = is_horizontal(way) ? body.width() : body.height();
        turn.add_races(Rect::pixel(stance.foot()),
                       length / 2 * Fixed::one / std::max(world.rules().push.speed.raw, 1) + 2);
        return;
    }
}

/// A gate that has shut behind him may let him back, if he keeps pushing.
void insist_at(Turn& turn, const Actor& gate, Facing way) {
    const Rect body = gate.body();
    const auto stances =
        turn.area.stances_in(feet_before(turn, body, way, 1), squarely_before(turn, body, way));
    if (stances.empty()) return;
    Puppet puppet = turn.puppet_at(stances.front(), way);
    if (puppet.hold(keys_toward(way), turn.world.rules().push.insist + 8,
                    [&] { return puppet.world.hero().body().overlaps(body); }))
        turn.finish(puppet, turn.deed(Deed::Kind::walks, "push back through", gate));
}

/// Whether the `action` key could do anything of use to a thing.
bool can_be_used(const Turn& turn, const Actor& thing, const ActorProperties& properties) {
    if (thing.kind == ActorKind::pot) return properties.lifts && turn.has(Use::lift);
    if (kind_logic[thing.kind].on_action == nullptr || !turn.scope.matters(turn.world, thing))
        return false;
    if (thing.kind == ActorKind::lever) return !thing.is_on || !properties.stays_on;
    if (properties.key != ItemId::none)
        return !thing.is_on && turn.world.progress.count(properties.key) > 0;
    return !thing.is_on && thing.kind == ActorKind::chest;
}

/// Returns whether it worked.
bool use_from(Turn& turn, const Actor& thing, Stance stance, Facing way) {
    if (!has_line_to(turn.world, hero_at(turn.world, stance.spot), thing)) return false;
    const ItemId key = turn.model.properties(thing).key;
    const bool spends = key != ItemId::none && turn.world.content().item(key).spent;
    Puppet puppet = turn.puppet_at(stance, way);
    puppet.press({Key::action});
    World& world = puppet.world;
    if (const auto load = world.player().load) {
        const auto& lift = world.rules().lift;
        puppet.hold({}, lift.pull + lift.raise,
                    [&] { return load_of(world, world.player()).has_value(); });
        // What he might throw it at is for `add_strikes` to say.
        if (const auto index = world.actors.find(*load)) world.actors.despawn(*index);
        world.actors.flush();
    }
    if (!turn.has_changed(world, thing)) return false;
    Deed deed = turn.deed(spends ? Deed::Kind::spends_key : Deed::Kind::uses,
                          actor_kinds[thing.kind].verb, thing);
    if (spends)
        deed.words += fmt::format(", which spends a {}", in_quotes(world.content().item(key).name));
    turn.finish(puppet, std::move(deed));
    return true;
}

}  // namespace

void add_steps(Turn& turn) {
    const World& world = turn.world;
    // Each door, and each place that a fall leads to, is tried once.
    std::set<std::pair<const Door*, Facing>> doors;
    std::set<std::optional<Patch>> falls;
    for (const Area::Border& border : turn.area.borders) {
        const Actor there = hero_at(world, border.beyond.value_or(border.stance.spot));
        const Door* door = door_ahead(world, there, border.way);
        if (door != nullptr && (!border.beyond || would_open(world, *door))) {
            if (world.player().arrived_facing || doors.emplace(door, border.way).second)
                enter_door(turn, border, *door);
        } else if (!border.beyond) {
            if (!world.map().ledges.empty()) hop(turn, border);
        } else if (is_rough(ground_under(world, there))) {
            turn.open_end = about(Doubt::rough_ground, turn.model);
        } else if (!is_over_peril(world, there) || is_new_fall(turn, there, falls)) {
            step_across(turn, border);
        }
    }
}

void add_pushes(Turn& turn) {
    for_each_thing(turn.world, [&](ActorIndex, const Actor& thing) {
        if (thing.kind == ActorKind::block) {
            for (const Facing way : all_facings) push(turn, thing, way);
        }
        if (thing.kind != ActorKind::gate || !thing.solid) return;
        // It may be one of several leaves, of which he came through another.
        const Rect near = thing.body().grown(3 * turn.world.map().cell.width);
        for (const Facing way : all_facings) {
            const auto is_way_back = [&](const Destination& passed) {
                return passed.map == turn.world.map_index() && passed.facing == way &&
                       near.contains(passed.foot);
            };
            if (std::ranges::any_of(turn.world.progress.passed_gates, is_way_back))
                insist_at(turn, thing, way);
        }
    });
}

void add_uses(Turn& turn) {
    for_each_thing(turn.world, [&](ActorIndex index, const Actor& thing) {
        if (!can_be_used(turn, thing, turn.world.actors.properties(index))) return;
        const Rect body = thing.body();
        for (const Facing way : all_facings) {
            for (const Stance stance :
                 turn.area.stances_in(feet_before(turn, body, way, turn.world.scaled(arm_length)),
                                      squarely_before(turn, body, way))) {
                if (use_from(turn, thing, stance, way)) return;
            }
        }
    });
}

}  // namespace lintel::check::playing
