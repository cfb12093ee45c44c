#include <numeric>
#include <tuple>
#include "render/scene/gather.hpp"

namespace lintel {
namespace {

constexpr std::size_t max_for_insertion = 24;
constexpr unsigned digit_bits = 12;
constexpr std::uint64_t digit_values = 1U << digit_bits;

void insertion_sort(std::vector<Upright>& things) {
    for (std::size_t next = 1; next < things.size(); ++next) {
        const Upright thing = things[next];
        std::size_t at = next;
        for (; at > 0 &&
               std::tie(thing.z, thing.foot) < std::tie(things[at - 1].z, things[at - 1].foot);
             --at) {
            things[at] = things[at - 1];
        }
        things[at] = thing;
    }
}

/// Packs z and foot into one integer with no more values than these things span. Feet span
/// little more than the view, so the count is small.
class DepthKey {
public:
    explicit DepthKey(const std::vector<Upright>& things) {
        int top_z = std::numeric_limits<int>::min();
        int last_foot = no_foot;
        for (const Upright& thing : things) {
            bottom_z_ = std::min<int>(bottom_z_, thing.z);
            top_z = std::max<int>(top_z, thing.z);
            if (thing.foot != no_foot) first_foot_ = std::min(first_foot_, thing.foot);
            last_foot = std::max(last_foot, thing.foot);
        }
        // Row 0 of each floor is for boxless things.
        rows_ = last_foot == no_foot ? 1 : std::int64_t{last_foot} - first_foot_ + 2;
        count_ = rows_ * (top_z - bottom_z_ + 1);
    }

    std::uint64_t count() const { return count_; }

    std::uint64_t operator()(const Upright& thing) const {
        const std::int64_t row =
            std::max<std::int64_t>(std::int64_t{thing.foot} - first_foot_ + 1, 0);
        return (thing.z - bottom_z_) * rows_ + row;
    }

private:
    int bottom_z_ = std::numeric_limits<int>::max();
    int first_foot_ = std::numeric_limits<int>::max();
    std::int64_t rows_ = 0;
    std::uint64_t count_ = 0;
};

}  // namespace

template <typename Digit>
void DepthSorter::counting_pass(std::vector<Upright>& things, std::size_t digit_count,
                                Digit digit) {
    starts_.assign(digit_count + 1, 0);
    for (const Upright& thing : things) ++starts_[digit(thing) + 1];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    spare_.resize(things.size());
    // There are too many places being filled at once for the processor to fetch ahead by itself.
    constexpr std::size_t ahead = 4;
    Upright* const sorted = spare_.data();
    const std::size_t last = things.size() - 1;
    for (const Upright& thing : things) {
        const std::size_t place = starts_[digit(thing)]++;
        __builtin_prefetch(&sorted[std::min(place + ahead, last)], 1);
        sorted[place] = thing;
    }
    things.swap(spare_);
}

void DepthSorter::sort(std::vector<Upright>& things) {
    if (things.size() <= max_for_insertion) {
        insertion_sort(things);
        return;
    }
    const DepthKey key(things);
    if (key.count() <= std::max<std::uint64_t>(digit_values, things.size())) {
        counting_pass(things, key.count(), key);
        return;
    }
    for (unsigned shift = 0; (key.count() - 1) >> shift != 0; shift += digit_bits) {
        counting_pass(things, digit_values,
                      [&](const Upright& thing) { return (key(thing) >> shift) % digit_values; });
    }
}

}  // namespace lintel
