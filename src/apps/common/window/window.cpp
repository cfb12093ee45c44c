#include "apps/common/window/window.hpp"

#include <csignal>
#include <thread>

#include "apps/common/window/devices.hpp"
#include "apps/common/window/screen.hpp"
#include "apps/common/window/speaker.hpp"
#include "core/diagnostics.hpp"

namespace lintel {
namespace {

/// With no display SDL falls back on a driver that shows nothing, and play would seem to hang.
bool has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver != "offscreen" && driver != "dummy") || SDL_getenv("SDL_VIDEODRIVER") != nullptr;
}

std::optional<Tool> tool_of(SDL_Keycode key) {
    switch (key) {
        case SDLK_F2: return Tool::pause;
        case SDLK_F3: return Tool::step_back;
        case SDLK_F4: return Tool::step_forward;
        case SDLK_F5: return Tool::quick_save;
        case SDLK_F8: return Tool::keep_recording;
        case SDLK_F9: return Tool::quick_load;
        default: return std::nullopt;
    }
}

bool is_the_windows_own(SDL_Keycode key) {
    return key == SDLK_ESCAPE || key == SDLK_BACKSPACE || (key >= SDLK_F1 && key <= SDLK_F12);
}

class PlayLoop {
public:
    PlayLoop(Screen screen, Playable& playable, const WindowOptions& options)
        : screen_(std::move(screen)),
          playable_(playable),
          applied_(playable.preferences()),
          draw_options_{options.overlay},
          has_tools_(options.has_tools) {
        controls_.use(applied_);
    }

    void run() {
        screen_.show(playable_.draw(draw_options_));
        const auto start = std::chrono::steady_clock::now();
        Pacer pacer;
        while (playing_) {
            std::this_thread::sleep_until(start + pacer.next_tick_at());
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
            // Keys that came with the request to quit still get their tick.
            for (int due = pacer.take_ticks(std::chrono::steady_clock::now() - start); due > 0;
                 --due) {
                const bool rewinds =
                    holds_backspace_ || (playable_.offers_rewind() && controls_.holds_rewind());
                if (!playable_.tick(keys_ = controls_.next_tick(), rewinds)) return;
            }
            follow_preferences();
            screen_.show(playable_.draw(draw_options_));
            speaker_.feed([&](std::span<std::int16_t> samples) { playable_.mix(samples); });
        }
    }

private:
    void follow_preferences() {
        const Preferences& wanted = playable_.preferences();
        if (wanted == applied_) return;
        if (wanted.fullscreen != applied_.fullscreen) screen_.set_fullscreen(wanted.fullscreen);
        if (wanted.scale != applied_.scale) screen_.set_scale(wanted.scale);
        controls_.use(applied_ = wanted);
    }

    /// Returns false if the event is no press that could be bound.
    bool rebind_to(const SDL_Event& event) {
        const bool is_key = event.type == SDL_KEYDOWN && event.key.repeat == 0;
        if (!is_key && event.type != SDL_CONTROLLERBUTTONDOWN) return false;
        const std::size_t control = *std::exchange(playable_.rebinding(), std::nullopt);
        const std::string name(name_of_press(event));
        if (name.empty() || (is_key && is_the_windows_own(event.key.keysym.sym))) return true;
        Preferences preferences = playable_.preferences();
        bind_control(is_key ? preferences.keyboard : preferences.pad, control, name);
        playable_.prefer(preferences);
        return true;
    }

    void handle(const SDL_Event& event) {
        if (playable_.rebinding() && rebind_to(event)) return;
        if (event.type == SDL_QUIT) playing_ = false;
        if (event.type == SDL_WINDOWEVENT) screen_.invalidate();
        if (event.type == SDL_RENDER_DEVICE_RESET) screen_.renew_texture();
        if (event.type == SDL_MOUSEBUTTONDOWN && draw_options_.overlay)
            playable_.inspect(screen_.pixel_at({event.button.x, event.button.y}));
        if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) &&
            event.key.keysym.sym == SDLK_BACKSPACE)
            holds_backspace_ = has_tools_ && event.type == SDL_KEYDOWN;
        if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) &&
            event.key.keysym.sym == SDLK_ESCAPE && event.key.repeat == 0 && !has_tools_)
            controls_.press_escape(event.type == SDL_KEYDOWN);
        if (event.type != SDL_KEYDOWN || !press(event.key)) controls_.handle(event);
    }

    /// Returns false if the key is for the game.
    bool press(const SDL_KeyboardEvent& event) {
        const SDL_Keysym& key = event.keysym;
        const std::optional<Tool> tool = has_tools_ ? tool_of(key.sym) : std::nullopt;
        const bool alt_enter = key.sym == SDLK_RETURN && (key.mod & KMOD_ALT) != 0;
        if (event.repeat != 0 && tool != Tool::step_back && tool != Tool::step_forward) return true;
        if (tool) playable_.use(*tool, keys_);
        if (key.sym == SDLK_ESCAPE && (has_tools_ || playable_.has_failed())) playing_ = false;
        if (key.sym == SDLK_F1 && has_tools_) draw_options_.overlay = !draw_options_.overlay;
        if (key.sym == SDLK_F11 || alt_enter) {
            Preferences preferences = playable_.preferences();
            preferences.fullscreen = !screen_.is_fullscreen();
            screen_.set_fullscreen(preferences.fullscreen);
            playable_.prefer(preferences);
        }
        return alt_enter || is_the_windows_own(key.sym);
    }

    Screen screen_;
    Playable& playable_;
    Preferences applied_;
    Devices controls_;
    Speaker speaker_;
    DrawOptions draw_options_;
    bool has_tools_;
    Keys keys_;
    bool holds_backspace_ = false;
    bool playing_ = true;
};

Result<void> play_with_sdl(WindowOptions options, Playable& playable) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display()) {
        return fail("", "there is no display to open a window on; use {} to play without one",
                    options.has_tools ? "`lintel run`" : "--no-window");
    }
    // Closing the terminal ends play as closing the window does, so that the game is saved.
    if (std::signal(SIGHUP, [](int) { static_cast<void>(std::raise(SIGTERM)); }) == SIG_IGN)
        static_cast<void>(std::signal(SIGHUP, SIG_IGN));
    // Without pads the keyboard still plays.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    // Or an input method would take a held letter key for the start of an accent.
    SDL_StopTextInput();

    options.fullscreen =
        options.fullscreen || (options.scale == 0 && playable.preferences().fullscreen);
    if (options.scale == 0) options.scale = playable.preferences().scale;
    auto screen = Screen::open(options, playable.draw({}).size);
    if (!screen) return tl::unexpected(screen.error());
    PlayLoop(std::move(*screen), playable, options).run();
    return {};
}

}  // namespace

Result<void> play_in_window(const WindowOptions& options, Playable& playable) {
    Result<void> outcome = play_with_sdl(options, playable);
    SDL_Quit();
    return outcome;
}

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot go on", message.c_str(),
                             nullptr);
}

}  // namespace lintel
