#pragma once

#include "apps/common/input/controls.hpp"
#include "apps/web/transfer.hpp"
#include "game/dev_tools.hpp"
#include "game/session.hpp"

namespace lintel {

/// A game that someone is playing in a page, which brings it the time and the presses.
class LivePlay {
public:
    /// The disk must outlive it.
    static Result<std::unique_ptr<LivePlay>> start(Content content, Disk& disk);
    explicit LivePlay(Game game);

    void advance(int ticks);
    Frame draw();
    /// Stays valid until the next call.
    std::span<const std::int16_t> mix(std::size_t frames);

    /// Writes the autosave, unless nothing has been played since the last call.
    void autosave();
    /// All the saves, the game in hand among them, as a bundle. Empty if there are none.
    std::string export_saves();
    /// Puts the game in hand in its autosave, and changes nothing else.
    Result<ImportPlan> plan_import(std::string_view bytes, const std::string& file);
    /// Play goes on from the newest of them, even after the player has quit.
    Result<void> import_saves(std::string_view bytes, const std::string& file);

    /// Returns whether the game has a use for the key. One with no name only cancels a rebinding.
    bool press_key(const std::string& name, bool is_down);
    void press_button(int device, const std::string& name, bool is_down);
    /// One of `control_names`.
    void press_control(int device, const std::string& name, bool is_down);
    void move_stick(int device, bool is_horizontal, int amount);
    void release(int device);

    Game& game() { return game_; }
    const Preferences& preferences() const { return session_.services().preferences(); }
    void prefer_fullscreen(bool fullscreen);
    bool offers_rewind() const { return session_.content().offers_rewind; }
    /// In a menu, or stopped by an error.
    bool is_at_rest() const { return session_.world().scene.menus > 0 || session_.fault(); }
    /// Warnings and errors, each handed over once.
    std::vector<Diagnostic> take_diagnostics();

private:
    void tick();
    /// Returns false if no control waits for a press.
    bool rebind(Bindings Preferences::*device, const std::string& name);

    Game game_;
    Session& session_;
    DevTools dev_tools_;
    Controls controls_;
    Preferences applied_;
    std::vector<std::int16_t> samples_;
    bool has_played_ = false;  ///< Since `autosave` was called.
    /// The autosave that is being loaded was imported, and has just put the player's own aside.
    bool has_replaced_auto_ = false;
};

/// Plays a recording on a pack, and checks it as `lintel run --replay` does. It touches no saves.
class Replayer {
public:
    /// Errors name the two files.
    static Result<std::unique_ptr<Replayer>> start(std::string_view pack,
                                                   const std::string& pack_file,
                                                   std::string_view recording, std::string file);

    /// Plays up to so many ticks.
    Result<void> advance(int ticks);
    bool is_over() const { return played_ >= recording_.input_log.end().ticks; }
    Game& game() { return *game_; }

private:
    Result<void> check();

    Recording recording_;  ///< The game points into it.
    std::string file_;
    std::optional<Game> game_;
    std::uint32_t played_ = 0;
};

}  // namespace lintel
