#include "sim/objects/triggers.hpp"

#include <utility>

#include "sim/collision/footing.hpp"

namespace lintel {
namespace {

constexpr int least_lever_rest = 28;

bool is_open(const Progress& progress, const ActorProperties& gate) {
    return progress[gate.flag] || progress.powers(gate.inputs) != gate.starts_on;
}

/// Wires open a gate and run a platform. Anything else they bring forth.
bool waits_to_appear(const Progress& progress, ActorKind kind, const ActorProperties& properties) {
    return kind != ActorKind::gate && kind != ActorKind::platform &&
           !properties.inputs.flags.empty() && !progress[properties.flag] &&
           !progress.powers(properties.inputs);
}

bool is_gone_for_good(const Progress& progress, ActorKind kind, const ActorProperties& properties) {
    return (kind == ActorKind::pickup || kind == ActorKind::pot || kind == ActorKind::enemy) &&
           progress[properties.flag];
}

bool has_weight(const Actor& actor) {
    return !actor.flies && !actor.is_airborne() && actor.kind != ActorKind::plate &&
           actor.kind != ActorKind::platform && actor.kind != ActorKind::pickup &&
           actor.kind != ActorKind::gate;
}

/// Whether anyone stands where something solid is about to be.
bool is_occupied(const World& world, ActorIndex index) {
    const Actor& thing = world.actor(index);
    return world.units().any_with_box_near(thing.body(), [&](ActorIndex at) {
        const Actor& other = world.actor(at);
        return at != index && (other.kind <= ActorKind::enemy || other.kind == ActorKind::block) &&
               other.body().overlaps(thing.body()) && are_level(world.map(), thing, other);
    });
}

void show_as(World& world, ActorIndex index, bool on) {
    Actor& actor = world.actor(index);
    actor.on = on;
    actor.take_pose(on ? Pose::on : Pose::idle, world.clock);
    if (actor.kind == ActorKind::gate && std::exchange(actor.solid, !on) == on) world.relink(index);
}

/// Call it before the thing changes.
void announce(World& world, const Actor& actor, bool on) {
    if (actor.on == on) return;
    world.emit(Event::of(Event::Kind::switched, actor, on ? 1 : 0));
    if (actor.kind == ActorKind::chest) return world.play(BuiltinSound::chest);
    world.play(actor.kind == ActorKind::gate ? BuiltinSound::gate : BuiltinSound::lever);
}

/// Returns false if it has to wait for someone to step aside.
bool obey_wires(World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    const ActorProperties& properties = world.properties(index);
    if (actor.kind == ActorKind::gate) {
        const bool opens = is_open(world.progress, properties);
        if (actor.on && !opens && is_occupied(world, index)) return false;
        announce(world, actor, opens);
        show_as(world, index, opens);
    } else if (actor.kind == ActorKind::platform) {
        world.wake(index);
    } else if (actor.hidden && !waits_to_appear(world.progress, actor.kind, properties)) {
        if (actor.solid && is_occupied(world, index)) return false;
        world.set_hidden(index, false);
        world.show(world.content().builtin.puff, actor.body(), actor.z);
    }
    return true;
}

void note_cleared_rooms(World& world) {
    const auto is_alive = [&](ActorId enemy) { return world.find(enemy).has_value(); };
    for (const Room& room : world.map().rooms.all()) {
        if (room.cleared == FlagId::none) continue;
        if (std::none_of(room.enemies.begin(), room.enemies.end(), is_alive))
            world.progress.set(room.cleared, true);
        world.progress.set(room.calm, world.progress[room.cleared] || world.trap != &room);
    }
}

void recall(World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    const ActorProperties& properties = world.properties(index);
    if (is_gone_for_good(world.progress, actor.kind, properties)) return world.despawn(index);
    if (actor.kind == ActorKind::gate) {
        show_as(world, index, is_open(world.progress, properties));
    } else if (actor.kind == ActorKind::chest || actor.kind == ActorKind::lever ||
               actor.kind == ActorKind::plate) {
        show_as(world, index, world.progress[properties.flag]);
    }
    if (waits_to_appear(world.progress, actor.kind, properties)) world.set_hidden(index, true);
}

}  // namespace

void recall_progress(World& world) {
    const auto has_details = [&](ActorIndex at) {
        return world.actor(at).properties != PropertiesId::plain;
    };
    const auto count = static_cast<ActorIndex>(world.actor_count());
    for (ActorIndex index = 0; index < count; ++index) {
        if (world.actor(index).kind == ActorKind::plate && !world.properties(index).stays)
            world.progress.set(world.properties(index).flag, false);
    }
    for (const Room& room : world.map().rooms.all()) {
        if (!world.progress[room.cleared]) continue;
        for (const ActorId enemy : room.enemies) {
            if (const auto index = world.find(enemy)) world.despawn(*index);
        }
    }
    note_cleared_rooms(world);
    for (ActorIndex index = 0; index < count; ++index) {
        if (has_details(index) && !world.actor(index).removed) recall(world, index);
    }
    world.flush();
}

void step_triggers(World& world) {
    if (!std::exchange(world.wires_changed, false)) return;
    note_cleared_rooms(world);
    for (const ActorId id : world.map().wired) {
        const auto index = world.find(id);
        if (index && !obey_wires(world, *index)) world.wires_changed = true;
    }
}

bool blocks_on_entry(const World& world, const ActorDef& actor) {
    const ActorProperties& properties = world.content().properties_of(actor);
    if (actor.kind == ActorKind::gate) return !is_open(world.progress, properties);
    return actor.solid && !is_gone_for_good(world.progress, actor.kind, properties) &&
           !waits_to_appear(world.progress, actor.kind, properties);
}

void turn(World& world, ActorIndex index, bool on) {
    announce(world, world.actor(index), on);
    show_as(world, index, on);
    world.set_flag(world.properties(index).flag, on);
}

void flip_lever(World& world, ActorIndex index) {
    Actor& lever = world.actor(index);
    if (lever.invincible > 0 || (lever.on && world.properties(index).stays)) return;
    // Longer than any swing or spin, so that one stroke flips a switch once.
    const auto& sword = world.rules().sword;
    lever.invincible =
        static_cast<std::uint16_t>(std::max({least_lever_rest, sword.swing + 1, sword.spin + 1}));
    world.wake(index);
    turn(world, index, !lever.on);
}

void step_plate(World& world, ActorIndex index) {
    const Actor& plate = world.actor(index);
    const Rect area = plate.body();
    const auto presses = [&](const Actor& actor, Rect middle) {
        return has_weight(actor) && actor.z == plate.z && area.overlaps(middle);
    };
    const Actor& hero = world.hero();
    const Rect hero_path = Rect::pixel(hero.body().centre())
                               .united(Rect::pixel(world.hero_state.body_before.centre()));
    const auto stands_on_it = [&](ActorIndex at) {
        const Actor& other = world.actor(at);
        return presses(other, Rect::pixel(other.body().centre()));
    };
    const bool is_pressed =
        presses(hero, hero_path) || world.units().any_with_box_near(area, stands_on_it);
    const bool stays = plate.on && world.properties(index).stays;
    turn(world, index, is_pressed || stays);
    if (stays) world.rest(index);
}

}  // namespace lintel
