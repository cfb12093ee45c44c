// Times Lintel and its baselines turn and turn about, and prints a table of ratios.

#include <array>
#include <iostream>

#include "table.hpp"

namespace lintel::bench {
namespace {

using Group = std::pair<std::string_view, void (*)(const Effort&)>;
// Those that measure a child's memory come first, while this program, which it forks from, is
// small.
constexpr std::array<Group, 14> groups{{{"picture", picture_rows},
                                        {"start", start_rows},
                                        {"crowd", crowd_rows},
                                        {"behaviors", behavior_rows},
                                        {"map", real_map_rows},
                                        {"collision", collision_rows},
                                        {"furniture", furniture_rows},
                                        {"features", feature_rows},
                                        {"sort", sort_rows},
                                        {"scale", scale_rows},
                                        {"large", large_game_rows},
                                        {"script", script_rows},
                                        {"together", together_rows},
                                        {"scene", save_scene_for_the_web}}};

int run(std::vector<std::string_view> names) {
    const Effort effort = std::erase(names, "--quick") > 0 ? Effort{1, 20, 50} : Effort{};
    for (const std::string_view name : names) {
        if (std::any_of(groups.begin(), groups.end(),
                        [&](const Group& group) { return group.first == name; }))
            continue;
        std::cerr << "usage: ./dev bench [--quick]";
        for (const Group& group : groups) std::cerr << " [" << group.first << ']';
        std::cerr << '\n';
        return 2;
    }
    print_header();
    for (const auto& [name, rows] : groups) {
        if (names.empty() || std::find(names.begin(), names.end(), name) != names.end())
            rows(effort);
    }
    return 0;
}

}  // namespace
}  // namespace lintel::bench

int main(int argc, char** argv) {
    try {
        return lintel::bench::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
