#pragma once

#include <SDL.h>

#include <memory>
#include <vector>

#include "apps/common/window/window.hpp"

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

}  // namespace lintel
