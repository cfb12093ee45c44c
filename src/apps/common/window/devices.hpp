// The display, sound and input, through SDL. Each must be destroyed before `SDL_Quit`.
#pragma once

#include <SDL.h>
#include "apps/common/input/live_game.hpp"
#include "core/geometry.hpp"
#include "lintel/game.hpp"
#include "platform/process.hpp"

namespace lintel {

template <typename Object>
using SdlPointer = std::unique_ptr<Object, void (*)(Object*)>;

/// Where a frame goes in a window: centred, at the largest whole scale that fits. Whole scales keep
/// every map pixel the same size. A frame too large for the window is shrunk, and not cut.
constexpr Rect letterbox(Size frame, Size window) {
    const int scale = std::min(window.width / frame.width, window.height / frame.height);
    const Size shrunk{
        std::clamp(frame.width * window.height / frame.height, 1, std::max(window.width, 1)),
        std::clamp(frame.height * window.width / frame.width, 1, std::max(window.height, 1))};
    const Size shown = scale > 0 ? Size{frame.width * scale, frame.height * scale} : shrunk;
    return Rect::at({(window.width - shown.width) / 2, (window.height - shown.height) / 2}, shown);
}

/// The window itself, which shows each frame as one texture.
class Screen {
public:
    /// On failure, `SDL_GetError` tells why.
    bool open(const std::string& title, Size frame, int scale, bool fullscreen) {
        // Emulated OpenGL would take most of the time and memory that starting needs.
        if (!has_graphics_device() && std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
            SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        frame_size_ = frame;
        const Size size = size_at(scale);
        // Hidden at first, because making a renderer may destroy the window and make another.
        window_.reset(SDL_CreateWindow(
            title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
        if (!window_) return false;
        renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
        if (!renderer_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, 0));
        if (!renderer_ || !renew_texture()) return false;
        SDL_ShowWindow(window_.get());
        if (fullscreen) set_fullscreen(true);
        return true;
    }

    /// Does nothing if the window shows this frame already.
    void show(const Frame& frame) {
        if (std::exchange(frame_size_, frame.size) != frame.size) renew_texture();
        if (std::equal(frame.pixels.begin(), frame.pixels.end(), shown_.begin(), shown_.end()))
            return;
        shown_.assign(frame.pixels.begin(), frame.pixels.end());

        Size window;
        SDL_GetRendererOutputSize(renderer_.get(), &window.width, &window.height);
        const Rect place = letterbox(frame.size, window);
        const SDL_Rect target{place.left, place.top, place.width(), place.height()};
        SDL_SetTextureScaleMode(texture_.get(), place.width() < frame.size.width
                                                    ? SDL_ScaleModeLinear
                                                    : SDL_ScaleModeNearest);
        SDL_UpdateTexture(texture_.get(), nullptr, frame.pixels.data(),
                          frame.size.width * static_cast<int>(sizeof(std::uint32_t)));
        SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target);
        SDL_RenderPresent(renderer_.get());
    }

    /// Makes the next `show` draw, because the window has lost its picture or changed size.
    void invalidate() { shown_.clear(); }

    /// Makes a new texture, as is needed once the graphics device has been reset.
    bool renew_texture() {
        invalidate();
        texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_BGR888,
                                         SDL_TEXTUREACCESS_STREAMING, frame_size_.width,
                                         frame_size_.height));
        return texture_ != nullptr;
    }

    bool is_fullscreen() const {
        return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    }

    void set_fullscreen(bool fullscreen) {
        SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }

    /// In fullscreen the mouse's arrow shows only if it is of use.
    void update_cursor(bool is_wanted) const {
        SDL_ShowCursor(is_wanted || !is_fullscreen() ? SDL_ENABLE : SDL_DISABLE);
    }

    /// 0 picks the largest that sits well on the desktop.
    void set_scale(int scale) {
        const Size size = size_at(scale);
        SDL_SetWindowSize(window_.get(), size.width, size.height);
        invalidate();
    }

    /// The pixel of the frame that lies under a point of the window.
    Point pixel_at(Point pointer) const {
        Size points;
        Size pixels;
        SDL_GetWindowSize(window_.get(), &points.width, &points.height);
        SDL_GetRendererOutputSize(renderer_.get(), &pixels.width, &pixels.height);
        const Rect place = letterbox(frame_size_, pixels);
        const Point at = Point{pointer.x * pixels.width / points.width,
                               pointer.y * pixels.height / points.height} -
                         place.corner();
        return {floor_div(at.x * frame_size_.width, place.width()),
                floor_div(at.y * frame_size_.height, place.height())};
    }

private:
    Size size_at(int scale) const {
        if (scale > 0) return {frame_size_.width * scale, frame_size_.height * scale};
        SDL_Rect desktop{0, 0, frame_size_.width, frame_size_.height};
        SDL_GetDisplayUsableBounds(0, &desktop);
        const Size size = letterbox(frame_size_, {desktop.w * 4 / 5, desktop.h * 4 / 5}).size();
        const bool fits_whole = frame_size_.width <= desktop.w && frame_size_.height <= desktop.h;
        return fits_whole && size.width < frame_size_.width ? frame_size_ : size;
    }

    SdlPointer<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    SdlPointer<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
    SdlPointer<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
    Size frame_size_;
    std::vector<std::uint32_t> shown_;
};

/// The default sound device, if there is one.
class Speaker {
public:
    static constexpr int rate = Game::sample_rate;

    Speaker() {
        silence_alsa();
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open_device();
    }
    ~Speaker() {
        if (device_ != 0) SDL_CloseAudioDevice(device_);
    }

    /// Tops up the device's queue with interleaved stereo from `mix`. Call it once a frame. With no
    /// device, a frame's worth is mixed and dropped, so that effects do not pile up for a device
    /// that comes back.
    void feed(const std::function<void(std::span<std::int16_t>)>& mix) {
        constexpr std::uint32_t frame_bytes = 2 * sizeof(std::int16_t);
        reopen_if_lost();
        if (device_ == 0) {
            mix(std::span(buffer_).first(2 * rate / 60));
            return;
        }
        const std::uint32_t waiting = SDL_GetQueuedAudioSize(device_) / frame_bytes;
        if (waiting >= queued_frames) return;
        const std::uint32_t frames = queued_frames - waiting;
        mix(std::span(buffer_).first(2 * frames));
        SDL_QueueAudio(device_, buffer_.data(), frames * frame_bytes);
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Lasts through two late frames, and is still heard as prompt.
    static constexpr int queued_frames = rate * 56 / 1000;

    /// ALSA prints a screenful where there is no sound card. It is looked up as the program runs,
    /// as SDL does, so that it is no dependency.
    void silence_alsa() {
        using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
        alsa_.reset(SDL_LoadObject("libasound.so.2"));
        if (void* set =
                alsa_ ? SDL_LoadFunction(alsa_.get(), "snd_lib_error_set_handler") : nullptr)
            reinterpret_cast<int (*)(Handler)>(set)(ignore_error);
    }
    static void ignore_error(const char*, int, const char*, int, const char*, ...) {}

    void reopen_if_lost() {
        // Opening can hold up a frame, even if it fails.
        constexpr std::chrono::seconds retry_wait{1};
        if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) {
            SDL_CloseAudioDevice(device_);
            device_ = 0;
            retry_at_ = Clock::now() + retry_wait;
        } else if (retry_at_ && Clock::now() >= *retry_at_) {
            retry_at_ = Clock::now() + retry_wait;
            open_device();
        }
    }

    void open_device() {
        SDL_AudioSpec wanted{};
        wanted.freq = rate;
        wanted.format = AUDIO_S16SYS;
        wanted.channels = 2;
        wanted.samples = 512;
        // SDL converts for a device that wants another format.
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (device_ == 0) return;
        retry_at_.reset();
        SDL_PauseAudioDevice(device_, 0);
    }

    SdlPointer<void> alsa_{nullptr, SDL_UnloadObject};
    std::uint32_t device_ = 0;
    /// Set while a device that was lost is being looked for.
    std::optional<Clock::time_point> retry_at_;
    std::array<std::int16_t, 2 * queued_frames> buffer_{};
};

/// A key, or a button of the mouse or a pad, going down or up.
struct Press {
    int device = Controls::keyboard;
    std::string name;  ///< Empty if it has none.
    bool is_down = false;
};

/// Reads SDL's events of the keyboard, the mouse's buttons and the game pads, which may come and
/// go.
class InputDevices {
public:
    /// Moves the sticks of `controls`, and returns any press for the caller to give to them.
    std::optional<Press> handle(const SDL_Event& event, Controls& controls) {
        const auto press = [](int device, const char* name, int state) {
            return Press{device, name == nullptr ? "" : name, state == SDL_PRESSED};
        };
        switch (event.type) {
            case SDL_KEYDOWN:
            case SDL_KEYUP:
                // Scancodes are positions, so WASD keeps its shape on any layout.
                return press(Controls::keyboard, SDL_GetScancodeName(event.key.keysym.scancode),
                             event.key.state);
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP: {
                constexpr std::array names{"Mouse Left", "Mouse Middle", "Mouse Right"};
                const std::size_t button = event.button.button - SDL_BUTTON_LEFT;
                if (button >= names.size()) break;
                return press(Controls::keyboard, names[button], event.button.state);
            }
            case SDL_CONTROLLERBUTTONDOWN:
            case SDL_CONTROLLERBUTTONUP:
                return press(event.cbutton.which,
                             SDL_GameControllerGetStringForButton(
                                 static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                             event.cbutton.state);
            case SDL_CONTROLLERAXISMOTION: return move_axis(event.caxis, controls);
            case SDL_CONTROLLERDEVICEADDED:
                if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which))
                    pads_.emplace(SDL_JoystickGetDeviceInstanceID(event.cdevice.which),
                                  SdlPointer<SDL_GameController>(pad, SDL_GameControllerClose));
                break;
            case SDL_CONTROLLERDEVICEREMOVED:
                controls.release(event.cdevice.which);
                pads_.erase(event.cdevice.which);
                break;
            default: break;
        }
        return std::nullopt;
    }

    /// A pad with no motor ignores it.
    void rumble(Rumble rumble) const {
        const auto strength =
            static_cast<Uint16>(rumble.ticks > 0 ? 0xffff * rumble.percent / 100 : 0);
        const auto ms = static_cast<Uint32>(rumble.ticks * 1000 / ticks_per_second);
        for (const auto& [id, pad] : pads_)
            SDL_GameControllerRumble(pad.get(), strength, strength, ms);
    }

private:
    std::optional<Press> move_axis(const SDL_ControllerAxisEvent& event, Controls& controls) {
        const auto axis = static_cast<SDL_GameControllerAxis>(event.axis);
        if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
            controls.move_stick(event.which, axis == SDL_CONTROLLER_AXIS_LEFTX, event.value);
        } else if (axis == SDL_CONTROLLER_AXIS_RIGHTX || axis == SDL_CONTROLLER_AXIS_RIGHTY) {
            controls.move_right_stick(event.which, axis == SDL_CONTROLLER_AXIS_RIGHTX, event.value);
        } else if (const char* trigger = SDL_GameControllerGetStringForAxis(axis)) {
            // It is let go less deep than it is pulled, so that it does not chatter.
            bool& is_pulled = triggers_[{event.which, axis}];
            if (is_pulled != (event.value > Controls::axis_reach / (is_pulled ? 5 : 3)))
                return Press{event.which, trigger, is_pulled = !is_pulled};
        }
        return std::nullopt;
    }

    std::map<SDL_JoystickID, SdlPointer<SDL_GameController>> pads_;
    std::map<std::pair<SDL_JoystickID, SDL_GameControllerAxis>, bool> triggers_;
};

/// Keeps ticks at 60 a second of real time, however often frames are shown.
class FixedTimestep {
public:
    using Time = std::chrono::nanoseconds;

    /// How many ticks have fallen due, `now` being the time since play began.
    int take_ticks(Time now) {
        // After a stall, such as a suspend, play goes on from where it was.
        constexpr std::int64_t max_to_catch_up = 15;
        const std::int64_t due = std::chrono::floor<Ticks>(now).count() - taken_.count();
        taken_ += Ticks(due);
        return static_cast<int>(due > max_to_catch_up ? 1 : due);
    }

    Time next_tick_at() const { return std::chrono::ceil<Time>(taken_ + Ticks(1)); }

private:
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

    Ticks taken_{0};
};

}  // namespace lintel
