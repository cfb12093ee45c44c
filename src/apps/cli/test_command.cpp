#include "apps/cli/commands.hpp"
#include "game/loader/open.hpp"
#include "game/replay.hpp"

namespace lintel {
namespace {

/// Prints a line for each test, and counts them.
struct TestResults {
    int passed = 0;
    int failed = 0;
    Result<void> printed;

    void add(const std::string& test, const std::optional<Diagnostic>& failure,
             std::string_view verdict = "ok") {
        ++(failure ? failed : passed);
        if (printed)
            printed = print_result(fmt::format("{:<8}{}", failure ? "FAILED" : verdict, test));
        if (failure) print_error(*failure);
    }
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
        } else if (const Result<void> same = verify(*session, *recording, file.generic_string());
                   !same) {
            return tl::unexpected(same.error());
        }
        if (session->recorder().playback()->is_over()) break;
    }
    std::vector<Diagnostic> warnings = session->warnings().take();
    std::erase_if(warnings, [&](const Diagnostic& warning) { return warning.file != file; });
    print_warnings(warnings);
    if (!differs) return false;
    const World& world = session->world();
    print_warnings({{file.generic_string(), 0,
                     fmt::format("it now ends at ({}, {}) of {}, with {} health; watch it with "
                                 "`lintel play --replay`, to see that it still does its job",
                                 world.hero().foot().x, world.hero().foot().y, world.map().name,
                                 world.hero().health)}});
    return write_recording(file, *session).map([] { return true; });
}

/// What a Lua test drives: it presses keys in a session, and reports its results.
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
        for (Player& player : session_.world().party()) player.input.now = {};
        session_.presenter().clear_notice();
        return session_.start_loading("").and_then([&] { return press({""}); });
    }

    Result<void> press(const PartyKeys& keys) override {
        constexpr std::uint64_t max_test_ticks = 1'000'000;
        const Content& content = session_.content();
        std::array<std::optional<KeyScript>, max_players> scripts;
        std::uint32_t length = 0;
        for (int number = 0; number < max_players; ++number) {
            if (!keys[number]) continue;
            if (number >= content.players)
                return tl::unexpected(too_many_players(number + 1, content.players));
            auto script = KeyScript::parse(*keys[number]);
            if (!script) return fail("", "{}", script.error());
            if (const auto fitted = script->fit_to(content.controls); !fitted)
                return fail("", "{}", fitted.error());
            length = std::max(length, script->length());
            scripts[number] = std::move(*script);
        }
        ticks_ += std::max(length, 1U);
        if (ticks_ > max_test_ticks)
            return fail("",
                        "the test plays over {} ticks, and may never end; check what it waits for",
                        max_test_ticks);
        for (std::uint32_t tick = 0; tick < length && !session_.fault(); ++tick) {
            Partners partners;
            const auto input_of = [&](const KeyScript& script) {
                const PlayerInput input = script.input_after(tick);
                warn_of_unheeded(session_, input);
                return input;
            };
            for (int number = 1; number < max_players; ++number) {
                if (scripts[number]) partners[number - 1] = input_of(*scripts[number]);
            }
            session_.step_together(input_of(*scripts.front()), partners);
        }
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

}  // namespace

Result<void> test_command(const TestRequest& request) {
    const std::string& path = request.path;
    if (path.ends_with(".lua") || path.ends_with(".replay"))
        return fail(path, "this is one test, and they are run together; name the game's folder");
    GameOptions options{.settings = request.settings, .players = request.players};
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
    auto [passed, failed, printed] = results;
    if (printed) printed = print_result(fmt::format("{} passed, {} failed", passed, failed));
    if (!printed || failed == 0) return printed;
    return fail("", "{} of {} tests failed; see above", failed, passed + failed);
}

}  // namespace lintel
