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
        coarsen_chunks();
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
    /// Makes searches quicker, until the next `fill` of each chunk. Sharing does it too.
    void coarsen_chunks();

    Rect bounds() const { return bounds_; }
    bool blocks(Rect box) const;
    /// A quick test, which holds only if no chunk that `box` touches has any wall.
    bool is_far_from_walls(Rect box) const {
        if (!bounds_.contains(box) || box.empty()) return false;
        box = box.moved(-bounds_.corner());
        for (int y = chunk_of(box.top); y <= chunk_of(box.bottom - 1); ++y) {
            for (int x = chunk_of(box.left); x <= chunk_of(box.right - 1); ++x) {
                if (chunk_at_[offset_in(grid_, {x, y})] != open_chunk) return false;
            }
        }
        return true;
    }

    /// How far `box` can move that way, up to `limit`. Only its leading edge is tested.
    int clearance(Rect box, Facing way, int limit) const;

    /// Sets `spans` to the widest pieces of `band`, left to right, that are open over its whole
    /// height and at least `least_width` wide.
    void open_spans(Rect band, int least_width, std::vector<Rect>& spans) const;

private:
    static constexpr int side = 64;
    using Chunk = std::array<std::uint64_t, side>;

    // Of a coordinate that is not negative, which spares the compiler allowing for one.
    static constexpr int chunk_of(unsigned along) { return static_cast<int>(along / side); }
    static constexpr int in_chunk(unsigned along) { return static_cast<int>(along % side); }
    static constexpr int square_of(unsigned along) { return static_cast<int>(along / square); }

    // The first two chunks stand for every wholly open and every wholly solid one.
    static constexpr std::uint32_t open_chunk = 0;
    static constexpr std::uint32_t solid_chunk = 1;

    /// A chunk that is made of whole squares of 8 pixels, as most are, at a bit for each square and
    /// a byte for each row of them. It takes a few steps to search, and a 64th of the cache.
    static constexpr int square = 8;
    using CoarseChunk = std::uint64_t;
    /// Stands for a chunk that is not. One that happens to look like it is only searched slowly.
    static constexpr CoarseChunk too_fine = 0x55aa55aa55aa55aa;

    CoarseChunk coarse(std::uint32_t index) const {
        return index < coarse_chunks_.size() ? coarse_chunks_[index] : too_fine;
    }

    // These take coordinates relative to the corner of the bounds.
    std::uint64_t solid_columns(int chunk_x, int top, int bottom) const;
    int open_rightward(Rect band) const;
    int open_leftward(Rect band) const;
    /// From its top, or with -1 its bottom.
    int open_rows(Rect band, int direction) const;
    /// The same within one chunk, between two of its columns, for at most so many rows.
    int open_rows_in(std::uint32_t index, std::pair<int, int> columns, int first, int most,
                     int direction) const;

    Rect bounds_;
    Rect grid_;
    std::vector<std::uint32_t> chunk_at_;
    std::vector<Chunk> chunks_;
    std::vector<CoarseChunk> coarse_chunks_;  ///< Of the first so many.
};

}  // namespace lintel
