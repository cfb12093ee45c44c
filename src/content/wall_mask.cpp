#include "content/wall_mask.hpp"

#include <bit>
#include <map>

namespace lintel {
namespace {

constexpr std::uint64_t all_bits = ~std::uint64_t{0};

/// Bits `first` up to but not including `end`, where 0 <= first < end <= 64.
constexpr std::uint64_t bit_range(int first, int end) {
    return all_bits << first & all_bits >> (64 - end);
}

constexpr std::uint64_t each_byte = 0x0101010101010101;

/// Each of the low 8 bits, as a byte.
constexpr std::uint64_t widened(std::uint64_t bits) {
    const std::uint64_t one_each = (bits & 0xffU) * each_byte & 0x8040201008040201;
    return ((one_each + 0x7f * each_byte) >> 7U & each_byte) * 0xffU;
}

}  // namespace

WallMask::WallMask(Rect bounds, bool solid)
    : bounds_(bounds),
      grid_(cells_under(Rect::at({}, bounds.size()), {side, side})),
      chunk_at_(area(grid_.size()), solid ? solid_chunk : open_chunk),
      chunks_(2) {
    chunks_[solid_chunk].fill(all_bits);
    coarse_chunks_ = {0, all_bits};
}

void WallMask::fill(Rect region, bool solid) {
    const Rect local = region.clipped(bounds_).moved(-bounds_.corner());
    if (local.empty()) return;
    const std::uint32_t uniform = solid ? solid_chunk : open_chunk;
    const Rect touched = cells_under(local, {side, side});
    for (int chunk_y = touched.top; chunk_y < touched.bottom; ++chunk_y) {
        for (int chunk_x = touched.left; chunk_x < touched.right; ++chunk_x) {
            std::uint32_t& index = chunk_at_[offset_in(grid_, {chunk_x, chunk_y})];
            if (index == uniform) continue;
            const Rect whole{0, 0, side, side};
            const Rect part = local.moved(Point{chunk_x, chunk_y} * -side).clipped(whole);
            if (part == whole) {
                index = uniform;
                continue;
            }
            if (index <= solid_chunk) {
                chunks_.push_back(Chunk(chunks_[index]));
                index = static_cast<std::uint32_t>(chunks_.size() - 1);
            }
            if (index < coarse_chunks_.size()) coarse_chunks_[index] = too_fine;
            const std::uint64_t bits = bit_range(part.left, part.right);
            for (int y = part.top; y < part.bottom; ++y) {
                std::uint64_t& row = chunks_[index][y];
                row = solid ? row | bits : row & ~bits;
            }
        }
    }
}

std::int64_t WallMask::steps_to_fill(Rect region) {
    if (region.empty()) return 1;
    const std::int64_t columns = region.width() / side + 1;
    constexpr int steps_per_chunk = 4;
    return steps_per_chunk * columns * (region.height() / side + 1) +
           (columns * std::min(region.height(), side) + region.height()) / 8;
}

void WallMask::share_equal_chunks() {
    std::vector<Chunk> distinct{chunks_[open_chunk], chunks_[solid_chunk]};
    std::map<Chunk, std::uint32_t> known{{distinct[open_chunk], open_chunk},
                                         {distinct[solid_chunk], solid_chunk}};
    for (std::uint32_t& index : chunk_at_) {
        if (index <= solid_chunk) continue;
        const auto [entry, is_new] = known.try_emplace(chunks_[index], distinct.size());
        if (is_new) distinct.push_back(entry->first);
        index = entry->second;
    }
    chunks_ = std::move(distinct);
    coarsen_chunks();
}

void WallMask::coarsen_chunks() {
    coarse_chunks_.clear();
    for (const Chunk& chunk : chunks_) {
        CoarseChunk squares = 0;
        for (int bit = 0; bit < side; ++bit)
            squares |= (chunk[bit / square * square] >> (bit % square * square) & 1U) << bit;
        bool is_exact = true;
        for (int y = 0; y < side; ++y) is_exact &= chunk[y] == widened(squares >> (y / square * 8));
        coarse_chunks_.push_back(is_exact ? squares : too_fine);
    }
}

[[gnu::flatten]] bool WallMask::blocks(Rect box) const {
    return !bounds_.contains(box) || open_rightward(box.moved(-bounds_.corner())) < box.width();
}

[[gnu::flatten]] int WallMask::clearance(Rect box, Facing way, int limit) const {
    if (!bounds_.contains(box)) return 0;
    const Rect ahead = ground_ahead(box, way, limit).clipped(bounds_).moved(-bounds_.corner());
    if (ahead.empty()) return 0;
    if (way == Facing::right) return open_rightward(ahead);
    if (way == Facing::left) return open_leftward(ahead);
    return open_rows(ahead, way == Facing::down ? 1 : -1);
}

void WallMask::open_spans(Rect band, int least_width, std::vector<Rect>& spans) const {
    spans.clear();
    if (band.top < bounds_.top || band.bottom > bounds_.bottom) return;
    Rect rest = band.clipped(bounds_).moved(-bounds_.corner());
    while (!rest.empty()) {
        const int width = open_rightward(rest);
        if (width >= least_width) {
            spans.push_back(Rect::at(rest.corner() + bounds_.corner(), {width, rest.height()}));
        }
        rest.left += width;
        if (rest.empty()) break;
        const std::uint64_t solid = solid_columns(rest.left / side, rest.top, rest.bottom);
        rest.left += std::countr_one(solid >> rest.left % side);
    }
}

std::uint64_t WallMask::solid_columns(int chunk_x, int top, int bottom) const {
    std::uint64_t columns = 0;
    for (int y = top; y < bottom;) {
        const std::uint32_t index = chunk_at_[offset_in(grid_, {chunk_x, chunk_of(y)})];
        const int first = in_chunk(y);
        const int end = std::min(side, first + bottom - y);
        if (CoarseChunk squares = coarse(index); squares != too_fine) {
            squares &= bit_range(square_of(first) * 8, (square_of(end - 1) + 1) * 8);
            for (const unsigned half : {32U, 16U, 8U}) squares |= squares >> half;
            columns |= widened(squares);
        } else {
            for (int row = first; row < end; ++row) columns |= chunks_[index][row];
        }
        y += end - first;
    }
    return columns;
}

int WallMask::open_rightward(Rect band) const {
    for (int x = band.left; x < band.right; x += side - in_chunk(x)) {
        const std::uint64_t solid =
            solid_columns(chunk_of(x), band.top, band.bottom) >> in_chunk(x);
        if (solid != 0) return std::min(x + std::countr_zero(solid), band.right) - band.left;
    }
    return band.width();
}

int WallMask::open_leftward(Rect band) const {
    for (int x = band.right - 1; x >= band.left; x -= in_chunk(x) + 1) {
        const std::uint64_t solid = solid_columns(chunk_of(x), band.top, band.bottom)
                                    << (side - 1 - in_chunk(x));
        if (solid != 0) return std::min(band.right - 1 - x + std::countl_zero(solid), band.width());
    }
    return band.width();
}

int WallMask::open_rows_in(std::uint32_t index, std::pair<int, int> columns, int first, int most,
                           int direction) const {
    const auto [left, right] = columns;
    const CoarseChunk squares = coarse(index);
    if (squares == too_fine) {
        const std::uint64_t bits = bit_range(left, right);
        int open = 0;
        while (open < most && (chunks_[index][first + open * direction] & bits) == 0) ++open;
        return open;
    }
    const CoarseChunk ahead = squares &
                              bit_range(square_of(left), square_of(right - 1) + 1) * each_byte &
                              (direction > 0 ? bit_range(square_of(first) * 8, 64)
                                             : bit_range(0, square_of(first) * 8 + 8));
    const int open_squares =
        (direction > 0 ? std::countr_zero(ahead) : std::countl_zero(ahead)) / 8;
    return std::clamp(open_squares * square - (direction > 0 ? first : side - 1 - first), 0, most);
}

int WallMask::open_rows(Rect band, int direction) const {
    int open = band.height();
    for (int x = band.left; x < band.right; x += side - in_chunk(x)) {
        const int right = std::min(side, in_chunk(x) + band.right - x);
        int y = direction > 0 ? band.top : band.bottom - 1;
        for (int rows = 0; rows < open;) {
            const std::uint32_t index = chunk_at_[offset_in(grid_, {chunk_of(x), chunk_of(y)})];
            const int count =
                std::min(open - rows, direction > 0 ? side - in_chunk(y) : in_chunk(y) + 1);
            const int clear =
                open_rows_in(index, {in_chunk(x), right}, in_chunk(y), count, direction);
            rows += clear;
            y += clear * direction;
            if (clear < count) open = rows;
        }
    }
    return open;
}

void WallMask::unshare_chunks() {
    std::vector<bool> is_used(chunks_.size());
    for (std::uint32_t& index : chunk_at_) {
        if (index <= solid_chunk) continue;
        if (!is_used[index]) {
            is_used[index] = true;
            continue;
        }
        const Chunk copy = chunks_[index];
        index = static_cast<std::uint32_t>(chunks_.size());
        chunks_.push_back(copy);
    }
}

}  // namespace lintel
