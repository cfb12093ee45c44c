#pragma once

#include "game/session.hpp"

namespace lintel {

/// Plays a recording on a pack, and checks it as `lintel run --replay` does. It touches no saves.
class Replayer {
public:
    /// Errors name the two files.
    static Result<std::unique_ptr<Replayer>> start(std::string_view pack,
                                                   const std::string& pack_file,
                                                   std::string_view recording, std::string file);

    /// Plays up to so many ticks.
    Result<void> advance(int ticks);
    bool is_over() const { return played_ >= recording_.journal.end().ticks; }
    Game& game() { return *game_; }

private:
    Result<void> check();

    Recording recording_;  ///< The game points into it.
    std::string file_;
    std::optional<Game> game_;
    std::uint32_t played_ = 0;
};

}  // namespace lintel
