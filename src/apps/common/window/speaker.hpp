#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <utility>
#include "apps/common/window/sdl_pointer.hpp"
#include "lintel/game.hpp"

namespace lintel {

/// The default sound device. While there is none, it is looked for again now and then.
class Speaker {
public:
    static constexpr int rate = Game::sample_rate;

    /// Looking for a device can hold up a frame, even if none is found.
    explicit Speaker(std::chrono::milliseconds retry_wait = std::chrono::seconds(2))
        : retry_wait_(retry_wait) {
        silence_alsa();
        open_device();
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
        if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) {
            SDL_CloseAudioDevice(std::exchange(device_, 0));
            retry_at_ = Clock::now() + retry_wait_;
        }
        if (device_ == 0 && Clock::now() >= retry_at_) open_device();
    }

    void open_device() {
        retry_at_ = Clock::now() + retry_wait_;
        // SDL chooses a driver as it starts, and a sound server may have come up since.
        if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
        SDL_AudioSpec wanted{};
        wanted.freq = rate;
        wanted.format = AUDIO_S16SYS;
        wanted.channels = 2;
        wanted.samples = 512;
        // SDL converts for a device that wants another format.
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
    }

    SdlPointer<void> alsa_{nullptr, SDL_UnloadObject};
    std::uint32_t device_ = 0;
    std::chrono::milliseconds retry_wait_;
    Clock::time_point retry_at_;
    std::array<std::int16_t, 2 * queued_frames> buffer_{};
};

}  // namespace lintel
