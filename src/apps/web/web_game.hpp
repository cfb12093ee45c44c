#pragma once

#include "apps/common/input/live_game.hpp"
#include "save/slots.hpp"

namespace lintel {

/// What importing a file would do.
struct ImportPlan {
    struct Slot {
        BundledSlot files;
        SaveHeading heading;
        /// Of a different save that is there now. It is blank if that one cannot be read.
        std::optional<SaveHeading> replaced;
    };

    std::vector<Slot> slots;  ///< At least one, from the newest.
    std::string doubt;        ///< Why the saves may be another game's, if they have no id.
    bool loses_play = false;  ///< The game in hand has progress that no save holds.
};

/// A game in a page, which brings it the time and the presses.
class WebGame : public LiveGame {
public:
    /// The disk must outlive it.
    static Result<std::unique_ptr<WebGame>> start(Content content, Disk& disk);
    explicit WebGame(Game game) : LiveGame(std::move(game)) {}

    void advance(int ticks);
    /// Stays valid until the next call.
    std::span<const std::int16_t> mix(std::size_t frames);

    /// Writes the autosave, unless nothing has been played since the last call. So do the next
    /// three.
    void autosave();
    /// All the saves that this game can load, as a bundle. Empty if there are none.
    std::string export_saves();
    /// For a bundle, or for a single save, whose slot follows from the name of its `file`. It fails
    /// unless every save is intact and of this game. The error is for a player, and names no file.
    Result<ImportPlan> plan_import(std::string_view bytes, const std::string& file);
    /// What a slot held becomes its earlier save. Play goes on from the newest of the imported
    /// ones, even after the player has quit.
    Result<void> import_saves(std::string_view bytes, const std::string& file);

    /// Returns whether the game has a use for the key. One with no name only cancels a rebinding.
    bool press_key(const std::string& name, bool is_down);
    void press_button(int device, const std::string& name, bool is_down);
    /// By its name in `control_table`.
    void press_control(int device, const std::string& name, bool is_down);

    /// In a menu, or stopped by an error.
    bool is_idle() const { return session_.world().scene.menus > 0 || session_.fault(); }
    /// Warnings and errors, each handed over once.
    std::vector<Diagnostic> take_diagnostics();

private:
    std::vector<std::int16_t> samples_;
    bool has_unsaved_ticks_ = false;
    /// An imported autosave is loading, and has just made the player's own the earlier one.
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
