#include "sim/ai/ai.hpp"
#include "sim/dialogue.hpp"
#include "sim/maps/maps.hpp"
#include "sim/objects/kind_logic.hpp"
#include "sim/player/hero.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

bool try_pausing(World& world) {
    for (const Player& player : world.party()) {
        if (!player.input.pressed(Key::pause)) continue;
        const AsPlayer as(world, player.number);
        world.emit({EventKind::pause});
        return true;
    }
    return false;
}

/// Runs the transition, text box or menu that pauses play. Returns false if there is none.
bool step_paused(World& world) {
    using Kind = Transition::Kind;
    Transition& transition = world.transition;
    if (transition.kind == Kind::fading_out) {
        // `travel` ends the fade, once the map's scripts have heard that the hero is leaving.
        if (transition.ticks < transition.length) {
            ++transition.ticks;
        } else if (world.dialogue.is_open()) {
            step_dialogue(world, steady_view(world));
        }
    } else if (transition.kind != Kind::none) {
        if (transition.kind == Kind::scrolling) drift_with_scroll(world);
        if (++transition.ticks >= transition.length) transition = {};
    } else if (world.dialogue.is_open()) {
        step_dialogue(world, steady_view(world));
    } else if (world.scene.menus == 0) {
        return world.outbox.has_listener && try_pausing(world);
    }
    return true;
}

bool act_freely(World& world, ActorIndex index, Actor& actor) {
    if (actor.scripted_ticks == 0 && waits_for_hero(world, actor)) {
        actor.set_pose(Pose::idle, world.clock);
        return true;
    }
    if (const auto own_step = kind_logic[actor.kind].step) return own_step(world, index);
    if (actor.scripted_ticks > 0 && --actor.scripted_ticks == 0 && actor.pose == Pose::walk)
        actor.set_pose(Pose::idle, world.clock);
    if (actor.scripted_ticks == 0) behave(world, index);
    if (!world.map().terrain.has_effects || actor.is(trait::furniture) ||
        actor.motion != Motion::free)
        return actor.is_busy();
    // A conveyor or a current moves it, and so keeps it awake.
    const Ground& ground = ground_under(world, actor);
    if (!ground.pushes) return actor.is_busy();
    advance(world, index, *ground.pushes, ground.push_speed);
    if (!actor.is(trait::walker) && ground.hazard == Hazard::none) lose_footing(world, index);
    return true;
}

/// Returns whether it stays awake. Out of line, to keep the loop over those who coast tight.
[[gnu::noinline]] bool take_turn(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    if (world.has_party()) [[unlikely]]
        world.turn_to(player_concerned(world, actor));
    if (actor.kind == ActorKind::bomb && !actor.hidden) burn_fuse(world, index);
    if (actor.hidden) return false;
    if (actor.invincible_ticks > 0) --actor.invincible_ticks;
    if (actor.cooldown_ticks > 0) --actor.cooldown_ticks;
    switch (actor.motion) {
        case Motion::free: return act_freely(world, index, actor);
        case Motion::knocked:
        case Motion::stunned: step_knockback(world, index); break;
        case Motion::hopping:
            if (step_hop(world, index) && !actor.is(trait::projectile))
                sink_if_over_hazard(world, index);
            break;
        case Motion::carried: break;
        case Motion::thrown: step_thrown(world, index); break;
        case Motion::flying:
        case Motion::returning: step_shot(world, index); break;
        case Motion::sliding: step_sliding(world, index); break;
    }
    return true;
}

}  // namespace

void step_together(World& world, const std::array<Keys, max_players>& keys) {
    ++world.tick;
    world.outbox.sounds.clear();
    for (Player& player : world.party()) {
        player.input = {keys[player.number], player.input.now};
        player.keys = world.scene.cutscenes == 0 ? player.input : KeyState{};
        player.steering.update(player.keys.now, world.rules());
    }
    if (world.scene.shake_ticks > 0) --world.scene.shake_ticks;
    if (!world.looks.is_empty()) tidy_looks(world);
    if (step_paused(world)) return step_glide(world);

    ++world.clock;
    bring_room_into_play(world);
    for (Player& player : world.party()) {
        world.current = player.number;
        player.body_before = world.hero(player).body();
        step_hero(world, player);
        insist(world, player);
    }
    world.current = 0;
    world.actors.flush();

    search_paths(world);
    world.actors.run_turns([&](ActorIndex index) { return take_turn(world, index); });

    for (Player& player : world.party()) {
        world.current = player.number;
        touch_hero(world, player);
        Actor& hero = world.hero(player);
        if (hero.invincible_ticks > 0) --hero.invincible_ticks;
        hold_load(world, player);
        if (!world.map().wired.empty()) note_passed_gates(world, player);
        try_doors(world, player);
    }
    world.current = 0;
    follow_hero_through_rooms(world);
    keep_together(world);
    step_triggers(world);
    world.actors.flush();
    if (!world.level.watched.empty()) fetch_lost_pickups(world);
    step_glide(world);
}

}  // namespace lintel
