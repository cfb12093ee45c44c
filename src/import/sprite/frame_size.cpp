#include "import/sprite/frame_size.hpp"

namespace lintel {
namespace {

/// Where equal frames lie along one axis. They may pass the image's edges.
struct FrameRun {
    int start = 0;
    int length = 0;  ///< Of one frame.
    int count = 0;
};

/// One axis of an image, along which it can be cut into equal frames.
class CutAxis {
public:
    CutAxis(const Image& image, bool is_vertical, const SpriteSettings& settings)
        : margin_(settings.margin),
          spacing_(settings.spacing),
          joins_(is_vertical ? image.size.height : image.size.width),
          ink_(joins_.size()) {
        for (int y = 0; y < image.size.height; ++y) {
            for (int x = 0; x < image.size.width; ++x) {
                if (alpha_of(image.at(x, y)) == 0) continue;
                const int at = is_vertical ? y : x;
                ++ink_[at];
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
            if (cuts_figures(start_of(frame, count))) return false;
        }
        return true;
    }
    /// Whether an empty frame would come before one that is drawn.
    bool has_holes(int count) const {
        bool has_ended = false;
        for (int frame = 0; frame < count; ++frame) {
            const bool is_empty = drawn_length(frame, count) == 0;
            if (has_ended && !is_empty) return true;
            has_ended = is_empty;
        }
        return false;
    }

    /// How many rows or columns there are, when a layout names the first `named` of them.
    int line_count(int named) const {
        constexpr int shortest = 8;
        for (int count = extent() / shortest; count > named; --count) {
            if (length_of(count) > 0 && parts_like_figures(count, named)) return count;
        }
        return named;
    }

    /// How many stretches of ink there are, with gaps between them.
    int figure_count() const {
        int count = 0;
        for (std::size_t at = 0; at < ink_.size(); ++at)
            count += static_cast<int>(ink_[at] > 0 && (at == 0 || ink_[at - 1] == 0));
        return count;
    }

    /// For an image that was cropped or padded: the `count` frames in which the ink repeats best,
    /// with the figures in their middles.
    std::optional<FrameRun> frames_around_figures(int count) const {
        const auto is_drawn = [](int pixels) { return pixels > 0; };
        const std::span drawn(std::ranges::find_if(ink_, is_drawn), ink_.end());
        const int first = static_cast<int>(ink_.size() - drawn.size());
        const int span =
            static_cast<int>(drawn.rend() - std::find_if(drawn.rbegin(), drawn.rend(), is_drawn));
        if (count < 2) return std::nullopt;
        std::optional<FrameRun> best;
        double least = 0;
        for (int length = ceil_div(span, count); length * (count - 1) < span; ++length) {
            const FrameRun run{first - (count * length - span) / 2, length, count};
            std::int64_t difference = 0;
            for (int at = length; at < span; ++at)
                difference += std::abs(drawn[at] - drawn[at - length]);
            const double mean = static_cast<double>(difference) / (span - length);
            if (best && mean >= least) continue;
            best = run;
            least = mean;
        }
        for (int frame = 1; best && frame < count; ++frame) {
            if (cuts_figures(best->start + frame * best->length)) return std::nullopt;
        }
        return best;
    }

private:
    bool cuts_figures(int at) const { return 4 * joins_[at] >= most_joins_; }

    int drawn_length(int frame, int count) const {
        const auto first = ink_.begin() + start_of(frame, count);
        return length_of(count) - static_cast<int>(std::count(first, first + length_of(count), 0));
    }

    /// Whether gaps part `count` frames, and the first `named` hold figures of about one size. A
    /// shadow beneath a bat is so not taken for another row.
    bool parts_like_figures(int count, int named) const {
        for (int frame = 1; frame < count; ++frame) {
            const int at = start_of(frame, count);
            if (at >= std::ssize(ink_) || (ink_[at - 1] > 0 && ink_[at] > 0)) return false;
        }
        std::vector<int> lengths(std::max(named, 2));
        for (int frame = 0; frame < std::ssize(lengths); ++frame)
            lengths[frame] = drawn_length(frame, count);
        return 2 * std::ranges::min(lengths) > std::ranges::max(lengths);
    }

    int extent() const { return static_cast<int>(joins_.size()) - 2 * margin_ + spacing_; }
    int start_of(int frame, int count) const { return margin_ + frame * (extent() / count); }

    int margin_;
    int spacing_;
    std::vector<int> joins_;  ///< How many pixels at each position continue the one before.
    std::vector<int> ink_;    ///< How many pixels at each position are drawn.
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

Size frame_or_nothing(const CutAxis& across, const CutAxis& down, const GridLayout& layout) {
    using Kind = GridLayout::Kind;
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
    const CutAxis& over_lines = layout.is_by_column ? across : down;
    const int breadth = over_lines.length_of(over_lines.line_count(lines));
    if (breadth == 0) return {};
    return layout.is_by_column ? Size{breadth, frame_length(down, breadth)}
                               : Size{frame_length(across, breadth), breadth};
}

/// The grid of an image whose edges are not those of its frames.
std::optional<GridPlace> grid_around_figures(const CutAxis& across, const CutAxis& down,
                                             const GridLayout& layout) {
    const int lines = static_cast<int>(layout.lines.size());
    const auto columns =
        across.frames_around_figures(layout.is_by_column ? lines : across.figure_count());
    const auto rows = down.frames_around_figures(layout.is_by_column ? down.figure_count() : lines);
    if (!columns || !rows) return std::nullopt;
    return GridPlace{{columns->start, rows->start},
                     {columns->length, rows->length},
                     {columns->count, rows->count}};
}

/// As many frames of this size as the image holds.
GridPlace grid_of(Size image, Size frame, const SpriteSettings& settings) {
    const auto count = [&](int whole, int length) {
        // Cropping a sheet to its ink takes a little off the last frames.
        const int cropped = settings.layout.value.empty() ? 0 : length / 4;
        return std::max(whole + cropped + settings.spacing - settings.margin, 0) /
               (length + settings.spacing);
    };
    return {{settings.margin, settings.margin},
            frame,
            {count(image.width, frame.width), count(image.height, frame.height)}};
}

}  // namespace

std::optional<GridPlace> find_grid(const Image& image, const std::optional<GridLayout>& layout,
                                   const SpriteSettings& settings) {
    if (settings.frame) return grid_of(image.size, *settings.frame, settings);
    if (!layout) {
        const Size inner = image.bounds().grown(-settings.margin).size();
        return grid_of(image.size, {std::max(inner.width, 1), std::max(inner.height, 1)}, settings);
    }
    const CutAxis across(image, false, settings);
    const CutAxis down(image, true, settings);
    const Size frame = frame_or_nothing(across, down, *layout);
    const bool fits = area(frame) > 0 && across.is_clean(across.count_of(frame.width)) &&
                      down.is_clean(down.count_of(frame.height));
    if (!fits && layout->kind != GridLayout::Kind::lpc && settings.margin + settings.spacing == 0) {
        if (const auto found = grid_around_figures(across, down, *layout)) return found;
    }
    if (area(frame) == 0) return std::nullopt;
    return grid_of(image.size, frame, settings);
}

}  // namespace lintel
