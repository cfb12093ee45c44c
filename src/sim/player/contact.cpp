#include "sim/player/contact.hpp"

#include "sim/collision/footing.hpp"
#include "sim/objects/combat.hpp"
#include "sim/objects/loot.hpp"

namespace lintel {
namespace {

/// A solid enemy can never overlap the hero, so touching counts; corners alone do not.
bool touches(const Actor& enemy, Rect hero) {
    const Rect body = enemy.body();
    if (!enemy.solid) return body.overlaps(hero);
    return Rect{body.left - 1, body.top, body.right + 1, body.bottom}.overlaps(hero) ||
           Rect{body.left, body.top - 1, body.right, body.bottom + 1}.overlaps(hero);
}

bool reaches(const World& world, const Actor& enemy, Rect hero_path) {
    const Actor& hero = world.hero();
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
    return world.properties(enemy).damage.value_or(world.rules().enemy.damage);
}

void meet_enemies(World& world, Rect path) {
    std::optional<ActorIndex> oldest;
    const auto consider = [&](ActorIndex index) {
        const Actor& other = world.actor(index);
        if (other.kind == ActorKind::enemy && (!oldest || index < *oldest) &&
            damage_of(world, index) > 0 && reaches(world, other, path)) {
            oldest = index;
        }
    };
    world.units().actors_with_box_near(path.grown(1), consider);
    world.units().actors_with_picture_near(path, consider);
    if (!oldest) return;
    const Point apart =
        world.hero_state.body_before.centre() - world.actor(*oldest).body().centre();
    const Heading away =
        apart == Point{} ? Heading::of(world.hero().facing).reversed() : Heading::toward(apart);
    hurt_hero(world, damage_of(world, *oldest), away, world.rules().hurt.normal);
}

}  // namespace

void touch_hero(World& world) {
    const Actor& hero = world.hero();
    if (world.hero_state.is_out_of_play()) return;
    const Rect before = world.hero_state.body_before;
    // A step of a pixel or two skips nothing, and must not keep him in a touch that he has left.
    const Rect path = before.overlaps(hero.body()) ? hero.body() : before.united(hero.body());
    world.for_each_in(path, [&](ActorIndex index) {
        const Actor& other = world.actor(index);
        if (other.kind == ActorKind::pickup && are_level(world.map(), hero, other))
            collect(world, index);
    });
    if (hero.invincible == 0) meet_enemies(world, path);
}

std::span<const Rect> hit_boxes_of(const World& world, const Actor& actor) {
    const Sprite& sprite = world.content().sprite(actor.sprite);
    if (sprite.hit_boxes_by_picture.empty()) return {};
    return sprite.hit_boxes(
        world.content().atlas.picture_at(actor.clip_in(sprite), world.clock - actor.pose_since));
}

}  // namespace lintel
