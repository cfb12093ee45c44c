#pragma once

#include <chrono>
#include "save/save.hpp"
#include "script/vm.hpp"
#include "sim/maps/neighbours.hpp"

namespace lintel {

/// The hero's stay on one map, from which a save is made.
struct Visit {
    std::shared_ptr<const MapEntry> map_entry;
    InputLog input_log;  ///< Of every tick and answer since.
    Snapshot snapshot;   ///< Of the last safe point.
};

/// What scripts have asked for that can be done only between two ticks.
struct PendingRequests {
    std::vector<Request> saves;
    /// A whole save to load; or empty, for a new game.
    std::optional<std::string> load;
    bool restarts = false;  ///< A script has ended the game, even if a load takes precedence.
};

/// The simulation with its scripts: a pure function of its content, its input and the answers of a
/// `HostApi`. It logs those for each visit, so that a save can be made at any tick.
class ScriptedWorld {
    struct State {
        World world;
        std::optional<Visit> visit;
        PendingRequests pending;
        Neighbours neighbours;
    };

public:
    /// A copy of everything, to rewind to. It fits only the `ScriptedWorld` that made it.
    struct Keyframe {
        State state;
        Vm::Memory scripts;
        std::size_t bytes = 0;  ///< About how much memory it takes.
    };

    /// Scripts do not run until a visit begins.
    ScriptedWorld(std::unique_ptr<const Content> content, World world, Warnings warnings,
                  NativeBehaviors behaviors);

    /// Starts the scripts of the present world, which has just been made from `map_entry`.
    void begin_visit(MapEntry map_entry, HostApi& host);
    /// Replaces the world, and begins a visit to it. On failure nothing changes.
    Result<void> enter(const MapEntry& map_entry, HostApi& host);
    /// Plays one tick. Returns whether it took the hero to another map.
    bool step(const Input& input, HostApi& host);
    Keyframe keyframe() const;
    void restore(const Keyframe& keyframe);

    /// An empty label stands for the map's title.
    Save make_save(std::string label = "");

    const Content& content() const { return *content_; }
    World& world() { return state_.world; }
    const World& world() const { return state_.world; }
    const Neighbours& neighbours() const { return state_.neighbours; }
    Warnings& warnings() { return warnings_; }
    PendingRequests& pending() { return state_.pending; }
    /// The sounds that the last `step` or `enter` has started.
    std::span<const SoundEvent> sounds() const { return sounds_; }

    bool has_visit() const { return state_.visit.has_value(); }
    const Visit& visit() const;
    /// After a load: restores the spot at which the hero entered this map before the save.
    void restore_entry_point(const Destination& entry);
    /// Whether play is past the title screen, or whatever else holds up its first tick.
    bool has_begun() const;

    /// What has stopped play. Only `enter` and `restore` clear it.
    const std::optional<Diagnostic>& fault() const { return fault_; }
    void stop(Diagnostic fault) { fault_ = std::move(fault); }

private:
    class LoggingHost;

    void update_safe_point();

    std::unique_ptr<const Content> content_;
    State state_;
    Warnings warnings_;
    NativeBehaviors behaviors_;
    Vm vm_;
    std::optional<Diagnostic> fault_;
    std::vector<SoundEvent> sounds_;
};

/// Replays a save's tail with no picture or sound, a time slice at a time, to reach the tick at
/// which the save was made. If that fails, the game must go on from the save's snapshot.
class SaveLoader {
public:
    enum class Outcome : std::uint8_t { exact, no_tail, diverged, too_slow };

    /// The tail may take `max_seconds` of processor time.
    SaveLoader(Save save, double max_seconds) : save_(std::move(save)), max_seconds_(max_seconds) {}
    SaveLoader(const SaveLoader&) = delete;  // The playback points into the save.
    SaveLoader& operator=(const SaveLoader&) = delete;

    // Each returns the outcome, once there is one. Unless it is `exact`, the caller must then
    // replace the game's world.
    std::optional<Outcome> begin(ScriptedWorld& game);
    std::optional<Outcome> advance(ScriptedWorld& game, std::chrono::milliseconds slice);

    /// From 0 to 1.
    double progress() const;
    const Save& save() const { return save_; }

private:
    void play_tick(ScriptedWorld& game, HostApi& host);
    bool matches_save(const World& world) const;

    Save save_;
    double max_seconds_;
    double seconds_ = 0;
    Playback playback_;
    bool has_met_snapshot_ = false;  ///< For a tail of format 1, which has no hash.
};

/// Where the hero should stand to go on from a snapshot. The map's scripts may open the way or bar
/// it, so this tries them, and the caller must then replace the game's world.
Destination place_to_resume(ScriptedWorld& game, const Snapshot& snapshot);

}  // namespace lintel
