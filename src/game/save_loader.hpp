#pragma once

#include <chrono>
#include "game/scripted_world.hpp"

namespace lintel {

/// Replays a save's tail, unseen and unheard and a slice at a time, to reach the very tick at which
/// the save was made. If that fails, the game must go on from the save's snapshot.
class SaveLoader {
public:
    enum class Outcome : std::uint8_t { exact, no_tail, diverged, too_slow };

    /// The tail may take `max_seconds` of processor time.
    SaveLoader(Save save, std::uint64_t checksum, double max_seconds)
        : save_(std::move(save)), checksum_(checksum), max_seconds_(max_seconds) {}
    SaveLoader(const SaveLoader&) = delete;  // The playback points into the save.
    SaveLoader& operator=(const SaveLoader&) = delete;

    // Each returns the outcome, once there is one. Unless it is `exact`, the game's world is then
    // of no use.
    std::optional<Outcome> begin(ScriptedWorld& game);
    std::optional<Outcome> advance(ScriptedWorld& game, std::chrono::milliseconds slice);

    /// From 0 to 1.
    double progress() const;
    const Save& save() const { return save_; }
    /// Of the save's file.
    std::uint64_t checksum() const { return checksum_; }

private:
    void play_tick(ScriptedWorld& game, HostApi& host);
    std::optional<Outcome> outcome_in(const ScriptedWorld& game, bool is_late) const;

    Save save_;
    std::uint64_t checksum_;
    double max_seconds_;
    double seconds_ = 0;
    Playback playback_;
    bool has_met_snapshot_ = false;  ///< For a tail of format 1, which has no hash.
};

/// Where the hero should stand to go on from a snapshot. The map's scripts may open the way or bar
/// it, so this tries them, and leaves the game's world of no use.
Destination place_to_resume(ScriptedWorld& game, const Snapshot& snapshot);

}  // namespace lintel
