#pragma once

#include <functional>
#include <string>

#include "lintel/game.hpp"

namespace lintel {

struct WindowOptions {
    std::string title;
    int scale = 0;  ///< 0 picks the largest that sits well on the desktop.
    bool fullscreen = false;
    bool overlay = false;  ///< Whether it is on at the start.
};

/// What the window needs of whatever it shows.
struct Playable {
    /// Runs one tick with the player's keys. Returns false once play is over.
    std::function<bool(Keys)> tick;
    std::function<Frame(const DrawOptions&)> draw;
};

/// Plays until the player quits or `tick` says to stop.
Result<void> play_in_window(const WindowOptions& options, const Playable& playable);

}  // namespace lintel
