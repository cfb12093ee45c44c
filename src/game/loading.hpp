#pragma once

#include <chrono>
#include "game/session.hpp"

// Beginning a game: a new one, or that of a save. A save goes on from its very tick if its tail
// still leads there in good time, and else from its snapshot.
namespace lintel {

/// Of a whole save; or with none, of a new game. On failure the session is as it was.
Result<void> start_loading(Session& session, std::string_view save);
/// Starts the load that a script, or the recording being played, has asked for before the next
/// tick. Returns false if there is none.
bool start_due_load(Session& session);
/// Starts one that no script asked for, and notes it in the recording.
void start_unasked_load(Session& session, const std::string& save);

/// Works on a load for about so long, or to its end.
void continue_loading(Session& session, std::chrono::milliseconds slice);
/// Works on any load to its end, and shows progress if that takes a while.
void finish_loading(Session& session);
/// From 0 to 1.
double progress_of_load(const Session& session);

/// A load takes this long before its progress is shown.
inline constexpr std::chrono::milliseconds unseen_loading{400};

}  // namespace lintel
