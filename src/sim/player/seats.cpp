#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

/// With a hidden hero for each, so that heroes are made in the order of their numbers.
void add_seats_up_to(World& world, int number) {
    while (std::ssize(world.players) <= number) {
        const Player absent{.number = static_cast<int>(world.players.size()), .is_present = false};
        world.spawn(world.actors.hero(0));
        world.actors.flush();
        world.actors.set_hidden(world.actors.hero_index(absent.number), true);
        world.players.push_back(absent);
    }
}

void drop_out(World& world, Player& player) {
    Actor& hero = world.hero(player);
    drop_load(world, player);
    world.emit({EventKind::drop_out, hero});
    world.progress.kits[player.number].health = std::max(hero.health, 1);
    player.is_present = false;
    player.input = player.keys = {};
    player.enter(HeroState::walking);
    --world.party_size;
    world.actors.set_light(hero.id, 0);
    world.actors.set_hidden(world.hero_index(player), true);
    if (world.dialogue.player == player.number) world.dialogue.player = 0;

    // The game must not end for the others, nor leave them in mid-air, because he has gone.
    const bool was_last_hope = hero.health > 0 && first_standing(world) == nullptr;
    for (Player& other : world.party()) {
        if (was_last_hope) get_up(world, other);
        const bool was_following =
            other.state == HeroState::following && other.leader == player.number;
        if (was_following) put_hero_at(world, other, world.place_of(world.hero(other)));
        if (was_last_hope || was_following) resume(world, other);
    }
}

}  // namespace

Player& seat(World& world, Player player, Actor hero) {
    add_seats_up_to(world, player.number);
    const ActorIndex index = world.hero_index(player);
    const Actor& first = world.actors.hero(0);
    hero.id = world.hero(player).id;
    hero.name = first.name;
    hero.tile = first.tile;
    hero.position = first.position;
    hero.z = first.z;
    hero.hidden = true;
    world.hero(player) = hero;
    world.actors.set_hidden(index, false);
    world.actors.set_light(hero.id, player.light.value_or(world.actors.placed_hero_light()));
    player.body_before = hero.body();
    ++world.party_size;
    Player& seated = world.players[player.number];
    return seated = std::move(player);
}

Powers powers_of_first(const World& world) {
    const Player& first = world.players.front();
    const Actor& hero = world.hero(first);
    return {first.abilities, first.light, hero.sprite, hero.solid, hero.flies, hero.shielded};
}

void join(World& world, int number) {
    const Powers powers = world.level.common_powers.value_or(powers_of_first(world));
    Kit& kit = world.progress.kits[number];
    if (kit.health == 0) {
        kit = world.progress.kits.front();
        kit.health = world.progress.max_health;
    }
    Actor hero{world.map().hero.def};
    hero.properties = PropertiesId::plain;
    hero.sprite = powers.sprite;
    hero.solid = powers.solid;
    hero.flies = powers.flies;
    hero.shielded = powers.shielded;
    hero.health = std::min(kit.health, world.progress.max_health);
    // A script may still be waiting for the end of a state of his last hero's.
    const std::uint32_t states =
        number < std::ssize(world.players) ? world.players[number].own.number : 0;
    const int leader = first_standing(world)->number;
    Player& player = seat(world,
                          {.number = number,
                           .light = powers.light,
                           .abilities = powers.abilities,
                           .own = {.number = states}},
                          hero);
    bring(world, player, world.players[leader]);
    world.emit({EventKind::join, world.hero(player)});
}

Partners idle_partners(const World& world) {
    Partners partners;
    for (const Player& player : world.party()) {
        if (player.number > 0) partners[player.number - 1].emplace();
    }
    return partners;
}

void admit(World& world, const Partners& partners) {
    if (world.transition.kind != Transition::Kind::none) return;
    for (int number = 1; number < max_players; ++number) {
        const bool wants_to_play = partners[number - 1] && number < world.content().players;
        if (wants_to_play == world.is_playing(number)) continue;
        if (!wants_to_play) {
            drop_out(world, world.players[number]);
        } else if (first_standing(world) != nullptr) {
            join(world, number);
        }
    }
}

}  // namespace lintel
