#include "import/text/cook_panel.hpp"

#include "import/sprite/sprite_file.hpp"

namespace lintel {
namespace {

/// Along one axis, the picture's pixel at `at`, once its middle third is repeated to `middle`.
int panel_source(int at, int third, int middle) {
    if (at < third) return at;
    return at < third + middle ? third + at % third : at - middle + third;
}

/// Along one axis, where the piece for the pixel at `at` begins and ends.
std::pair<int, int> panel_piece(int at, int corner, int middle) {
    if (at >= corner + middle) return {at, 2 * corner + middle};
    return {at < corner ? 0 : corner, at + 1};
}

}  // namespace

NineSlice cook_panel(Sources& sources, PictureCook& pictures, const doc::Property& file) {
    if (file.value.empty()) return {};
    const Image drawn =
        read_sprite_frame(sources, sources.locate("panel", file.value, file.place), 0);
    const auto [width, height] = drawn.size;
    if (width % 3 != 0 || height % 3 != 0 || std::max(width, height) > NineSlice::longest_side) {
        reject(file.place,
               "panel {} is {}x{}; make it three equal cells each way, such as 24x24, and at most "
               "{} pixels a side",
               in_quotes(file.value), width, height, NineSlice::longest_side);
    }
    // A small middle is repeated, so that a panel takes few marks.
    const auto widened = [](int third) { return third * ceil_div(16, third); };
    NineSlice art{{width / 3, height / 3}, {widened(width / 3), widened(height / 3)}};
    Image image(art.size());
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x)
            image.at(x, y) = drawn.at(panel_source(x, art.corner.width, art.middle.width),
                                      panel_source(y, art.corner.height, art.middle.height));
    }
    for (int y = 0; y < image.size.height; ++y) {
        const auto [top, bottom] = panel_piece(y, art.corner.height, art.middle.height);
        for (int x = 0; x < image.size.width; ++x) {
            const auto [left, right] = panel_piece(x, art.corner.width, art.middle.width);
            art.pieces.push_back(
                pictures.add(image.cropped({left, top, right, bottom}), {}, white, file.place));
        }
    }
    return art;
}

}  // namespace lintel
