#pragma once

#include "game/scripted_world.hpp"
#include "save/options.hpp"
#include "save/slots.hpp"

namespace lintel {

/// Writes and reads a game's slots. It tracks which progress is in which slot, so that menus can
/// warn before any is lost, and an autosave never replaces the only copy of some.
class SaveManager {
public:
    struct Policy {
        bool autosaves = false;
        bool offers_continue = false;  ///< Once, in a game with no title screen.
        bool is_trial = false;         ///< A developer's run, which skips the title's questions.
    };

    /// Saves are off.
    SaveManager() = default;
    SaveManager(Slots slots, const Content& content, Policy policy);

    const std::optional<Slots>& slots() const { return slots_; }
    /// Empty if saves are off.
    std::filesystem::path folder() const { return slots_ ? slots_->folder() : ""; }
    bool autosaves() const { return policy_.autosaves; }

    Result<void> write(ScriptedWorld& game, std::string_view slot, std::string label);
    /// Makes the saves that scripts have asked for in this tick.
    void write_requested(ScriptedWorld& game, const std::vector<Request>& requests);
    /// Writes the slot `auto`, if that is on and play has begun.
    Result<void> autosave(ScriptedWorld& game);
    /// Keeps the backup `auto.old` as it is for the rest of this run.
    void keep_earlier_autosave() { history_.has_rotated_auto = true; }

    /// The latest valid save in a slot. Fails for one of another game.
    Result<Slots::Found> read(const Content& content, std::string_view slot) const;
    /// The same, for a load that follows at once.
    Result<std::string> read_for_load(const Content& content, std::string_view slot,
                                      Warnings& warnings);

    /// Call it before another game begins, and then one of the next two once it has.
    void forget_history() { history_ = {}; }
    void on_new_game(const World& world);
    /// Returns what the player should be told of the slot, such as that its backup was used.
    std::optional<Diagnostic> on_loaded(const World& world, const Save& save);
    bool offers_continue() const { return policy_.offers_continue; }
    void offer_to_continue(bool offers) { policy_.offers_continue = offers; }
    /// After a hot reload.
    void continue_from(const SaveManager& old, const Content& content);

    /// "play" or "auto", if there is progress there that is in none of the player's slots.
    std::string_view unsaved_progress(const ScriptedWorld& game) const;

    /// To a script's request about saves.
    Values answer(const Request& request, ScriptedWorld& game);

private:
    /// What has been saved and loaded since this game began. A digest stands for some progress.
    struct History {
        std::string last_slot;                      ///< Never `auto`.
        std::optional<std::uint64_t> saved_digest;  ///< What is safe in one of the player's slots.
        std::optional<std::uint64_t> auto_digest;   ///< What was last written to `auto`, or read.
        std::uint64_t auto_checksum = 0;            ///< Of that file.
        bool has_rotated_auto = false;              ///< What `auto` held is now its earlier save.
        /// For each slot, how a script's request to save there went.
        std::map<std::string, Result<void>, std::less<>> outcomes;
    };
    struct Listed {
        std::string slot;
        SaveHeading heading;
    };

    Values describe_slot(const Content& content, std::string_view slot) const;
    Values outcome_of_saving(std::string_view slot) const;
    std::vector<Listed> list_from_newest(const Content& content) const;
    /// The newest save, if that is an autosave with progress that is in no other.
    std::optional<SaveHeading> irreplaceable_autosave(const Content& content) const;
    Result<void> write_autosave(Save save, std::uint64_t digest);

    std::optional<Slots> slots_;
    Policy policy_;
    History history_;
    std::string slot_being_loaded_;
    std::optional<Diagnostic> problem_;
};

enum class NetworkRole : std::uint8_t { none, offline, host, guest };

/// Answers scripts' requests for what is outside the simulation: saves, options and quitting.
/// Default-constructed, it has no saves and the default options.
class SystemServices {
public:
    SystemServices() = default;
    /// Only with a window are the preferences stored, and can keys be rebound.
    SystemServices(SaveManager saves, Preferences preferences, bool has_window)
        : saves_(std::move(saves)), preferences_(std::move(preferences)), has_window_(has_window) {}

    Values answer(const Request& request, ScriptedWorld& game);

    SaveManager& saves() { return saves_; }
    const SaveManager& saves() const { return saves_; }

    const Preferences& preferences() const { return preferences_; }
    /// Also stores those that differ.
    void set_preferences(const Preferences& wanted, Warnings& warnings);
    /// The same, for a change that no script has made, which an open menu must hear of.
    void change_preferences(const Preferences& wanted, Warnings& warnings) {
        has_news_ = has_news_ || wanted != preferences_;
        set_preferences(wanted, warnings);
    }
    /// Makes the option say how the screen is, and stores nothing.
    void report_fullscreen(bool is_on, bool is_allowed = true) {
        has_news_ =
            has_news_ || is_on != preferences_.fullscreen || is_allowed != allows_fullscreen_;
        preferences_.fullscreen = is_on;
        allows_fullscreen_ = is_allowed;
    }
    void note_news() { has_news_ = true; }
    /// Whether any of those has changed anything since the last call.
    bool take_news() { return std::exchange(has_news_, false); }
    /// The control that waits for a key or button.
    std::optional<std::string>& rebinding() { return rebinding_; }

    NetworkRole network() const { return network_; }
    void set_network(NetworkRole role) {
        has_news_ = has_news_ || (network_ != NetworkRole::none && role != network_);
        network_ = role;
    }
    /// The player's request to `host` or to `join`, for the program to carry out.
    std::optional<Request> take_network_request() { return std::exchange(network_request_, {}); }
    /// Whether that player has asked to leave since the last call.
    bool take_leaver(int player) { return std::exchange(leavers_[player], false); }

    bool has_window() const { return has_window_; }
    bool has_quit() const { return has_quit_; }
    void cancel_quit() { has_quit_ = false; }

    /// After a hot reload.
    void continue_from(const SystemServices& old, const Content& content) {
        preferences_ = old.preferences_;
        network_ = old.network_;
        saves_.continue_from(old.saves_, content);
    }

private:
    Values set_option(const Request& request, ScriptedWorld& game);
    Values go_online(const Request& request, const World& world);
    Values describe_control(const Request& request, const Content& content);

    SaveManager saves_;
    Preferences preferences_;
    bool has_window_ = false;
    bool allows_fullscreen_ = true;
    bool has_news_ = false;
    std::optional<std::string> rebinding_;
    bool has_quit_ = false;
    NetworkRole network_ = NetworkRole::none;
    std::optional<Request> network_request_;
    std::array<bool, max_players> leavers_{};
};

/// The answer that a request got when `playback` was logged. If it was not asked then, as after an
/// edit of the menus, it is answered as for a player with no saves or options.
Values replay_answer(Playback& playback, const Request& request, ScriptedWorld& game);

}  // namespace lintel
