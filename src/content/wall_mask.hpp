#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/direction.hpp"

namespace lintel {

/// What blocks on one floor, at one bit a pixel. Everything outside its bounds blocks.
class WallMask {
public:
    static constexpr int side = 64;
    using Chunk = std::array<std::uint64_t, side>;

    /// A mask as it is stored.
    struct Parts {
        Rect bounds;
        std::vector<std::uint32_t> chunk_at;  ///< Row by row.
        std::vector<Chunk> mixed_chunks;      ///< Numbered from 2.
    };

    WallMask() = default;
    WallMask(Rect bounds, bool solid);
    /// Unset if the parts do not fit together.
    static std::optional<WallMask> of_parts(Parts parts);
    Parts parts() const { return {bounds_, chunk_at_, {chunks_.begin() + 2, chunks_.end()}}; }

    void fill(Rect region, bool solid);
    /// Roughly what `fill` costs, in steps of a few nanoseconds.
    static std::int64_t steps_to_fill(Rect region);

    /// Stores equal chunks once, which keeps a tiled world's walls in the cache. No `fill` may
    /// follow.
    void share_equal_chunks();

    Rect bounds() const { return bounds_; }
    bool blocks(Rect box) const;

    /// How far `box` can move that way, up to `limit`. Only its leading edge is tested.
    int clearance(Rect box, Facing way, int limit) const;

    /// Sets `spans` to the widest pieces of `band`, left to right, that are open over its whole
    /// height and at least `least_width` wide.
    void open_spans(Rect band, int least_width, std::vector<Rect>& spans) const;

private:
    // The first two chunks stand for every wholly open and every wholly solid one.
    static constexpr std::uint32_t open_chunk = 0;
    static constexpr std::uint32_t solid_chunk = 1;

    // These take coordinates relative to the corner of the bounds.
    std::uint64_t solid_columns(int chunk_x, int top, int bottom) const;
    int open_rightward(Rect band) const;
    int open_leftward(Rect band) const;
    /// From its top, or with -1 its bottom.
    int open_rows(Rect band, int direction) const;
    bool any_solid(Rect region) const;

    Rect bounds_;
    Rect grid_;
    std::vector<std::uint32_t> chunk_at_;
    std::vector<Chunk> chunks_;
};

}  // namespace lintel
