#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hosts/cli/key_script.hpp"
#include "hosts/window/window.hpp"
#include "import/load.hpp"
#include "lintel/game.hpp"

namespace lintel {

/// What `play`, `run` and `bench` were asked for.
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

struct TestRequest {
    std::string path;
    std::vector<std::string> settings;  ///< For the Lua tests. A recording has its own.
    bool updates = false;
};

struct RenderRequest {
    std::string path;
    std::string output;
    SubjectOptions options;
};

Result<void> play_command(const PlayRequest& request);
Result<void> run_command(const PlayRequest& request);
Result<void> bench_command(const PlayRequest& request);
Result<void> render_command(const RenderRequest& request);
Result<void> test_command(const TestRequest& request);
Result<void> new_command(const std::string& folder);

}  // namespace lintel
