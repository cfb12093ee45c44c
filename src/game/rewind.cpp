#include "game/rewind.hpp"

#include <numeric>

namespace lintel {

void RewindHistory::note(const Session& session) {
    if (session.fault) return;
    const InputLog::Position place = session.recording->input_log.end();
    if (!moments_.empty()) {
        const Moment& last = moments_.back();
        const auto gap = std::clamp<std::uint64_t>(
            std::uint64_t{last.bytes} * span / (max_bytes / 2), ticks_per_second, span);
        if (place.ticks < last.place.ticks + gap) return;
    }
    Moment moment{place,          session.world,   session.vm.memory(),
                  *session.visit, session.pending, session.left_behind};
    const InputLog& input_log = moment.visit.input_log;
    moment.bytes = moment.world.bytes() + (moment.left_behind ? moment.left_behind->bytes() : 0) +
                   moment.scripts.size() + input_log.holds.size() * sizeof(InputLog::Hold) +
                   input_log.answers.size() * (sizeof(InputLog::Answer) + 2 * sizeof(Value));
    moments_.push_back(std::move(moment));
    while (moments_.size() > 2 && moments_[1].place.ticks + span <= place.ticks)
        moments_.pop_front();
    // The state has grown. Any tick can still be reached from a moment before it.
    while (moments_.size() > 2 && bytes() > max_bytes) moments_.erase(moments_.end() - 2);
}

std::size_t RewindHistory::bytes() const {
    return std::accumulate(
        moments_.begin(), moments_.end(), std::size_t{0},
        [](std::size_t sum, const Moment& moment) { return sum + moment.bytes; });
}

void RewindHistory::rewind(Session& session, std::uint32_t tick) {
    if (moments_.empty() || tick >= session.recording->input_log.end().ticks) return;
    tick = std::max(tick, earliest());
    while (moments_.back().place.ticks > tick) moments_.pop_back();
    const Moment& moment = moments_.back();
    session.world = moment.world;
    session.vm.restore(moment.scripts);
    session.visit = moment.visit;
    session.pending = moment.pending;
    session.left_behind = moment.left_behind;
    session.fault.reset();

    Recording recording = *std::exchange(session.recording, std::nullopt);
    session.playback = {&recording.input_log, moment.place, true};
    while (session.playback->place.ticks < tick && !session.fault) session.step({});
    recording.cut_at(session.playback->place);
    session.playback.reset();
    session.recording = std::move(recording);
}

}  // namespace lintel
