// What scripts add to a map for show. None of it is hashed, and no rule reads it.
#pragma once

#include "schema/ids.hpp"
#include "sim/look.hpp"

namespace lintel {

struct Actor;
struct World;

/// Particles that set off together. Where each is follows from the seed and the burst's age, so a
/// tick does no work for them, and a copy of the world holds nothing for each.
struct Burst {
    static constexpr int max_count = 4096;

    Rect area;  ///< Of the ground over which they start.
    int z = 0;
    int altitude = 0;
    int count = 0;
    std::uint32_t ticks = 0;

    Fixed slowest;
    Fixed fastest;
    int angle = 0;    ///< In thousandths of a degree, clockwise from the right.
    int spread = 0;   ///< Likewise; the whole arc about `angle`.
    int gravity = 0;  ///< In 65536ths of a pixel a tick, each tick.

    Pixel colour = white;  ///< Premultiplied.
    ClipId clip = ClipId::none;
    int size = 0;    ///< The side of each, if there is no clip.
    int length = 0;  ///< Of the streak behind each.
    bool fades = false;

    // `add_burst` sets these.
    std::uint32_t since = 0;  ///< The clock.
    std::uint64_t seed = 0;

    bool is_over(std::uint32_t clock) const { return clock - since >= ticks; }
};

struct Looks {
    // Past either, the oldest bursts end early.
    static constexpr int max_bursts = 1024;
    static constexpr int max_particles = 16384;

    struct Entry {
        ActorId actor{};
        Look look;
    };
    /// By rising id. Some may be of actors that are gone. A hero's look is his `Player`'s.
    std::vector<Entry> of_actors;
    std::vector<Burst> bursts;  ///< Oldest first. Some may be over.
    std::uint32_t bursts_made = 0;
    Pixel tint = white;  ///< Opaque. It multiplies all beneath the display.

    bool is_empty() const { return of_actors.empty() && bursts.empty(); }
    std::size_t bytes() const {
        return of_actors.size() * sizeof(Entry) + bursts.size() * sizeof(Burst);
    }
};

const Look& look_of(const World& world, const Actor& actor);
/// The reference lasts until the next call.
Look& look_to_change(World& world, const Actor& actor);

/// As a script has set it, or else as the map has. Unset if neither has, and it is then white.
std::optional<Pixel> light_colour_of(const World& world, std::uint32_t actor_index);

void add_burst(World& world, Burst burst);

/// Call it each tick. Now and then it drops what is over or gone, which changes nothing that shows.
void tidy_looks(World& world);

}  // namespace lintel
