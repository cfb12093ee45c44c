#pragma once

#include "core/assert.hpp"
#include "game/presenter.hpp"
#include "game/scripted_world.hpp"
#include "game/system_services.hpp"
#include "lintel/game.hpp"
#include "save/recording.hpp"
#include "sim/maps/maps.hpp"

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
    void add_input(const Input& input) {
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
    /// For a load that the player asks for. A sparse recording starts again from the save instead.
    void add_player_load(const std::string& save) {
        if (!recording_ || !recording_->is_sparse) return add_load(save);
        recording_ = Recording{.start_conditions = recording_->start_conditions,
                               .languages = recording_->languages,
                               .is_sparse = true,
                               .keys = recording_->keys};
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

/// What the programs need beyond `GameOptions`.
struct LaunchOptions {
    enum class Record : std::uint8_t { nothing, sparsely, fully };

    Record record = Record::nothing;
    bool has_window = false;
    bool autosaves = false;  ///< If the game does not turn that off.
    bool offers_continue = false;
    NetworkRole network = NetworkRole::none;
    std::function<void(double)> show_progress;  ///< Of a slow load, from 0 to 1.
    /// The session starts as this did, and plays it back. It must outlive the playback, and its
    /// languages and keys are renumbered as the game's.
    Recording* replay = nullptr;
    std::string save;             ///< The bytes of a save to start from.
    Disk* disk = &Disk::real();   ///< For saves, options and recordings.
    double max_load_seconds = 4;  ///< Of processor time, for replaying a save's tail.
};

/// Gives the content of a game, under these `KEY=VALUE` overrides of its settings.
using ContentSource =
    std::function<Result<Content>(const std::vector<std::string>& settings, Warnings& warnings)>;

/// A running game; `Game` is its public face. It connects a `ScriptedWorld` to its input, the
/// player's saves and options, and the screen and speakers, and orders their work between ticks.
class Session final : private HostApi {
public:
    /// A load takes this long before its progress is shown.
    static constexpr std::chrono::milliseconds unseen_loading{400};

    static Result<Session> start(const ContentSource& source, const GameOptions& options,
                                 const LaunchOptions& launch = {});
    static Session& of(Game& game);
    Game as_game() &&;

    /// Finishes any load, and plays one tick. A playback that is not over gives the input instead.
    void step_together(const PlayerInput& first, const Partners& partners);
    /// Any partners stay, and hold no keys.
    void step_with(const PlayerInput& input) { step(input, nullptr); }
    void step(Keys keys) { step_with({keys}); }
    int starting_players() const { return starting_players_; }

    // A game that several machines share. Each plays the same ticks, which its host has confirmed.

    using Answerer = std::function<Values(const Request&)>;
    /// What the game heeds of the players' input.
    Input heed(const PlayerInput& first, const Partners& partners);
    /// Plays a tick for good. Any load that it asks for is left to the caller.
    void confirm(const Input& input, const Answerer& answer);
    /// Plays a tick that is seen and heard, but that changes nothing outside the game, and is not
    /// recorded. Returns false if play cannot go on from it.
    bool guess(const Input& input, const Answerer& answer);
    std::uint32_t guessed_ticks() const { return guessed_ticks_; }
    /// Goes back to the last confirmed tick. Saving, loading and confirming do so by themselves.
    void take_back_guesses();
    /// Starts to load a save, and records that. If it `is_borrowed` from a host, nothing is saved
    /// from then on.
    Result<void> start_loading_shared(const std::string& save, bool is_borrowed);
    /// Leaves a borrowed game for the title of the player's own.
    void give_back();

    // What the game heeds just now, beside keys. The rest never reaches it, so it is not recorded.
    bool is_typing() const { return world().scene.text_prompts > 0 && !fault(); }
    /// Or in the text box. A list that a script shows while play goes on counts too.
    bool is_in_menu() const {
        const SceneState& scene = world().scene;
        return scene.menus > 0 || world().dialogue.is_open() || has_menu_hint(scene.words);
    }
    bool wants_pointer() const { return content().controls.uses_pointer() || is_in_menu(); }
    bool wants_text() const { return content().controls.uses_text || is_typing(); }
    std::optional<Rumble> take_rumble(int player = 0) {
        return std::exchange(seats_[player].rumble, std::nullopt);
    }

    /// Goes back to a keyframe that was taken at `position` of the recording, replays from there to
    /// `tick`, and cuts the recording there.
    void rewind(const ScriptedWorld::Keyframe& keyframe, InputLog::Position position,
                std::uint32_t tick);
    /// Takes the place of a session of the same game, whose files have been reloaded.
    void continue_from(Session old);

    Result<void> save(std::string_view slot);
    /// Does nothing if autosaves are off or input is being replayed. Shows the player any failure.
    void autosave();

    /// Takes the bytes of a save; none start a new game. On failure nothing changes.
    Result<void> start_loading(std::string_view save);
    /// A load that the player asks for directly. It ends any playback, and is recorded.
    Result<void> start_loading_slot(std::string_view slot);
    /// Starts the load that a script or the playback has asked for before the next tick. Returns
    /// false if there is none.
    bool start_due_load();
    /// Works on any load for about so long, or to its end.
    void continue_loading(std::chrono::milliseconds slice);
    /// Works on any load to its end, and shows progress if that takes a while.
    void finish_loading();
    /// Null unless a load is under way.
    const SaveLoader* loader() const { return loader_.get(); }

    CameraView camera() const {
        const bool shakes = services_.preferences().shake;
        return camera_view_of(world(), shakes ? camera_view(world()) : steady_view(world()));
    }
    /// The first stage of drawing. Sorting comes next.
    void gather();
    /// The whole frame, once the renderer has gathered and sorted for the camera.
    const Image& draw(const DrawOptions& options) {
        return presenter_.draw(game_, camera(), options, hand());
    }
    /// What hints show. Its bindings follow the options, and the rest is for the caller to set.
    Hand& hand();
    void mix(std::span<std::int16_t> samples) {
        presenter_.mix(world(), services_.preferences(), samples);
    }

    ScriptedWorld& game() { return game_; }
    const ScriptedWorld& game() const { return game_; }
    World& world() { return game_.world(); }
    const World& world() const { return game_.world(); }
    const Content& content() const { return game_.content(); }
    Warnings& warnings() { return game_.warnings(); }
    const std::optional<Diagnostic>& fault() const { return game_.fault(); }
    Recorder& recorder() { return recorder_; }
    const Recorder& recorder() const { return recorder_; }
    SystemServices& services() { return services_; }
    const SystemServices& services() const { return services_; }
    Presenter& presenter() { return presenter_; }
    const Presenter& presenter() const { return presenter_; }
    Renderer& renderer() { return presenter_.renderer(); }

private:
    Session(ScriptedWorld game, SystemServices services)
        : game_(std::move(game)), services_(std::move(services)) {}

    Values ask(const Request& request) override;
    void print(std::string_view line) override;

    /// What is kept of one player's devices from tick to tick.
    struct Seat {
        /// Buttons that were down as this game began. They are ignored until they are released.
        Keys stale_keys;
        std::optional<Point> last_pointer;
        std::optional<Rumble> rumble;
    };

    /// With no `partners`, those who are there stay.
    void step(const PlayerInput& first, const Partners* partners);
    void play(const Input& input);
    PlayerInput heed(const PlayerInput& given, Seat& seat) const;
    void note_stale_keys(const World& world);
    /// Plays the sounds and writes the saves of the scripts that have just run.
    void after_scripts();
    void start_or_stop(std::string_view save);
    void end_loading(SaveLoader::Outcome outcome);
    void resume_from(const Snapshot& snapshot);
    void report_missing(const std::vector<Missing>& missing);

    ScriptedWorld game_;
    SystemServices services_;
    Recorder recorder_;
    Presenter presenter_;
    std::unique_ptr<SaveLoader> loader_;
    Warnings warnings_before_load_;  ///< Restored if the replay of a save's tail fails.
    std::array<Seat, max_players> seats_;
    const Answerer* answerer_ = nullptr;  ///< In place of `services_`, during a shared tick.
    std::optional<ScriptedWorld::Keyframe> confirmed_;  ///< While there are guesses.
    std::uint32_t guessed_ticks_ = 0;
    bool is_borrowed_ = false;
    bool has_just_loaded_ = false;
    Hand hand_;
    std::optional<Preferences> preferences_in_hand_;

    std::optional<Spot> spawn_;  ///< Of each new game.
    int starting_players_ = 1;
    std::function<void(std::string_view)> print_;
    std::function<void(double)> show_progress_;
    double max_load_seconds_ = 0;
};

/// Opens a pack as the players do. They have no reader of settings, so none can be overridden.
/// Errors name `file`.
Result<Session> open_packed(const StoredBytes& bytes, const std::string& file,
                            const GameOptions& options, const LaunchOptions& launch);

}  // namespace lintel
