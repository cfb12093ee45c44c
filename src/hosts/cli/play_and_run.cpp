#include "core/diagnostics.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/pictures.hpp"
#include "hosts/cli/report.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// Steps a game, and prints and pictures it as asked. It stops at its first failure.
class Spectator {
public:
    Spectator(Game& game, const PlayRequest& request)
        : game_(game), request_(request), pictures_(request) {
        observe();
    }

    bool is_well() const { return status_.has_value(); }

    void step(Keys keys) {
        game_.step(keys);
        observe();
    }

    Result<void> finish() {
        if (status_)
            status_ = pictures_.finish(pictures_.wants_last_frame() ? game_.draw(request_.draw)
                                                                    : Frame{});
        if (status_ && !request_.trace) print_state();
        print_warnings(game_.take_warnings());
        return status_;
    }

private:
    void observe() {
        print_warnings(game_.take_warnings());
        if (status_ && request_.trace) print_state();
        if (status_ && pictures_.wants_every_frame())
            status_ = pictures_.add_frame(game_.draw(request_.draw));
    }

    void print_state() {
        status_ = print_result(state_line(game_, request_.actors, request_.draw_list));
    }

    Game& game_;
    const PlayRequest& request_;
    Pictures pictures_;
    Result<void> status_;
};

/// The game in the current folder, or else the one that came with the program.
Result<fs::path> default_game() {
    std::error_code error;
    if (fs::exists("lintel.toml", error)) return ".";
    const fs::path program = fs::read_symlink("/proc/self/exe", error);
    const fs::path bundled = (program.parent_path() / "../../games/lantern").lexically_normal();
    if (fs::exists(bundled, error)) return bundled;
    return fail(
        "", "there is no game here; name a game's folder or a map, as in `lintel play field.tmx`");
}

}  // namespace

Result<void> run_command(const PlayRequest& request) {
    auto game = Game::open(request.path, request.game);
    if (!game) return tl::unexpected(game.error());
    Spectator spectator(*game, request);
    while (spectator.is_well() && game->tick() < request.last_tick()) {
        spectator.step(request.keys_after(game->tick()));
    }
    return spectator.finish();
}

Result<void> play_command(const PlayRequest& request) {
    const Result<fs::path> path = request.path.empty() ? default_game() : request.path;
    if (!path) return tl::unexpected(path.error());
    auto game = Game::open(*path, request.game);
    if (!game) return tl::unexpected(game.error());

    Spectator spectator(*game, request);
    const bool ends_itself = request.ticks || request.keys;
    const auto tick = [&](Keys player) {
        if (!spectator.is_well() || (ends_itself && game->tick() >= request.last_tick()))
            return false;
        spectator.step(request.keys ? request.keys_after(game->tick()) : player);
        return true;
    };
    WindowOptions window = request.window;
    window.title = game->title() + " - Lintel";
    window.overlay = request.draw.overlay;
    return play_in_window(window,
                          {tick, [&](const DrawOptions& options) { return game->draw(options); }})
        .and_then([&] { return spectator.finish(); });
}

}  // namespace lintel
