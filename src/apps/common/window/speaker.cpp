#include "apps/common/window/speaker.hpp"

#include <SDL.h>

namespace lintel {
namespace {

using AlsaErrorHandler = void (*)(const char*, int, const char*, int, const char*, ...);

void ignore_alsa_error(const char*, int, const char*, int, const char*, ...) {}

/// ALSA prints a screenful where there is no sound card. It is looked up as the program runs, as
/// SDL does, so that it is no dependency. Returns the library, which has to stay loaded, or null.
void* silence_alsa() {
    void* alsa = SDL_LoadObject("libasound.so.2");
    if (alsa == nullptr) return nullptr;
    if (void* set_handler = SDL_LoadFunction(alsa, "snd_lib_error_set_handler"))
        reinterpret_cast<int (*)(AlsaErrorHandler)>(set_handler)(ignore_alsa_error);
    return alsa;
}

}  // namespace

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
    if (has_subsystem_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (alsa_ != nullptr) SDL_UnloadObject(alsa_);
}

void Speaker::feed(const std::function<void(std::span<std::int16_t>)>& mix) {
    constexpr std::uint32_t frame_bytes = 2 * sizeof(std::int16_t);
    keep_device_open();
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

void Speaker::keep_device_open() {
    // Opening can hold up a frame, even if it fails.
    constexpr std::chrono::seconds retry_wait{1};
    if (!has_tried_) {
        has_tried_ = true;
        alsa_ = silence_alsa();
        has_subsystem_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        if (has_subsystem_) open_device();
    }
    if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) {
        SDL_CloseAudioDevice(device_);
        device_ = 0;
        retry_at_ = Clock::now() + retry_wait;
    } else if (retry_at_ && Clock::now() >= *retry_at_) {
        retry_at_ = Clock::now() + retry_wait;
        open_device();
    }
}

void Speaker::open_device() {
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

}  // namespace lintel
