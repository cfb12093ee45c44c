#include "game/session.hpp"

#include <iostream>
#include "content/pack/pack.hpp"
#include "core/text.hpp"
#include "game/loading.hpp"
#include "game/puppets.hpp"
#include "game/saving.hpp"
#include "platform/memory.hpp"
#include "render/scene/hud.hpp"
#include "save/slots.hpp"
#include "sim/maps/rooms.hpp"
#include "sim/maps/start.hpp"
#include "sim/maps/travel.hpp"
#include "sim/step.hpp"

namespace lintel {
namespace {

/// Lets scripts reach the desk, or the journal that stands for it, and notes each answer.
class RecordingHostApi final : public HostApi {
public:
    explicit RecordingHostApi(Session& session) : session_(session) {}

    VmEnvironment environment() {
        return {session_.world, *this, session_.warnings, &session_.behaviors,
                &session_.visit->snapshot};
    }

    Values ask(std::string_view request, const Values& arguments) override {
        Values answer = answer_to(request, arguments);
        if (session_.recording) session_.recording->input_log.add_answer(request, answer);
        session_.visit->input_log.add_answer(request, answer);
        PendingRequests& pending = session_.pending;
        const auto* second = answer.size() == 2 ? std::get_if<std::string>(&answer[1]) : nullptr;
        if (request == "load" && second != nullptr && answer[0] == Value(true)) {
            pending.load = *second;
            answer.pop_back();
        }
        if (request == "restart") pending.restarts = true;
        if (request == "save" && !session_.playback)
            pending.saves.push_back(
                {std::get<std::string>(arguments.at(0)), std::get<std::string>(arguments.at(1))});
        return answer;
    }

    void print(std::string_view line) override {
        if (session_.playback && session_.playback->is_silent) return;
        if (session_.services.print) return session_.services.print(line);
        std::cerr << std::string(line) + '\n';
    }

private:
    Values answer_to(std::string_view request, const Values& arguments) {
        const Content& content = *session_.content;
        if (auto& playback = session_.playback) {
            const Values* noted = playback->input_log->take_answer(playback->place, request);
            // What was not asked then is answered as for a player with no saves or options.
            return noted != nullptr
                       ? *noted
                       : SystemServices{}.answer(content, request, arguments, session_.warnings);
        }
        if (request == "unsaved") {
            const std::string_view where = unsaved_progress(session_);
            return where.empty() ? Values{} : Values{std::string(where)};
        }
        return session_.services.answer(content, request, arguments, session_.warnings);
    }

    Session& session_;
};

void pass_on_noises(Session& session) {
    if (!session.mixer || (session.playback && session.playback->is_silent)) return;
    for (const SoundEvent sound_event : session.world.sound_events)
        session.mixer->play(session.content->sound(sound_event.sound), sound_event.percent);
}

Input next_input(Session& session, Keys keys) {
    if (session.playback)
        return session.playback->input_log->input_after(session.playback->place.ticks++);
    for (const Key button : {Key::attack, Key::action, Key::jump, Key::item, Key::pause}) {
        session.held_over.set(button, session.held_over.has(button) && keys.has(button));
        if (session.held_over.has(button)) keys.set(button, false);
    }
    return {keys, session.content->language_called(session.services.preferences.language)
                      .value_or(session.world.progress.language)};
}

/// Returns whether the hero may leave the map now, if he is about to.
Result<bool> run_scripts(Session& session, bool has_played) {
    RecordingHostApi host_api(session);
    const VmEnvironment around = host_api.environment();
    return session.vm.step(around, has_played).and_then([&]() -> Result<bool> {
        return is_leaving(session.world) ? session.vm.finish_jobs(around) : true;
    });
}

StartConditions premise_of(const GameOptions& options, const Recording* replay) {
    StartConditions start_conditions =
        replay != nullptr ? replay->start_conditions : StartConditions{};
    start_conditions.settings.insert(start_conditions.settings.end(), options.settings.begin(),
                                     options.settings.end());
    if (options.view) start_conditions.settings.push_back(setting_of_view(*options.view));
    if (options.spawn) start_conditions.spawn = options.spawn;
    return start_conditions;
}

Result<SystemServices> desk_for(const Content& content, const GameOptions& options,
                                const LaunchOptions& launch, Warnings& warnings) {
    SystemServices services;
    services.has_window = launch.has_window;
    services.print = options.print;
    services.show_progress = launch.show_progress;
    if (!options.save_folder) return services;
    const auto folder =
        options.save_folder->empty() ? user_folder_for(content.save_name) : *options.save_folder;
    if (!folder && !launch.has_window) return tl::unexpected(folder.error());
    if (!folder) {
        warnings.add(folder.error());
        return services;
    }
    services.slots.emplace(*folder, *launch.disk);
    services.offers_continue = launch.offers_continue;
    if (options.save_folder->empty()) {
        for (const std::string& name : former_save_names(content)) {
            const Slots former(folder->parent_path() / file_name_for(name), *launch.disk);
            if (const Result<void> adopted = adopt_saves(former, *services.slots, content);
                !adopted)
                warnings.add(adopted.error());
        }
    }
    services.is_trial = !launch.offers_continue && options.load != auto_slot;
    services.autosaves = launch.autosaves && content.autosaves &&
                         !(services.is_trial && services.is_autosave_the_only_copy(content, false));
    if (launch.has_window)
        services.preferences =
            read_preferences(services.slots->options_file(), warnings, *launch.disk);
    const auto names_language = [](const std::string& setting) {
        return lower(trim(setting)).starts_with("text.language");
    };
    if (std::any_of(options.settings.begin(), options.settings.end(), names_language))
        services.preferences.language.clear();
    return services;
}

MapEntry first_passage_of(const Content& content, const StartConditions& start_conditions) {
    MapEntry map_entry = first_map_entry(content, start_conditions.spawn);
    map_entry.progress.language =
        content.language_called(start_conditions.language).value_or(content.first_language);
    return map_entry;
}

/// Draws the part of `view` that still shows the map that the hero has left.
void draw_left_behind(World& left, const World& world, Rect view, Renderer& renderer,
                      Image& frame) {
    const std::optional<CameraView> shot = camera_view_of_left_behind(left, world, view);
    if (!shot) return;
    const Rect shown = shot->view;
    const Image& piece = renderer.render(left, *shot);
    const Point corner = shown.corner() + left.map().origin - world.map().origin - view.corner();
    for (int y = 0; y < shown.height(); ++y)
        std::copy_n(&piece.at(0, y), shown.width(), &frame.at(corner.x, corner.y + y));
}

}  // namespace

void Session::step(Keys keys) {
    finish_loading(*this);
    while (!fault && start_due_load(*this)) finish_loading(*this);
    if (fault) return;
    if (notice.ticks_left > 0) --notice.ticks_left;
    const Input input = next_input(*this, keys);
    // First, so that a recording holds the tick that crashes.
    if (recording) recording->input_log.add(input);
    play_tick(input);
    if (recording) recording->add_check(world);
}

void Session::play_tick(Input input) {
    note_safe_point(*this);
    visit->input_log.add(input);
    world.progress.language = input.language;
    const std::uint32_t clock = world.clock;
    lintel::step(world, input.keys);
    const Result<bool> may_leave = run_scripts(*this, world.clock != clock);
    pass_on_noises(*this);
    if (!may_leave) {
        fault = may_leave.error();
    } else if (auto crossing = *may_leave ? travel(world, warnings) : std::nullopt) {
        left_behind = std::move(crossing->left);
        begin_visit(std::move(crossing->map_entry));
        autosave(*this);
    }
    if (world.transition.kind != Transition::Kind::scrolling) left_behind.reset();
    save_if_asked(*this);
    // That is how a menu quits a game that has a title screen.
    if (pending.restarts && world.scene.menus > 0 && world.hero().health > 0) autosave(*this);
}

void Session::begin_visit(MapEntry map_entry) {
    const bool is_new_game = map_entry.kind == MapEntry::Kind::start && !map_entry.spawn;
    visit = {std::make_shared<const MapEntry>(std::move(map_entry)), {}, first_snapshot(world)};
    constexpr std::size_t default_holds = 1024;
    visit->input_log.holds.reserve(default_holds);
    world.sound_events.clear();
    RecordingHostApi host_api(*this);
    if (const Result<void> entered = vm.enter(host_api.environment(), is_new_game); !entered)
        fault = entered.error();
    pass_on_noises(*this);
    save_if_asked(*this);
}

void Session::notify(std::string_view line, std::string_view detail) {
    std::string text(world.language().translated(line));
    if (const std::size_t at = text.find("{1}"); at != std::string::npos)
        text.replace(at, 3, detail);
    if (notice.ticks_left > 0 && notice.text.find(text) == std::string::npos)
        text = notice.text + "\n" + text;
    const int ticks = 3 * ticks_per_second + 3 * static_cast<int>(text.size());
    notice = {std::move(text), ticks};
}

Result<Session> Session::start(const ContentSource& source, const GameOptions& options,
                               const LaunchOptions& launch) {
    StartConditions start_conditions = premise_of(options, launch.replay);
    if (const auto checked = check_opening(start_conditions.spawn, options.view); !checked)
        return tl::unexpected(checked.error());
    Warnings warnings;
    auto loaded = source(start_conditions.settings, warnings);
    if (!loaded) return tl::unexpected(loaded.error());
    auto content = std::make_unique<const Content>(std::move(*loaded));
    // A large map's parsed file is many times its cooked size.
    release_freed_memory();
    auto services = desk_for(*content, options, launch, warnings);
    if (!services) return tl::unexpected(services.error());
    if (launch.replay == nullptr) start_conditions.language = services->preferences.language;
    if (!launch.save.empty()) start_conditions.save = launch.save;
    if (!options.load.empty()) {
        auto bytes = services->take_from_slot(*content, options.load, warnings);
        if (!bytes) return tl::unexpected(bytes.error());
        start_conditions.save = std::move(*bytes);
    }
    MapEntry map_entry = first_passage_of(*content, start_conditions);
    auto world = world_after(*content, map_entry, warnings);
    if (!world) return tl::unexpected(world.error());

    Session session{std::move(content),   std::move(*world),
                    std::move(warnings),  std::move(start_conditions),
                    std::move(*services), native_behaviors_of(options.behaviors)};
    if (launch.replay != nullptr) {
        launch.replay->use_languages(language_codes(*session.content));
        session.playback = {&launch.replay->input_log};
    }
    if (launch.record != LaunchOptions::Record::nothing)
        session.begin_recording(launch.record == LaunchOptions::Record::sparsely,
                                session.start_conditions.save);
    if (session.start_conditions.save.empty()) {
        session.services.history.kept = digest_of_progress(session.world);
        session.begin_visit(std::move(map_entry));
        if (session.recording) session.recording->add_check(session.world);
    } else if (const Result<void> begun = start_loading(session, session.start_conditions.save);
               !begun) {
        return tl::unexpected(begun.error());
    }
    finish_loading(session);
    session.services.offers_continue = false;
    if (!session.visit) return tl::unexpected(*session.fault);
    return session;
}

void Session::begin_recording(bool is_sparse, std::string save) {
    recording = {start_conditions, language_codes(*content), {}, is_sparse};
    recording->start_conditions.save = std::move(save);
}

CameraView Session::shot() const {
    return camera_view_of(world, camera_view(world));
}

const Image& Session::draw(bool overlay) {
    const CameraView seen = shot();
    Image& frame = renderer.draw(world, seen);
    if (left_behind) draw_left_behind(*left_behind, world, seen.view, left_renderer, frame);
    const Image& dressed = renderer.dress(world, seen.view, overlay);
    if (notice.ticks_left == 0) return dressed;
    DrawList panel;
    add_notice(world, notice.text, Edge::top, white, panel.marks);
    return renderer.annotate(panel, content->atlas);
}

void Session::mix(std::span<std::int16_t> samples) {
    if (!mixer) mixer.emplace();
    const SoundId music = world.progress.music;
    mixer->set_volumes(services.preferences.sound, services.preferences.music);
    mixer->set_music(music == SoundId::none ? nullptr : &content->sound(music),
                     world.scene.music_fade);
    mixer->mix(samples);
}

Result<Session> open_packed(std::string_view bytes, const std::string& file,
                            const GameOptions& options, const LaunchOptions& launch) {
    const auto unpack = [&](const std::vector<std::string>& settings,
                            Warnings&) -> Result<Content> {
        if (!settings.empty())
            return fail(file,
                        "the recording was made with {}, which the player cannot set; play it "
                        "with `lintel play`",
                        in_quotes(settings.front()));
        return read_pack(bytes, file);
    };
    return Session::start(unpack, options, launch);
}

}  // namespace lintel
