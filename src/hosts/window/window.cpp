#include "hosts/window/window.hpp"

#include <thread>

#include "core/diagnostics.hpp"
#include "hosts/window/controls.hpp"
#include "hosts/window/pacer.hpp"
#include "hosts/window/screen.hpp"

namespace lintel {
namespace {

/// With no display SDL falls back on a driver that shows nothing, and play would seem to hang.
bool has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver != "offscreen" && driver != "dummy") || SDL_getenv("SDL_VIDEODRIVER") != nullptr;
}

class PlayLoop {
public:
    PlayLoop(Screen screen, bool overlay) : screen_(std::move(screen)), draw_options_{overlay} {}

    void run(const Playable& playable) {
        screen_.show(playable.draw(draw_options_));
        const auto start = std::chrono::steady_clock::now();
        Pacer pacer;
        while (playing_) {
            std::this_thread::sleep_until(start + pacer.next_tick_at());
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
            // Keys that came with the request to quit still get their tick.
            for (int due = pacer.take_ticks(std::chrono::steady_clock::now() - start); due > 0;
                 --due) {
                if (!playable.tick(controls_.next_tick())) return;
            }
            screen_.show(playable.draw(draw_options_));
        }
    }

private:
    void handle(const SDL_Event& event) {
        if (event.type == SDL_QUIT) playing_ = false;
        if (event.type == SDL_WINDOWEVENT) screen_.invalidate();
        if (event.type == SDL_RENDER_DEVICE_RESET) screen_.renew_texture();
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0) press(event.key.keysym);
        controls_.handle(event);
    }

    void press(const SDL_Keysym& key) {
        const bool alt_enter = key.sym == SDLK_RETURN && (key.mod & KMOD_ALT) != 0;
        if (key.sym == SDLK_ESCAPE) playing_ = false;
        if (key.sym == SDLK_F1) draw_options_.overlay = !draw_options_.overlay;
        if (key.sym == SDLK_F11 || alt_enter) screen_.toggle_fullscreen();
    }

    Screen screen_;
    Controls controls_;
    DrawOptions draw_options_;
    bool playing_ = true;
};

Result<void> play_with_sdl(const WindowOptions& options, const Playable& playable) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display()) {
        return fail(
            "", "there is no display to open a window on; use `lintel run` to play without one");
    }
    // Without pads the keyboard still plays.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    // Or an input method would take a held letter key for the start of an accent.
    SDL_StopTextInput();

    auto screen = Screen::open(options, playable.draw({}).size);
    if (!screen) return tl::unexpected(screen.error());
    PlayLoop(std::move(*screen), options.overlay).run(playable);
    return {};
}

}  // namespace

Result<void> play_in_window(const WindowOptions& options, const Playable& playable) {
    Result<void> outcome = play_with_sdl(options, playable);
    SDL_Quit();
    return outcome;
}

}  // namespace lintel
