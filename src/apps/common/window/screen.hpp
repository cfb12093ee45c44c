#pragma once

#include <algorithm>
#include "apps/common/window/sdl_pointer.hpp"
#include "core/image.hpp"
#include "lintel/game.hpp"
#include "platform/process.hpp"

namespace lintel {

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
    bool open(const std::string& title, Image icon, Size frame, int scale, bool fullscreen) {
        // Emulated OpenGL would take most of the time and memory that starting needs.
        if (!has_graphics_device() && std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
            SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        // Or some desktops would turn off their effects, and tear, for as long as the game is open.
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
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
        const SdlPointer<SDL_Surface> surface(
            SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.size.width,
                                               icon.size.height, 32, 4 * icon.size.width,
                                               SDL_PIXELFORMAT_RGBA32),
            SDL_FreeSurface);
        SDL_SetWindowIcon(window_.get(), surface.get());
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

}  // namespace lintel
