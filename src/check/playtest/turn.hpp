#pragma once

#include "check/playtest/puppet.hpp"

namespace lintel::check::playing {

/// What the hero does in a move, for the steps of a finding.
struct Deed {
    enum class Kind : std::uint8_t { walks, uses, spends_key, pushes, spends_ammunition };

    Kind kind = Kind::walks;
    std::string words;  ///< Empty if it goes without saying.
    std::uint32_t map = 0;
    const ObjectNote* object = nullptr;
    Point place;  ///< Where it leaves him.
};

/// A world at rest, after a move.
struct Outcome {
    World world;
    Deed deed;
    std::optional<Assumption> doubt;  ///< Set if he may not be able to make the move.
    const Door* door = nullptr;       ///< That he went through.
};

/// Gathers all that can follow from one area of one world.
struct Turn {
    const World& world;
    const Layout& layout;
    const Area& area;
    AreaId id;
    const Scope& scope;
    const Jumps& jumps;
    Budget& steps;
    const MapModel& model = scope.model_of(world);

    std::vector<Outcome> outcomes;
    /// Set if he can do something whose outcome is not among them.
    std::optional<Assumption> open_end;

    Puppet puppet() const { return {world, scope, steps}; }
    Puppet puppet_at(Stance stance, Facing way) const;
    /// As in "open chest 'prize'".
    Deed deed(Deed::Kind kind, std::string_view verb, const Actor& thing) const;
    /// Lets the move come to rest, and adds it. Returns its world, until the next is added.
    const World& finish(Puppet& puppet, Deed deed, std::optional<Assumption> doubt = {});
    /// Whether a thing is gone, or has been flipped or opened, in a world that follows.
    bool has_changed(const World& after, const Actor& thing) const;
    /// Whether a sure move has that effect.
    bool can_change(const Actor& thing) const;
    /// If the last outcome shut a gate within so many ticks' run, he may have got into it first.
    void add_races(Rect from, int ticks);
    /// The most pixels that he can go in so many ticks.
    int run_in(int ticks) const;
    bool has(Use use) const { return scope.has(world, use); }
};

/// If so, his keys only swim and dive.
inline bool is_swimming(const World& world, const Actor& hero) {
    return ground_under(world, hero).hazard == Hazard::swim;
}

/// That the hero is in time for a bomb whose fuse is held. It names what the bomb lies by.
Assumption race_in(const World& world, const MapModel& model);

// moves.cpp
void add_steps(Turn& turn);
void add_pushes(Turn& turn);
void add_uses(Turn& turn);
// leaps.cpp
void add_leaps(Turn& turn);
// strikes.cpp. These come last, since a weapon is tried only on what he cannot get at otherwise.
void add_strikes(Turn& turn);
// bombs.cpp
void add_bombs(Turn& turn);

/// Calls `visit(feet, z)` for each stretch of the foot points that a missile passes, over ledges
/// too.
void trace_flight(const World& world, Spot from, Facing way, int range,
                  const std::function<void(Rect, int)>& visit);

}  // namespace lintel::check::playing
