#include "apps/common/window/screen.hpp"

#include <array>
#include <filesystem>

#include "core/diagnostics.hpp"

namespace lintel {
namespace {

Size first_window_size(Size frame, int chosen_scale) {
    if (chosen_scale > 0) return {frame.width * chosen_scale, frame.height * chosen_scale};
    SDL_Rect desktop{0, 0, frame.width, frame.height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return letterbox(frame, {desktop.w * 4 / 5, desktop.h * 4 / 5}).size();
}

/// With none, OpenGL is emulated, which takes most of the time and memory that starting needs.
bool has_graphics_device() {
#ifdef __linux__
    constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    return std::any_of(devices.begin(), devices.end(), [](const char* path) {
        std::error_code ignored;
        return std::filesystem::exists(path, ignored);
    });
#else
    return true;
#endif
}

}  // namespace

Result<Screen> Screen::open(const WindowOptions& options, Size frame) {
    const Size size = first_window_size(frame, options.scale);
    if (!has_graphics_device() && std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    Screen screen;
    screen.frame_size_ = frame;
    // Hidden at first, because making a renderer may destroy the window and make another.
    screen.window_.reset(SDL_CreateWindow(
        options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
        size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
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
    if (options.fullscreen) screen.set_fullscreen(true);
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

void Screen::set_fullscreen(bool fills_screen) {
    SDL_SetWindowFullscreen(window_.get(), fills_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(fills_screen ? SDL_DISABLE : SDL_ENABLE);
}

void Screen::set_scale(int scale) {
    const Size size = first_window_size(frame_size_, scale);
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

}  // namespace lintel
