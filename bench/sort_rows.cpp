#include <fmt/core.h>
#include <hwy/contrib/sort/vqsort.h>
#include <tuple>
#include "core/random.hpp"
#include "render/scene/gather.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

bool is_behind(const Upright& a, const Upright& b) {
    return std::tie(a.z, a.foot) < std::tie(b.z, b.foot);
}

void bubble_sort(std::vector<Upright>& things) {
    for (std::size_t end = things.size(); end > 1;) {
        std::size_t last_swap = 0;
        for (std::size_t at = 1; at < end; ++at) {
            if (!is_behind(things[at], things[at - 1])) continue;
            std::swap(things[at], things[at - 1]);
            last_swap = at;
        }
        end = last_swap;
    }
}

/// Packs each thing's place in the list under its depth, sorts those keys, and fetches the things.
class KeySorter {
public:
    void sort(std::vector<Upright>& things) {
        keys_.resize(things.size());
        for (std::size_t at = 0; at < things.size(); ++at) {
            keys_[at] = static_cast<std::uint64_t>(things[at].z + 128) << 56U |
                        static_cast<std::uint64_t>(things[at].foot + (1 << 23)) << 32U | at;
        }
        sorter_(keys_.data(), keys_.size(), hwy::SortAscending());
        spare_.resize(things.size());
        for (std::size_t at = 0; at < things.size(); ++at)
            spare_[at] = things[static_cast<std::uint32_t>(keys_[at])];
        things.swap(spare_);
    }

private:
    hwy::Sorter sorter_;
    std::vector<std::uint64_t> keys_;
    std::vector<Upright> spare_;
};

void compare(int count, const char* label, const Effort& effort) {
    Random random(1);
    std::vector<Upright> shuffled(count / effort.shrink);
    for (std::uint32_t index = 0; index < shuffled.size(); ++index)
        shuffled[index] = {.foot = random.between(0, 719),
                           .index = index,
                           .z = static_cast<std::int8_t>(random.between(0, 2))};
    std::vector<Upright> expected = shuffled;
    std::stable_sort(expected.begin(), expected.end(), is_behind);

    Samples samples;
    std::vector<Upright> things;
    const auto time = [&](const char* name, int times, auto sort) {
        const double ms = median_ms(times, sort, [&] { things = shuffled; });
        if (things != expected)
            throw std::runtime_error(fmt::format("{} gave a different order", name));
        samples.add(name, ms * 1e6 / static_cast<double>(things.size()));
    };
    DepthSorter ours;
    KeySorter by_keys;
    const int times = effort.ticks / 10;
    for (int round = 0; round < effort.rounds; ++round) {
        time("lintel", times, [&] { ours.sort(things); });
        time("vqsort", times, [&] { by_keys.sort(things); });
        time("stable", times, [&] { std::stable_sort(things.begin(), things.end(), is_behind); });
    }
    print_row(fmt::format("Depth sort of {}, each", label), samples["lintel"], "`vqsort`",
              samples["vqsort"], "ns", faster(2));
    print_row("", samples["lintel"], "`std::stable_sort`", samples["stable"], "ns", faster(8));
    if (count > 10'000) return;  // It would take most of a minute.
    time("bubble", 1, [&] { bubble_sort(things); });
    print_row("", samples["lintel"], "Bubble sort", samples["bubble"], "ns", faster());
}

}  // namespace

void sort_rows(const Effort& effort) {
    compare(10'000, "10,000", effort);
    compare(100'000, "100,000", effort);
}

}  // namespace lintel::bench
