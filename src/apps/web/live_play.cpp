#include "apps/web/live_play.hpp"

#include "game/replay.hpp"
#include "game/session.hpp"

namespace lintel {

Result<std::unique_ptr<LivePlay>> LivePlay::start(Content content, Disk& disk) {
    const auto hand_over = [&](const std::vector<std::string>&, Warnings&) -> Result<Content> {
        return std::move(content);
    };
    return Session::start(hand_over, {.save_folder = "saves"},
                          {.record = LaunchOptions::Record::sparsely,
                           .has_window = true,
                           .autosaves = true,
                           .offers_continue = true,
                           .disk = &disk})
        .map([](Session session) {
            return std::make_unique<LivePlay>(std::move(session).as_game());
        });
}

LivePlay::LivePlay(Game game)
    : game_(std::move(game)),
      session_(Session::of(game_)),
      dev_tools_(session_),
      applied_(preferences()) {
    controls_.use(applied_);
}

void LivePlay::advance(int ticks) {
    for (int played = 0; played < ticks && !game_.has_quit(); ++played) {
        tick();
        // A slice of a load fills a frame, and catching up would make each frame longer.
        if (session_.loader()) break;
    }
    if (preferences() != applied_) controls_.use(applied_ = preferences());
}

void LivePlay::tick() {
    const Keys keys = controls_.next_tick();
    if (!dev_tools_.prepare_tick(offers_rewind() && controls_.holds_rewind())) return;
    // The one that was put aside is in no file, so it stays for the rest of this sitting.
    if (std::exchange(has_replaced_auto_, false))
        session_.services().saves().keep_earlier_autosave();
    game_.step(keys);
    dev_tools_.note_tick();
    has_played_ = true;
}

void LivePlay::autosave() {
    // A tab that closes long after it was hidden must not bury what another has saved since.
    if (std::exchange(has_played_, false)) session_.autosave();
}

std::string LivePlay::export_saves() {
    autosave();
    return bundle_of_saves(session_);
}

Result<ImportPlan> LivePlay::plan_import(std::string_view bytes, const std::string& file) {
    session_.finish_loading();
    autosave();
    return plan_of_import(session_, bytes, file);
}

Result<void> LivePlay::import_saves(std::string_view bytes, const std::string& file) {
    return plan_import(bytes, file).and_then([&](const ImportPlan& plan) {
        return write_import(*session_.services().saves().slots(), plan).map([&] {
            // Were the old game to go on, its next autosave would replace the imported one.
            const ImportPlan::Slot& newest = plan.slots.front();
            session_.services().cancel_quit();
            session_.services().rebinding().reset();
            dev_tools_.load(newest.files.name);
            has_replaced_auto_ = newest.files.name == auto_slot && newest.replaced;
        });
    });
}

Frame LivePlay::draw() {
    game_.draw();
    const Image& image = dev_tools_.annotate(false);
    return {image.size, image.pixels};
}

std::span<const std::int16_t> LivePlay::mix(std::size_t frames) {
    samples_.resize(2 * frames);
    game_.mix(samples_);
    return samples_;
}

bool LivePlay::rebind(Bindings Preferences::*device, const std::string& name) {
    const std::optional<std::size_t> control =
        std::exchange(session_.services().rebinding(), std::nullopt);
    if (control && !name.empty()) {
        Preferences wanted = preferences();
        bind_control(wanted.*device, *control, name);
        session_.services().set_preferences(wanted, session_.warnings());
    }
    return control.has_value();
}

bool LivePlay::press_key(const std::string& name, bool is_down) {
    const bool is_escape = name == "Escape";
    if (is_down && rebind(&Preferences::keyboard, is_escape ? "" : name)) return true;
    if (is_escape) controls_.press_escape(is_down);
    return is_escape || controls_.press_key(name, is_down);
}

void LivePlay::press_button(int device, const std::string& name, bool is_down) {
    if (!is_down || !rebind(&Preferences::pad, name)) controls_.press_button(device, name, is_down);
}

void LivePlay::press_control(int device, const std::string& name, bool is_down) {
    // A phone may have no key with which to answer.
    if (is_down && std::exchange(session_.services().rebinding(), std::nullopt)) return;
    const auto control = std::find(control_names.begin(), control_names.end(), name);
    controls_.press_control(device, control - control_names.begin(), is_down);
}

void LivePlay::move_stick(int device, bool is_horizontal, int amount) {
    controls_.move_stick(device, is_horizontal, amount);
}

void LivePlay::release(int device) {
    controls_.release(device);
}

void LivePlay::prefer_fullscreen(bool fullscreen) {
    Preferences wanted = preferences();
    wanted.fullscreen = fullscreen;
    session_.services().set_preferences(wanted, session_.warnings());
}

std::vector<Diagnostic> LivePlay::take_diagnostics() {
    std::vector<Diagnostic> all = game_.take_warnings();
    for (Diagnostic& error : dev_tools_.take_errors()) all.push_back(std::move(error));
    return all;
}

Result<std::unique_ptr<Replayer>> Replayer::start(std::string_view pack,
                                                  const std::string& pack_file,
                                                  std::string_view recording, std::string file) {
    Result<Recording> decoded = decode_recording(recording);
    if (!decoded) return fail(file, "{}", decoded.error().message);
    auto replayer = std::make_unique<Replayer>();
    replayer->recording_ = std::move(*decoded);
    replayer->file_ = std::move(file);
    Result<Session> session = open_packed(pack, pack_file, {}, {.replay = &replayer->recording_});
    if (!session) return tl::unexpected(session.error());
    replayer->game_ = std::move(*session).as_game();
    return replayer->check().map([&] { return std::move(replayer); });
}

Result<void> Replayer::advance(int ticks) {
    Result<void> status;
    for (; status && ticks > 0 && !is_over(); --ticks) {
        game_->step({});
        ++played_;
        status = check();
    }
    return status;
}

Result<void> Replayer::check() {
    Session& session = Session::of(*game_);
    if (session.fault()) return tl::unexpected(*session.fault());
    return verify(session, recording_, file_);
}

}  // namespace lintel
