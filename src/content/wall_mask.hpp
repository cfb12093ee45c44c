#pragma once

#include <vector>
#include "core/direction.hpp"

namespace lintel {

/// What blocks on one floor, at one bit a pixel. Everything outside its bounds blocks.
class WallMask {
public:
    WallMask() = default;
    WallMask(Rect bounds, bool solid);

    /// `block(numbers)` writes each of its two arrays, or reads it. Returns whether they fit
    /// `bounds`, which are not stored.
    template <typename Block>
    bool serialize(Rect bounds, Block block) {
        if (chunks_.empty()) {
            *this = WallMask(bounds, false);
            chunk_at_ = std::vector<std::uint32_t>();  // It must come from the file.
        }
        std::vector<Chunk> mixed(chunks_.begin() + 2, chunks_.end());
        block(chunk_at_);
        block(mixed);
        chunks_.resize(2);
        chunks_.insert(chunks_.end(), mixed.begin(), mixed.end());
        return std::ssize(chunk_at_) == area(grid_.size()) &&
               std::ranges::all_of(chunk_at_, [&](auto index) { return index < chunks_.size(); });
    }

    void fill(Rect region, bool solid);
    /// Roughly what `fill` costs, in steps of a few nanoseconds.
    static std::int64_t steps_to_fill(Rect region);

    /// Stores equal chunks once, which keeps a tiled world's walls in the cache. No `fill` may
    /// follow, until `unshare_chunks` has undone it.
    void share_equal_chunks();
    void unshare_chunks();

    Rect bounds() const { return bounds_; }
    bool blocks(Rect box) const;

    /// How far `box` can move that way, up to `limit`. Only its leading edge is tested.
    int clearance(Rect box, Facing way, int limit) const;

    /// Sets `spans` to the widest pieces of `band`, left to right, that are open over its whole
    /// height and at least `least_width` wide.
    void open_spans(Rect band, int least_width, std::vector<Rect>& spans) const;

private:
    static constexpr int side = 64;
    using Chunk = std::array<std::uint64_t, side>;

    // The first two chunks stand for every wholly open and every wholly solid one.
    static constexpr std::uint32_t open_chunk = 0;
    static constexpr std::uint32_t solid_chunk = 1;

    // These take coordinates relative to the corner of the bounds.
    std::uint64_t solid_columns(int chunk_x, int top, int bottom) const;
    int open_rightward(Rect band) const;
    int open_leftward(Rect band) const;
    /// From its top, or with -1 its bottom.
    int open_rows(Rect band, int direction) const;

    Rect bounds_;
    Rect grid_;
    std::vector<std::uint32_t> chunk_at_;
    std::vector<Chunk> chunks_;
};

}  // namespace lintel
