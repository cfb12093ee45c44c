#pragma once

#include "apps/common/play/play.hpp"
#include "game/dev_tools.hpp"

namespace lintel {

/// Plays until the player quits or the run ends. With a `reload` the window has an author's tools:
/// Backspace and F1 to F9 work, and Esc quits unless there is a menu to leave.
Result<void> play_in_window(const PlayRequest& request, const SessionOpener& open,
                            const DevTools::Reload& reload = {});

/// Waits until it is dismissed. With no display, it does nothing.
void show_error_box(const std::string& message);

}  // namespace lintel
