#include "import/sprite/sprite_scale.hpp"

#include "schema/limits.hpp"

namespace lintel {
namespace {

/// The mean of the visible ones among `samples` by `samples` points of the pixel `at`, in a copy of
/// `image` that has `size`. It is transparent if most of the points are.
Pixel mean_of_samples(const Image& image, Size size, Point at, int samples) {
    const auto source = [&](int pixel, int sample, int from, int to) {
        return static_cast<int>((2 * (std::int64_t{pixel} * samples + sample) + 1) * from /
                                (std::int64_t{2} * samples * to));
    };
    std::array<unsigned, 4> sums{};
    unsigned visible = 0;
    for (int index = 0; index < samples * samples; ++index) {
        const Pixel pixel = image.at(source(at.x, index % samples, image.size.width, size.width),
                                     source(at.y, index / samples, image.size.height, size.height));
        if (alpha_of(pixel) == 0) continue;
        ++visible;
        for (unsigned part = 0; part < sums.size(); ++part) sums[part] += channel(pixel, part);
    }
    if (2 * static_cast<int>(visible) < samples * samples) return 0;
    return rgba(sums[0] / visible, sums[1] / visible, sums[2] / visible, sums[3] / visible);
}

Image scaled_image(const Image& image, Scale scale) {
    Image result(scale(image.size));
    const int samples = ceil_div(Fixed::one, scale.factor.raw);
    for (int y = 0; y < result.size.height; ++y) {
        for (int x = 0; x < result.size.width; ++x)
            result.at(x, y) = mean_of_samples(image, result.size, {x, y}, samples);
    }
    return result;
}

/// Each keeps an area, however much it shrinks.
void scale_boxes(std::vector<Rect>& boxes, Scale scale) {
    for (Rect& box : boxes) {
        box = scale(box);
        box = Rect::at(box.corner(), {std::max(box.width(), 1), std::max(box.height(), 1)});
    }
}

void scale_tied_boxes(std::map<std::string, std::vector<doc::BoxKeys>>& by_name, Scale scale) {
    for (auto& [name, slices] : by_name) {
        for (doc::BoxKeys& keys : slices) {
            for (auto& [frame, boxes] : keys) scale_boxes(boxes, scale);
        }
    }
}

}  // namespace

doc::SpriteSheet scaled(Sources& sources, doc::SpriteSheet sheet, Scale scale) {
    if (scale == Scale{}) return sheet;
    for (doc::SpriteFrame& frame : sheet.frames) {
        sources.claim_pixels(scale(frame.image.size), "a frame at this 'scale'", sheet.place);
        frame.image = scaled_image(frame.image, scale);
        if (frame.foot) frame.foot = scale(*frame.foot);
        for (doc::Boxes& boxes : frame.boxes) {
            if (boxes) scale_boxes(*boxes, scale);
        }
    }
    for (auto& by_name : sheet.boxes_by_animation) scale_tied_boxes(by_name, scale);
    if (sheet.foot) sheet.foot = scale(*sheet.foot);
    if (sheet.box) sheet.box = scale(*sheet.box);
    if (sheet.box && std::max(sheet.box->width, sheet.box->height) > limits::box_side) {
        reject(sheet.place,
               "the sprite's box is {}x{} once scaled, and the limit is {} a side; make 'box' or "
               "'scale' smaller",
               sheet.box->width, sheet.box->height, limits::box_side);
    }
    return sheet;
}

}  // namespace lintel
