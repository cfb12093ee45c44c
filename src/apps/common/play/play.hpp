#pragma once

#include "apps/common/play/options.hpp"
#include "game/session.hpp"

namespace lintel {

using SessionOpener = std::function<Result<Session>(const GameOptions&, const LaunchOptions&)>;

/// What `play`, `run` and `bench` share: the recording that is replayed, the keys that follow it,
/// and what is written at the end.
class ScriptedRun {
public:
    explicit ScriptedRun(const PlayRequest& request) : request_(request) {}

    /// Reads any recording, and opens the game. The session then points into this object.
    Result<Session> start(const SessionOpener& open, const GameOptions& options,
                          LaunchOptions launch = {});

    bool ends_itself() const { return request_.ticks || request_.keys || replay_; }
    bool is_over() const {
        return steps_ >=
               request_.ticks.value_or(replayed() + (request_.keys ? request_.keys->length() : 0));
    }
    /// Counts a step, and gives its keys: the player's, unless others were asked for.
    Keys next_keys(Keys player);

    /// Fails on a script's error, or if the session has diverged from the recording.
    Result<void> check(Session& session);
    /// Writes the recording, even after a failure; and else the save.
    Result<void> finish(Session& session, Result<void> outcome) const;

private:
    std::uint32_t replayed() const { return replay_ ? replay_->input_log.end().ticks : 0; }

    const PlayRequest& request_;
    std::optional<Recording> replay_;
    std::uint32_t steps_ = 0;
    bool was_interrupted_ = false;  ///< The replay, by a reload or F9.
};

/// Plays as fast as it can with no window, and prints the state.
Result<void> run_headless(const PlayRequest& request, const SessionOpener& open);

}  // namespace lintel
