#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace lintel {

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

}  // namespace lintel
