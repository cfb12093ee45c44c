#include "apps/web/web_game.hpp"

#include "game/replay.hpp"

namespace lintel {

Result<std::unique_ptr<WebGame>> WebGame::start(Content content, Disk& disk) {
    const auto source = [&](const std::vector<std::string>&, Warnings&) -> Result<Content> {
        return std::move(content);
    };
    return Session::start(source, {.save_folder = "saves"},
                          {.record = LaunchOptions::Record::sparsely,
                           .has_window = true,
                           .autosaves = true,
                           .offers_continue = true,
                           .disk = &disk})
        .map([](Session session) {
            return std::make_unique<WebGame>(std::move(session).as_game());
        });
}

void WebGame::advance(int ticks) {
    for (int played = 0; played < ticks && !game_.has_quit(); ++played) {
        if (begin_tick()) {
            // The player's own is in no file, so it must stay. The load has cleared the history.
            if (std::exchange(has_replaced_auto_, false))
                session_.services().saves().keep_earlier_autosave();
            step(keys_);
            has_unsaved_ticks_ = true;
        }
        // A slice of a load fills a frame, and catching up would make each frame longer.
        if (session_.loader()) break;
    }
}

void WebGame::autosave() {
    // A tab that closes long after it was hidden must not bury what another has saved since.
    // `SaveHistory` sees to that only if this tab's disk has heard of the other's save.
    if (std::exchange(has_unsaved_ticks_, false)) session_.autosave();
}

std::span<const std::int16_t> WebGame::mix(std::size_t frames) {
    samples_.resize(2 * frames);
    game_.mix(samples_);
    return samples_;
}

bool WebGame::press_key(const std::string& name, bool is_down) {
    const bool is_escape = name == "Escape";
    if (is_down && rebind(&Preferences::keyboard, is_escape ? "" : name)) return true;
    if (is_escape) controls_.press_control(Controls::keyboard, Key::pause, is_down);
    return is_escape || controls_.press(Controls::keyboard, preferences().keyboard, name, is_down);
}

void WebGame::press_button(int device, const std::string& name, bool is_down) {
    if (!is_down || !rebind(&Preferences::pad, name))
        controls_.press(device, preferences().pad, name, is_down);
}

void WebGame::press_control(int device, const std::string& name, bool is_down) {
    // A phone may have no key with which to answer.
    if (is_down && rebind(&Preferences::pad, "")) return;
    if (const auto key = control_table.find(name)) controls_.press_control(device, *key, is_down);
}

std::vector<Diagnostic> WebGame::take_diagnostics() {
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
