#include "sim/player/party.hpp"

#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

/// Whether `hero` could stay where the leader is.
bool can_stay_by(const World& world, const Actor& hero, const Player& leader) {
    const Actor& there = world.hero(leader);
    if (leader.state == HeroState::dying) return true;
    Actor trial = placed_at(hero, there.foot(), there.z);
    trial.altitude = trial.climb = {};
    return !there.is_airborne() && leader.state != HeroState::hopping &&
           leader.state != HeroState::falling && !is_over_peril(world, trial);
}

/// Whether a hero can be put a step from his partner, and be no worse or better off there.
bool is_plain_step(const World& world, const Actor& from, const Actor& to) {
    const Map& map = world.map();
    const Rect ground = from.body().united(to.body());
    bool is_taken = false;
    world.actors.for_each_in(to.body(), [&](ActorIndex index) {
        const Actor& other = world.actors.peek(index);
        is_taken |= other.id != to.id && other.id != from.id && other.kind != ActorKind::npc;
    });
    const Room* trap = world.level.trap;
    const Rect span = party_span(world).united(Rect::pixel(to.foot()));
    const Point reach = party_reach(world);
    return !is_taken && map.bounds.contains(ground) && span.width() <= reach.x &&
           span.height() <= reach.y &&
           room_at(world, to.footing().centre()) == room_at(world, from.footing().centre()) &&
           (trap == nullptr || trap->area.grown(-map.cell.width).contains(to.footing())) &&
           stairs_under(map, ground, from.z) == nullptr && !has_hazard(map, ground, from.z) &&
           !has_one_way(map, ground, from.z) && ground_under(world, to).damage <= 0 &&
           map.doors.first_in(to.body().grown(world.scaled(4)), [](const Door&) { return true; }) ==
               nullptr;
}

void move_onto(World& world, Player& player, const Actor& there) {
    Actor& hero = world.hero(player);
    world.actors.place(world.hero_index(player), there.position);
    hero.z = there.z;
    hero.facing = there.facing;
    player.body_before = hero.body();
    player.arrived_facing = hero.facing;
    hold_load(world, player);
}

/// Keeps a hero with the one whom he follows, until he can stand by himself.
void follow_leader(World& world, Player& player) {
    Actor& hero = world.hero(player);
    const Player& leader = world.players[player.leader];
    if (can_stay_by(world, hero, leader)) {
        stand_beside(world, player, leader);
        return arrive(world, player);
    }
    move_onto(world, player, world.hero(leader));
    hero.altitude = world.hero(leader).altitude;
    set_hero_pose(world, player, Pose::jump);
}

/// The player who has just done most to stretch the party.
const Player& pacesetter(const World& world) {
    const Point middle = party_span(world).centre();
    const Player& first = world.players.front();
    const Player* best =
        first.state == HeroState::following ? &world.players[first.leader] : &first;
    int most = std::numeric_limits<int>::min();
    for (const Player& player : world.party()) {
        const Actor& hero = world.hero(player);
        if (hero.health == 0 || player.state == HeroState::following) continue;
        const Point move = hero.body().corner() - player.body_before.corner();
        const Point out = hero.foot() - middle;
        const int stretch = move.x * sign_of(out.x) + move.y * sign_of(out.y);
        if (stretch <= most) continue;
        most = stretch;
        best = &player;
    }
    return *best;
}

/// `is_placed` if the leader has been put where he is, perhaps in another room.
void gather_strays(World& world, const Player& leader, bool is_placed) {
    const Point reach = party_reach(world);
    Rect span = Rect::pixel(world.hero(leader).foot());
    // If anyone has to move, it had better be the fallen.
    for (const bool stands : {true, false}) {
        for (Player& player : world.party()) {
            const Actor& hero = world.hero(player);
            if (&player == &leader || (hero.health > 0) != stands ||
                player.state == HeroState::following)
                continue;
            const Rect wider = span.united(Rect::pixel(hero.foot()));
            if (wider.width() > reach.x + 1 || wider.height() > reach.y + 1 ||
                (is_placed && room_at(world, hero.footing().centre()) != world.level.camera_bounds))
                bring(world, player, leader);
            span = span.united(Rect::pixel(hero.foot()));
        }
    }
}

}  // namespace

const Player* partner_on_firm_ground(const World& world, const Player& player) {
    const Actor& hero = world.hero(player);
    const Player* nearest = nullptr;
    const auto distance_to = [&](const Player& other) {
        return squared_distance(world.hero(other).foot(), hero.foot());
    };
    for (const Player& other : world.party()) {
        if (&other != &player && world.hero(other).health > 0 &&
            other.state != HeroState::following && can_stay_by(world, hero, other) &&
            (nearest == nullptr || distance_to(other) < distance_to(*nearest)))
            nearest = &other;
    }
    return nearest;
}

void stand_beside(World& world, Player& player, const Player& partner) {
    Actor& hero = world.hero(player);
    const Actor& there = world.hero(partner);
    hero.motion = Motion::free;
    hero.altitude = hero.climb = {};
    player.momentum = {};
    move_onto(world, player, there);
    // To either side of him, or else behind.
    const Facing side = clockwise(there.facing);
    for (const Facing way : {opposite(side), side, opposite(there.facing)}) {
        const int step = (is_horizontal(way) ? hero.box.width : hero.box.height) + world.scaled(2);
        const Reach reach = reach_of(world, hero, way, step);
        const Actor beside = moved_by(hero, way, reach);
        if (reach.pixels == step && is_plain_step(world, there, beside))
            return move_onto(world, player, beside);
    }
}

void get_up(World& world, Player& player) {
    Actor& hero = world.hero(player);
    if (hero.health > 0) return;
    hero.health = ceil_div(world.progress.max_health, 2);
    hero.invincible_ticks = static_cast<std::uint16_t>(world.rules().fall.invincible);
    if (player.state == HeroState::dying) world.emit({EventKind::up, hero});
}

void bring(World& world, Player& player, const Player& leader) {
    if (leader.state == HeroState::following) {
        if (leader.leader != player.number) bring(world, player, world.players[leader.leader]);
        return;
    }
    Actor& hero = world.hero(player);
    for (Player& other : world.party()) {
        if (other.leader == player.number) other.leader = leader.number;
    }
    if (world.hero(leader).health > 0) get_up(world, player);
    if (hero.health == 0) return stand_beside(world, player, leader);
    arrive(world, player);
    hero.motion = Motion::free;
    hero.climb = {};
    player.leader = leader.number;
    player.enter(HeroState::following);
    follow_leader(world, player);
}

void bring_all(World& world, const Player& leader) {
    for (Player& player : world.party()) {
        if (&player != &leader) bring(world, player, leader);
    }
}

void step_following(World& world, Player& player) {
    follow_leader(world, player);
}

void tug(World& world, const Player& player) {
    const int ticks = world.rules().party.tug;
    if (ticks == 0 || player.blocked_ticks == 0 || player.blocked_ticks % ticks != 0) return;
    const Actor& hero = world.hero(player);
    if (reach_of(world, hero, hero.facing, 1).pixels == 0) return;
    for (Player& partner : world.party()) {
        if (&partner != &player && holds_back(world, partner, hero, hero.facing))
            bring(world, partner, player);
    }
}

void keep_together(World& world) {
    const std::optional<int> placed = std::exchange(world.level.placed_player, std::nullopt);
    if (!world.has_party()) return;
    const bool is_placed = placed && world.is_playing(*placed);
    if (is_placed && world.players[*placed].state == HeroState::following)
        arrive(world, world.players[*placed]);
    for (const Player& player : world.party()) {
        const AsPlayer as(world, player.number);
        if (player.state != HeroState::following && map_entered(world))
            return bring_all(world, player);
    }
    gather_strays(world, is_placed ? world.players[*placed] : pacesetter(world), is_placed);
    for (Player& player : world.party()) {
        if (player.state == HeroState::following) follow_leader(world, player);
    }
}

}  // namespace lintel
