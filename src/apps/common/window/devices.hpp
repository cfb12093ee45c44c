// The display, sound and input, through SDL. Each must be destroyed before `SDL_Quit`.
#pragma once

#include <SDL.h>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include "apps/common/input/controls.hpp"
#include "core/geometry.hpp"
#include "lintel/game.hpp"
#include "lintel/space.hpp"

namespace lintel {

template <typename Object>
using SdlPointer = std::unique_ptr<Object, void (*)(Object*)>;

/// The window itself, which shows each frame as one texture.
class Screen {
public:
    static Result<Screen> open(const std::string& title, Size frame, int scale, bool fullscreen);

    /// Does nothing if the window shows this frame already.
    void show(const Frame& frame);
    /// Makes the next `show` draw, because the window has lost its picture or changed size.
    void invalidate() { shown_.clear(); }
    /// Makes a new texture, as is needed once the graphics device has been reset.
    bool renew_texture();
    bool is_fullscreen() const;
    void set_fullscreen(bool fullscreen);
    /// 0 picks the largest that sits well on the desktop.
    void set_scale(int scale);
    /// The pixel of the frame that lies under a point of the window.
    Point pixel_at(Point pointer) const;

private:
    Screen() = default;

    SdlPointer<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    SdlPointer<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
    SdlPointer<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
    Size frame_size_;
    std::vector<std::uint32_t> shown_;
};

/// Where a frame goes in a window: centred, at the largest whole scale that fits, and never less
/// than 1. Whole scales keep every map pixel the same size, so no seams open.
constexpr Rect letterbox(Size frame, Size window) {
    const int scale =
        std::max(1, std::min(window.width / frame.width, window.height / frame.height));
    const Size shown{frame.width * scale, frame.height * scale};
    return Rect::at({(window.width - shown.width) / 2, (window.height - shown.height) / 2}, shown);
}

/// The default sound device, if there is one.
class Speaker {
public:
    static constexpr int rate = Game::sample_rate;

    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Tops up the device's queue with interleaved stereo from `mix`. Call it once a frame; the
    /// first call opens the device. With none, a frame's worth is mixed and dropped, so that
    /// effects do not pile up for a device that comes back.
    void feed(const std::function<void(std::span<std::int16_t>)>& mix);

private:
    using Clock = std::chrono::steady_clock;

    /// Lasts through two late frames, and is still heard as prompt.
    static constexpr int queued_frames = rate * 56 / 1000;

    void keep_device_open();
    void open_device();

    bool has_tried_ = false;
    bool has_subsystem_ = false;
    void* alsa_ = nullptr;
    std::uint32_t device_ = 0;
    /// Set while a device that was lost is being looked for.
    std::optional<Clock::time_point> retry_at_;
    std::array<std::int16_t, 2 * queued_frames> buffer_{};
};

/// Passes the keyboard's and the game pads' events to the controls. Pads may come and go.
class InputDevices {
public:
    void handle(const SDL_Event& event, const Preferences& preferences, Controls& controls);

private:
    std::map<SDL_JoystickID, SdlPointer<SDL_GameController>> pads_;
};

/// Of the key or pad button that an event is about; empty if it has none.
std::string name_of_press(const SDL_Event& event);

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
