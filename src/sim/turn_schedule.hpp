#pragma once

#include <vector>
#include "sim/actor.hpp"

namespace lintel {

/// Whose turn it is. Each actor has a byte, the number of ticks that it skips before its next turn,
/// and a tick reads them 64 at a time. So those who skip cost next to nothing.
class TurnSchedule {
public:
    static constexpr int longest_wait = 253;

    void reserve(std::size_t actors);
    /// Makes room for that actor, who takes no turns yet.
    void add(ActorIndex index);
    void join(ActorIndex index);
    void leave(ActorIndex index) { waits_[index] = never; }

    /// The turns that one who has joined is yet to skip.
    int wait_of(ActorIndex index) const {
        const int wait = waits_[index];
        return wait - (wait > 0 && index < passed_ ? 1 : 0);
    }
    /// For one whose turn it is, or between ticks.
    void set_wait(ActorIndex index, int turns) {
        waits_[index] = static_cast<std::uint8_t>(turns + (turns > 0 && index < passed_ ? 1 : 0));
    }
    /// Its next turn is in this very tick, unless that has gone past it.
    void end_wait(ActorIndex index);

    /// One tick. Calls `take_turn(index)`, oldest first, for each that is due. Memory is slow, so
    /// `far_ahead(index)` and then `near_ahead(index)` can ask for it some turns before.
    template <typename FarAhead, typename NearAhead, typename Turn>
    void run(FarAhead far_ahead, NearAhead near_ahead, Turn take_turn) {
        constexpr std::size_t lead = 6;
        list_due();
        for (std::size_t at = 0; at < due_.size() || !roused_.empty();) {
            if (at + 2 * lead < due_.size()) far_ahead(due_[at + 2 * lead]);
            if (at + lead < due_.size()) near_ahead(due_[at + lead]);
            const bool is_roused =
                !roused_.empty() && (at == due_.size() || roused_.front() < due_[at]);
            const ActorIndex index = is_roused ? take_roused() : due_[at++];
            passed_ = index + 1;
            take_turn(index);
        }
        count_down();
    }
    /// Call it between ticks, once some have left.
    void drop_empty_blocks();

private:
    static constexpr ActorIndex block = 64;
    static constexpr std::uint8_t never = 255;

    void list_due();
    ActorIndex take_roused();
    void count_down();

    std::vector<std::uint8_t> waits_;
    std::vector<ActorIndex> blocks_;  ///< The first index of each in which anyone takes turns.

    // Of the tick in progress.
    std::vector<ActorIndex> due_;
    std::vector<ActorIndex> roused_;  ///< Due since the tick began. A heap, oldest first.
    ActorIndex passed_ = 0;           ///< How many it has gone past; 0 between ticks.
};

}  // namespace lintel
