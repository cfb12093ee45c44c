#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace lintel {

/// A pair of overlapping pictures in which the earlier must be drawn after the later.
struct Reversal {
    std::uint32_t early = 0;
    std::uint32_t late = 0;
};

/// Those of one picture, from a list that is sorted by `early`.
inline std::span<const Reversal> reversals_of(std::span<const Reversal> all, std::uint32_t early) {
    const auto first = std::ranges::lower_bound(all, early, {}, &Reversal::early);
    return {first, std::ranges::upper_bound(first, all.end(), early, {}, &Reversal::early)};
}

inline bool is_reversed(std::span<const Reversal> all, std::uint32_t early, std::uint32_t late) {
    return std::ranges::count(reversals_of(all, early), late, &Reversal::late) > 0;
}

}  // namespace lintel
