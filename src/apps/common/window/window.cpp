#include "apps/common/window/window.hpp"

#include <future>
#include <thread>
#include "apps/common/input/live_game.hpp"
#include "apps/common/window/input_devices.hpp"
#include "apps/common/window/screen.hpp"
#include "apps/common/window/speaker.hpp"
#include "apps/common/window/timestep.hpp"
#include "content/icon.hpp"
#include "game/replay.hpp"

namespace lintel {
namespace {

/// With no display SDL falls back on a driver that shows nothing, and play would seem to hang.
bool has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver != "offscreen" && driver != "dummy") || SDL_getenv("SDL_VIDEODRIVER") != nullptr;
}

/// It may be called again.
bool start_sdl() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    start_pads();
    return true;
}

/// These cannot be bound.
bool is_reserved(SDL_Keycode key) {
    return key == SDLK_ESCAPE || key == SDLK_BACKSPACE || (key >= SDLK_F1 && key <= SDLK_F12);
}

class WindowGame : LiveGame {
public:
    WindowGame(Game game, ScriptedRun& run, const PlayRequest& request,
               const DevTools::Reload& reload)
        : LiveGame(std::move(game), reload),
          run_(run),
          request_(request),
          has_tools_(reload != nullptr),
          draw_options_(request.draw) {}

    Result<void> play() {
        const std::filesystem::path crash_file =
            session_.services().saves().folder() / "crash.replay";
        const CrashHandler crash_handler([&] {
            // While a rewind plays ticks again, there is no recording.
            if (session_.recorder().recording() && write_recording(crash_file, session_))
                std::cerr << "lintel: error: the program has crashed; report it with the "
                             "recording in " +
                                 crash_file.generic_string() + '\n';
        });
        if (!request_.online.join) status_ = run_.observe(game_);
        Result<void> shown =
            request_.online.is_made() ? go_online(request_.online) : Result<void>{};
        if (shown) shown = show_window();
        online_.reset();
        SDL_Quit();
        if (!shown) return shown;

        session_.autosave();
        print_messages();
        if (status_ && session_.fault())
            status_ = fail("", "play ended while a script's error stood; the script needs mending");
        return run_.finish_and_print(game_, status_);
    }

private:
    Result<void> show_window() {
        if (!start_sdl() || !has_display()) {
            return fail("", "there is no display to open a window on; use {} to play without one",
                        has_tools_ ? "`lintel run`" : "--no-window");
        }
        // Closing the terminal ends play as closing the window does, so that the game is saved.
        quit_on_hangup();
        SDL_StopTextInput();
        session_.hand().legends = read_legends();

        constexpr int icon_side = 64;
        Screen screen;
        if (!screen.open(game_.title() + (has_tools_ ? " - Lintel" : ""),
                         icon_of(session_.content(), icon_side), draw().size,
                         request_.scale.value_or(preferences().scale),
                         request_.fullscreen || (!request_.scale && preferences().fullscreen)))
            return fail("", "no window could be opened ({}); try a smaller --scale",
                        SDL_GetError());
        main_loop(screen);
        return {};
    }

    void main_loop(Screen& screen) {
        InputDevices input;
        session_.services().report_fullscreen(screen.is_fullscreen());
        int scale = preferences().scale;
        screen.show(draw(draw_options_));
        Speaker speaker;  // Opening the device is slow, and must not hold up the first frame.
        const auto start = std::chrono::steady_clock::now();
        FixedTimestep timestep;
        while (!is_closing_) {
            timestep.set_speed(online_ ? 100 : preferences().game_speed);
            // However slow the game, the speaker must be fed.
            constexpr std::chrono::milliseconds longest_sleep{20};
            std::this_thread::sleep_until(std::min(
                start + timestep.next_tick_at(), std::chrono::steady_clock::now() + longest_sleep));
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                if (!handle(event, screen))
                    std::visit([this](const auto& made) { this->heed(made); }, input.handle(event));
            }
            // The desktop may have changed it, or refused to.
            session_.services().report_fullscreen(screen.is_fullscreen());
            // Keys that came with the request to quit still get their tick.
            for (int due = timestep.take_ticks(std::chrono::steady_clock::now() - start); due > 0;
                 --due) {
                const bool is_over =
                    online_ ? online_->peer().is_done() : run_.ends_itself() && run_.is_over();
                if (!status_ || game_.has_quit() || is_over || has_left_) return;
                online_ ? tick_online() : tick();
            }
            if (screen.is_fullscreen() != preferences().fullscreen)
                screen.set_fullscreen(preferences().fullscreen);
            if (scale != preferences().scale) screen.set_scale(scale = preferences().scale);
            serve_devices(screen, input);
            screen.show(draw(draw_options_));
            speaker.feed([&](std::span<std::int16_t> samples) { game_.mix(samples); });
        }
    }

    static void heed(std::monostate) {}
    void heed(const Press& press) { press_button(press.device, press.name, press.is_down); }
    void heed(Lean lean) { move_stick(lean.device, lean.is_left, lean.is_horizontal, lean.amount); }
    void heed(Plug plug) {
        // A handheld has its pad from the start, and no keyboard.
        if (plug.is_in) return note_use_of(Device::pad);
        if (lose_pad(plug.device, Device::keyboard)) pause_for_player();
    }

    /// An author's game plays on while he edits it, and so does one that plays itself or is shared.
    void pause_for_player() {
        if (!has_tools_ && !request_.length_of_keys() && request_.replay.empty() && !online_)
            pause_for_absence();
    }

    void serve_devices(const Screen& screen, const InputDevices& input) {
        for (int player = 0; player < max_players; ++player) {
            const auto is_his = [&](int pad) {
                return player == (online_ ? online_->peer().player() : seats_.player_of(pad));
            };
            if (const std::optional<Rumble> rumble = game_.take_rumble(player))
                input.rumble(*rumble, is_his);
        }
        screen.update_cursor(session_.wants_pointer());
        // It is off in play, or an input method would take a held letter key for an accent's start.
        if (session_.wants_text() != (SDL_IsTextInputActive() == SDL_TRUE))
            session_.wants_text() ? SDL_StartTextInput() : SDL_StopTextInput();
    }

    void tick() {
        const std::uint32_t before = game_.tick();
        const bool plays = begin_tick(holds_backspace_);
        if (plays) {
            const PlayerInput first = run_.next_input(session_, input_);
            partners_ = run_.partners_input(session_, partners_);
            step(first);
        }
        // Play that ends itself does so after an error too.
        if (!plays && session_.fault() && !session_.loader() && run_.ends_itself())
            game_.step_with(run_.next_input(session_, input_));
        if (plays && !session_.fault()) status_ = run_.check(session_);
        if (plays || game_.tick() != before) observe();
        if (const std::optional<Request> asked = session_.services().take_network_request()) {
            const Result<void> begun = OnlineRequest::of(*asked).and_then(
                [&](const OnlineRequest& request) { return go_online(request); });
            if (!begun) report_network_error(begun.error());
        }
        print_messages();
    }

    Result<void> go_online(const OnlineRequest& request) {
        // The host's game is about to take the place of the player's own.
        if (request.join && !request_.online.join) session_.autosave();
        const auto on_confirmed = [this] {
            if (session_.fault()) dev_tools_.note_tick();
            observe();
        };
        auto online = run_.go_online(session_, request, true, on_confirmed);
        if (!online) return tl::unexpected(online.error());
        online_ = std::move(*online);
        for (int player = 1; player < max_players; ++player) unseat(player);
        online_->invitation().empty() ? notify("Calling the host...") : show_invitation();
        return {};
    }

    void tick_online() {
        online_->update([&]() -> std::optional<PlayerInput> {
            if (run_.ends_itself() && run_.is_over()) return std::nullopt;
            read_input();
            return run_.next_input(session_, input_);
        });
        const net::Peer& peer = online_->peer();
        const bool is_guest = online_->invitation().empty();
        if (!is_guest && session_.world().scene.menus > 0 && session_.presenter().notice().empty())
            show_invitation();
        const bool gives_up = is_guest && peer.is_waiting() && controls_.is_held(Key::pause);
        if (peer.ending() || gives_up ||
            (is_guest ? session_.services().take_leaver(peer.player())
                      : session_.fault().has_value()))
            go_offline();
        print_messages();
    }

    void go_offline() {
        const Result<void> outcome = outcome_of(online_->peer(), session_);
        const bool has_host_quit = outcome && online_->peer().ending();
        online_.reset();
        if (request_.online.join) {
            has_left_ = true;
            if (status_) status_ = outcome;
            return;
        }
        session_.services().set_network(NetworkRole::offline);
        session_.give_back();
        dev_tools_.reset_history();
        session_.presenter().clear_notice();
        if (has_host_quit) notify("The host has ended the game.");
        if (!outcome) report_network_error(outcome.error());
    }

    void notify(std::string_view line, std::string_view detail = {}) {
        session_.presenter().notify(session_.world(), line, detail);
    }
    void show_invitation() { notify("Hosting on {1}", online_->invitation()); }
    void report_network_error(const Diagnostic& error) {
        print_error(error);
        notify("You cannot play online: {1}", error.message);
    }

    void observe() {
        if (status_ && !session_.loader()) status_ = run_.observe(game_);
    }

    void print_messages() {
        print_warnings(session_.warnings());
        for (const Diagnostic& error : dev_tools_.take_errors()) print_error(error);
        for (const std::string& line : dev_tools_.take_news())
            std::cerr << "lintel: " + line + '\n';
    }

    /// Returns false if the event may be for the game.
    bool handle(const SDL_Event& event, Screen& screen) {
        switch (event.type) {
            case SDL_KEYDOWN: return press_key(event, screen);
            case SDL_KEYUP:
                hold_key(event.key.keysym.sym, false);
                repeats_control_ = false;
                break;
            case SDL_TEXTINPUT:
                if (!repeats_control_) type(event.text.text);
                break;
            case SDL_MOUSEMOTION:
                controls_.point_at(screen.pixel_at({event.motion.x, event.motion.y}));
                break;
            case SDL_MOUSEBUTTONDOWN: {
                const Point pixel = screen.pixel_at({event.button.x, event.button.y});
                controls_.point_at(pixel);
                if (draw_options_.overlay) dev_tools_.inspect_at(pixel);
                return draw_options_.overlay;
            }
            case SDL_MOUSEWHEEL:
                if (event.wheel.y != 0) turn_wheel(event.wheel.y < 0);
                break;
            case SDL_KEYMAPCHANGED: session_.hand().legends = read_legends(); break;
            case SDL_WINDOWEVENT:
                screen.invalidate();
                if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) pause_for_player();
                break;
            case SDL_RENDER_DEVICE_RESET: screen.renew_texture(); break;
            case SDL_QUIT: is_closing_ = true; break;
            default: break;
        }
        return false;
    }

    bool press_key(const SDL_Event& event, Screen& screen) {
        const SDL_Keycode key = event.key.keysym.sym;
        const bool is_alt_enter = key == SDLK_RETURN && (event.key.keysym.mod & KMOD_ALT) != 0;
        const std::string_view name = SDL_GetScancodeName(event.key.keysym.scancode);
        repeats_control_ =
            event.key.repeat != 0 &&
            seats_[seats_.player_of(Controls::keyboard, name)].is_holding(Controls::keyboard, name);
        if (!is_alt_enter && type_unprintable(event.key)) return true;
        if (event.key.repeat != 0) {
            if (key == SDLK_F3 || key == SDLK_F4) use_tool(key);
            return true;
        }
        if (is_reserved(key) && cancel_rebinding()) return true;
        hold_key(key, true);
        use_tool(key);
        // After an error no menu can open, so a player's Esc quits too.
        if (key == SDLK_ESCAPE && ((has_tools_ && !has_way_back()) || session_.fault()))
            is_closing_ = true;
        if (key == SDLK_F1 && has_tools_) draw_options_.overlay = !draw_options_.overlay;
        if (key == SDLK_F11 || is_alt_enter) {
            const bool fullscreen = !screen.is_fullscreen();
            screen.set_fullscreen(fullscreen);
            prefer_fullscreen(fullscreen);
        }
        return is_alt_enter || is_reserved(key);
    }

    /// Whether there is a menu or a question to back out of. A title's first list is neither.
    bool has_way_back() const {
        const World& world = session_.world();
        if (world.dialogue.is_open()) return world.dialogue.speech.cancel.has_value();
        const char32_t back = letter_of(Hint{Key::jump, Hint::Kind::menu});
        return (world.scene.menus > 0 && session_.game().has_begun()) ||
               world.scene.words.find(back) != std::u32string::npos;
    }

    /// SDL gives no text for Backspace and Enter. Returns whether the key should do nothing else.
    bool type_unprintable(const SDL_KeyboardEvent& event) {
        const SDL_Keycode key = event.keysym.sym;
        const bool enters = (key == SDLK_RETURN || key == SDLK_KP_ENTER) && event.repeat == 0;
        if (!enters && key != SDLK_BACKSPACE) return false;
        type(enters ? "\n" : "\b");
        return session_.is_typing();
    }

    /// The reserved keys that act for as long as they are down.
    void hold_key(SDL_Keycode key, bool is_down) {
        if (key == SDLK_BACKSPACE && has_tools_) holds_backspace_ = is_down;
        if (key == SDLK_ESCAPE && (!has_tools_ || !is_down || has_way_back()))
            press_button(Controls::keyboard, "Escape", is_down);
    }

    void use_tool(SDL_Keycode key) {
        // Time cannot stop or go back for one player alone.
        if (!has_tools_ || session_.loader() || (online_ && key != SDLK_F5)) return;
        const std::uint32_t before = game_.tick();
        switch (key) {
            case SDLK_F2: dev_tools_.toggle_pause(); break;
            case SDLK_F3: dev_tools_.step_back(); break;
            case SDLK_F4: dev_tools_.step_forward(input_, partners_); break;
            case SDLK_F5: dev_tools_.quick_save(); break;
            case SDLK_F8: dev_tools_.keep_recording(); break;
            case SDLK_F9: dev_tools_.quick_load(); break;
            default: break;
        }
        if (game_.tick() != before) observe();
    }

    ScriptedRun& run_;
    const PlayRequest& request_;
    bool has_tools_;
    DrawOptions draw_options_;
    Result<void> status_;
    std::unique_ptr<Online> online_;
    bool has_left_ = false;  ///< The game that the command line joined.
    bool holds_backspace_ = false;
    /// The latest key is a held control's, such as the one that opened a prompt, and must not type.
    bool repeats_control_ = false;
    bool is_closing_ = false;
};

/// Not for an author who tries a map or a level, nor for keys that must do the same each time.
bool offers_continue(const PlayRequest& request) {
    const std::filesystem::path path = request.path;
    std::error_code ignored;
    const bool is_map = std::filesystem::is_regular_file(path, ignored) &&
                        path.extension() != ".toml" && path.extension() != ".pack";
    const auto moves_the_start = [](const std::string& setting) {
        const std::string name = lower(trim(setting));
        return name.starts_with("game.level") || name.starts_with("game.start");
    };
    return !is_map && !request.length_of_keys() && !request.online.join && request.replay.empty() &&
           request.record.empty() && std::ranges::none_of(request.game.settings, moves_the_start);
}

}  // namespace

Result<void> play_in_window(const PlayRequest& request, const SessionOpener& open,
                            const DevTools::Reload& reload) {
    ScriptedRun run(request);
    // Loading and reaching the display take about as long as each other.
    auto loading = std::async([&] {
        const PlainLocale locale;  // SDL changes the program's as it starts.
        return run.start(open, {.record = LaunchOptions::Record::sparsely,
                                .has_window = true,
                                .autosaves = request.replay.empty(),
                                .offers_continue = offers_continue(request),
                                .network = NetworkRole::offline});
    });
    // A search for a display prints errors of its own, which must not hide the game's.
    if (is_a_display_named()) start_sdl();
    while (loading.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
        // SDL has taken over Ctrl+C, which must still end a long load.
        if (SDL_WasInit(SDL_INIT_EVENTS) != 0 && SDL_QuitRequested()) std::_Exit(bad_content);
    }
    Result<Game> game = loading.get();
    if (!game) {
        SDL_Quit();
        return tl::unexpected(game.error());
    }
    return WindowGame(std::move(*game), run, request, reload).play();
}

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot go on", message.c_str(),
                             nullptr);
}

}  // namespace lintel
