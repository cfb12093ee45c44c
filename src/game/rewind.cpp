#include "game/rewind.hpp"

#include <numeric>

namespace lintel {

void RewindHistory::note(const Session& session) {
    if (session.fault()) return;
    const InputLog::Position now = session.recorder().end();
    if (!entries_.empty()) {
        const Entry& last = entries_.back();
        const auto gap = std::clamp<std::uint64_t>(
            std::uint64_t{last.keyframe.bytes()} * span / (max_bytes / 2), ticks_per_second, span);
        if (now.ticks < last.position.ticks + gap) return;
    }
    entries_.push_back({now, ScriptedWorld::Keyframe(session.game())});
    while (entries_.size() > 2 && entries_[1].position.ticks + span <= now.ticks)
        entries_.pop_front();
    // The state has grown. Any tick can still be reached from a keyframe before it.
    while (entries_.size() > 2 && bytes() > max_bytes) entries_.erase(entries_.end() - 2);
}

std::size_t RewindHistory::bytes() const {
    return std::accumulate(
        entries_.begin(), entries_.end(), std::size_t{0},
        [](std::size_t sum, const Entry& entry) { return sum + entry.keyframe.bytes(); });
}

void RewindHistory::rewind(Session& session, std::uint32_t tick) {
    if (entries_.empty() || tick >= session.recorder().end().ticks) return;
    tick = std::max(tick, entries_.front().position.ticks);
    while (entries_.back().position.ticks > tick) entries_.pop_back();
    session.rewind(entries_.back().keyframe, entries_.back().position, tick);
}

}  // namespace lintel
