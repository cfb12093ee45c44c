#pragma once

#include "game/session.hpp"

namespace lintel {

Result<Recording> read_recording(const std::filesystem::path& file);
/// The session's own, as far as it has got.
Result<void> write_recording(const std::filesystem::path& file, const Session& session);

/// Fails if a session that is playing `recording` is not as it was then. It plays on a little, to
/// tell what differs.
Result<void> verify(Session& session, const Recording& recording, const std::string& file);

}  // namespace lintel
