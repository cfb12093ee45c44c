#pragma once

#include "check/playtest/area.hpp"

namespace lintel::check::playing {

/// Plays one move, on a copy of a world.
class Puppet {
public:
    Puppet(const World& from, const Scope& scope, Budget& steps);

    /// Skips the hero's walk within his area. Fuses burn for as long as it would take.
    void stand_at(Stance stance, Facing way);
    void press(Keys keys);
    /// Returns whether `is_done()` became true within so many ticks.
    template <typename IsDone>
    bool hold(Keys keys, int ticks, IsDone is_done) {
        for (; ticks > 0; --ticks) {
            press(keys);
            if (is_done()) return true;
        }
        return false;
    }
    /// Lets go of the keys until nothing moves. Returns false if that never comes.
    bool settle();

    /// Keeps a bomb from going off, so that the hero can make other moves while it lies there.
    void hold_fuse(ActorIndex bomb);
    /// Lets the oldest such bomb go off.
    void wait_for_blast();

    World world;
    const Door* door = nullptr;  ///< That has taken him.

private:
    bool is_at_rest() const;
    void burn_held_fuses(int ticks);

    const Scope* scope_;
    Budget* steps_;
};

bool is_held_bomb(const Actor& actor);
/// The ticks that the oldest such bomb has left, or 0 if it is overdue. Unset if there is none.
std::optional<int> held_fuse(const World& world);
Keys keys_toward(Facing way);

}  // namespace lintel::check::playing
