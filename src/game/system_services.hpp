#pragma once

#include "game/save_manager.hpp"
#include "save/options.hpp"

namespace lintel {

/// The player's side of a game, which is no part of play: saves, options and quitting. A default
/// one is that of a player with no saves or options.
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
    /// The control that waits for a key or button.
    std::optional<std::size_t>& rebinding() { return rebinding_; }

    bool has_quit() const { return has_quit_; }
    void cancel_quit() { has_quit_ = false; }

    /// After a hot reload.
    void continue_from(const SystemServices& old, const Content& content) {
        preferences_ = old.preferences_;
        saves_.continue_from(old.saves_, content);
    }

private:
    Values set_option(const Request& request, ScriptedWorld& game);
    Values describe_control(const Request& request);

    SaveManager saves_;
    Preferences preferences_;
    bool has_window_ = false;
    std::optional<std::size_t> rebinding_;
    bool has_quit_ = false;
};

/// The answer that a request got when `playback` was logged. If it was not asked then, as after an
/// edit of the menus, it is answered as for a player with no saves or options.
Values replay_answer(Playback& playback, const Request& request, ScriptedWorld& game);

}  // namespace lintel
