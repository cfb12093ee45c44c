// What the page sees of the engine. page/engine.d.ts declares the same, with its contracts.

#include <emscripten/bind.h>
#include <fmt/format.h>
#include "apps/web/memory_disk.hpp"
#include "apps/web/web_game.hpp"
#include "content/pack/pack.hpp"
#include "save/slots.hpp"

namespace lintel {
namespace {

using emscripten::val;

std::string text_of(const Diagnostic& diagnostic) {
    if (diagnostic.file.empty()) return diagnostic.message;
    return diagnostic.line > 0
               ? fmt::format("{}:{}: {}", diagnostic.file, diagnostic.line, diagnostic.message)
               : fmt::format("{}: {}", diagnostic.file, diagnostic.message);
}

/// Empty if all went well.
std::string text_of(const Result<void>& outcome) {
    return outcome ? "" : text_of(outcome.error());
}

/// The object, which the page then owns, or else the text of the error.
template <typename Object>
val to_page(Result<std::unique_ptr<Object>> result) {
    return result ? val(result->release(), emscripten::allow_raw_pointers())
                  : val(text_of(result.error()));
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
    const ActorInfo hero = game.hero();
    return object_of("tick", game.tick(), "map", game.map(), "hash",
                     fmt::format("{:016x}", game.hash()), "hero",
                     object_of("x", hero.x, "y", hero.y, "z", hero.z, "health", hero.health));
}

val list_controls() {
    return array_of(control_table, [](const ControlInfo& row) {
        return object_of("name", std::string(row.name), "label", std::string(row.label), "pad",
                         std::string(row.pad), "icon", std::string(row.icon));
    });
}

val changes_of(MemoryDisk& disk) {
    return array_of(disk.take_changes(), [](const MemoryDisk::Change& change) {
        return change.bytes ? object_of("name", change.name, "bytes", copy_of(*change.bytes))
                            : object_of("name", change.name);
    });
}

val diagnostics_of(WebGame& play) {
    return array_of(play.take_diagnostics(), [](const Diagnostic& one) { return text_of(one); });
}

val summary_of(const SaveHeading& heading) {
    return object_of("label", heading.label, "ticks", heading.ticks, "time",
                     static_cast<double>(heading.time) / 1000);
}

val preview_import(WebGame& play, const std::string& bytes, const std::string& file) {
    const Result<ImportPlan> plan = play.plan_import(bytes, file);
    if (!plan) return val(plan.error().message);
    const val slots = array_of(plan->slots, [](const ImportPlan::Slot& slot) {
        return object_of("name", slot.files.name, "save", summary_of(slot.heading), "replaced",
                         slot.replaced ? summary_of(*slot.replaced) : val::undefined());
    });
    return object_of("slots", slots, "doubt", plan->doubt, "losesPlay", plan->loses_play);
}

std::string import_into(WebGame& play, const std::string& bytes, const std::string& file) {
    return text_of(play.import_saves(bytes, file));
}

val former_names_of(const Content& content) {
    std::vector<std::string> names = former_save_names(content);
    // The title "Lantern" and the id "lantern" name one folder, but two databases.
    if (content.title != content.save_name &&
        std::find(names.begin(), names.end(), content.title) == names.end())
        names.push_back(content.title);
    return val::array(names);
}

std::string migrate_saves(const Content& content, MemoryDisk& from, MemoryDisk& to) {
    return text_of(adopt_saves(Slots("", from), Slots("", to), content));
}

val read_content(const std::string& bytes, const std::string& file) {
    return to_page(read_pack(bytes, file).map([](Content content) {
        return std::make_unique<Content>(std::move(content));
    }));
}

val start_play(Content& content, MemoryDisk& disk) {
    return to_page(WebGame::start(std::move(content), disk));
}

val start_replay(const std::string& pack, const std::string& pack_file,
                 const std::string& recording, const std::string& file) {
    return to_page(Replayer::start(pack, pack_file, recording, file));
}

std::string advance_replay(Replayer& replayer, int ticks) {
    return text_of(replayer.advance(ticks));
}

}  // namespace

EMSCRIPTEN_BINDINGS(lintel) {
    emscripten::constant("sampleRate", Game::sample_rate);
    emscripten::constant("keyboard", Controls::keyboard);
    emscripten::function("controls", list_controls);
    emscripten::function("readPack", read_content);
    emscripten::function("startPlay", start_play);
    emscripten::function("startReplay", start_replay);

    // clang-format off
    emscripten::class_<Content>("Content")
        .function("saveName", +[](const Content& content) { return content.save_name; })
        .function("formerSaveNames", former_names_of)
        .function("migrateSaves", migrate_saves);

    emscripten::class_<MemoryDisk>("Disk")
        .constructor()
        .function("mirror", &MemoryDisk::mirror)
        .function("takeChanges", changes_of)
        .function("report", &MemoryDisk::report)
        .function("reconcile", &MemoryDisk::reconcile);

    emscripten::class_<WebGame>("Play")
        .function("advance", &WebGame::advance)
        .function("draw", +[](WebGame& play) { return picture_of(play.draw()); })
        .function("mix", +[](WebGame& play, std::size_t frames) { return view_of(play.mix(frames)); })
        .function("state", +[](WebGame& play) { return state_of(play.game()); })
        .function("hasQuit", +[](WebGame& play) { return play.game().has_quit(); })
        .function("isIdle", &WebGame::is_idle)
        .function("autosave", &WebGame::autosave)
        .function("exportSaves", +[](WebGame& play) { return copy_of(play.export_saves()); })
        .function("previewImport", preview_import)
        .function("importSaves", import_into)
        .function("pressKey", &WebGame::press_key)
        .function("pressButton", &WebGame::press_button)
        .function("pressControl", &WebGame::press_control)
        .function("moveStick", +[](WebGame& play, int device, bool is_x, int amount) { play.controls().move_stick(device, is_x, amount); })
        .function("release", +[](WebGame& play, int device) { play.controls().release(device); })
        .function("offersRewind", +[](WebGame& play) { return play.offers_rewind(); })
        .function("scale", +[](WebGame& play) { return play.preferences().scale; })
        .function("prefersFullscreen", +[](WebGame& play) { return play.preferences().fullscreen; })
        .function("preferFullscreen", +[](WebGame& play, bool fullscreen) { play.prefer_fullscreen(fullscreen); })
        .function("takeDiagnostics", diagnostics_of);

    emscripten::class_<Replayer>("Replay")
        .function("advance", advance_replay)
        .function("isOver", &Replayer::is_over)
        .function("draw", +[](Replayer& replayer) { return picture_of(replayer.game().draw()); })
        .function("state", +[](Replayer& replayer) { return state_of(replayer.game()); });
    // clang-format on
}

}  // namespace lintel
