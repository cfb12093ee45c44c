#pragma once

#include <array>
#include "core/grids.hpp"

namespace lintel {

/// For each bucket of the unit map, the low bytes of where its first few solid actors stand.
/// Walking a bucket's list takes branches that cannot be predicted. This tests four buckets with
/// none.
class SolidFeet {
public:
    static constexpr int slots = 4;

    bool empty() const { return buckets_.empty(); }
    std::size_t bytes() const { return buckets_.size() * sizeof(Bucket); }
    void resize(std::size_t buckets) { buckets_.resize(buckets); }

    void clear(std::size_t bucket) { buckets_[bucket] = {}; }
    /// A slot past the last marks the bucket as crowded.
    void set(std::size_t bucket, int slot, std::uint8_t x, std::uint8_t y) {
        Bucket& feet = buckets_[bucket];
        if (slot >= slots) return feet.is_crowded.fill(all);
        feet.x[slot] = x;
        feet.y[slot] = y;
        feet.is_used[slot] = all;
    }

    /// False only if no solid actor stands in `region`, which touches only those buckets.
    bool may_have_one_in(Rect region, std::array<std::size_t, 4> buckets) const {
        const auto gathered = [&](Slots Bucket::*field) {
            const auto of = [&](std::size_t at) {
                return std::bit_cast<std::uint32_t>(buckets_[buckets[at]].*field);
            };
            return std::bit_cast<Bytes>(Words{of(0), of(1), of(2), of(3)});
        };
        const auto is_within = [](Bytes along, int first, int length) {
            const auto last = static_cast<std::uint8_t>(std::min(length - 1, int{all}));
            return std::bit_cast<Bytes>(along - static_cast<std::uint8_t>(first) <= last);
        };
        const Bytes found = (is_within(gathered(&Bucket::x), region.left, region.width()) &
                             is_within(gathered(&Bucket::y), region.top, region.height()) &
                             gathered(&Bucket::is_used)) |
                            gathered(&Bucket::is_crowded);
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(found);
        return (halves[0] | halves[1]) != 0;
    }

private:
    using Slots = std::array<std::uint8_t, slots>;
    // The compilers' own vectors, since the simulation does without Highway.
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using Words = std::uint32_t __attribute__((vector_size(16)));
    static constexpr std::uint8_t all = 0xff;

    struct alignas(16) Bucket {
        Slots x{};
        Slots y{};
        Slots is_used{};
        Slots is_crowded{};
    };

    std::vector<Bucket> buckets_;
};

}  // namespace lintel
