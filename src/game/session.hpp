#pragma once

#include <memory>
#include "audio/mixer.hpp"
#include "core/diagnostics.hpp"
#include "game/renderer.hpp"
#include "game/system_services.hpp"
#include "lintel/game.hpp"
#include "save/recording.hpp"
#include "save/save.hpp"
#include "script/vm.hpp"

namespace lintel {

/// The hero's stay on one map, from which a save is made.
struct Visit {
    std::shared_ptr<const MapEntry> map_entry;
    InputLog input_log;
    Snapshot snapshot;  ///< Of the last safe point.
};

/// What a script has asked for, to be done between two ticks.
struct PendingRequests {
    struct Saving {
        std::string slot;
        std::string label;
    };

    std::vector<Saving> saves;
    std::string load;  ///< A whole save.
    bool restarts = false;
};

/// Where a journal is being repeated from. It answers for the desk, and nothing outside is changed.
struct Playback {
    const InputLog* input_log = nullptr;
    InputLog::Position place;
    bool is_silent = false;  ///< What it repeats has been printed and heard already.

    bool is_over() const { return place.ticks >= input_log->end().ticks; }
};

/// A save whose tail is being played again.
struct Loading {
    Save save;
    std::uint64_t checksum = 0;  ///< Of its file.
    // The session's own, put aside meanwhile.
    std::optional<Recording> recording;
    std::optional<Playback> playback;
    Warnings warnings;

    double seconds = 0;  ///< Of processor time, so far.
    /// For a tail with no hash: whether play has agreed with the snapshot.
    bool has_met_snapshot = false;
};

/// A few words to the player, over the game.
struct Notice {
    std::string text;
    int ticks_left = 0;
};

/// What the programs need beyond `GameOptions`.
struct LaunchOptions {
    enum class Record : std::uint8_t { nothing, sparsely, fully };

    Record record = Record::nothing;
    bool has_window = false;
    bool autosaves = false;  ///< If the game does not turn that off.
    bool offers_continue = false;
    std::function<void(double)> show_progress;  ///< Of a slow load, from 0 to 1.
    /// Begins as this did. Its journal is renumbered for the game's languages, and `playback` is
    /// set on it.
    Recording* replay = nullptr;
    std::string save;            ///< A whole one to go on from.
    Disk* disk = &Disk::real();  ///< For saves, options and recordings.
};

/// Gives the content of a game, under these `KEY=VALUE` overrides of its settings.
using ContentSource =
    std::function<Result<Content>(const std::vector<std::string>& settings, Warnings& warnings)>;

/// A running game with its workings in reach. `Game` is its public face.
struct Session {
    static Result<Session> start(const ContentSource& source, const GameOptions& options,
                                 const LaunchOptions& launch = {});
    static Session& of(Game& game);
    Game as_game() &&;

    /// With a `playback` that is not over, that gives the keys.
    void step(Keys keys);
    /// The game's own part of a step.
    void play_tick(Input input);
    /// Starts a visit to a world that has just been made, and its scripts.
    void begin_visit(MapEntry map_entry);
    /// Whether play is past the title screen, or whatever else holds up its first tick.
    bool has_begun() const {
        return visit->map_entry->kind != MapEntry::Kind::start || world.clock > 0;
    }
    /// Shows the player a line for some seconds. It is translated, and `detail` put for its `{1}`.
    void notify(std::string_view line, std::string_view detail = {});
    void begin_recording(bool is_sparse, std::string save);

    /// What the camera sees now.
    CameraView shot() const;
    /// The whole frame, once the renderer has gathered and sorted for that shot.
    const Image& draw(bool overlay);
    void mix(std::span<std::int16_t> samples);

    std::unique_ptr<const Content> content;
    World world;
    Warnings warnings;
    StartConditions start_conditions;
    SystemServices services;
    NativeBehaviors behaviors;
    Vm vm;
    std::optional<Visit> visit;
    PendingRequests pending;
    std::optional<Diagnostic> fault;
    std::optional<Recording> recording;
    std::optional<Playback> playback;
    std::unique_ptr<Loading> loading;
    /// Buttons that were down as this game began, which count for nothing until they are let go.
    Keys held_over;
    Notice notice;
    Renderer renderer;
    std::optional<World> left_behind;  ///< The last map, while a scroll still shows it.
    Renderer left_renderer;
    std::optional<Mixer> mixer;  ///< Once someone listens.
};

/// Opens a pack as the players do. They have no reader of settings, so none can be overridden.
/// Errors name `file`.
Result<Session> open_packed(std::string_view bytes, const std::string& file,
                            const GameOptions& options, const LaunchOptions& launch);

}  // namespace lintel
