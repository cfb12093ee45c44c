#pragma once

#include <functional>
#include "content/content.hpp"
#include "core/value.hpp"
#include "store/preferences.hpp"
#include "store/slots.hpp"

namespace lintel {

/// The player's side of a game, which is no part of play: saves, options and the wish to quit.
struct Desk {
    /// Answers a script. It begins with true, or else with false and the reason.
    Values answer(const Content& content, std::string_view request, const Values& arguments,
                  Warnings& warnings);

    /// The bytes of the latest sound save in a slot, and any word of its having fallen back.
    Result<Slots::Found> read_slot(const Content& content, std::string_view slot) const;
    void keep_preferences(Warnings& warnings) const;
    std::filesystem::path preferences_file() const { return slots->folder() / "options.toml"; }

    std::optional<Slots> slots;
    Preferences preferences;
    bool has_window = false;  ///< Only then are the preferences stored, and can keys be rebound.
    std::optional<std::size_t> rebinding;  ///< The control that waits for a key or button.
    bool wants_to_quit = false;
    Result<std::string> last_save = "loaded";  ///< For the script that asked for it.
    std::optional<Diagnostic> notice;          ///< Something that the player should be shown.
    std::function<void(std::string_view)> print;
};

}  // namespace lintel
