#pragma once

#include "apps/common/play/options.hpp"
#include "game/dev_tools.hpp"

namespace lintel {

using Opener = std::function<Result<Session>(const GameOptions&, const LaunchOptions&)>;

/// Plays as fast as it can, and prints the state.
Result<void> play_unseen(const PlayRequest& request, const Opener& open);

/// With a `reload`, the window has a maker's tools; with none, it is a player's.
Result<void> play_on_screen(const PlayRequest& request, const Opener& open,
                            DevTools::Reload reload = {});

}  // namespace lintel
