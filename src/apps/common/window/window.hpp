#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include "lintel/game.hpp"
#include "lintel/space.hpp"
#include "save/options.hpp"

namespace lintel {

struct WindowOptions {
    std::string title;
    int scale = 0;  ///< 0 leaves it to the preferences.
    bool fullscreen = false;
    bool overlay = false;   ///< Whether it is on at the start.
    bool has_tools = true;  ///< Whether Backspace and F1 to F9 work and Esc quits, as makers want.
};

/// What the function keys ask for.
enum class Tool : std::uint8_t {
    pause,
    step_back,
    step_forward,
    quick_save,
    quick_load,
    keep_recording
};

/// What the window needs of whatever it shows.
class Playable {
public:
    /// A 60th of a second. Returns false once play is over.
    virtual bool tick(Keys keys, bool rewinds) = 0;
    virtual Frame draw(const DrawOptions& options) = 0;
    virtual void mix(std::span<std::int16_t> samples) = 0;
    virtual void use(Tool tool, Keys keys) = 0;
    /// A click in the overlay, on that pixel of the view.
    virtual void inspect(Point pixel) = 0;

    /// Whether an error has stopped the game, so that no menu can open.
    virtual bool has_failed() const = 0;
    /// Whether the player's own rewind control works, beside Backspace.
    virtual bool offers_rewind() const = 0;
    virtual const Preferences& preferences() const = 0;
    virtual void prefer(const Preferences& preferences) = 0;
    /// The control that waits for a key or button, if any does.
    virtual std::optional<std::size_t>& rebinding() = 0;

protected:
    ~Playable() = default;
};

/// Plays until the player quits or `tick` says to stop.
Result<void> play_in_window(const WindowOptions& options, Playable& playable);

/// Waits until it is dismissed. With no display, it does nothing.
void show_error_box(const std::string& message);

/// Keeps ticks at 60 a second of real time, however often frames are shown.
class Pacer {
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
