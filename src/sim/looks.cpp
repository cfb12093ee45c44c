#include "sim/looks.hpp"

#include "sim/world.hpp"

namespace lintel {
namespace {

constexpr Look blank_look;

/// Where that actor's entry is, or would go.
auto place_among(auto& entries, ActorId actor) {
    return std::ranges::lower_bound(entries, actor, {}, &Looks::Entry::actor);
}

void drop_ended_bursts(World& world) {
    std::erase_if(world.looks.bursts, [&](const Burst& at) { return at.is_over(world.clock); });
}

}  // namespace

const Look& look_of(const World& world, const Actor& actor) {
    if (actor.kind == ActorKind::hero) return world.player_of(actor).look;
    const auto& entries = world.looks.of_actors;
    const auto at = place_among(entries, actor.id);
    return at != entries.end() && at->actor == actor.id ? at->look : blank_look;
}

Look& look_to_change(World& world, const Actor& actor) {
    if (actor.kind == ActorKind::hero) return world.player_of(actor).look;
    auto& entries = world.looks.of_actors;
    const auto at = place_among(entries, actor.id);
    if (at != entries.end() && at->actor == actor.id) return at->look;
    return entries.insert(at, {actor.id})->look;
}

std::optional<Pixel> light_colour_of(const World& world, ActorIndex actor_index) {
    const Actor& actor = world.actors.peek(actor_index);
    if (const auto colour = look_of(world, actor).light_colour) return colour;
    const ActorProperties& placed = actor.kind == ActorKind::hero
                                        ? world.content().properties_of(world.map().hero.def)
                                        : world.actors.properties(actor_index);
    if (!placed.light_colour) return std::nullopt;
    return static_cast<Pixel>(*placed.light_colour) | black;
}

void add_burst(World& world, Burst burst) {
    Looks& looks = world.looks;
    burst.since = world.clock;
    burst.seed = Random(std::uint64_t{world.clock} << 32U | looks.bursts_made++).next();
    drop_ended_bursts(world);
    looks.bursts.push_back(burst);
    int kept = 0;
    int particles = 0;
    const auto first_too_old =
        std::find_if(looks.bursts.rbegin(), looks.bursts.rend(), [&](const Burst& at) {
            particles += at.count;
            return ++kept > Looks::max_bursts || particles > Looks::max_particles;
        });
    looks.bursts.erase(looks.bursts.begin(), first_too_old.base());
}

void tidy_looks(World& world) {
    constexpr std::uint32_t ticks_between = 32;
    if (world.tick % ticks_between != 0) return;
    drop_ended_bursts(world);
    std::erase_if(world.looks.of_actors, [&](const Looks::Entry& at) {
        return at.look.is_blank(world.tick) || !world.actors.find(at.actor);
    });
}

}  // namespace lintel
