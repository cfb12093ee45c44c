#pragma once

#include <SDL.h>
#include <memory>
#include <vector>
#include "apps/common/window/window.hpp"
#include "core/geometry.hpp"

namespace lintel {

/// The window itself, which shows each frame as one texture.
class Screen {
public:
    static Result<Screen> open(const WindowOptions& options, Size frame);

    /// Does nothing if the window shows this frame already.
    void show(const Frame& frame);
    /// Makes the next `show` draw, because the window has lost its picture or changed size.
    void invalidate() { shown_.clear(); }
    /// Makes a new texture, as is needed once the graphics device has been reset.
    bool renew_texture();
    bool is_fullscreen() const;
    void set_fullscreen(bool fills_screen);
    /// 0 picks the largest that sits well on the desktop.
    void set_scale(int scale);
    /// The pixel of the frame that lies under a point of the window.
    Point pixel_at(Point pointer) const;

private:
    Screen() = default;

    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_{nullptr, SDL_DestroyRenderer};
    std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture_{nullptr, SDL_DestroyTexture};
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

}  // namespace lintel
