#pragma once

#include <optional>
#include <string>

#include "apps/common/play/options_key_script.hpp"
#include "apps/common/window/window.hpp"
#include "lintel/game.hpp"

namespace lintel {

/// What `play`, `run`, `bench` or the player was asked for.
struct PlayRequest {
    std::string path;
    GameOptions game;
    std::optional<KeyScript> keys;
    std::optional<std::uint32_t> ticks;
    std::string screenshot;
    std::string gif;
    std::string record;
    std::string replay;
    std::string save;  ///< The slot to write at the end.
    DrawOptions draw;
    bool trace = false;
    bool actors = false;
    bool draw_list = false;
    bool progress = false;
    WindowOptions window;
};

}  // namespace lintel
