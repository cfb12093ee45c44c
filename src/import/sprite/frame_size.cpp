#include "import/sprite/frame_size.hpp"

namespace lintel {
namespace {

/// One axis of an image, along which it can be cut into equal frames.
class CutAxis {
public:
    CutAxis(const Image& image, bool is_vertical, const SpriteSettings& settings)
        : margin_(settings.margin),
          spacing_(settings.spacing),
          joins_(is_vertical ? image.size.height : image.size.width),
          is_inked_(joins_.size()) {
        for (int y = 0; y < image.size.height; ++y) {
            for (int x = 0; x < image.size.width; ++x) {
                if (alpha_of(image.at(x, y)) == 0) continue;
                const int at = is_vertical ? y : x;
                is_inked_[at] = 1;
                if (at > 0 &&
                    image.at(x, y) == (is_vertical ? image.at(x, y - 1) : image.at(x - 1, y)))
                    ++joins_[at];
            }
        }
        most_joins_ = std::ranges::max(joins_);
    }

    /// Of each of `count` frames; 0 if they do not fit exactly.
    int length_of(int count) const {
        const int whole = extent();
        return whole > 0 && whole % count == 0 ? std::max(whole / count - spacing_, 0) : 0;
    }
    /// How many frames of `length` fit exactly, or else 0.
    int count_of(int length) const {
        return extent() > 0 && extent() % (length + spacing_) == 0 ? extent() / (length + spacing_)
                                                                   : 0;
    }

    /// Whether cutting it into `count` frames passes between the figures, and not through them.
    bool is_clean(int count) const {
        for (int frame = 1; frame < count; ++frame) {
            if (4 * joins_[start_of(frame, count)] >= most_joins_) return false;
        }
        return true;
    }
    /// Whether an empty frame would come before one that is drawn.
    bool has_holes(int count) const {
        bool has_ended = false;
        for (int frame = 0; frame < count; ++frame) {
            const auto first = is_inked_.begin() + start_of(frame, count);
            const bool is_empty = std::count(first, first + length_of(count), 1) == 0;
            if (has_ended && !is_empty) return true;
            has_ended = is_empty;
        }
        return false;
    }

private:
    int extent() const { return static_cast<int>(joins_.size()) - 2 * margin_ + spacing_; }
    int start_of(int frame, int count) const { return margin_ + frame * (extent() / count); }

    int margin_;
    int spacing_;
    std::vector<int> joins_;  ///< How many pixels at each position continue the one before.
    std::vector<std::uint8_t> is_inked_;
    int most_joins_ = 0;
};

/// The length of a frame along a row or column that is `breadth` across; 0 if nothing fits.
int frame_length(const CutAxis& along, int breadth) {
    for (int length = ceil_div(breadth, 3); length <= 3 * breadth; ++length) {
        const int count = along.count_of(length);
        if (count > 1 && along.is_clean(count) && !along.has_holes(count)) return length;
    }
    if (along.count_of(breadth) > 0) return breadth;
    return along.length_of(1) <= 2 * breadth ? along.length_of(1) : 0;
}

Size rpgmaker_frame(const CutAxis& across, const CutAxis& down, std::vector<Size> grids) {
    const auto frame_in = [&](Size grid) {
        return Size{across.length_of(grid.width), down.length_of(grid.height)};
    };
    std::erase_if(grids, [&](Size grid) { return area(frame_in(grid)) == 0; });
    if (grids.empty()) return {};
    // One that cuts no figure, and of those the squarest. A sheet of eight also parts cleanly into
    // three or four columns.
    return frame_in(std::ranges::min(grids, {}, [&](Size grid) {
        const auto [width, height] = frame_in(grid);
        const bool is_clean = across.is_clean(grid.width);
        const bool is_of_eight = is_clean && grid.height > 4 && down.is_clean(grid.height);
        return std::tuple(!is_of_eight, !is_clean,
                          256 * std::max(width, height) / std::min(width, height));
    }));
}

Size lpc_frame(const CutAxis& across, const CutAxis& down) {
    constexpr int usual_side = 64;
    constexpr std::array row_counts{4, 21, 46, 54};
    const int side = across.length_of(13);
    if (side > 0 && std::ranges::count(row_counts, down.count_of(side)) > 0) return {side, side};
    const int height = down.length_of(4);
    if (height > 0 && across.count_of(height) > 4) return {height, height};
    // Oversize weapons widen a sheet.
    return across.count_of(usual_side) > 0 ? Size{usual_side, usual_side} : Size{};
}

Size frame_or_nothing(const Image& image, const GridLayout& layout,
                      const SpriteSettings& settings) {
    using Kind = GridLayout::Kind;
    const CutAxis across(image, false, settings);
    const CutAxis down(image, true, settings);
    if (layout.kind == Kind::lpc) return lpc_frame(across, down);
    if (layout.kind == Kind::rpgmaker_xp) return rpgmaker_frame(across, down, {{4, 4}});
    if (layout.kind == Kind::rpgmaker)
        return rpgmaker_frame(across, down, {{3, 4}, {4, 4}, {12, 8}});
    const int lines = static_cast<int>(layout.lines.size());
    // All the rows may have been laid end to end in one strip.
    const int height = down.length_of(1);
    if (!layout.is_by_column && height > 0 && across.length_of(1) >= 3 * height &&
        !down.is_clean(lines)) {
        const int width = frame_length(across, height);
        if (width > 0 && across.count_of(width) % lines == 0) return {width, height};
    }
    const int breadth = (layout.is_by_column ? across : down).length_of(lines);
    if (breadth == 0) return {};
    return layout.is_by_column ? Size{breadth, frame_length(down, breadth)}
                               : Size{frame_length(across, breadth), breadth};
}

}  // namespace

std::optional<Size> guess_frame_size(const Image& image, const GridLayout& layout,
                                     const SpriteSettings& settings) {
    const Size frame = frame_or_nothing(image, layout, settings);
    return area(frame) > 0 ? std::optional(frame) : std::nullopt;
}

}  // namespace lintel
