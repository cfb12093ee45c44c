#include "plain_loop.hpp"

#include <SDL.h>
#include <pixman.h>

#include <algorithm>

#include <memory>

#include "core/direction.hpp"
#include "measure.hpp"

namespace lintel::bench {
namespace {

enum Source : std::uint8_t { ground, wall, sprite, frame };
using Images = std::array<Image, 4>;

class SdlCanvas {
public:
    SdlCanvas(Images& images, bool blends) {
        for (Image& image : images) {
            const bool has_alpha = blends && &image == &images[sprite];
            surfaces_.emplace_back(
                SDL_CreateRGBSurfaceWithFormatFrom(
                    image.pixels.data(), image.size.width, image.size.height, 32,
                    image.size.width * 4,
                    has_alpha ? SDL_PIXELFORMAT_ABGR8888 : SDL_PIXELFORMAT_BGR888),
                SDL_FreeSurface);
        }
        if (blends) return;
        SDL_SetColorKey(surfaces_[sprite].get(), SDL_TRUE, 0);
        SDL_SetSurfaceRLE(surfaces_[sprite].get(), 1);
    }

    void blit(Source source, Point corner) {
        SDL_Rect target{corner.x, corner.y, Crowd::tile, Crowd::tile};
        SDL_BlitSurface(surfaces_[source].get(), nullptr, surfaces_[frame].get(), &target);
    }

private:
    std::vector<std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>> surfaces_;
};

class PixmanCanvas {
public:
    explicit PixmanCanvas(Images& images) {
        for (Image& image : images) {
            images_.emplace_back(
                pixman_image_create_bits(PIXMAN_a8b8g8r8, image.size.width, image.size.height,
                                         image.pixels.data(), image.size.width * 4),
                pixman_image_unref);
        }
    }

    void blit(Source source, Point corner) {
        pixman_image_composite32(source == sprite ? PIXMAN_OP_OVER : PIXMAN_OP_SRC,
                                 images_[source].get(), nullptr, images_[frame].get(), 0, 0, 0, 0,
                                 corner.x, corner.y, Crowd::tile, Crowd::tile);
    }

private:
    std::vector<std::unique_ptr<pixman_image_t, pixman_bool_t (*)(pixman_image_t*)>> images_;
};

bool is_blocked(const Crowd& crowd, Rect body) {
    if (!crowd.bounds().contains(body)) return true;
    const auto wall_at = [&](int x, int y) {
        return crowd.is_wall[y / Crowd::tile * crowd.cells.width + x / Crowd::tile];
    };
    return (wall_at(body.left, body.top) | wall_at(body.right - 1, body.top) |
            wall_at(body.left, body.bottom - 1) | wall_at(body.right - 1, body.bottom - 1)) != 0;
}

template <typename Canvas>
double play(const Crowd& crowd, int ticks, Canvas canvas) {
    std::vector<Marcher> actors = crowd.actors;
    const Rect view = crowd.seen();
    const Rect cells = cells_under(view, {Crowd::tile, Crowd::tile});
    std::vector<Point> corners;
    return median_ms(ticks, [&] {
        corners.clear();
        for (Marcher& actor : actors) {
            const Point ahead = actor.foot + step_toward(actor.facing);
            if (is_blocked(crowd, Rect::standing_on(ahead, Crowd::box))) {
                actor.facing = clockwise(actor.facing);
            } else if (actor.marches) {
                actor.foot = ahead;
            }
            const Rect picture = Rect::standing_on(actor.foot, {Crowd::tile, Crowd::tile});
            if (picture.overlaps(view)) corners.push_back(picture.corner() - view.corner());
        }
        std::stable_sort(corners.begin(), corners.end(),
                         [](Point a, Point b) { return a.y < b.y; });
        for (int y = cells.top; y < cells.bottom; ++y) {
            for (int x = cells.left; x < cells.right; ++x) {
                canvas.blit(crowd.is_wall[y * crowd.cells.width + x] != 0 ? wall : ground,
                            Point{x, y} * Crowd::tile - view.corner());
            }
        }
        for (const Point corner : corners) canvas.blit(sprite, corner);
    });
}

}  // namespace

PlainRun run_plain_loop(const Crowd& crowd, int ticks, Blitter blitter) {
    Images images{crowd.ground, crowd.wall, crowd.sprite, Image(Crowd::view)};
    const double frame_ms =
        blitter == Blitter::pixman
            ? play(crowd, ticks, PixmanCanvas(images))
            : play(crowd, ticks, SdlCanvas(images, blitter == Blitter::sdl_blend));
    for (Pixel& pixel : images[frame].pixels) pixel |= black;
    return {frame_ms, std::move(images[frame])};
}

double time_storing_pixels(const Crowd& crowd, int ticks) {
    Image image(Crowd::view);
    const Rect view = crowd.seen();
    std::vector<Point> corners;
    for (const Marcher& actor : crowd.actors) {
        const Rect picture = Rect::standing_on(actor.foot, {Crowd::tile, Crowd::tile});
        if (view.contains(picture)) corners.push_back(picture.corner() - view.corner());
    }
    std::stable_sort(corners.begin(), corners.end(), [](Point a, Point b) { return a.y < b.y; });
    Pixel colour = 0;
    return median_ms(ticks, [&] {
        std::fill(image.pixels.begin(), image.pixels.end(), ++colour);
        for (const Point corner : corners) {
            for (int y = 0; y < Crowd::tile; ++y)
                std::fill_n(&image.at(corner.x, corner.y + y), Crowd::tile, ~colour);
        }
        asm volatile("" : : "r"(image.pixels.data()) : "memory");  // So that the stores are kept.
    });
}

}  // namespace lintel::bench
