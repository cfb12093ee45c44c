#include <fmt/core.h>
#include "crowd.hpp"
#include "table.hpp"

namespace lintel::bench {
namespace {

struct Furnishing {
    std::string work;
    int pieces = 1;
    double most = 0;  ///< Times the cost of the bare scene; 0 for no target.
    bool blocks_move = false;
};

std::filesystem::path save_furnished(Crowd crowd, const std::string& scene,
                                     const Furnishing& furnishing) {
    crowd.furnish(furnishing.pieces);
    const auto folder = folder_for(fmt::format("{}-with-{}{}", scene, furnishing.pieces,
                                               furnishing.blocks_move ? "-moving" : ""));
    std::filesystem::path map = crowd.save(folder);
    if (furnishing.blocks_move) {
        std::filesystem::copy_file(LINTEL_SOURCE_DIR "/bench/shuffle.lua",
                                   std::filesystem::path(map).replace_extension(".lua"),
                                   std::filesystem::copy_options::overwrite_existing);
    }
    return map;
}

/// Sets each furnishing of a crowd against the same crowd with none, by one stage of the frame.
void compare_furnished(const Crowd& crowd, const std::string& scene, double Stages::*stage,
                       const std::vector<Furnishing>& furnishings, const Effort& effort) {
    const auto bare = crowd.save(folder_for(scene));
    std::vector<std::filesystem::path> maps;
    maps.reserve(furnishings.size());
    for (const Furnishing& furnishing : furnishings)
        maps.push_back(save_furnished(crowd, scene, furnishing));
    Samples samples;
    // The differences are small beside the noise of a shared machine.
    for (int round = 0; round < 3 * effort.rounds; ++round) {
        samples.add("bare", bench_lintel(bare, effort.ticks).*stage);
        for (std::size_t at = 0; at < maps.size(); ++at)
            samples.add(furnishings[at].work, bench_lintel(maps[at], effort.ticks).*stage);
    }
    for (const Furnishing& furnishing : furnishings) {
        print_row(furnishing.work, samples[furnishing.work], "No furniture", samples["bare"], "ms",
                  at_most(furnishing.most));
    }
}

}  // namespace

void furniture_rows(const Effort& effort) {
    constexpr double most = 1.3;
    const int count = 10'000 / effort.shrink;
    const int many = 500 / effort.shrink;
    for (const int thousands : {10, 50}) {
        compare_furnished(Crowd(Crowd::cells_in_view, thousands * 1000 / effort.shrink),
                          fmt::format("crowd-{}000", thousands), &Stages::frame,
                          {{fmt::format("Crowd of {},000 with a pot", thousands), 1, most},
                           {"With 50 pieces", 50, most},
                           {"With 500", many},
                           {"With 500, of which 100 move", many, 0, true}},
                          effort);
    }
    compare_furnished(
        Crowd(Crowd::cells_in_view, count, Crowd::Kind::wanderers), "wander-10000", &Stages::sim,
        {{"10,000 wanderers with a pot", 1, most}, {"With 500 pieces", many}}, effort);
    compare_furnished(solid_crowd(count), "solid-10000", &Stages::sim,
                      {{"10,000 solid marchers with a pot", 1, most}, {"With 500 pieces", many}},
                      effort);
}

}  // namespace lintel::bench
