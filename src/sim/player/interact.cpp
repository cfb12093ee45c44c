// The hero and other actors: the `action` and `item` keys, carrying, and touch.
#include "sim/dialogue.hpp"
#include "sim/objects/kind_logic.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

constexpr int arm_length = 5;

bool interact_with(World& world, Player& player, ActorIndex index) {
    Actor& thing = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    if (thing.motion != Motion::free) return false;
    if (const auto on_action = kind_logic[thing.kind].on_action)
        return on_action(world, player, index);
    if ((properties.lifts || thing.kind == ActorKind::bomb) &&
        world.progress.count(Use::lift) > 0) {
        player.load = thing.id;
        world.play(BuiltinSound::lift);
        switch_to(world, player, HeroState::lifting);
        return true;
    }
    if (thing.kind == ActorKind::pickup) return false;
    world.outbox.emit({EventKind::talk, thing});
    if (properties.says == MessageId::none) return false;
    if (thing.kind == ActorKind::npc && !has(thing.behavior, Behavior::march))
        thing.facing = opposite(world.hero(player).facing);
    begin_reading(world, properties);
    return true;
}

/// For when what he holds has been destroyed or removed.
void lose_load(World& world, Player& player) {
    player.load.reset();
    resume_now(world, player);
}

constexpr int ticks_per_bob = 6;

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
    const auto strikes = [&](Rect box) { return box.moved(enemy.foot()).overlaps(hero.body()); };
    return (touches(enemy, hero_path) || std::ranges::any_of(boxes, strikes)) &&
           are_level(world.map(), hero, enemy);
}

int damage_of(const World& world, ActorIndex enemy) {
    return world.actors.properties(enemy).damage.value_or(world.rules().enemy.damage);
}

void meet_enemies(World& world, Player& player, Rect path) {
    std::optional<ActorIndex> oldest;
    const auto consider = [&](ActorIndex index) {
        if (world.actors.peek(index).kind == ActorKind::enemy && (!oldest || index < *oldest) &&
            damage_of(world, index) > 0 &&
            reaches(world, player, std::as_const(world.actors)[index], path)) {
            oldest = index;
        }
    };
    world.actors.units().actors_with_box_near(path.grown(1), consider);
    world.actors.units().actors_with_picture_near(path, consider);
    if (!oldest) return;
    const Point apart = player.body_before.centre() - world.actors[*oldest].body().centre();
    const Heading away = apart == Point{} ? Heading::of(world.hero(player).facing).reversed()
                                          : Heading::toward(apart);
    hurt_hero(world, player, damage_of(world, *oldest), away, world.rules().hurt.normal);
}

}  // namespace

Rect arm_reach(Rect body, Facing facing) {
    const Rect middle = Rect::pixel(body.centre());
    return ground_ahead(middle, facing, -gap_between(body, middle, facing) - 1 + arm_length);
}

bool try_interacting(World& world, Player& player) {
    if (!player.keys.pressed(Key::action)) return false;
    const Actor& hero = world.hero(player);
    const Rect arm = arm_reach(hero.body(), hero.facing);
    bool did = false;
    world.actors.for_each_in(arm, [&](ActorIndex index) {
        if (!did && index != world.hero_index(player) &&
            are_level(world.map(), hero, world.actors[index]))
            did = interact_with(world, player, index);
    });
    world.map().markers.for_each_in_order(arm, [&](const Marker& marker, std::size_t index) {
        if (!did && marker.z == hero.z)
            world.outbox.emit({.kind = EventKind::talk, .marker = index});
    });
    if (did && player.state == HeroState::walking) set_hero_pose(world, player, Pose::idle);
    return did;
}

bool try_using_item(World& world, Player& player) {
    Progress& progress = world.progress;
    const ItemId id = progress.chosen;
    if (!player.keys.pressed(Key::item) || progress.count(id) == 0) return false;
    const Item& item = world.content().item(id);
    if (item.ammo != ItemId::none && progress.count(item.ammo) == 0) return false;

    if (item.use == Use::script) {
        progress.spend(item.ammo);
        world.outbox.emit({.kind = EventKind::use, .item = {id}});
        return false;
    }
    if (item.use == Use::boost) {
        player.boost_ticks = item.ticks;
        player.boost_factor = item.speed;
        progress.spend(item.ammo);
        return false;  // It takes no time.
    }
    if (item.use == Use::boomerang && player.boomerang && world.actors.find(*player.boomerang))
        return false;
    const auto made = launch(world, world.hero(player), id, Heading::of(world.hero(player).facing));
    if (!made) return false;
    if (item.use == Use::boomerang) player.boomerang = made;
    const int flight =
        item.use == Use::bomb ? item.ticks : item.range * Fixed::one / item.speed.raw;
    if (item.ammo != ItemId::none)
        world.scene.spent_until = std::max(world.scene.spent_until, world.clock + flight + 2);
    progress.spend(item.ammo);
    switch_to(world, player, HeroState::throwing);
    return true;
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
        if (is_pot) drop_own_loot(world, *index);
        world.actors.reshape(*index, [&](Actor& load) {
            if (is_pot) load.box = {std::min(load.box.width, 12), std::min(load.box.height, 12)};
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
    Fixed& altitude = world.actors[*load].altitude;
    altitude = Fixed::pixels(world.rules().lift.height);
    if (player.keys.pressed_any({Key::action, Key::attack, Key::item})) {
        throw_load(world, player, *load,
                   player.steering.is_idle() ? std::nullopt : std::optional(hero.facing));
        player.load.reset();
        return switch_to(world, player, HeroState::throwing);
    }
    if (try_hopping(world, player)) return;

    set_hero_pose(world, player, Pose::carry);
    if (player.steering.is_idle()) hero.pose_since = world.clock;
    if (is_horizontal(hero.facing) && (world.clock - hero.pose_since) / ticks_per_bob % 2 == 1)
        altitude = altitude + Fixed::pixels(1);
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
    world.actors.for_each_in(path, [&](ActorIndex index) {
        const auto on_touch = kind_logic[world.actors.peek(index).kind].on_touch;
        if (on_touch != nullptr && are_level(world.map(), hero, world.actors[index]))
            on_touch(world, player, index);
    });
    if (hero.invincible_ticks == 0) meet_enemies(world, player, path);
}

}  // namespace lintel
