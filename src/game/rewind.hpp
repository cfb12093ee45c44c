#pragma once

#include <deque>
#include "game/session.hpp"

namespace lintel {

/// The recent past of a session that is being recorded. It keeps a keyframe now and then, and
/// plays the recording on from there to reach any tick between. Ticks count from the recording's
/// start.
class RewindHistory {
public:
    /// How far back it reaches, at the least.
    static constexpr std::uint32_t span = 90 * ticks_per_second;
    /// A larger state is kept less often, to stay within this; but two are always kept.
    static constexpr std::size_t max_bytes = 128 << 20;

    /// Call it after each step, and once before the first.
    void note(const Session& session);
    /// Goes back to that tick, or as near as it reaches, and forgets all that followed.
    void rewind(Session& session, std::uint32_t tick);

    std::size_t bytes() const;

private:
    struct Entry {
        InputLog::Position position;
        ScriptedWorld::Keyframe keyframe;
    };

    std::deque<Entry> entries_;
};

}  // namespace lintel
