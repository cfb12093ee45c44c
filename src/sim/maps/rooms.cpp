#include "sim/collision/collision.hpp"
#include "sim/maps/maps.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

/// A cell's depth inside, and so past its gates.
bool is_deep_in(const World& world, const Room& room, const Actor& hero) {
    const Size cell = world.map().cell;
    const Rect footing = hero.footing();
    return room.area.contains(Rect{footing.left - cell.width, footing.top - cell.height,
                                   footing.right + cell.width, footing.bottom + cell.height});
}

void update_trap(World& world) {
    const Rect footing = world.hero().footing();
    const Room* trap = world.level.trap;
    if (trap == nullptr || !trap->area.contains(footing.centre())) {
        trap = world.level.rooms().first_in(footing, [&](const Room& room) {
            return room.exits_open != FlagId::none && is_deep_in(world, room, world.hero());
        });
    }
    // With an enemy outside, the room could not be cleared from within.
    const auto is_outside = [&](ActorId enemy) {
        const auto index = world.actors.find(enemy);
        return index && !trap->area.contains(std::as_const(world.actors)[*index].body().centre());
    };
    if (trap != nullptr && std::ranges::any_of(trap->enemies, is_outside)) trap = nullptr;
    world.level.wires_changed |= trap != world.level.trap;
    world.level.trap = trap;
}

/// A trap shuts them all in or none: whoever springs it, or gets out, takes the others with him.
void update_trap_for_party(World& world) {
    const Room* before = world.level.trap;
    const auto is_shut = [&](const Room* trap) {
        return trap != nullptr && !world.progress[trap->cleared];
    };
    for (const Player& player : world.party()) {
        if (!player.state_allows(allows::contact)) continue;
        const AsPlayer as(world, player.number);
        update_trap(world);
        const Room* trap = world.level.trap;
        if (trap == before) continue;
        if (!is_shut(trap) && !is_shut(before)) continue;
        for (Player& other : world.party()) {
            const bool is_inside = trap != nullptr && is_deep_in(world, *trap, world.hero(other));
            if (&other != &player && !is_inside) bring(world, other, player);
        }
        return;
    }
}

/// Those that followed the hero to the edge of their room would be in his way when he came back.
void send_pursuers_home(World& world) {
    std::vector<ActorIndex> near;
    world.actors.for_each_in(world.level.camera_bounds.grown(2 * world.map().cell.width),
                             [&](ActorIndex index) { near.push_back(index); });
    for (const ActorIndex index : near) {
        const Actor enemy = std::as_const(world.actors)[index];
        const ActorDef* placed = world.map().placed(enemy.id);
        const bool pursues =
            has(enemy.behavior, Behavior::chase) ||
            (enemy.solid && (enemy.behavior != Behavior::stand || enemy.has_script));
        if (placed == nullptr || !pursues || !waits_for_hero(world, enemy) ||
            enemy.motion != Motion::free || platform_under(world, enemy))
            continue;
        const Actor home = placed_at(enemy, placed->position.floor(), placed->z);
        if (room_at(world, home.footing().centre()) != room_at(world, enemy.footing().centre()) ||
            !has_room(world, home) ||
            (!home.flies && has_hazard(world.map(), home.footing(), home.z)))
            continue;
        world.actors[index].z = home.z;
        world.actors[index].think_ticks = 0;
        world.actors.place(index, home.position);
    }
}

}  // namespace

void follow_hero_through_rooms(World& world) {
    if (!world.map().rooms.empty())
        world.has_party() ? update_trap_for_party(world) : update_trap(world);
    if (world.is_paused()) return;
    for (const Player& player : world.party()) {
        const AsPlayer as(world, player.number);
        if (camera_bounds_at_hero(world) == world.level.camera_bounds ||
            !player.state_allows(allows::contact))
            continue;
        const Point middle = world.hero().footing().centre();
        const Point beyond = middle - world.level.camera_bounds.nearest_to(middle);
        const Point from = camera_view(world).corner();
        bring_all(world, player);
        return begin_scroll(world, from,
                            beyond == Point{} ? world.hero().facing : facing_toward(beyond));
    }
}

void bring_room_into_play(World& world) {
    MapState& level = world.level;
    if (!level.separates_rooms ||
        std::exchange(level.room_in_play, level.camera_bounds) == level.camera_bounds)
        return;
    world.actors.end_all_runs();
    reset_other_rooms(world);
    send_pursuers_home(world);
}

void begin_scroll(World& world, Point from, Facing way) {
    world.level.camera_bounds = camera_bounds_at_hero(world);
    world.player().wants_respawn_point = true;
    const Point travel = camera_view(world).corner() - from;
    const int speed = world.content().camera.scroll;
    if (speed == 0 || travel == Point{}) return;
    world.transition = {.kind = Transition::Kind::scrolling,
                        .length = ceil_div(std::max(std::abs(travel.x), std::abs(travel.y)), speed),
                        .camera_from = from,
                        .way = way};
}

void drift_with_scroll(World& world) {
    const Transition& scroll = world.transition;
    const auto by_tick = [&](std::int64_t ticks) {
        return static_cast<int>(world.content().camera.drift * ticks / scroll.length);
    };
    const int pixels = by_tick(scroll.ticks + 1) - by_tick(scroll.ticks);
    for (Player& player : world.party()) {
        const Actor& hero = world.hero(player);
        const Actor ahead = shifted(hero, step_toward(scroll.way) * pixels);
        // It must not carry him over a gap that he could not cross by himself.
        const bool is_over_gap = is_over_peril(world, ahead) && !platform_under(world, ahead);
        if (is_over_gap || !world.level.camera_bounds.contains(ahead.footing().centre()) ||
            ground_under(world, ahead).hazard != ground_under(world, hero).hazard)
            continue;
        advance(world, world.hero_index(player), scroll.way, Fixed::pixels(pixels));
        hold_load(world, player);
    }
}

}  // namespace lintel
