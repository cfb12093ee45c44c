// What the native programs share: printing, and running a game as the command line asks.
#pragma once

#include <iostream>
#include <set>
#include "apps/common/capture/gif_writer.hpp"
#include "apps/common/play/key_script.hpp"
#include "apps/common/play/online.hpp"
#include "game/session.hpp"
#include "platform/process.hpp"
#include "platform/workers.hpp"

namespace lintel {

/// Prints a line to standard output at once, so that a program reading a pipe keeps up.
inline Result<void> print_result(const std::string& line) {
    if (std::cout << line << '\n' << std::flush) return {};
    return fail(
        "", "standard output cannot be written; check where it leads and the disk's free space");
}

inline void print_warnings(const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) std::cerr << describe(warning, "warning") << '\n';
}

/// Each is printed once, however often the game is loaded again.
inline void print_notes(const std::vector<Diagnostic>& notes) {
    static std::set<std::string> printed;
    for (const Diagnostic& note : notes) {
        if (printed.insert(note.message).second) std::cerr << describe(note, "note") << '\n';
    }
}

inline void print_warnings(Warnings& waiting) {
    print_notes(waiting.take_notes());
    print_warnings(waiting.take());
}

inline void print_error(const Diagnostic& error) {
    std::cerr << describe(error, "error") << '\n';
}

inline constexpr int bad_content = 1;
inline constexpr int bad_usage = 2;

/// Stands for the file in an error about `--keys`, whose names only the open game can judge.
inline constexpr std::string_view keys_option = "--keys";

/// Prints any error.
inline int exit_status_of(const Result<void>& outcome) {
    if (outcome) return 0;
    const Diagnostic& error = outcome.error();
    const bool is_usage = error.file.starts_with(keys_option);
    print_error(is_usage ? Diagnostic{"", 0, error.file + ": " + error.message} : error);
    return is_usage ? bad_usage : bad_content;
}

/// Warns of the parts of a scripted tick that the game is about to ignore.
void warn_of_unheeded(Session& session, const PlayerInput& input);

/// Shows on standard error how far a job has got, if that is a terminal, and leaves no trace.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (shown_ >= 0) std::cerr << fmt::format("\r{:{}}\r", "", width + 7);
    }

    void show(int done, int total) {
        const auto percent = static_cast<int>(std::int64_t{100} * done / total);
        if (!is_terminal_ || percent == shown_ || (shown_ < 0 && done == total)) return;
        shown_ = percent;
        std::cerr << fmt::format("\r[{:<{}}] {:3}%", std::string(percent * width / 100, '#'), width,
                                 percent);
    }

private:
    static constexpr int width = 40;

    bool is_terminal_ = is_stderr_a_terminal();
    int shown_ = -1;
};

/// What `play`, `run`, `bench` or the player was asked for.
struct PlayRequest {
    /// Each goes through the whole draw list, so more gain little.
    static constexpr int useful_threads = 4;

    std::string path;
    GameOptions game;
    std::optional<KeyScript> keys;
    std::array<std::optional<KeyScript>, max_players - 1> partners_keys;
    std::optional<int> players;  ///< Who start.
    OnlineRequest online;
    std::optional<std::uint32_t> ticks;
    std::string screenshot;
    std::string gif;
    std::string record;
    std::string replay;
    std::string save;  ///< The slot to write at the end.
    std::string save_folder;
    DrawOptions draw{.threads = std::min(core_count(), useful_threads)};
    bool trace = false;
    bool actors = false;
    bool draw_list = false;
    bool progress = false;
    std::optional<int> scale;  ///< Of the window; unset leaves it to the preferences.
    bool fullscreen = false;

    /// The ticks of the longest keys; unset if nobody has any.
    std::optional<std::uint32_t> length_of_keys() const;
};

using SessionOpener = std::function<Result<Session>(const GameOptions&, const LaunchOptions&)>;

/// What `play`, `run` and `bench` share: the recording that is replayed, the keys that follow it,
/// and what is printed and written, as it goes and at the end.
class ScriptedRun {
public:
    explicit ScriptedRun(const PlayRequest& request)
        : request_(request), keys_(request.keys), partners_keys_(request.partners_keys) {}

    /// Reads any recording, and opens the game, which then points into this object.
    Result<Game> start(const SessionOpener& open, LaunchOptions launch = {});

    bool ends_itself() const { return request_.ticks || request_.length_of_keys() || replay_; }
    bool is_over() const {
        return steps_ >=
               request_.ticks.value_or(replayed() + request_.length_of_keys().value_or(0));
    }
    /// Counts a step, and gives its input: the player's, unless another was asked for.
    PlayerInput next_input(Session& session, const PlayerInput& player = {});
    /// The partners' input for the step that was last counted. Those with no keys give their
    /// `live`.
    Partners partners_input(Session& session, Partners live) const;

    /// Plays the next step, with no player at hand. Partners who have no keys stay.
    void step(Session& session);

    /// Hosts or joins, as the command line or a menu asks. The callback is as for a `net::Peer`.
    Result<std::unique_ptr<Online>> go_online(Session& session, const OnlineRequest& request,
                                              bool is_live, std::function<void()> on_confirmed);

    /// Fails on a script's error, or if the session has diverged from the recording.
    Result<void> check(Session& session);
    /// Prints the state for `--trace` and adds a frame to `--gif`. Call it at the start, and after
    /// each tick.
    Result<void> observe(Game& game);
    /// Writes the recording, even after a failure; and else the save and the pictures.
    Result<void> finish(Game& game, Result<void> outcome);
    /// The same, and then prints the last state unless `--trace` has.
    Result<void> finish_and_print(Game& game, Result<void> outcome);

    Result<void> capture_frame(Game& game);

private:
    std::uint32_t replayed() const { return replay_ ? replay_->input_log.end().ticks : 0; }
    Result<int> starting_players(bool has_window) const;
    Result<void> fit_keys_to(const Content& content);
    Result<void> print_state(Game& game) const;

    const PlayRequest& request_;
    std::optional<KeyScript> keys_;  ///< The request's, fitted to the game.
    std::array<std::optional<KeyScript>, max_players - 1> partners_keys_;
    std::optional<Recording> replay_;
    std::optional<GifWriter> gif_;
    std::uint32_t steps_ = 0;
    bool was_interrupted_ = false;  ///< The replay, by a reload or F9.
};

/// Why a game over the network has ended. The host's quitting is only worth a warning.
Result<void> outcome_of(const net::Peer& peer, Session& session);

/// Plays as fast as it can with no window, and prints the state.
Result<void> run_headless(const PlayRequest& request, const SessionOpener& open);

/// The game's state as one line of JSON.
std::string state_line(Game& game, bool with_actors, bool with_draw_list, bool with_progress);

}  // namespace lintel
