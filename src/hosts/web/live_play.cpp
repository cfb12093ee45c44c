#include "hosts/web/live_play.hpp"

namespace lintel {

Result<std::unique_ptr<LivePlay>> LivePlay::start(Content content, Disk& disk) {
    const auto hand_over = [&](const std::vector<std::string>&, Warnings&) -> Result<Content> {
        return std::move(content);
    };
    return Session::start(hand_over, {.save_folder = "saves"},
                          {.record = Launch::Record::sparsely,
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
      workbench_(session_),
      applied_(preferences()) {
    controls_.use(applied_);
}

void LivePlay::advance(int ticks) {
    for (int played = 0; played < ticks && !game_.has_quit(); ++played) tick();
    if (preferences() != applied_) controls_.use(applied_ = preferences());
}

void LivePlay::tick() {
    const Keys keys = controls_.next_tick();
    if (!workbench_.prepare_tick(offers_rewind() && controls_.holds_rewind())) return;
    game_.step(keys);
    workbench_.note_tick();
}

Frame LivePlay::draw() {
    game_.draw();
    const Image& image = workbench_.annotate(false);
    return {image.size, image.pixels};
}

std::span<const std::int16_t> LivePlay::mix(std::size_t frames) {
    samples_.resize(2 * frames);
    game_.mix(samples_);
    return samples_;
}

bool LivePlay::rebind(Bindings Preferences::*device, const std::string& name) {
    const std::optional<std::size_t> control = std::exchange(session_.desk.rebinding, std::nullopt);
    if (control && !name.empty()) {
        Preferences wanted = preferences();
        bind_control(wanted.*device, *control, name);
        session_.desk.prefer(wanted, session_.warnings);
    }
    return control.has_value();
}

bool LivePlay::press_key(const std::string& name, bool is_down) {
    return (is_down && rebind(&Preferences::keyboard, name)) || controls_.press_key(name, is_down);
}

void LivePlay::press_button(int device, const std::string& name, bool is_down) {
    if (!is_down || !rebind(&Preferences::pad, name)) controls_.press_button(device, name, is_down);
}

void LivePlay::press_control(int device, const std::string& name, bool is_down) {
    // A phone may have no key with which to answer.
    if (is_down && std::exchange(session_.desk.rebinding, std::nullopt)) return;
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
    session_.desk.prefer(wanted, session_.warnings);
}

std::vector<Diagnostic> LivePlay::take_diagnostics() {
    std::vector<Diagnostic> all = game_.take_warnings();
    for (Diagnostic& error : workbench_.take_errors()) all.push_back(std::move(error));
    return all;
}

}  // namespace lintel
