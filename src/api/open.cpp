// Apart from the rest of `Game`, so that the players of packed games carry no reader.
#include "game/loader/open.hpp"

namespace lintel {

Result<Game> Game::open(const std::filesystem::path& path, const GameOptions& options) {
    return start_session(path, options).map([](Session started) {
        return std::move(started).as_game();
    });
}

}  // namespace lintel
