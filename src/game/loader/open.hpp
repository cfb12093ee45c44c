#pragma once

#include "game/session.hpp"
#include "import/io/file_log.hpp"

namespace lintel {

/// Opens a game's folder, a bare map or a packed game.
Result<Session> start_session(const std::filesystem::path& path, const GameOptions& options,
                              const LaunchOptions& launch = {});

/// Opens a game, and opens it again where the hero stands whenever its files change.
class HotReloader {
public:
    HotReloader(std::filesystem::path path, GameOptions options)
        : path_(std::move(path)), options_(std::move(options)) {}

    Result<Session> open(const LaunchOptions& launch);

    /// Call it once a frame. Unset unless it has tried; on failure the session is as it was.
    std::optional<Result<void>> operator()(Session& session) {
        return is_due() ? std::optional(reload(session)) : std::nullopt;
    }

private:
    /// Whether files have changed, and have then stayed the same since the last poll.
    bool is_due();
    Result<void> reload(Session& session);

    std::filesystem::path path_;
    GameOptions options_;
    LaunchOptions launch_;
    FileLog files_;
    std::size_t frames_ = 0;
    bool has_changes_ = false;
};

}  // namespace lintel
