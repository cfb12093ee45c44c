#include "check/playtest/puppet.hpp"

#include "sim/maps/maps.hpp"
#include "sim/player/hero.hpp"

namespace lintel::check::playing {
namespace {

/// Added to the fuse of a bomb that is held.
constexpr int reprieve = 30'000;

/// What one of the simulation's own searches of a map may cost.
std::int64_t steps_to_flood(const World& world) {
    return 3 * std::min<std::int64_t>(
                   area(world.map().bounds.size()) / area(world.scaled(Size{1, 1})), 2'000'000);
}

}  // namespace

bool is_held_bomb(const Actor& actor) {
    return actor.kind == ActorKind::bomb && actor.fuse_ticks > reprieve / 2;
}

std::optional<int> held_fuse(const World& world) {
    for (const ActorIndex index : world.actors.awake()) {
        const Actor& bomb = world.actors.peek(index);
        if (is_held_bomb(bomb)) return std::max(bomb.fuse_ticks - reprieve, 0);
    }
    return std::nullopt;
}

Keys keys_toward(Facing way) {
    constexpr std::array keys{Key::up, Key::right, Key::down, Key::left};
    return {keys[static_cast<int>(way)]};
}

Puppet::Puppet(const World& from, const Scope& scope, Budget& steps)
    : world(from), scope_(&scope), steps_(&steps) {
    steps.spend(500 + static_cast<std::int64_t>(from.bytes()) / 16);
}

void Puppet::stand_at(Stance stance, Facing way) {
    const Rules& rules = world.rules();
    world.actors.place(world.hero_index(world.player()), FixedPoint::pixels(stance.foot()));
    Actor& hero = world.hero();
    hero.z = stance.spot.z;
    hero.facing = way;
    world.player().body_before = hero.body();
    if (rules.respawn != RespawnRule::entry && !is_over_peril(world, hero))
        world.progress.respawn = world.place_of(hero);

    Fixed slowest = std::min(rules.stairs_speed, Fixed::pixels(1));
    for (const TerrainKind& kind : world.map().terrain.kinds) {
        if (kind.ground.hazard != Hazard::fall) slowest = std::min(slowest, kind.ground.speed);
    }
    const std::int64_t ticks =
        std::int64_t{stance.pixels} * Fixed::one / std::max((rules.speed * slowest).raw, 1);
    burn_held_fuses(static_cast<int>(std::min<std::int64_t>(ticks, reprieve)));
}

void Puppet::press(Keys keys) {
    const MapState& level = world.level;
    const bool may_reset = !level.moved.empty() && level.separates_rooms &&
                           level.room_in_play != level.camera_bounds && !world.is_paused();
    const bool may_fetch =
        std::ranges::any_of(level.watched, [](const WatchedPickup& at) { return !at.judged_at; });
    steps_->spend(world.is_paused() ? 10 : 60 + 2 * std::int64_t{world.actors.size()});
    step(world, keys);
    if (may_reset || may_fetch || is_insisting(world, world.player()))
        steps_->spend(steps_to_flood(world));
    world.dialogue = {};
    const Transition& fade = world.transition;
    if (fade.kind == Transition::Kind::fading_out && door == nullptr && !fade.drops) {
        door = world.map().doors.first_in(world.hero().body().grown(1), [&](const Door& at) {
            return at.to && at.to->is_at(fade.destination);
        });
    }
    Warnings ignored;
    if (!travel(world, ignored)) return;
    steps_->spend(static_cast<std::int64_t>(world.bytes()) +
                  (world.progress.displacements.empty() ? 0 : steps_to_flood(world)));
    scope_->prepare(world, *steps_);
}

bool Puppet::is_at_rest() const {
    const Player& player = world.player();
    const bool is_free = player.state == HeroState::walking || player.state == HeroState::swimming;
    const auto moves = [&](ActorIndex index) {
        const Actor& actor = world.actors.peek(index);
        return actor.is_present() && (actor.motion != Motion::free ||
                                      (actor.kind == ActorKind::bomb && !is_held_bomb(actor)));
    };
    return is_free && !world.is_paused() && !world.hero().is_airborne() &&
           player.momentum.speed.raw == 0 && std::ranges::none_of(world.actors.awake(), moves);
}

bool Puppet::settle() {
    constexpr int longest = 2000;
    // A plate comes up a tick after he leaves it, and what it is wired to may follow a tick later.
    constexpr int calm_enough = 2;
    int calm = 0;
    for (int tick = 0; tick < longest && calm < calm_enough; ++tick) {
        const std::uint32_t before = world.progress.changes().flags;
        press({});
        calm = is_at_rest() && world.progress.changes().flags == before ? calm + 1 : 0;
    }
    scope_->tidy(world);
    return calm == calm_enough;
}

void Puppet::hold_fuse(ActorIndex bomb) {
    std::uint16_t& fuse = world.actors[bomb].fuse_ticks;
    fuse = static_cast<std::uint16_t>(reprieve + std::min<int>(fuse, reprieve));
}

void Puppet::burn_held_fuses(int ticks) {
    for_each_thing(world, [&](ActorIndex index, const Actor& bomb) {
        if (is_held_bomb(bomb))
            world.actors[index].fuse_ticks =
                static_cast<std::uint16_t>(std::max(bomb.fuse_ticks - ticks, reprieve));
    });
}

void Puppet::wait_for_blast() {
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        if (!is_held_bomb(world.actors.peek(index))) continue;
        burn_held_fuses(std::max(world.actors.peek(index).fuse_ticks - reprieve, 0));
        world.actors[index].fuse_ticks = 1;
        return;
    }
}

}  // namespace lintel::check::playing
