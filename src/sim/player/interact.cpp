// The hero and other actors: the `action` and `item` keys, carrying, and touch.
#include <set>
#include "schema/keys.hpp"
#include "sim/dialogue.hpp"
#include "sim/objects/kind_logic.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

bool interact_with(World& world, Player& player, ActorIndex index) {
    Actor& thing = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    const auto is_lifting_it = [&](const Player& other) { return other.load == thing.id; };
    if (thing.motion != Motion::free || std::ranges::any_of(world.players, is_lifting_it))
        return false;
    if (const auto on_action = kind_logic[thing.kind].on_action)
        return on_action(world, player, index);
    if ((properties.lifts || thing.kind == ActorKind::bomb) &&
        world.progress.count(Use::lift) > 0 && world.can(player, Verb::lift)) {
        if (!begins(world, player, Verb::lift, &thing)) return true;
        player.load = thing.id;
        world.play(BuiltinSound::lift);
        switch_to(world, player, HeroState::lifting);
        return true;
    }
    if (thing.kind == ActorKind::pickup) return false;
    world.emit({.kind = EventKind::talk, .actor = thing});
    if (properties.says == MessageId::none) return false;
    if (thing.kind == ActorKind::npc && !has(thing.behavior, Behavior::march))
        thing.facing = opposite(world.hero(player).facing);
    begin_reading(world, properties);
    return true;
}

/// The markers that `arm` reaches; or with none, the first in `front`.
void talk_to_markers(World& world, const Actor& hero, Rect arm, Rect front) {
    bool has_found = false;
    const auto talk = [&](const Marker& marker, std::size_t index, Rect reach) {
        if (marker.z != hero.z || !has_line_to(world, hero, marker.area.clipped(reach), hero.z))
            return;
        world.emit({.kind = EventKind::talk, .marker = index});
        // One that he stands in is no reason to pass over what he faces.
        has_found |= !marker.area.overlaps(hero.body());
    };
    const Zones<Marker>& markers = world.map().markers;
    markers.for_each_in_order(arm,
                              [&](const Marker& at, std::size_t index) { talk(at, index, arm); });
    markers.for_each_in_order(front, [&](const Marker& at, std::size_t index) {
        if (!has_found && !at.area.overlaps(arm) && !at.area.overlaps(hero.body()))
            talk(at, index, front);
    });
}

bool try_shut_door(World& world, const Actor& hero, Rect front) {
    const Door* door = world.map().doors.first_in(front, [&](const Door& at) {
        return at.says != MessageId::none && is_on_floor_of(world, hero, at) &&
               !would_open(world, at) && has_line_to(world, hero, at.area.clipped(front), hero.z);
    });
    if (door != nullptr) begin_reading(world, door->says, door->portrait);
    return door != nullptr;
}

/// For when what he holds has been destroyed or removed.
void lose_load(World& world, Player& player) {
    player.load.reset();
    resume_now(world, player);
}

/// A solid enemy can never overlap the hero, so touching counts; corners alone do not.
bool touches(const Actor& enemy, Rect hero) {
    const Rect body = enemy.body();
    if (!enemy.solid) return body.overlaps(hero);
    return Rect{body.left - 1, body.top, body.right + 1, body.bottom}.overlaps(hero) ||
           Rect{body.left, body.top - 1, body.right, body.bottom + 1}.overlaps(hero);
}

bool reaches(const World& world, const Player& player, const Actor& enemy, Rect hero_path) {
    const Actor& hero = world.hero(player);
    const bool can_hurt = enemy.motion == Motion::free || enemy.motion == Motion::knocked;
    if (enemy.health == 0 || !can_hurt ||
        !are_near_in_altitude(world.rules(), hero.altitude.ceil(), enemy.altitude.ceil())) {
        return false;
    }
    const auto boxes = hit_boxes_of(world, enemy);
    const auto strikes = [&](Rect box) {
        return can_be_hit_in(world, hero, box.moved(enemy.foot()));
    };
    // A solid enemy cannot get at a hurt box that lies within his body.
    const auto hurt_boxes = hurt_boxes_of(world, hero);
    const bool bumps =
        (hurt_boxes && can_be_hit_in(world, hero, enemy.body())) ||
        ((!hurt_boxes || (enemy.solid && !hurt_boxes->empty())) && touches(enemy, hero_path));
    return (bumps || std::ranges::any_of(boxes, strikes)) && !waits_for_hero(world, enemy) &&
           is_in_touch(world, player, enemy);
}

int damage_of(const World& world, ActorIndex enemy) {
    return world.actors.properties(enemy).damage.value_or(world.rules().enemy.damage);
}

void bump_into(World& world, Player& player, ActorIndex index) {
    const Actor enemy = std::as_const(world.actors)[index];
    const Actor& hero = world.hero(player);
    const Point apart = player.body_before.centre() - enemy.body().centre();
    deal(world,
         {.target = hero.id,
          .source = enemy,
          .kind = "touch",
          .damage = damage_of(world, index),
          .away = apart == Point{} ? Heading::of(hero.facing).reversed() : Heading::toward(apart),
          .reaction = world.rules().hurt.normal});
}

/// The oldest hurts him. Scripts may cancel its blow, so they are told of the others' too.
void meet_enemies(World& world, Player& player, Rect path) {
    std::optional<ActorIndex> oldest;
    std::set<ActorIndex> all;
    const auto consider = [&](ActorIndex index) {
        const bool counts = world.outbox.judges_blows || !oldest || index < *oldest;
        if (world.actors.peek(index).kind != ActorKind::enemy || !counts ||
            damage_of(world, index) == 0 ||
            !reaches(world, player, std::as_const(world.actors)[index], path))
            return;
        if (world.outbox.judges_blows) {
            all.insert(index);
        } else {
            oldest = index;
        }
    };
    const Actor& hero = world.hero(player);
    const Rect exposed = path.united(
        player.abilities.hurt_box.value_or(world.content().sprite(hero.sprite).box_reach)
            .moved(hero.foot()));
    world.actors.units().actors_with_box_near(exposed.grown(1), consider);
    world.actors.units().actors_with_picture_near(exposed, consider);
    if (oldest) bump_into(world, player, *oldest);
    for (const ActorIndex index : all) bump_into(world, player, index);
}

}  // namespace

// Pictures and slim bodies may overlap through a thin wall. At speed, he may be past it already.
bool is_in_touch(const World& world, const Player& player, const Actor& other) {
    const Actor& hero = world.hero(player);
    return has_line_to(world, hero, other) ||
           (!player.body_before.overlaps(hero.body()) && are_level(world.map(), hero, other));
}

Rect arm_reach(const Actor& hero, Facing facing) {
    const Rect body = hero.body();
    const Rect middle = Rect::pixel(body.centre());
    return ground_ahead(middle, facing,
                        -gap_between(body, middle, facing) - 1 + hero.scale()(arm_length));
}

bool try_interacting(World& world, Player& player) {
    // A partner may have opened the text box in this very tick.
    if (!player.keys.pressed(Key::action) || world.dialogue.is_open() ||
        !begins(world, player, Verb::action))
        return false;
    const Actor& hero = world.hero(player);
    const Rect arm = arm_reach(hero, hero.facing);
    bool did = false;
    bool has_listener = false;  // A person or a sign, for whom a script may answer.
    const auto try_thing = [&](ActorIndex index, Rect reach) {
        const Actor& thing = world.actors[index];
        if (did || thing.kind == ActorKind::hero || !has_line_to(world, hero, thing, reach)) return;
        has_listener |= thing.kind == ActorKind::npc || thing.kind == ActorKind::sign;
        did = interact_with(world, player, index);
    };
    world.actors.for_each_in(arm, [&](ActorIndex index) { try_thing(index, arm); });

    // Whatever stops him answers too, however little of it is in front of him.
    const int length = world.scaled(arm_length);
    const Rect front = ground_ahead(hero.body(), hero.facing, length);
    const auto is_beside_arm = [&](Rect area) {
        return area.overlaps(front) && !area.overlaps(arm);
    };
    for (const int depth : {1, length}) {
        const Rect nearer = ground_ahead(hero.body(), hero.facing, depth == 1 ? 0 : 1);
        world.actors.for_each_in(
            ground_ahead(hero.body(), hero.facing, depth), [&](ActorIndex index) {
                const Actor& thing = world.actors[index];
                if (!has_listener && thing.solid && is_beside_arm(thing.body()) &&
                    !thing.body().overlaps(nearer))
                    try_thing(index, front);
            });
    }
    if (!did) {
        const bool is_up_against = !has_listener && is_blocked_ahead(world, player);
        talk_to_markers(world, hero, arm, is_up_against ? front : Rect{});
        did = try_shut_door(world, hero, front);
    }
    if (did && player.state == HeroState::walking) set_hero_pose(world, player, Pose::idle);
    return did;
}

ItemUse use_item(World& world, Player& player, ItemId id, std::string_view key) {
    const AsPlayer as(world, player.number);
    Progress& progress = world.progress;
    const Item& item = world.content().item(id);
    if (progress.count(id) == 0 || (item.ammo != ItemId::none && progress.count(item.ammo) == 0))
        return ItemUse::refused;
    if (item.runs_script()) {
        progress.spend(item.ammo);
        world.emit({.kind = EventKind::use, .item = {id}, .word = std::string(key)});
        return ItemUse::instant;
    }
    if (item.use == Use::boost) {
        player.boost_ticks = item.ticks;
        player.boost_factor = item.speed;
        progress.spend(item.ammo);
        return ItemUse::instant;
    }
    if (item.use == Use::boomerang && player.boomerang && world.actors.find(*player.boomerang))
        return ItemUse::refused;
    const auto made = launch(world, world.hero(player), id, Heading::of(world.hero(player).facing));
    if (!made) return ItemUse::refused;
    if (item.use == Use::boomerang) player.boomerang = made;
    const int flight =
        item.use == Use::bomb ? item.ticks : item.range * Fixed::one / item.speed.raw;
    if (item.ammo != ItemId::none)
        world.scene.spent_until = std::max(world.scene.spent_until, world.clock + flight + 2);
    progress.spend(item.ammo);
    switch_to(world, player, HeroState::throwing);
    return ItemUse::takes_time;
}

bool try_using_item(World& world, Player& player) {
    const Kit& kit = world.progress.kits[player.number];
    for (const auto& [key, id] :
         {std::pair(Key::item, kit.chosen), std::pair(Key::item2, kit.second_chosen)}) {
        if (player.keys.pressed(key) && begins(world, player, Verb::item) &&
            use_item(world, player, id, key_table[key].name) == ItemUse::takes_time)
            return true;
    }
    return false;
}

void step_lifting(World& world, Player& player) {
    const auto& lift = world.rules().lift;
    const auto index = player.load ? world.actors.find(*player.load) : std::nullopt;
    if (!index) return lose_load(world, player);
    stand(world, player);
    const bool is_off_ground = player.state_ticks > lift.pull;
    set_hero_pose(world, player, is_off_ground ? Pose::carry : Pose::lift);
    world.hero(player).pose_since = world.clock;
    if (player.state_ticks == lift.pull + 1) {
        const bool is_pot = world.actors[*index].kind == ActorKind::pot;
        note_loss(world, *index);
        if (is_pot) drop_own_loot(world, *index);
        world.actors.reshape(*index, [&](Actor& load) {
            const int most = world.scaled(12);
            if (is_pot)
                load.box = {std::min(load.box.width, most), std::min(load.box.height, most)};
            load.motion = Motion::carried;
            load.solid = false;
            load.slim = load.flies = true;
        });
    }
    if (is_off_ground)
        world.actors[*index].altitude =
            Fixed::pixels(lift.height * (player.state_ticks - lift.pull) / lift.raise);
    if (player.state_ticks == lift.pull + lift.raise) player.enter(HeroState::carrying);
}

void step_carrying(World& world, Player& player) {
    const auto load = load_of(world, player);
    if (!load) return lose_load(world, player);
    face_by_keys(world, player);
    Actor& hero = world.hero(player);
    world.actors[*load].altitude = Fixed::pixels(world.rules().lift.height);
    if (player.keys.pressed_any({Key::action, Key::attack, Key::item, Key::item2})) {
        throw_load(world, player, *load,
                   player.steering.is_idle() ? std::nullopt : std::optional(hero.facing));
        player.load.reset();
        return switch_to(world, player, HeroState::throwing);
    }
    if (try_hopping(world, player)) return;

    set_hero_pose(world, player, Pose::carry);
    if (player.steering.is_idle()) hero.pose_since = world.clock;
    walk(world, player);
}

// Also the pose after a shot.
void step_throwing(World& world, Player& player) {
    if (player.state_ticks > world.rules().toss.pose) return resume_now(world, player);
    set_hero_pose(world, player, Pose::attack);
    stand(world, player);
}

void touch_hero(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    if (!player.state_allows(allows::contact)) return;
    const Rect path = player.path_to(hero.body());
    const auto on_touch = [](const Actor& actor) { return kind_logic[actor.kind].on_touch; };
    world.actors.for_each_in(path, on_touch, [&](ActorIndex index) {
        if (is_in_touch(world, player, world.actors[index]))
            on_touch(world.actors.peek(index))(world, player, index);
    });
    if (hero.invincible_ticks == 0) meet_enemies(world, player, path);
}

}  // namespace lintel
