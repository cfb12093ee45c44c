#include "runtime/whole_map.hpp"

#include "core/diagnostics.hpp"
#include "runtime/renderer.hpp"

namespace lintel {
namespace {

constexpr std::int64_t most_canvas_pixels = std::int64_t{1} << 30;
constexpr int band_pixels = 1 << 20;

}  // namespace

Result<Rect> whole_map_canvas(const Content& content) {
    const Map& map = content.maps[content.start_map];
    if (area(map.bounds.size()) > most_canvas_pixels) {
        return fail(
            map.file,
            "the picture would be {}x{}, which passes the limit of {} pixels; split the map",
            map.bounds.width(), map.bounds.height(), most_canvas_pixels);
    }
    return map.bounds;
}

Result<void> draw_whole_map(const Content& content, Rect canvas,
                            const std::function<Result<void>(const Image&)>& take) {
    const Map& map = content.maps[content.start_map];
    const World world(content, content.start_map,
                      map.places_hero ? map.hero.def : ActorDef{.role = Role::hero});
    Renderer renderer;
    Image band;
    const int rows = std::max(1, band_pixels / canvas.width());
    for (int top = canvas.top; top < canvas.bottom; top += rows) {
        const Rect view = canvas.clipped({canvas.left, top, canvas.right, top + rows});
        // With the eye on the parallax origin, every layer lies where it was painted.
        band = renderer.render(
            world, {.view = view, .eye = map.parallax_origin, .background = map.background});
        for (Pixel& pixel : band.pixels) pixel = unpremultiplied(pixel);
        if (auto taken = take(band); !taken) return taken;
    }
    return {};
}

}  // namespace lintel
