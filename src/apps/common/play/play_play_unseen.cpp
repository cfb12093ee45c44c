#include "apps/common/play/play.hpp"
#include "apps/common/play/playthrough.hpp"
#include "apps/common/play/run_reporter_spectator.hpp"
#include "apps/common/play/terminal_terminal.hpp"

namespace lintel {

Result<void> play_unseen(const PlayRequest& request, const Opener& open) {
    Result<Playthrough> run = Playthrough::of(request);
    if (!run) return tl::unexpected(run.error());
    auto opened = open(request.game, run->launch());
    if (!opened) return tl::unexpected(opened.error());
    Game game = std::move(*opened).as_game();
    Session& session = Session::of(game);
    Spectator spectator(game, request);
    const auto look = [&] {
        return run->check(session).and_then([&] { return spectator.observe(); });
    };
    Result<void> status = look();
    while (status && !run->is_over()) {
        game.step(run->next_keys({}));
        status = look();
    }
    print_warnings(game.take_warnings());
    return run->finish(session, status).and_then([&] { return spectator.finish(); });
}

}  // namespace lintel
