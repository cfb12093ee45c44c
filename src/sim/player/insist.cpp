// What keeps the hero from being shut in by those who have moved into his way.
#include "sim/collision/flood_fill.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

/// A guard with a script may step into the hero's way on purpose, but stays near his post.
bool has_left_its_post(const World& world, const Actor& actor) {
    const ActorDef* placed = world.map().placed(actor.id);
    const int near = 2 * world.map().cell.width;
    return placed != nullptr &&
           squared_distance(placed->position.floor(), actor.foot()) > std::int64_t{near} * near;
}

bool is_harmless_walker(const World& world, ActorIndex index) {
    const Actor& actor = world.actors.peek(index);
    return actor.is(trait::walker) &&
           (actor.kind != ActorKind::enemy ||
            world.actors.properties(index).damage.value_or(world.rules().enemy.damage) == 0);
}

/// One that a map's script has led or spawned may be a follower or a guard. It is a follower if it
/// cuts the hero off from every way out, and from where he came in.
bool has_cut_him_off(const World& world, const Actor& hero, ActorIndex index) {
    const Actor& actor = world.actors.peek(index);
    if (world.actors.properties(index).gives_way || !is_harmless_walker(world, index) ||
        (world.map().placed(actor.id) != nullptr && !has_left_its_post(world, actor)))
        return false;
    const Destination& entry = world.progress.checkpoint;
    const FloodFill fill(world, hero.spot(), Passes::nothing,
                         entry.map == world.map_index()
                             ? FloodFill::goal_at(world, {entry.foot.x, entry.foot.y, entry.z})
                             : FloodFill::Goal{},
                         FloodFill::quick);
    return !fill.has_goal() && !fill.has_exit() && !fill.is_too_large();
}

/// One step into them is enough, since bodies that overlap may walk apart.
void squeeze_past(World& world, Player& player) {
    Actor& hero = world.hero(player);
    bool is_in_the_way = false;
    bool all_give_way = true;
    world.actors.for_each_in(ground_ahead(hero.body(), hero.facing, 1), [&](ActorIndex index) {
        const Actor& other = world.actors.peek(index);
        if (!other.blocks() || other.body().overlaps(hero.body()) ||
            !are_level(world.map(), hero, other))
            return;
        is_in_the_way = true;
        all_give_way =
            all_give_way && (gives_way(world, index) || has_cut_him_off(world, hero, index));
    });
    if (!is_in_the_way || !all_give_way) return;
    const Actor past =
        moved_by(hero, hero.facing, reach_of(world, hero, hero.facing, 1, Obstacles::furniture));
    hero.z = past.z;
    world.actors.place(world.hero_index(player), past.position);
}

}  // namespace

bool gives_way(const World& world, ActorIndex index) {
    const Actor& actor = world.actors.peek(index);
    const bool walks = actor.roams() || (actor.has_script && has_left_its_post(world, actor));
    return world.actors.properties(index).gives_way.value_or(is_harmless_walker(world, index) &&
                                                             walks);
}

void insist(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    const bool is_walking = player.state == HeroState::walking ||
                            player.state == HeroState::carrying ||
                            player.state == HeroState::swimming;
    const bool is_blocked =
        is_walking && extent_toward(player.steering.direction, hero.facing) > 0 &&
        extent_toward(hero.body().corner() - player.body_before.corner(), hero.facing) <= 0;
    player.blocked_ticks = is_blocked ? player.blocked_ticks + 1 : 0;
    if (world.has_party()) tug(world, player);
    if (!is_insisting(world, player)) return;
    let_hero_back(world, player);
    squeeze_past(world, player);
}

}  // namespace lintel
