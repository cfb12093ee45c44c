// What the page sees of the engine. page/engine.d.ts declares the same, with its contracts.

#include <emscripten/bind.h>
#include <fmt/format.h>
#include "apps/common/input/live_game.hpp"
#include "apps/web/saves.hpp"
#include "content/pack/pack.hpp"
#include "game/replay.hpp"

namespace lintel {
namespace {

using emscripten::val;

std::string text_of(const Diagnostic& diagnostic) {
    if (diagnostic.file.empty()) return diagnostic.message;
    const std::string line = diagnostic.line > 0 ? fmt::format(":{}", diagnostic.line) : "";
    return fmt::format("{}{}: {}", diagnostic.file, line, diagnostic.message);
}

/// Empty if all went well.
std::string text_of(const Result<void>& outcome) {
    return outcome ? "" : text_of(outcome.error());
}

template <typename Element>
val view_of(std::span<const Element> elements) {
    return val(emscripten::typed_memory_view(elements.size(), elements.data()));
}

val copy_of(std::string_view bytes) {
    const std::span raw(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    return view_of(raw).call<val>("slice");
}

/// Takes each field's name and then its value.
template <typename Value, typename... Rest>
val object_of(const char* name, const Value& value, const Rest&... rest) {
    val object = val::object();
    if constexpr (sizeof...(rest) > 0) object = object_of(rest...);
    object.set(name, value);
    return object;
}

template <typename Items, typename Convert>
val array_of(const Items& items, Convert convert) {
    val array = val::array();
    for (const auto& item : items) array.call<void>("push", convert(item));
    return array;
}

val picture_of(const Frame& frame) {
    return object_of("width", frame.size.width, "height", frame.size.height, "pixels",
                     view_of(frame.pixels));
}

val state_of(const Game& game) {
    const auto summary = [](const ActorInfo& hero) {
        return object_of("x", hero.x, "y", hero.y, "z", hero.z, "health", hero.health);
    };
    val state = object_of("tick", game.tick(), "map", game.map(), "hash",
                          fmt::format("{:016x}", game.hash()), "hero", summary(game.hero()));
    if (game.heroes().size() > 1) state.set("heroes", array_of(game.heroes(), summary));
    return state;
}

val summary_of(const SaveHeading& heading) {
    return object_of("label", heading.label, "ticks", heading.ticks, "time",
                     static_cast<double>(heading.time) / 1000);
}

/// The page then owns the object.
template <typename Object>
val give_to_page(std::unique_ptr<Object> object) {
    return val(object.release(), emscripten::allow_raw_pointers());
}

/// A game in a page, which brings it the time and the presses.
class WebGame : LiveGame {
public:
    explicit WebGame(Game game)
        : LiveGame(std::move(game)), keys_of_scripts_(keys_read_by_scripts(session_.content())) {}

    /// The disk must outlive the game.
    static val start(Content& content, MemoryDisk& disk) {
        const auto source = [&](const std::vector<std::string>&, Warnings&) -> Result<Content> {
            return std::move(content);
        };
        Result<Session> session = Session::start(source, {.save_folder = "saves"},
                                                 {.record = LaunchOptions::Record::sparsely,
                                                  .has_window = true,
                                                  .autosaves = true,
                                                  .offers_continue = true,
                                                  .disk = &disk});
        if (!session) return val(text_of(session.error()));
        return give_to_page(std::make_unique<WebGame>(std::move(*session).as_game()));
    }

    static void bind() {
        // clang-format off
        emscripten::class_<WebGame>("Play")
            .function("advance", &WebGame::advance)
            .function("draw", +[](WebGame& play) { return picture_of(play.draw()); })
            .function("mix", &WebGame::mix)
            .function("state", +[](WebGame& play) { return state_of(play.game_); })
            .function("hasQuit", +[](WebGame& play) { return play.game_.has_quit(); })
            .function("isIdle", +[](WebGame& play) { return play.session_.world().scene.menus > 0 || play.session_.fault(); })
            .function("autosave", &WebGame::autosave)
            .function("exportSaves", &WebGame::export_saves)
            .function("previewImport", &WebGame::preview_import)
            .function("importSaves", &WebGame::import_saves)
            .function("controls", &WebGame::list_controls)
            .function("hasUseFor", &WebGame::has_use_for)
            .function("needsStick", +[](WebGame& play) { const GameControls& controls = play.session_.content().controls; return controls.uses_stick && !controls.uses_pointer(); })
            .function("press", +[](WebGame& play, int device, const std::string& name, bool is_down) { return play.press_button(device, name, is_down); })
            .function("pressControl", &WebGame::press_control)
            .function("moveStick", +[](WebGame& play, int device, bool is_left, bool is_x, int amount) { play.move_stick(device, is_left, is_x, amount); })
            .function("turnWheel", +[](WebGame& play, bool is_down) { play.turn_wheel(is_down); })
            .function("device", +[](WebGame& play) { return std::string(device_names[static_cast<std::size_t>(play.session_.hand().device)]); })
            .function("useDevice", +[](WebGame& play, const std::string& name) { play.note_use_of(device_called(name)); })
            .function("losePad", +[](WebGame& play, int device, const std::string& next) { return play.lose_pad(device, device_called(next)); })
            .function("isRebinding", +[](WebGame& play) { return play.session_.services().rebinding().has_value(); })
            .function("labelKey", +[](WebGame& play, const std::string& name, const std::string& legend) { play.session_.hand().legends[name] = legend; })
            .function("pause", +[](WebGame& play) { play.pause_for_absence(); })
            .function("isInMenu", +[](WebGame& play) { return play.session_.is_in_menu(); })
            .function("narration", +[](WebGame& play) { return play.session_.presenter().narration(play.session_.world(), play.session_.hand()); })
            .function("language", +[](WebGame& play) { return play.session_.world().language().code; })
            .function("speed", +[](WebGame& play) { return play.preferences().game_speed / 100.0; })
            .function("pointAt", +[](WebGame& play, int x, int y) { play.controls_.point_at({x, y}); })
            .function("wantsPointer", +[](WebGame& play) { return play.session_.wants_pointer(); })
            .function("type", +[](WebGame& play, const std::string& text) { play.type(text); })
            .function("isTyping", +[](WebGame& play) { return play.session_.is_typing(); })
            .function("takeRumble", &WebGame::take_rumble)
            .function("playerOf", +[](WebGame& play, int device) { return play.seats_.player_of(device); })
            .function("release", +[](WebGame& play, int device) { play.seats_.release(device); })
            .function("scale", +[](WebGame& play) { return play.preferences().scale; })
            .function("prefersFullscreen", +[](WebGame& play) { return play.preferences().fullscreen; })
            .function("preferFullscreen", +[](WebGame& play, bool fullscreen) { play.prefer_fullscreen(fullscreen); })
            .function("reportFullscreen", +[](WebGame& play, bool is_on, bool is_allowed) { play.session_.services().report_fullscreen(is_on, is_allowed); })
            .function("notify", +[](WebGame& play, const std::string& line) { play.session_.presenter().notify(play.session_.world(), line); })
            .function("takeDiagnostics", &WebGame::take_diagnostics);
        // clang-format on
    }

private:
    static constexpr std::array<std::string_view, 3> device_names{"keyboard", "pad", "touch"};

    SaveManager& saves() { return session_.services().saves(); }

    void advance(int ticks) {
        for (int played = 0; played < ticks && !game_.has_quit(); ++played) {
            if (begin_tick()) {
                // The player's own is in no file, so it must stay. The load has cleared the
                // history.
                if (std::exchange(has_replaced_auto_, false)) saves().keep_earlier_autosave();
                step(input_);
                has_unsaved_ticks_ = true;
            }
            // A slice of a load fills a frame, and catching up would make each frame longer.
            if (session_.loader() != nullptr) break;
        }
    }

    val mix(std::size_t frames) {
        samples_.resize(2 * frames);
        game_.mix(samples_);
        return view_of<std::int16_t>(samples_);
    }

    void autosave() {
        // A tab that closes long after it was hidden must not bury what another has saved since.
        // `SaveManager` sees to that only if this tab's disk has heard of the other's save.
        if (std::exchange(has_unsaved_ticks_, false)) session_.autosave();
    }

    val export_saves() {
        autosave();
        return copy_of(bundle_of_saves(session_));
    }

    Result<ImportPlan> prepare_import(const std::string& bytes, const std::string& file) {
        session_.finish_loading();
        autosave();
        return plan_import(session_.content(), *saves().slots(), bytes, file);
    }

    val preview_import(const std::string& bytes, const std::string& file) {
        const Result<ImportPlan> plan = prepare_import(bytes, file);
        if (!plan) return val(plan.error().message);
        const val slots = array_of(plan->slots, [](const ImportPlan::Slot& slot) {
            return object_of("name", slot.files.name, "save", summary_of(slot.heading), "replaced",
                             slot.replaced ? summary_of(*slot.replaced) : val::undefined());
        });
        const bool loses_play =
            !saves().autosaves() && saves().unsaved_progress(session_.game()) == "play";
        return object_of("slots", slots, "doubt", plan->doubt, "losesPlay", loses_play);
    }

    std::string import_saves(const std::string& bytes, const std::string& file) {
        const Result<ImportPlan> plan = prepare_import(bytes, file);
        if (!plan) return text_of(plan.error());
        if (const auto written = write_import(*saves().slots(), *plan); !written)
            return text_of(written);
        // Were the old game to go on, its next autosave would replace the imported one.
        const ImportPlan::Slot& newest = plan->slots.front();
        session_.services().cancel_quit();
        cancel_rebinding();
        dev_tools_.load(newest.files.name);
        has_replaced_auto_ = newest.files.name == auto_slot && newest.replaced;
        return "";
    }

    val list_controls() const {
        return array_of(offered_controls(session_.content()), [&](const Control* control) {
            return object_of("name", control->name, "label",
                             std::string(session_.world().language().translated(control->label)),
                             "pad", control->pad.empty() ? "" : control->pad.front(), "symbol",
                             std::string(control->symbol()));
        });
    }

    /// Whether a control does anything, with what the hero now has.
    bool has_use_for(const std::string& name) const {
        const World& world = session_.world();
        const Progress& progress = world.progress;
        const auto can = [&](Verb verb) { return world.can(world.player(), verb); };
        const std::optional<Key> key = key_table.find(name);
        if (!key || keys_of_scripts_.has(*key)) return true;
        switch (*key) {
            case Key::attack:
                return (progress.count(Use::sword) > 0 && can(Verb::sword)) ||
                       world.player().state == HeroState::swimming;
            case Key::jump: return progress.count(Use::jump) > 0 && can(Verb::jump);
            case Key::item: return world.kit().chosen != ItemId::none && can(Verb::item);
            case Key::item2: return world.kit().second_chosen != ItemId::none && can(Verb::item);
            default: return true;
        }
    }

    static Device device_called(const std::string& name) {
        return static_cast<Device>((std::ranges::find(device_names, name) - device_names.begin()) %
                                   device_names.size());
    }

    void press_control(int device, const std::string& name, bool is_down) {
        // A phone may have no key with which to answer a rebinding.
        if (is_down && cancel_rebinding()) return;
        if (const Control* control = session_.content().controls.find(name))
            controls_.press_control(device, control->id, is_down);
    }

    val take_rumble() {
        for (int player = 0; player < max_players; ++player) {
            if (const std::optional<Rumble> rumble = game_.take_rumble(player))
                return object_of("player", player, "strength", rumble->percent / 100.0, "ms",
                                 rumble->ticks * 1000 / ticks_per_second);
        }
        return val::undefined();
    }

    val take_diagnostics() {
        std::vector<Diagnostic> all = game_.take_warnings();
        for (Diagnostic& error : dev_tools_.take_errors()) all.push_back(std::move(error));
        return array_of(all, [](const Diagnostic& one) { return text_of(one); });
    }

    Keys keys_of_scripts_;
    std::vector<std::int16_t> samples_;
    bool has_unsaved_ticks_ = false;
    /// An imported autosave is loading, and has just made the player's own the earlier one.
    bool has_replaced_auto_ = false;
};

/// Plays a recording on a pack, and checks it as `lintel run --replay` does. It touches no saves.
struct Replayer {
    static val start(const std::string& pack, const std::string& pack_file,
                     const std::string& bytes, const std::string& file) {
        Result<Recording> decoded = decode_recording(bytes);
        if (!decoded) return val(text_of(Diagnostic{file, 0, decoded.error().message}));
        auto replayer = std::make_unique<Replayer>(Replayer{std::move(*decoded), file});
        Result<Session> session =
            open_packed(pack, pack_file, {}, {.replay = &replayer->recording});
        if (!session) return val(text_of(session.error()));
        replayer->game = std::move(*session).as_game();
        const std::string error = replayer->check();
        return error.empty() ? give_to_page(std::move(replayer)) : val(error);
    }

    std::string advance(int ticks) {
        for (; ticks > 0 && !is_over(); --ticks) {
            game->step({});
            ++played;
            if (std::string error = check(); !error.empty()) return error;
        }
        return "";
    }

    std::string check() {
        Session& session = Session::of(*game);
        return session.fault() ? text_of(*session.fault())
                               : text_of(verify(session, recording, recording_file));
    }

    bool is_over() const { return played >= recording.input_log.end().ticks; }

    Recording recording;  ///< The game points into it.
    std::string recording_file;
    std::optional<Game> game;
    std::uint32_t played = 0;
};

val read_content(std::string bytes, const std::string& file) {
    Result<Content> content = read_pack(std::move(bytes), file);
    if (!content) return val(text_of(content.error()));
    return give_to_page(std::make_unique<Content>(std::move(*content)));
}

val former_names_of(const Content& content) {
    std::vector<std::string> names = former_save_names(content);
    // The title "Lantern" and the id "lantern" name one folder, but two databases.
    if (content.title != content.save_name && std::ranges::count(names, content.title) == 0)
        names.push_back(content.title);
    return val::array(names);
}

val changes_of(MemoryDisk& disk) {
    return array_of(disk.take_changes(), [&](const std::string& name) {
        std::string bytes;
        const bool is_gone = static_cast<bool>(disk.read(name, bytes));
        return is_gone ? object_of("name", name) : object_of("name", name, "bytes", copy_of(bytes));
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lintel) {
    emscripten::constant("sampleRate", Game::sample_rate);
    emscripten::constant("keyboard", Controls::keyboard);
    emscripten::function("readPack", read_content);
    emscripten::function("startPlay", WebGame::start);
    emscripten::function("startReplay", Replayer::start);
    WebGame::bind();

    // clang-format off
    emscripten::class_<Content>("Content")
        .function("saveName", +[](const Content& content) { return content.save_name; })
        .function("formerSaveNames", former_names_of)
        .function("migrateSaves", +[](const Content& content, MemoryDisk& from, MemoryDisk& to) { return text_of(migrate_saves(Slots("", from), Slots("", to), content)); });

    emscripten::class_<MemoryDisk>("Disk")
        .constructor()
        .function("mirror", &MemoryDisk::mirror)
        .function("takeChanges", changes_of)
        .function("report", &MemoryDisk::report)
        .function("reconcile", &MemoryDisk::reconcile);

    emscripten::class_<Replayer>("Replay")
        .function("advance", &Replayer::advance)
        .function("isOver", &Replayer::is_over)
        .function("draw", +[](Replayer& replayer) { return picture_of(replayer.game->draw()); })
        .function("state", +[](Replayer& replayer) { return state_of(*replayer.game); });
    // clang-format on
}

}  // namespace lintel
