#pragma once

#include "core/assert.hpp"
#include "save/recording.hpp"

namespace lintel {

/// Records a session's input, plays a recording's input back, or does both at once.
class Recorder {
public:
    const std::optional<Recording>& recording() const { return recording_; }
    void start_recording(Recording recording) { recording_ = std::move(recording); }
    Recording stop_recording() {
        LINTEL_ASSERT(recording_);
        return *std::exchange(recording_, std::nullopt);
    }
    /// How far the recording has got.
    InputLog::Position end() const {
        LINTEL_ASSERT(recording_);
        return recording_->input_log.end();
    }

    // Each does nothing unless there is a recording.

    /// Call it before the tick, so that the recording holds a tick that crashes.
    void add_input(Input input) {
        if (recording_) recording_->input_log.add(input);
    }
    void add_answer(RequestKind request, const Values& answer) {
        if (recording_) recording_->input_log.add_answer(request, answer);
    }
    /// A load before the first check needs no entry, since the recording starts from that save.
    void add_load(const std::string& save) {
        if (recording_ && recording_->has_checks())
            recording_->input_log.loads.push_back({end().ticks, save});
    }
    /// A sparse recording, which nobody asked for, starts again from the save instead.
    void add_player_load(const std::string& save) {
        if (!recording_ || !recording_->is_sparse) return add_load(save);
        recording_ = Recording{recording_->start_conditions, recording_->languages, {}, true};
        recording_->start_conditions.save = save;
    }
    /// Adds the hash of the state after the latest tick, unless that tick has one.
    void add_check(const World& world) {
        if (recording_ && recording_->checks.size() <= end().ticks) recording_->add_check(world);
    }

    /// While there is one, it gives the input and the answers, and nothing is saved.
    std::optional<Playback>& playback() { return playback_; }
    const std::optional<Playback>& playback() const { return playback_; }
    bool is_silent() const { return playback_ && playback_->is_silent; }

private:
    std::optional<Recording> recording_;
    std::optional<Playback> playback_;
};

}  // namespace lintel
