#pragma once

#include "game/session.hpp"

namespace lintel {

/// Opens a pack as the players do. They have no reader of settings, so none can be overridden.
/// Errors name `file`.
Result<Session> open_packed(std::string_view bytes, const std::string& file,
                            const GameOptions& options, const Launch& launch);

}  // namespace lintel
