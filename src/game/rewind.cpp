#include "game/rewind.hpp"

#include <numeric>

namespace lintel {

void History::note(const Session& session) {
    if (session.fault) return;
    const Journal::Place place = session.recording->journal.end();
    if (!moments_.empty()) {
        const Moment& last = moments_.back();
        const auto gap = std::clamp<std::uint64_t>(
            std::uint64_t{last.bytes} * span / (most_bytes / 2), ticks_per_second, span);
        if (place.ticks < last.place.ticks + gap) return;
    }
    Moment moment{place,          session.world,   session.vm.memory(),
                  *session.visit, session.errands, session.left_behind};
    const Journal& journal = moment.visit.journal;
    moment.bytes = moment.world.bytes() + (moment.left_behind ? moment.left_behind->bytes() : 0) +
                   moment.scripts.size() + journal.holds.size() * sizeof(Journal::Hold) +
                   journal.answers.size() * (sizeof(Journal::Answer) + 2 * sizeof(Value));
    moments_.push_back(std::move(moment));
    while (moments_.size() > 2 && moments_[1].place.ticks + span <= place.ticks)
        moments_.pop_front();
    // The state has grown. Any tick can still be reached from a moment before it.
    while (moments_.size() > 2 && bytes() > most_bytes) moments_.erase(moments_.end() - 2);
}

std::size_t History::bytes() const {
    return std::accumulate(
        moments_.begin(), moments_.end(), std::size_t{0},
        [](std::size_t sum, const Moment& moment) { return sum + moment.bytes; });
}

void History::rewind(Session& session, std::uint32_t tick) {
    if (moments_.empty() || tick >= session.recording->journal.end().ticks) return;
    tick = std::max(tick, earliest());
    while (moments_.back().place.ticks > tick) moments_.pop_back();
    const Moment& moment = moments_.back();
    session.world = moment.world;
    session.vm.restore(moment.scripts);
    session.visit = moment.visit;
    session.errands = moment.errands;
    session.left_behind = moment.left_behind;
    session.fault.reset();

    Recording recording = *std::exchange(session.recording, std::nullopt);
    session.playback = {&recording.journal, moment.place, true};
    while (session.playback->place.ticks < tick && !session.fault) session.step({});
    recording.cut_at(session.playback->place);
    session.playback.reset();
    session.recording = std::move(recording);
}

}  // namespace lintel
