// Spatial indexes and sparse containers.
#pragma once

#include <array>
#include <bit>
#include <optional>
#include <span>
#include <utility>
#include <vector>
#include "core/geometry.hpp"

namespace lintel {

/// Cuts a map into square buckets, for finding things by place. What lies beyond the map's edge
/// belongs to the nearest bucket.
class BucketGrid {
public:
    static constexpr std::int64_t max_buckets = 1 << 22;

    BucketGrid() = default;

    /// Buckets are 2^`min_shift` pixels wide, and wider where more than about `max` would be
    /// needed.
    BucketGrid(Rect bounds, int min_shift, std::int64_t max = max_buckets)
        : origin_(bounds.corner()), shift_(min_shift) {
        while (area(bounds.size()) >> (2 * shift_) > max) ++shift_;
        buckets_ = {0, 0, (bounds.width() >> shift_) + 1, (bounds.height() >> shift_) + 1};
    }

    std::size_t count() const { return static_cast<std::size_t>(area(buckets_.size())); }
    std::size_t index_of(Point pixel) const { return offset_in(buckets_, bucket_of(pixel)); }

    /// Whether a grid line lies between two pixels. It is far cheaper than two `index_of`.
    bool lies_between(Point a, Point b) const {
        a = a - origin_;
        b = b - origin_;
        return ((a.x ^ b.x) | (a.y ^ b.y)) >> shift_ != 0;
    }

    /// How many steps of one pixel along an axis cross no line of the grid.
    int room_in_bucket(Point pixel, Point step) const {
        const int last = (1 << shift_) - 1;
        const int along = (step.x != 0 ? pixel.x - origin_.x : pixel.y - origin_.y) & last;
        return step.x + step.y > 0 ? last - along : along;
    }

    /// Calls `visit(index)` for each bucket that `pixels` touches.
    template <typename Visit>
    void for_each(Rect pixels, Visit visit) const {
        if (pixels.empty()) return;
        const Point first = bucket_of(pixels.corner());
        const Point last = bucket_of({pixels.right - 1, pixels.bottom - 1});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) visit(offset_in(buckets_, {x, y}));
        }
    }

    /// The buckets at the corners of `pixels`, which is not empty; unset if it touches others too.
    std::optional<std::array<std::size_t, 4>> corners_of(Rect pixels) const {
        const Point first = bucket_of(pixels.corner());
        const Point last = bucket_of({pixels.right - 1, pixels.bottom - 1});
        if (std::max(last.x - first.x, last.y - first.y) > 1) return std::nullopt;
        return std::array{offset_in(buckets_, first), offset_in(buckets_, {last.x, first.y}),
                          offset_in(buckets_, {first.x, last.y}), offset_in(buckets_, last)};
    }

private:
    Point bucket_of(Point pixel) const {
        const Point local = pixel - origin_;
        return buckets_.nearest_to({local.x >> shift_, local.y >> shift_});
    }

    Point origin_;
    int shift_ = 0;
    Rect buckets_{0, 0, 1, 1};
};

/// A grid of cells that spends memory only on the blocks in which one was set.
template <typename Cell>
class SparseGrid {
public:
    SparseGrid() = default;
    explicit SparseGrid(Rect bounds)
        : bounds_(bounds),
          blocks_(cells_under(Rect::at({}, bounds.size()), {side, side})),
          block_start_(area(blocks_.size())) {}

    Rect bounds() const { return bounds_; }

    /// An unset cell, inside the bounds or not, is `Cell{}`.
    Cell get(Point cell) const {
        if (!bounds_.contains(cell)) return {};
        const Point local = cell - bounds_.corner();
        return cells_[block_start_[block_of(local)] + within_block(local)];
    }

    /// `cell` lies inside the bounds.
    void set(Point cell, Cell value) {
        const Point local = cell - bounds_.corner();
        std::uint32_t& start = block_start_[block_of(local)];
        if (start == 0) {
            if (value == Cell{}) return;
            start = static_cast<std::uint32_t>(cells_.size());
            cells_.resize(cells_.size() + block_cells);
        }
        cells_[start + within_block(local)] = value;
    }

    /// Calls `visit(position, cell)` for each set cell of `region`, row by row. `direction` says
    /// which way x and y run: 1 or -1.
    template <typename Visit>
    void for_each(Rect region, Point direction, Visit visit) const {
        const Rect local = region.clipped(bounds_).moved(-bounds_.corner());
        if (local.empty()) return;
        for (int row = 0; row < local.height(); ++row) {
            const int y = direction.y > 0 ? local.top + row : local.bottom - 1 - row;
            int x = direction.x > 0 ? local.left : local.right - 1;
            for (int left = local.width(); left > 0;) {
                const int run = std::min(left, direction.x > 0 ? side - x % side : x % side + 1);
                const std::uint32_t start = block_start_[block_of({x, y})];
                for (int i = 0; start != 0 && i < run; ++i) {
                    const Point at{x + i * direction.x, y};
                    const Cell cell = cells_[start + within_block(at)];
                    if (cell != Cell{}) visit(at + bounds_.corner(), cell);
                }
                x += run * direction.x;
                left -= run;
            }
        }
    }

    template <typename Visit>
    void for_each(Visit visit) const {
        for_each(bounds_, {1, 1}, visit);
    }

private:
    static constexpr int side = 16;
    static constexpr int block_cells = side * side;

    std::size_t block_of(Point local) const {
        return offset_in(blocks_, {local.x / side, local.y / side});
    }
    static unsigned within_block(Point local) {
        return static_cast<unsigned>(local.y) % side * side + static_cast<unsigned>(local.x) % side;
    }

    Rect bounds_;
    Rect blocks_;
    std::vector<std::uint32_t> block_start_;
    std::vector<Cell> cells_ = std::vector<Cell>(block_cells);  // Block 0 stays empty.
};

/// A spatial index of rectangles that do not move.
class RectIndex {
public:
    RectIndex() = default;
    explicit RectIndex(std::span<const Rect> rects) { rebuild(rects); }

    /// Keeps its buffers. Buckets are at least 2^`bucket_shift` pixels wide.
    void rebuild(std::span<const Rect> rects, int bucket_shift = 7);

    /// Calls `visit(index)`, perhaps more than once, for each that may overlap `region`.
    template <typename Visit>
    void near(Rect region, Visit visit) const {
        grid_.for_each(region, [&](std::size_t bucket) {
            for (std::size_t i = starts_[bucket]; i < starts_[bucket + 1]; ++i) visit(members_[i]);
        });
    }

private:
    BucketGrid grid_;
    std::vector<std::size_t> starts_{0, 0};
    std::vector<std::uint32_t> members_;
};

/// Collects ids in any order and hands each back once, lowest first, with no sort. A second level
/// of bits skips empty stretches 4,096 ids at a time.
class IdSet {
public:
    /// Makes room for the ids below `count`.
    void reserve(std::size_t count) {
        if (count <= words_.size() * 64) return;
        words_.resize(count / 64 + 1);
        used_words_.resize(words_.size() / 64 + 1);
    }

    void insert(std::uint32_t id) {
        words_[id / 64] |= std::uint64_t{1} << id % 64;
        used_words_[id / 4096] |= std::uint64_t{1} << id / 64 % 64;
    }

    /// Visits the ids in order, and leaves the set empty.
    template <typename Visit>
    void drain(Visit visit) {
        for (std::uint32_t group = 0; group < used_words_.size(); ++group) {
            for (auto used = std::exchange(used_words_[group], 0); used != 0; used &= used - 1) {
                const std::uint32_t word = group * 64 + std::countr_zero(used);
                for (auto bits = std::exchange(words_[word], 0); bits != 0; bits &= bits - 1) {
                    visit(word * 64 + std::countr_zero(bits));
                }
            }
        }
    }

private:
    std::vector<std::uint64_t> words_;
    std::vector<std::uint64_t> used_words_;
};

}  // namespace lintel
