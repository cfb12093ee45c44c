#include "content/atlas.hpp"

#include <limits>
#include <utility>

namespace lintel {
namespace {

Coverage classify(const Image& image, Rect visible) {
    const auto is_partial = [](Pixel pixel) { return alpha_of(pixel) % 255 != 0; };
    if (visible.empty()) return Coverage::empty;
    if (std::ranges::any_of(image.pixels, is_partial)) return Coverage::blended;
    const bool has_holes = std::ranges::count_if(image.pixels, alpha_of) < area(visible.size());
    return has_holes ? Coverage::masked : Coverage::opaque;
}

}  // namespace

Rect visible_part(const Image& image) {
    Rect visible;
    for (int y = 0; y < image.size.height; ++y) {
        int left = 0;
        int right = image.size.width;
        while (left < right && alpha_of(image.at(left, y)) == 0) ++left;
        while (left < right && alpha_of(image.at(right - 1, y)) == 0) --right;
        visible = visible.united({left, y, right, y + 1});
    }
    return visible;
}

PictureId Atlas::add_picture(const Image& image, Point corner) {
    Rect stored = visible_part(image);
    const Coverage coverage = classify(image, stored);
    if (coverage != Coverage::opaque)
        stored.right = stored.left + ceil_div(stored.width(), row_multiple) * row_multiple;
    Pixel* pixel = allocate(area(stored.size()));
    pictures_.push_back({.bounds = Rect::at(corner, image.size),
                         .ink = stored.moved(corner),
                         .pixels = pixel,
                         .coverage = coverage});
    for (int y = stored.top; y < stored.bottom; ++y) {
        for (int x = stored.left; x < stored.right; ++x)
            *pixel++ = x < image.size.width ? premultiplied(image.at(x, y)) : 0;
    }
    add_stencils(pictures_.back());
    return static_cast<PictureId>(pictures_.size() - 1);
}

PictureId Atlas::add_ready_picture(Picture picture, std::span<const Pixel> ink) {
    Pixel* const pixels = allocate(ink.size());
    std::ranges::copy(ink, pixels);
    picture.pixels = pixels;
    picture.first_stencil = 0;
    add_stencils(pictures_.emplace_back(picture));
    return static_cast<PictureId>(pictures_.size() - 1);
}

Pixel* Atlas::allocate(std::size_t pixels) {
    // A picture starts a cache line, so that a vector seldom spans two.
    constexpr std::size_t line = 64;
    constexpr std::size_t pixels_in_line = line / sizeof(Pixel);
    constexpr std::size_t least_block = 1U << 18U;
    pixels = (pixels + pixels_in_line - 1) / pixels_in_line * pixels_in_line;
    if (blocks_.empty() || pixels > room_.size() || blocks_.back().use_count() > 1) {
        const std::size_t size = std::max(pixels, least_block);
        std::size_t bytes = (size + pixels_in_line) * sizeof(Pixel);
        void* start = blocks_.emplace_back(new Pixel[size + pixels_in_line]).get();
        room_ = {static_cast<Pixel*>(std::align(line, size * sizeof(Pixel), start, bytes)), size};
    }
    return std::exchange(room_, room_.subspan(pixels)).data();
}

void Atlas::add_stencils(Picture& picture) {
    const Rect ink = Rect::at({}, picture.ink.size());
    if (ink.empty() || std::max(ink.width(), ink.height()) > Stencil::largest_picture) return;
    const Rect blocks = cells_under(ink, {Stencil::side, Stencil::side});
    picture.first_stencil = static_cast<std::uint32_t>(stencils_.size());
    stencils_.resize(stencils_.size() + area(blocks.size()));
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 0; x < ink.width(); ++x) {
            Stencil& stencil = stencils_[picture.first_stencil +
                                         offset_in(blocks, {x / Stencil::side, y / Stencil::side})];
            const unsigned alpha = alpha_of(picture.pixels[offset_in(ink, {x, y})]);
            const auto bit = static_cast<std::uint16_t>(1U << x % Stencil::side);
            if (alpha > 0) stencil.shows[y % Stencil::side] |= bit;
            if (alpha == 255) stencil.hides[y % Stencil::side] |= bit;
        }
    }
}

ClipId Atlas::add_clip(std::span<const ClipFrame> frames, std::uint32_t play_ms) {
    if (frames.empty()) return ClipId::none;
    Clip clip{.opaque = (*this)[frames.front().picture].ink,
              .first_picture = frames.front().picture,
              .first_frame = static_cast<std::uint32_t>(frames_.size()),
              .play_ms = frames.size() > 1 ? play_ms : 0};
    for (const ClipFrame& frame : frames) {
        const Picture& picture = (*this)[frame.picture];
        clip.bounds = clip.bounds.united(picture.bounds);
        clip.opaque =
            picture.coverage == Coverage::opaque ? clip.opaque.clipped(picture.ink) : Rect{};
        if (frames.size() == 1) break;
        const std::uint32_t room = std::numeric_limits<std::uint32_t>::max() - clip.length_ms;
        frames_.push_back({frame.picture, std::min(frame.duration_ms, room)});
        clip.length_ms += frames_.back().duration_ms;
    }
    clips_.push_back(clip);
    return static_cast<ClipId>(clips_.size() - 1);
}

std::vector<ClipFrame> Atlas::frames_of(ClipId id) const {
    const std::size_t after = static_cast<std::size_t>(id) + 1;
    const std::size_t end = after < clips_.size() ? clips_[after].first_frame : frames_.size();
    const Clip& clip = (*this)[id];
    if (clip.first_frame == end) return {{clip.first_picture}};
    return {frames_.data() + clip.first_frame, frames_.data() + end};
}

}  // namespace lintel
