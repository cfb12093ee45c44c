// Apart from the rest of `Game`, so that the players of packed games carry no reader.
#include "game/loader/open.hpp"

namespace lintel {

Result<Game> Game::open(const std::filesystem::path& path, const GameOptions& options) {
    auto session = start_session(path, options);
    if (!session) return tl::unexpected(session.error());
    return std::move(*session).as_game();
}

}  // namespace lintel
