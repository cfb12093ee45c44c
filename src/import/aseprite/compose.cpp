#include "import/aseprite/compose.hpp"

#include <tuple>
#include "import/aseprite/cel_pixels.hpp"
#include "import/aseprite/limits.hpp"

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

/// The list for the contents of `group`, which grows to hold `bounds`. Cels come in the order of
/// their layers, so a group that is already stacked is the last of its own list.
std::vector<Stacked>& members_of(const Document& document, std::optional<int> group, Rect bounds,
                                 std::vector<Stacked>& stack) {
    if (!group || !document.flattens_groups) return stack;
    const Layer& layer = document.layers[*group];
    std::vector<Stacked>& siblings = members_of(document, layer.group, bounds, stack);
    if (siblings.empty() || siblings.back().layer != &layer) siblings.push_back({&layer});
    siblings.back().bounds = siblings.back().bounds.united(bounds);
    return siblings.back().members;
}

void sort_by_z_index(std::vector<Stacked>& stack) {
    // No z-index takes a cel beneath the background.
    const auto height_of = [](const Stacked& item) {
        const int z_index = item.cel != nullptr ? item.cel->z_index : 0;
        return std::tuple(!item.layer->is_background, item.layer->rank + z_index, z_index);
    };
    std::sort(stack.begin(), stack.end(),
              [&](const Stacked& a, const Stacked& b) { return height_of(a) < height_of(b); });
    for (Stacked& item : stack) sort_by_z_index(item.members);
}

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

std::vector<Stacked> stack_of(const Document& document, const Frame& frame) {
    std::vector<Stacked> stack;
    for (const auto& [index, cel] : frame.cels) {
        const Layer& layer = document.layers[index];
        const Rect bounds = cel.bounds.clipped(Rect::at({}, document.size));
        if (bounds.empty()) continue;
        members_of(document, layer.group, bounds, stack).push_back({&layer, &cel, bounds});
    }
    sort_by_z_index(stack);
    return stack;
}

std::int64_t steps_to_draw(const std::vector<Stacked>& stack) {
    constexpr int mixing_steps = 8;
    std::int64_t steps = 0;
    for (const Stacked& item : stack) {
        // A group or a tilemap has to make its pixels before it lays them down.
        const int making = item.cel == nullptr || item.cel->tiling ? 1 : 0;
        const int laying = item.layer->mode == BlendMode::normal ? 1 : mixing_steps;
        steps += area(item.bounds.size()) * (making + laying) + steps_to_draw(item.members);
    }
    return steps;
}

}  // namespace lintel::aseprite
