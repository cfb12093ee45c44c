#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace lintel {

/// The default sound device, if there is one. It must be destroyed before `SDL_Quit`.
class Speaker {
public:
    static constexpr int rate = 48000;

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

}  // namespace lintel
