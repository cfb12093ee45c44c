#pragma once

#include <deque>
#include "game/session.hpp"
#include "render/scene/inspector.hpp"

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

/// What the window adds to a session: time that stops and runs back, files that reload, the
/// inspector, and error messages. The session must be recording.
class DevTools {
public:
    /// Is called once a frame. Unset unless it has tried to load the session's game again.
    using Reload = std::function<std::optional<Result<void>>(Session&)>;

    /// With no `reload` it serves a player, and keeps a history only if the game offers rewinding.
    explicit DevTools(Session& session, Reload reload = {});

    /// One frame's housekeeping. Returns whether the game should then be stepped. A slow
    /// load goes on a little in each, and nothing else may be asked until it is over.
    bool prepare_tick(bool rewinds);
    void note_tick();

    /// For when the game has changed by other means than these.
    void reset_history();

    void toggle_pause() { is_paused_ = !is_paused_; }
    /// Each also pauses.
    void step_back();
    /// Replays the next tick that was rewound; or if there is none, plays one with this input.
    void step_forward(const PlayerInput& input, const Partners& partners = {});
    void quick_save();
    void quick_load() { load(quick_slot); }
    void load(std::string_view slot);
    /// Writes the recording among the saves, under a new name or else this one.
    void keep_recording(const std::string& name = "");

    /// Selects the thing at that pixel of the view for the inspector.
    void inspect_at(Point pixel);
    /// Adds its panels to the frame that the session has just drawn.
    const Image& annotate(bool overlay);

    /// Each is handed over once, to be printed.
    std::vector<Diagnostic> take_errors() { return std::exchange(errors_, {}); }
    std::vector<std::string> take_news() { return std::exchange(messages_, {}); }

private:
    std::uint32_t ticks() const { return session_.recorder().end().ticks; }
    void notify(std::string message);
    void report(const Diagnostic& error);
    void reload_if_due();
    bool is_still_loading(std::chrono::milliseconds slice);

    Session& session_;
    Reload reload_;
    RewindHistory history_;
    std::optional<InputLog> rewound_input_;  ///< As it was before stepping back.
    bool is_paused_ = false;
    bool is_quick_loading_ = false;
    bool has_reported_fault_ = false;
    std::optional<Diagnostic> reload_error_;
    std::optional<Inspected> inspected_;
    std::string banner_;
    int banner_frames_ = 0;

    std::vector<Diagnostic> errors_;
    std::vector<std::string> messages_;
    DrawList panels_;
};

}  // namespace lintel
