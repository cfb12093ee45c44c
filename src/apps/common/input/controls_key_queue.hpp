#pragma once

#include <deque>

#include "lintel/keys.hpp"

namespace lintel {

/// Spreads presses and releases over ticks so that none is lost: a tap shorter than a tick is
/// held for one.
class KeyQueue {
public:
    void push(Key key, bool held) {
        // A backlog this long means a stall; its oldest taps are stale by now.
        constexpr std::size_t longest = 64;
        if (changes_.size() == longest) apply_oldest();
        changes_.push_back({key, held});
    }

    /// Applies the waiting changes up to the first that would undo another.
    Keys next_tick() {
        const Keys before = held_;
        while (!changes_.empty() &&
               held_.has(changes_.front().key) == before.has(changes_.front().key)) {
            apply_oldest();
        }
        return held_;
    }

private:
    struct Change {
        Key key;
        bool held;
    };

    void apply_oldest() {
        held_.set(changes_.front().key, changes_.front().held);
        changes_.pop_front();
    }

    Keys held_;
    std::deque<Change> changes_;
};

}  // namespace lintel
