#pragma once

#include "game/session.hpp"

namespace lintel {

/// Opens a game's folder, a bare map or a packed game.
Result<Session> start_session(const std::filesystem::path& path, const GameOptions& options,
                              const LaunchOptions& launch = {});

}  // namespace lintel
