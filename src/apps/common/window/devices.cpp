#include "apps/common/window/devices.hpp"

#include "core/diagnostics.hpp"
#include "platform/process.hpp"

namespace lintel {
namespace {

Size window_size_for(Size frame, int chosen_scale) {
    if (chosen_scale > 0) return {frame.width * chosen_scale, frame.height * chosen_scale};
    SDL_Rect desktop{0, 0, frame.width, frame.height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return letterbox(frame, {desktop.w * 4 / 5, desktop.h * 4 / 5}).size();
}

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

Result<Screen> Screen::open(const std::string& title, Size frame, int scale, bool fullscreen) {
    const Size size = window_size_for(frame, scale);
    // Emulated OpenGL would take most of the time and memory that starting needs.
    if (!has_graphics_device() && std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    Screen screen;
    screen.frame_size_ = frame;
    // Hidden at first, because making a renderer may destroy the window and make another.
    screen.window_.reset(SDL_CreateWindow(
        title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (screen.window_)
        screen.renderer_.reset(
            SDL_CreateRenderer(screen.window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (screen.window_ && !screen.renderer_)
        screen.renderer_.reset(SDL_CreateRenderer(screen.window_.get(), -1, 0));
    if (!screen.renderer_ || !screen.renew_texture()) {
        return fail("", "no window could be opened ({}); try a smaller --scale", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(screen.window_.get(), frame.width, frame.height);
    SDL_ShowWindow(screen.window_.get());
    if (fullscreen) screen.set_fullscreen(true);
    return screen;
}

bool Screen::renew_texture() {
    invalidate();
    texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_BGR888,
                                     SDL_TEXTUREACCESS_STREAMING, frame_size_.width,
                                     frame_size_.height));
    return texture_ && SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest) == 0;
}

void Screen::show(const Frame& frame) {
    if (std::exchange(frame_size_, frame.size) != frame.size) {
        renew_texture();
        SDL_SetWindowMinimumSize(window_.get(), frame.size.width, frame.size.height);
    }
    if (std::equal(frame.pixels.begin(), frame.pixels.end(), shown_.begin(), shown_.end())) return;
    shown_.assign(frame.pixels.begin(), frame.pixels.end());

    Size window;
    SDL_GetRendererOutputSize(renderer_.get(), &window.width, &window.height);
    const Rect place = letterbox(frame.size, window);
    const SDL_Rect target{place.left, place.top, place.width(), place.height()};
    SDL_UpdateTexture(texture_.get(), nullptr, frame.pixels.data(),
                      frame.size.width * static_cast<int>(sizeof(std::uint32_t)));
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target);
    SDL_RenderPresent(renderer_.get());
}

bool Screen::is_fullscreen() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Screen::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(fullscreen ? SDL_DISABLE : SDL_ENABLE);
}

void Screen::set_scale(int scale) {
    const Size size = window_size_for(frame_size_, scale);
    SDL_SetWindowSize(window_.get(), size.width, size.height);
    invalidate();
}

Point Screen::pixel_at(Point pointer) const {
    Size points;
    Size pixels;
    SDL_GetWindowSize(window_.get(), &points.width, &points.height);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.width, &pixels.height);
    const Rect place = letterbox(frame_size_, pixels);
    const Point at =
        Point{pointer.x * pixels.width / points.width, pointer.y * pixels.height / points.height} -
        place.corner();
    const int scale = place.width() / frame_size_.width;
    return {floor_div(at.x, scale), floor_div(at.y, scale)};
}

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

// Scancodes are positions, so WASD keeps its shape on any layout.
std::string name_of_press(const SDL_Event& event) {
    const char* name = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP
                           ? SDL_GetScancodeName(event.key.keysym.scancode)
                           : SDL_GameControllerGetStringForButton(
                                 static_cast<SDL_GameControllerButton>(event.cbutton.button));
    return name == nullptr ? "" : name;
}

void InputDevices::handle(const SDL_Event& event, const Preferences& preferences,
                          Controls& controls) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            controls.press(Controls::keyboard, preferences.keyboard, name_of_press(event),
                           event.type == SDL_KEYDOWN);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            controls.press(event.cbutton.which, preferences.pad, name_of_press(event),
                           event.type == SDL_CONTROLLERBUTTONDOWN);
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY)
                controls.move_stick(event.caxis.which,
                                    event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX,
                                    event.caxis.value);
            break;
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
}

}  // namespace lintel
