#include <fmt/core.h>
#include "crowd.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

void compare_frames(const char* work, const std::filesystem::path& large, const char* baseline,
                    const std::filesystem::path& small, const Effort& effort) {
    Samples samples;
    for (int round = 0; round < effort.rounds; ++round) {
        samples.add("small", bench_lintel(small, effort.ticks));
        samples.add("large", bench_lintel(large, effort.ticks));
    }
    print_row(work, samples["large"], baseline, samples["small"], "ms", at_most(1.3));
    print_note(samples.profile("large"));
}

}  // namespace

void scale_rows(const Effort& effort) {
    const auto props_on = [&](int side) {
        return Crowd({side, side}, side * side / 10 / effort.shrink, Crowd::Kind::props)
            .save(folder_for(fmt::format("props-{}", side)));
    };
    compare_frames("1280x1280 tiles with props", props_on(effort.shrink == 1 ? 1280 : 256),
                   "128x128 tiles", props_on(128), effort);

    const int count = 1'000'000 / effort.shrink;
    const Size field = effort.shrink == 1 ? Size{2048, 2048} : Size{256, 256};
    const auto full = Crowd(field, count, Crowd::Kind::resting).save(folder_for("resting"));
    const auto empty = Crowd(field, 0).save(folder_for("empty"));
    compare_frames("A million actors at rest", full, "None", empty, effort);
    const Memory with = memory_of(full);
    const Memory without = memory_of(empty);
    const double bytes_each = 1024.0 * 1024 / count;
    print_row("Memory of each, in play", (with.in_play - without.in_play) * bytes_each, "The limit",
              256, "bytes", at_most(1));
    print_row("While the map loads", (with.peak - without.peak) * bytes_each, "The limit", 256,
              "bytes", at_most());
}

}  // namespace lintel::bench
