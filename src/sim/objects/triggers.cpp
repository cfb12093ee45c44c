#include "sim/collision/collision.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

/// Whether anyone stands where something solid is about to be.
bool is_occupied(const World& world, ActorIndex index) {
    const Actor& thing = world.actors[index];
    return world.actors.units().any_with_box_near(thing.body(), [&](ActorIndex at) {
        const Actor& other = world.actors[at];
        return at != index && other.is(trait::mobile) && other.body().overlaps(thing.body()) &&
               are_level(world.map(), thing, other);
    });
}

void set_on(World& world, ActorIndex index, bool on) {
    Actor& actor = world.actors[index];
    actor.is_on = on;
    actor.set_pose(on ? Pose::on : Pose::idle, world.clock);
    if (actor.kind != ActorKind::gate) return;
    const bool blocks = !on && !world.actors.properties(index).is_passable;
    if (actor.solid == blocks) return;
    world.actors.reshape(index, [&](Actor& gate) { gate.solid = blocks; });
    if (blocks) judge_pickups_again(world);
}

/// Call it before the thing changes.
void emit_switched(World& world, const Actor& actor, bool on) {
    if (actor.is_on == on) return;
    world.emit({.kind = EventKind::switched, .actor = actor, .is_on = on});
    if (actor.kind == ActorKind::chest) return world.play(BuiltinSound::chest);
    world.play(actor.kind == ActorKind::gate ? BuiltinSound::gate : BuiltinSound::lever);
}

/// Returns false if it has to wait for someone to step aside.
bool obey_wires(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    if (actor.kind == ActorKind::gate) {
        const bool opens =
            is_gate_open(world.progress, properties) || world.level.yielding_gate == actor.id;
        if (actor.is_on && !opens && !properties.is_passable && is_occupied(world, index))
            return false;
        emit_switched(world, actor, opens);
        set_on(world, index, opens);
    } else if (actor.is(trait::powered)) {
        world.actors.wake(index);
    } else if (actor.hidden && !waits_to_appear(world.progress, actor.kind, properties)) {
        catch_up_with_platform(world, index);
        if (actor.solid && is_occupied(world, index)) return false;
        world.actors.set_hidden(index, false);
        world.show(world.builtin().puff, actor);
    }
    return true;
}

void note_cleared_rooms(World& world) {
    const auto is_alive = [&](ActorId enemy) { return world.actors.find(enemy).has_value(); };
    for (const Room& room : world.level.rooms().all()) {
        if (room.cleared == FlagId::none) continue;
        if (std::ranges::none_of(room.enemies, is_alive)) world.progress.set(room.cleared, true);
        world.progress.set(room.exits_open,
                           world.progress[room.cleared] || world.level.trap != &room);
    }
}

void apply_progress(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    if (is_gone_for_good(world.progress, actor.kind, properties))
        return world.actors.despawn(index);
    if (actor.kind == ActorKind::gate) {
        set_on(world, index, is_gate_open(world.progress, properties));
    } else if (actor.is(trait::switchable)) {
        set_on(world, index, world.progress[properties.flag]);
    }
    // A chest that was opened on an earlier visit does not open again.
    const Content& content = world.content();
    if (actor.kind == ActorKind::gate || actor.is(trait::switchable))
        actor.pose_since -=
            content.atlas[actor.clip_in(content.sprite(actor.sprite))].ticks_to_end();
    if (waits_to_appear(world.progress, actor.kind, properties))
        world.actors.set_hidden(index, true);
}

}  // namespace

void recall_progress(World& world) {
    const ActorIndex count = world.actors.size();
    for (ActorIndex index = 0; index < count; ++index) {
        if (world.actors.peek(index).kind == ActorKind::plate &&
            !world.actors.properties(index).stays_on)
            world.progress.set(world.actors.properties(index).flag, false);
    }
    for (const Room& room : world.level.rooms().all()) {
        if (!world.progress[room.cleared]) continue;
        for (const ActorId enemy : room.enemies) {
            if (const auto index = world.actors.find(enemy)) world.actors.despawn(*index);
        }
    }
    note_cleared_rooms(world);
    for (ActorIndex index = 0; index < count; ++index) {
        const Actor& actor = world.actors.peek(index);
        if (actor.properties != PropertiesId::plain && !actor.removed) apply_progress(world, index);
    }
    world.actors.flush();
}

void step_triggers(World& world) {
    if (!std::exchange(world.level.wires_changed, false)) return;
    const AsPlayer as(world, world.level.wires_player);
    note_cleared_rooms(world);
    for (const ActorId id : world.map().wired) {
        const auto index = world.actors.find(id);
        if (index && !obey_wires(world, *index)) world.level.wires_changed = true;
    }
}

void switch_thing(World& world, ActorIndex index, bool on) {
    emit_switched(world, world.actors[index], on);
    set_on(world, index, on);
    world.set_flag(world.actors.properties(index).flag, on);
}

}  // namespace lintel
