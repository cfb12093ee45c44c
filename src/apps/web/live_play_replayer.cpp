#include "apps/web/live_play_replayer.hpp"

#include "game/replay.hpp"
#include "game/session_packed.hpp"

namespace lintel {

Result<std::unique_ptr<Replayer>> Replayer::start(std::string_view pack,
                                                  const std::string& pack_file,
                                                  std::string_view recording, std::string file) {
    Result<Recording> decoded = decode_recording(recording);
    if (!decoded) return fail(file, "{}", decoded.error().message);
    auto replayer = std::make_unique<Replayer>();
    replayer->recording_ = std::move(*decoded);
    replayer->file_ = std::move(file);
    Result<Session> session = open_packed(pack, pack_file, {}, {.replay = &replayer->recording_});
    if (!session) return tl::unexpected(session.error());
    replayer->game_ = std::move(*session).as_game();
    return replayer->check().map([&] { return std::move(replayer); });
}

Result<void> Replayer::advance(int ticks) {
    Result<void> status;
    for (; status && ticks > 0 && !is_over(); --ticks) {
        game_->step({});
        ++played_;
        status = check();
    }
    return status;
}

Result<void> Replayer::check() {
    Session& session = Session::of(*game_);
    if (session.fault) return tl::unexpected(*session.fault);
    return verify(session, recording_, file_);
}

}  // namespace lintel
