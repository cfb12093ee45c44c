#pragma once

#include <functional>
#include "content/content.hpp"
#include "core/value.hpp"
#include "save/options.hpp"
#include "save/slots.hpp"

namespace lintel {

/// What the player has saved and loaded since the game in hand began. A digest is one of
/// `digest_of_progress`.
struct SaveHistory {
    std::string last_slot;                 ///< Never `auto`.
    std::optional<std::uint64_t> kept;     ///< The digest that is safe in one of his own slots.
    std::optional<std::uint64_t> in_auto;  ///< The digest that was last put in `auto`, or read.
    std::uint64_t auto_checksum = 0;       ///< Of that file.
    bool has_rotated_auto = false;         ///< What `auto` held before is now its earlier save.
    /// For each slot, how a script's wish to save there went.
    std::map<std::string, Result<void>, std::less<>> outcomes;
};

/// The player's side of a game, which is no part of play: saves, options and the wish to quit.
struct SystemServices {
    /// Answers a script. It begins with true, or else with false and the reason.
    Values answer(const Content& content, std::string_view request, const Values& arguments,
                  Warnings& warnings);

    /// The bytes of the latest sound save in a slot, and any word of its having fallen back. Fails
    /// for one of another game.
    Result<Slots::Found> read_slot(const Content& content, std::string_view slot) const;
    /// The same, for a load that follows at once. It tells of any mishap.
    Result<std::string> take_from_slot(const Content& content, std::string_view slot,
                                       Warnings& warnings);
    /// Whether the newest save is an autosave with progress that is in no other.
    bool is_autosave_the_only_copy(const Content& content, bool counts_trials = true) const;

    /// Takes on new options, and stores those that differ.
    void prefer(const Preferences& wanted, Warnings& warnings);

    std::optional<Slots> slots;
    Preferences preferences;
    bool has_window = false;  ///< Only then are the preferences stored, and can keys be rebound.
    bool autosaves = false;
    bool is_trial = false;         ///< Nobody is asked before its autosaves replace another.
    bool offers_continue = false;  ///< Once, in a game with no title screen.
    std::optional<std::size_t> rebinding;  ///< The control that waits for a key or button.
    bool wants_to_quit = false;
    SaveHistory history;
    std::string slot_to_load;          ///< Where the next load's save came from, if from a slot.
    std::optional<Diagnostic> notice;  ///< Something that the player should be shown.
    std::function<void(std::string_view)> print;
    /// The processor time that a load may spend on a save's tail.
    double patience_seconds = 4;
    /// Hears how far a load has got, from 0 to 1, once it has taken a while.
    std::function<void(double)> show_progress;
};

}  // namespace lintel
