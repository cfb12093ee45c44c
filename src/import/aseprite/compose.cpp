#include "import/aseprite/compose_compose.hpp"

#include "import/aseprite/cel_pixels_cel_pixels.hpp"
#include "import/aseprite/compose.hpp"
#include "import/aseprite/document_limits.hpp"

namespace lintel::aseprite {
namespace {

/// Refuses frames that pass a limit, before any is drawn.
void claim_frames(Sources& sources, const Document& document, std::span<const Frame> frames) {
    const auto allowance =
        limits::drawing_steps +
        limits::drawing_steps_per_byte * static_cast<std::int64_t>(document.file_bytes);
    std::int64_t steps = 0;
    for (const Frame& frame : frames) {
        sources.claim_pixels(document.size, "the canvas", document.place);
        steps += steps_to_draw(stack_of(document, frame));
        if (steps > allowance) {
            reject(document.place,
                   "drawing the layers passes the limit of {} steps for a file of this size; merge "
                   "some layers, or export a sprite sheet",
                   allowance);
        }
    }
}

class Painter {
public:
    Painter(const Document& document, Unpacker& unpacker, const Frame& frame)
        : document_(&document), unpacker_(&unpacker), frame_(&frame) {}

    Image paint() { return flatten(stack_of(*document_, *frame_), Rect::at({}, document_->size)); }

private:
    Image flatten(const std::vector<Stacked>& stack, Rect bounds) {
        Image image(bounds.size());
        for (const Stacked& item : stack) {
            const Point corner = item.bounds.corner() - bounds.corner();
            if (item.cel != nullptr) {
                lay_cel(item, corner, image);
            } else {
                lay_group(item, corner, image);
            }
        }
        return image;
    }

    void lay_cel(const Stacked& item, Point corner, Image& image) {
        const CelPixels pixels(*document_, *unpacker_, *frame_, *item.layer, *item.cel);
        const auto opacity = static_cast<int>(scale_byte(item.cel->opacity, item.layer->opacity));
        std::vector<Pixel> row(item.bounds.width());
        for (int y = 0; y < item.bounds.height(); ++y) {
            pixels.read_row(item.bounds.corner() + Point{0, y}, row);
            blend_row(item.layer->mode, opacity, row, &image.at(corner.x, corner.y + y));
        }
    }

    void lay_group(const Stacked& item, Point corner, Image& image) {
        const Image flat = flatten(item.members, item.bounds);
        for (int y = 0; y < flat.size.height; ++y) {
            blend_row(item.layer->mode, item.layer->opacity,
                      std::span(&flat.at(0, y), flat.size.width),
                      &image.at(corner.x, corner.y + y));
        }
    }

    const Document* document_;
    Unpacker* unpacker_;
    const Frame* frame_;
};

}  // namespace

Image compose_frame(Sources& sources, const Document& document, int index) {
    const Frame& frame = document.frames[index];
    claim_frames(sources, document, {&frame, 1});
    Unpacker unpacker(sources, document);
    return Painter(document, unpacker, frame).paint();
}

doc::SpriteSheet compose_sheet(Sources& sources, const Document& document) {
    if (area(document.size) * std::ssize(document.frames) > limits::sprite_pixels) {
        reject(document.place,
               "{} frames of {}x{} pass the limit of {} pixels for a sprite; trim the canvas, or "
               "use fewer frames",
               document.frames.size(), document.size.width, document.size.height,
               limits::sprite_pixels);
    }
    claim_frames(sources, document, document.frames);
    Unpacker unpacker(sources, document);
    doc::SpriteSheet sheet{.place = document.place};
    for (const Frame& frame : document.frames) {
        sheet.frames.push_back({Painter(document, unpacker, frame).paint(), frame.duration_ms});
    }
    apply_markup(sources, document.markup, sheet);
    return sheet;
}

}  // namespace lintel::aseprite
