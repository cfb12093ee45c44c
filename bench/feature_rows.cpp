#include <fmt/core.h>
#include "crowd.hpp"
#include "table.hpp"

namespace lintel::bench {

void feature_rows(const Effort& effort) {
    const Crowd crowd(Crowd::cells_in_view, 10'000 / effort.shrink);
    const auto bare = crowd.save(folder_for("crowd-10000"));
    int number = 0;
    for (const Feature& feature : all_features()) {
        const auto map = crowd.save(folder_for(fmt::format("feature-{}", ++number)), {feature});
        std::vector<std::string> options{"--threads", "1"};
        if (!feature.setting.empty()) options.insert(options.end(), {"--set", feature.setting});
        Samples samples;
        for (int round = 0; round < effort.rounds; ++round) {
            samples.add("bare", bench_lintel(bare, effort.ticks));
            samples.add("with", bench_lintel(map, effort.ticks, options));
        }
        print_row(feature.name, samples["with"], "The bare crowd", samples["bare"], "ms",
                  at_most(feature.allowance));
        print_note(samples.profile("with"));
    }
}

}  // namespace lintel::bench
