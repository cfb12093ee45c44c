// Hints name the control in the player's hand. Play lays them out blind, and they are filled in
// only when they are shown, so that no device or binding can change how a game goes.
#pragma once

#include "content/controls.hpp"
#include "content/rich_text.hpp"

namespace lintel {

enum class Device : std::uint8_t { keyboard, pad, touch };

/// What the player plays with.
struct Hand {
    Device device = Device::keyboard;  ///< The one that was last used.
    // The bindings in force. A control that is not among them has its defaults.
    Bindings keyboard;
    Bindings pad;
    /// What the keyboard's layout prints on a key, by the name of that place on a US keyboard.
    std::map<std::string, std::string, std::less<>> legends;
};

/// The letter that keeps room for a hint in a text.
Letter letter_for(const GameControls& controls, const Font& font, Hint hint);

/// Lays out, draws and speaks hints for one player.
struct HintWriter {
    const GameControls& controls;
    const Language& language;
    const Hand& hand;

    /// Replaces each `Shape::hint` among the marks.
    void fill(std::vector<Mark>& marks) const;
    /// With the name of a button for each hint.
    std::string spelt_out(std::u32string_view words) const;
};

}  // namespace lintel
