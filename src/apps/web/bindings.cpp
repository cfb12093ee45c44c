// What the page sees of the engine. page/engine.d.ts declares the same, with its contracts.

#include <emscripten/bind.h>
#include <fmt/format.h>
#include "apps/web/live_play.hpp"
#include "apps/web/memory_disk.hpp"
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
template <typename Made>
val hand_over(Result<std::unique_ptr<Made>> made) {
    return made ? val(made->release(), emscripten::allow_raw_pointers())
                : val(text_of(made.error()));
}

template <typename Element>
val view_of(std::span<const Element> elements) {
    return val(emscripten::typed_memory_view(elements.size(), elements.data()));
}

val copy_of(std::string_view bytes) {
    const std::span raw(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    return view_of(raw).call<val>("slice");
}

val picture_of(const Frame& frame) {
    val picture = val::object();
    picture.set("width", frame.size.width);
    picture.set("height", frame.size.height);
    picture.set("pixels", view_of(frame.pixels));
    return picture;
}

val state_of(const Game& game) {
    const ActorInfo actor = game.hero();
    val hero = val::object();
    hero.set("x", actor.x);
    hero.set("y", actor.y);
    hero.set("z", actor.z);
    hero.set("health", actor.health);
    val state = val::object();
    state.set("tick", game.tick());
    state.set("map", game.map());
    state.set("hero", hero);
    state.set("hash", fmt::format("{:016x}", game.hash()));
    return state;
}

val changes_of(MemoryDisk& disk) {
    val changes = val::array();
    for (const auto& [name, bytes] : disk.take_changes()) {
        val change = val::object();
        change.set("name", name);
        if (bytes) change.set("bytes", copy_of(*bytes));
        changes.call<void>("push", change);
    }
    return changes;
}

val diagnostics_of(LivePlay& play) {
    val lines = val::array();
    for (const Diagnostic& diagnostic : play.take_diagnostics())
        lines.call<void>("push", text_of(diagnostic));
    return lines;
}

val summary_of(const SaveHeading& heading) {
    val summary = val::object();
    summary.set("label", heading.label);
    summary.set("ticks", heading.ticks);
    summary.set("time", static_cast<double>(heading.time) / 1000);
    return summary;
}

val preview_import(LivePlay& play, const std::string& bytes, const std::string& file) {
    const Result<ImportPlan> plan = play.plan_import(bytes, file);
    if (!plan) return val(plan.error().message);
    val slots = val::array();
    for (const ImportPlan::Slot& slot : plan->slots) {
        val one = val::object();
        one.set("name", slot.files.name);
        one.set("save", summary_of(slot.heading));
        if (slot.replaced) one.set("replaced", summary_of(*slot.replaced));
        slots.call<void>("push", one);
    }
    val preview = val::object();
    preview.set("slots", slots);
    preview.set("doubt", plan->doubt);
    preview.set("losesPlay", plan->loses_play);
    return preview;
}

std::string import_into(LivePlay& play, const std::string& bytes, const std::string& file) {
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

std::string adopt_between(const Content& content, MemoryDisk& from, MemoryDisk& to) {
    return text_of(adopt_saves(Slots("", from), Slots("", to), content));
}

val read_content(const std::string& bytes, const std::string& file) {
    return hand_over(read_pack(bytes, file).map([](Content content) {
        return std::make_unique<Content>(std::move(content));
    }));
}

val start_play(Content& content, MemoryDisk& disk) {
    return hand_over(LivePlay::start(std::move(content), disk));
}

val start_replay(const std::string& pack, const std::string& pack_file,
                 const std::string& recording, const std::string& file) {
    return hand_over(Replayer::start(pack, pack_file, recording, file));
}

std::string advance_replay(Replayer& replayer, int ticks) {
    return text_of(replayer.advance(ticks));
}

}  // namespace

EMSCRIPTEN_BINDINGS(lintel) {
    emscripten::constant("sampleRate", Game::sample_rate);
    emscripten::constant("keyboard", Controls::keyboard);
    emscripten::function("readPack", read_content);
    emscripten::function("startPlay", start_play);
    emscripten::function("startReplay", start_replay);

    // clang-format off
    emscripten::class_<Content>("Content")
        .function("saveName", +[](const Content& content) { return content.save_name; })
        .function("formerSaveNames", former_names_of)
        .function("adoptSaves", adopt_between);

    emscripten::class_<MemoryDisk>("Disk")
        .constructor()
        .function("mirror", &MemoryDisk::mirror)
        .function("takeChanges", changes_of)
        .function("report", &MemoryDisk::report)
        .function("reconcile", &MemoryDisk::reconcile);

    emscripten::class_<LivePlay>("Play")
        .function("advance", &LivePlay::advance)
        .function("draw", +[](LivePlay& play) { return picture_of(play.draw()); })
        .function("mix", +[](LivePlay& play, std::size_t frames) { return view_of(play.mix(frames)); })
        .function("state", +[](LivePlay& play) { return state_of(play.game()); })
        .function("hasQuit", +[](LivePlay& play) { return play.game().has_quit(); })
        .function("isAtRest", &LivePlay::is_at_rest)
        .function("autosave", &LivePlay::autosave)
        .function("exportSaves", +[](LivePlay& play) { return copy_of(play.export_saves()); })
        .function("previewImport", preview_import)
        .function("importSaves", import_into)
        .function("pressKey", &LivePlay::press_key)
        .function("pressButton", &LivePlay::press_button)
        .function("pressControl", &LivePlay::press_control)
        .function("moveStick", &LivePlay::move_stick)
        .function("release", &LivePlay::release)
        .function("offersRewind", &LivePlay::offers_rewind)
        .function("scale", +[](LivePlay& play) { return play.preferences().scale; })
        .function("prefersFullscreen", +[](LivePlay& play) { return play.preferences().fullscreen; })
        .function("preferFullscreen", &LivePlay::prefer_fullscreen)
        .function("takeDiagnostics", diagnostics_of);

    emscripten::class_<Replayer>("Replay")
        .function("advance", advance_replay)
        .function("isOver", &Replayer::is_over)
        .function("draw", +[](Replayer& replayer) { return picture_of(replayer.game().draw()); })
        .function("state", +[](Replayer& replayer) { return state_of(replayer.game()); });
    // clang-format on
}

}  // namespace lintel
