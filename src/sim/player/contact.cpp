#include "sim/collision/footing.hpp"
#include "sim/objects/combat.hpp"
#include "sim/objects/kind_logic.hpp"
#include "sim/player/states.hpp"

namespace lintel {
namespace {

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
        !are_within_reach(world.rules(), hero.altitude.ceil(), enemy.altitude.ceil())) {
        return false;
    }
    const auto boxes = hit_boxes_of(world, enemy);
    const auto strikes = [&](Rect box) { return box.moved(enemy.foot()).overlaps(hero.body()); };
    return (touches(enemy, hero_path) || std::any_of(boxes.begin(), boxes.end(), strikes)) &&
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
