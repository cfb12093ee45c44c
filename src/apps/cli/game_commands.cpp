// The commands that play or draw a game: `play`, `run`, `bench`, `test` and `render`.
#include <algorithm>
#include <chrono>
#include <thread>
#include "apps/cli/commands.hpp"
#include "apps/common/capture/png_writer.hpp"
#include "apps/common/window/window.hpp"
#include "content/pack/pack.hpp"
#include "game/loader/open.hpp"
#include "game/replay.hpp"
#include "game/session.hpp"
#include "script/vm.hpp"

namespace lintel {
namespace {

/// The game in the current folder, or else the one that came with the program.
Result<std::filesystem::path> default_game() {
    std::error_code ignored;
    if (std::filesystem::exists("lintel.toml", ignored) || pack_file_of(".")) return ".";
    if (const auto bundled =
            find_installed("lintel.toml", {"../share/lintel/lantern", "../../games/lantern"}))
        return *bundled;
    return fail(
        "", "there is no game here; name a game's folder or a map, as in `lintel play field.tmx`");
}

SessionOpener opener_for(const PlayRequest& request) {
    return [&](const GameOptions& options, const LaunchOptions& launch) {
        return load_guarded(request.path, outputs_of(request),
                            [&] { return start_session(request.path, options, launch); });
    };
}

/// The times that one stage took, tick by tick.
class Timings {
public:
    template <typename Work>
    void time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<float, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        milliseconds_.push_back(taken.count());
    }

    float median() {
        const auto middle = milliseconds_.begin() + std::ssize(milliseconds_) / 2;
        std::nth_element(milliseconds_.begin(), middle, milliseconds_.end());
        return *middle;
    }

private:
    std::vector<float> milliseconds_;
};

/// Prints a line for each test, and counts them.
class TestResults {
public:
    void add(const std::string& test, const std::optional<Diagnostic>& failure,
             std::string_view verdict = "ok") {
        ++(failure ? failed_ : passed_);
        if (status_)
            status_ = print_result(fmt::format("{:<8}{}", failure ? "FAILED" : verdict, test));
        if (failure) print_error(*failure);
    }

    Result<void> finish() {
        if (status_) status_ = print_result(fmt::format("{} passed, {} failed", passed_, failed_));
        if (status_ && failed_ > 0)
            return fail("", "{} of {} tests failed; see above", failed_, passed_ + failed_);
        return status_;
    }

private:
    int passed_ = 0;
    int failed_ = 0;
    Result<void> status_;
};

/// Returns whether it had to be written anew.
Result<bool> test_recording(const std::string& game, const std::filesystem::path& file,
                            bool updates) {
    Result<Recording> recording = read_recording(file);
    if (!recording) return tl::unexpected(recording.error());
    auto session = start_session(
        game, {},
        {.record = updates ? LaunchOptions::Record::fully : LaunchOptions::Record::nothing,
         .replay = &*recording});
    if (!session) return tl::unexpected(session.error());
    bool differs = updates && !recording->has_checks();
    for (;; session->step({})) {
        if (session->fault()) return tl::unexpected(*session->fault());
        if (updates) {
            differs = differs || !recording->agrees(session->recorder().playback()->position.ticks,
                                                    session->world());
        } else if (const Result<void> same = verify(*session, *recording, file.string()); !same) {
            return tl::unexpected(same.error());
        }
        if (session->recorder().playback()->is_over()) break;
    }
    std::vector<Diagnostic> warnings = session->warnings().take();
    std::erase_if(warnings, [&](const Diagnostic& warning) { return warning.file != file; });
    print_warnings(warnings);
    if (!differs) return false;
    const World& world = session->world();
    print_warnings({{file.string(), 0,
                     fmt::format("it now ends at ({}, {}) of {}, with {} health; watch it with "
                                 "`lintel play --replay`, to see that it still does its job",
                                 world.hero().foot().x, world.hero().foot().y, world.map().name,
                                 world.hero().health)}});
    return write_recording(file, *session).map([] { return true; });
}

class SessionRig final : public TestRig, private HostApi {
public:
    SessionRig(Session& session, std::string name, TestResults& results)
        : session_(session), name_(std::move(name)), results_(results) {}

    VmEnvironment environment() override { return {session_.world(), *this, session_.warnings()}; }

    std::uint64_t visit_number() override {
        const auto& entry = session_.game().visit().map_entry;
        if (std::exchange(map_entry_, entry) != entry) ++visits_;
        return visits_;
    }

    Result<void> restart() override {
        ticks_ = 0;
        session_.services().set_preferences({}, session_.warnings());
        session_.world().progress.language = session_.content().first_language;
        session_.world().player().input.now = {};
        session_.presenter().clear_notice();
        return session_.start_loading("").and_then([&] { return press(""); });
    }

    Result<void> press(std::string_view keys) override {
        constexpr std::uint64_t max_test_ticks = 1'000'000;
        const auto script = KeyScript::parse(keys);
        if (!script) return fail("", "{}", script.error());
        ticks_ += std::max(script->length(), 1U);
        if (ticks_ > max_test_ticks)
            return fail("",
                        "the test plays over {} ticks, and may never end; check what it waits for",
                        max_test_ticks);
        for (std::uint32_t tick = 0; tick < script->length() && !session_.fault(); ++tick)
            session_.step(script->after(tick));
        if (session_.fault()) return tl::unexpected(*session_.fault());
        return {};
    }

    void report(std::string_view test, const std::optional<Diagnostic>& failure) override {
        print_warnings(session_.warnings().take());
        results_.add(test.empty() ? name_ : fmt::format("{}: {}", name_, test), failure);
    }

private:
    Values ask(const Request&) override {
        return {false, "a test has no saves or options; press keys instead"};
    }
    void print(std::string_view line) override { std::cerr << line << '\n'; }

    Session& session_;
    std::string name_;
    TestResults& results_;
    std::shared_ptr<const MapEntry> map_entry_;
    std::uint64_t visits_ = 0;
    std::uint64_t ticks_ = 0;
};

/// From this size, drawing twice to learn the colours first is repaid by the smaller file.
constexpr std::int64_t pixels_worth_a_census = 1 << 23;
/// More than this would outrun the one that draws, and each holds a batch of rows.
constexpr unsigned max_compressors = 4;

Result<void> write_overview(const MapOverview& overview, Rect canvas,
                            const std::filesystem::path& path) {
    const bool is_large = area(canvas.size()) >= pixels_worth_a_census;
    ProgressBar bar;
    int rows = 0;
    const auto count_rows = [&](const Image& band) {
        bar.show(rows += band.size.height, canvas.height() * (is_large ? 2 : 1));
    };
    ColourCensus census;
    if (is_large) {
        draw_overview(overview, canvas, [&](const Image& band) {
            census.add(band.pixels);
            count_rows(band);
            return true;
        });
    }
    PngWriter png(path, canvas.size(),
                  {is_large ? &census : nullptr,
                   std::clamp(std::thread::hardware_concurrency(), 1U, max_compressors)});
    Result<void> written;
    draw_overview(overview, canvas, [&](const Image& band) {
        written = png.add_rows(band.pixels);
        count_rows(band);
        return written.has_value();
    });
    return written;
}

/// The maps around the start of a packed game.
Result<Subject> subject_of_pack(const RenderRequest& request, Warnings& warnings) {
    const SubjectOptions& options = request.options;
    if (options.flat || !options.hidden_layers.empty() || !options.level.empty() ||
        options.frame.value_or(0) != 0)
        return fail(
            request.path,
            "a packed game is drawn only as it plays, where it starts; for --flat, --hide-layer, "
            "--level or --frame, name the game's own files");
    return load_game(request.path, {}, warnings).map([](Content content) -> Subject {
        content.presentation = {.shadows = content.presentation.shadows};
        const int region = content.maps[content.start_map].region;
        std::erase_if(content.maps, [&](const Map& map) { return map.region != region; });
        content.start_map = 0;
        return MapOverview{std::move(content)};
    });
}

}  // namespace

Result<void> play_command(const PlayRequest& request) {
    const Result<std::filesystem::path> path = request.path.empty() ? default_game() : request.path;
    if (!path) return tl::unexpected(path.error());
    std::optional<HotReloader> reloader;
    const auto open = [&](const GameOptions& options, const LaunchOptions& launch) {
        return load_guarded(*path, outputs_of(request),
                            [&] { return reloader.emplace(*path, options).open(launch); });
    };
    return play_in_window(request, open, [&](Session& session) { return (*reloader)(session); });
}

Result<void> run_command(const PlayRequest& request) {
    return run_headless(request, opener_for(request));
}

Result<void> bench_command(const PlayRequest& request) {
    ScriptedRun run(request);
    Result<Game> game = run.start(opener_for(request));
    if (!game) return tl::unexpected(game.error());
    Session& session = Session::of(*game);
    print_warnings(session.warnings().take());
    const World& world = session.world();
    Renderer& renderer = session.renderer();

    Timings sim;
    Timings gather;
    Timings sort;
    Timings draw;
    Timings frame;
    if (run.is_over())
        return fail(request.replay,
                    "the recording is empty, so there is nothing to time; give --ticks");
    while (!run.is_over()) {
        const Keys keys = run.next_keys({});
        frame.time([&] {
            sim.time([&] { session.step(keys); });
            const CameraView camera = session.camera();
            gather.time([&] { renderer.gather(world, camera.view); });
            sort.time([&] { renderer.sort(); });
            draw.time([&] { session.draw(request.draw.overlay); });
        });
        if (auto checked = run.check(session); !checked) return checked;
        if (auto captured = run.capture_frame(*game); !captured) return captured;
    }
    if (auto finished = run.finish(*game, {}); !finished) return finished;

    const std::size_t actors = info_of_others(world).size();
    // A JSON library would print small times with exponents.
    return print_result(fmt::format(
        R"({{"actors":{},"drawn":{},"sim_ms":{:.6f},"gather_ms":{:.6f},"sort_ms":{:.6f},"draw_ms":{:.6f},"frame_ms":{:.6f}}})",
        actors, renderer.uprights().size(), sim.median(), gather.median(), sort.median(),
        draw.median(), frame.median()));
}

Result<void> test_command(const TestRequest& request) {
    const std::string& path = request.path;
    if (path.ends_with(".lua") || path.ends_with(".replay"))
        return fail(path, "this is one test, and they are run together; name the game's folder");
    GameOptions options{.settings = request.settings};
    options.settings.emplace_back("game.title_screen=false");
    auto session = start_session(path, options);
    if (!session) return tl::unexpected(session.error());
    print_warnings(session->warnings().take());
    const GameTests tests = find_tests(path);
    if (tests.recordings.empty() && tests.scripts.empty())
        print_warnings(
            {{path, 0,
              "there are no tests; put recordings (.replay) or Lua files in its 'tests' folder"}});
    TestResults results;
    for (const auto& [name, file] : tests.recordings) {
        const Result<bool> was_updated = test_recording(path, file, request.updates);
        results.add(name, was_updated ? std::nullopt : std::optional(was_updated.error()),
                    was_updated.value_or(false) ? "updated" : "ok");
    }
    for (const auto& [name, file] : tests.scripts) {
        SessionRig rig(*session, name, results);
        const Result<Script> script = rig.restart().and_then(
            [&, &name = name, &file = file] { return load_script(file, name); });
        script ? run_test_script(*script, rig) : results.add(name, script.error());
    }
    return results.finish();
}

Result<void> render_command(const RenderRequest& request) {
    Warnings warnings;
    const auto subject = load_guarded(request.path, {{"-o", request.output, png_output}}, [&] {
        return pack_file_of(request.path) ? subject_of_pack(request, warnings)
                                          : load_subject(request.path, request.options, warnings);
    });
    if (!subject) return tl::unexpected(subject.error());
    print_warnings(warnings.take());
    if (const auto* frame = std::get_if<Image>(&*subject))
        return write_png(request.output, frame->size, frame->pixels);

    const auto& overview = std::get<MapOverview>(*subject);
    const auto canvas = canvas_of(overview);
    if (!canvas) return tl::unexpected(canvas.error());
    return write_overview(overview, *canvas, request.output);
}

}  // namespace lintel
