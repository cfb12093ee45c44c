#include "apps/common/play/play.hpp"

#include <iostream>
#include "apps/common/play/playthrough.hpp"
#include "apps/common/play/run_reporter.hpp"
#include "apps/common/play/terminal.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

class GameInWindow final : public Playable {
public:
    GameInWindow(Game& game, Playthrough& run, DevTools::Reload reload, const PlayRequest& request)
        : game_(game),
          session_(Session::of(game)),
          run_(run),
          dev_tools_(session_, std::move(reload)),
          reporter_(game, request),
          status_(reporter_.observe()) {}

    bool tick(Keys keys, bool rewinds) override {
        if (!status_ || game_.has_quit() || (run_.ends_itself() && run_.is_over())) return false;
        const std::uint32_t before = game_.tick();
        const bool plays = dev_tools_.prepare_tick(rewinds);
        // Play that ends itself does so after an error too.
        if (plays || (session_.fault() && !session_.loader() && run_.ends_itself()))
            game_.step(run_.next_keys(keys));
        if (plays) dev_tools_.note_tick();
        if (plays && !session_.fault()) status_ = run_.check(session_);
        if (status_ && !session_.loader() && (plays || game_.tick() != before))
            status_ = reporter_.observe();
        print_news();
        return true;
    }

    Frame draw(const DrawOptions& options) override {
        game_.draw(options);
        const Image& image = dev_tools_.annotate(options.overlay);
        return {image.size, image.pixels};
    }

    void mix(std::span<std::int16_t> samples) override { game_.mix(samples); }

    void use(Tool tool, Keys keys) override {
        if (session_.loader()) return;
        const std::uint32_t before = game_.tick();
        switch (tool) {
            case Tool::pause: dev_tools_.toggle_pause(); break;
            case Tool::step_back: dev_tools_.step_back(); break;
            case Tool::step_forward: dev_tools_.step_forward(keys); break;
            case Tool::quick_save: dev_tools_.quick_save(); break;
            case Tool::quick_load: dev_tools_.quick_load(); break;
            case Tool::keep_recording: dev_tools_.keep_recording(); break;
        }
        if (status_ && !session_.loader() && game_.tick() != before) status_ = reporter_.observe();
    }

    void inspect(Point pixel) override { dev_tools_.inspect_at(pixel); }
    bool has_failed() const override { return session_.fault().has_value(); }
    bool offers_rewind() const override { return session_.content().offers_rewind; }
    const Preferences& preferences() const override { return session_.services().preferences(); }
    void prefer(const Preferences& preferences) override {
        session_.services().set_preferences(preferences, session_.warnings());
    }
    std::optional<std::size_t>& rebinding() override { return session_.services().rebinding(); }

    Result<void> finish() {
        session_.autosave();
        print_news();
        if (status_ && session_.fault())
            status_ = fail("", "play ended while a script's error stood; the script needs mending");
        return run_.finish(session_, status_).and_then([&] { return reporter_.finish(); });
    }

private:
    void print_news() {
        print_warnings(game_.take_warnings());
        for (const Diagnostic& error : dev_tools_.take_errors()) print_error(error);
        for (const std::string& news : dev_tools_.take_news())
            std::cerr << "lintel: " + news + '\n';
    }

    Game& game_;
    Session& session_;
    Playthrough& run_;
    DevTools dev_tools_;
    RunReporter reporter_;
    Result<void> status_;
};

/// Not for a maker who tries a map or a level, nor for keys that must do the same each time.
bool is_for_a_player(const PlayRequest& request) {
    const std::filesystem::path path = request.path;
    std::error_code ignored;
    const bool is_map = std::filesystem::is_regular_file(path, ignored) &&
                        path.extension() != ".toml" && path.extension() != ".pack";
    const auto moves_the_start = [](const std::string& setting) {
        const std::string name = lower(trim(setting));
        return name.starts_with("game.level") || name.starts_with("game.start");
    };
    return !is_map && !request.keys && request.replay.empty() && request.record.empty() &&
           std::ranges::none_of(request.game.settings, moves_the_start);
}

}  // namespace

Result<void> play_unseen(const PlayRequest& request, const Opener& open) {
    Result<Playthrough> run = Playthrough::of(request);
    if (!run) return tl::unexpected(run.error());
    auto opened = open(request.game, run->launch());
    if (!opened) return tl::unexpected(opened.error());
    Game game = std::move(*opened).as_game();
    Session& session = Session::of(game);
    RunReporter reporter(game, request);
    const auto look = [&] {
        return run->check(session).and_then([&] { return reporter.observe(); });
    };
    Result<void> status = look();
    while (status && !run->is_over()) {
        game.step(run->next_keys({}));
        status = look();
    }
    print_warnings(game.take_warnings());
    return run->finish(session, status).and_then([&] { return reporter.finish(); });
}

Result<void> play_on_screen(const PlayRequest& request, const Opener& open,
                            DevTools::Reload reload) {
    Result<Playthrough> run = Playthrough::of(request);
    if (!run) return tl::unexpected(run.error());
    GameOptions options = request.game;
    if (!options.save_folder) options.save_folder.emplace();
    LaunchOptions launch = run->launch();
    launch.has_window = true;
    launch.autosaves = request.replay.empty();
    launch.offers_continue = is_for_a_player(request);
    if (launch.record == LaunchOptions::Record::nothing)
        launch.record = LaunchOptions::Record::sparsely;
    Result<Session> opened = open(options, launch);
    if (!opened) return tl::unexpected(opened.error());
    Game game = std::move(*opened).as_game();

    const Session& session = Session::of(game);
    const CrashReport crash_report(session, session.services().saves().folder() / "crash.replay");
    WindowOptions window = request.window;
    window.has_tools = reload != nullptr;
    window.title = game.title() + (window.has_tools ? " - Lintel" : "");
    window.overlay = request.draw.overlay;
    GameInWindow playable(game, *run, std::move(reload), request);
    return play_in_window(window, playable).and_then([&] { return playable.finish(); });
}

}  // namespace lintel
