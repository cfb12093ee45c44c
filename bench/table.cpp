#include "table.hpp"
#include <fmt/core.h>

namespace lintel::bench {

void Samples::add(const std::string& name, const Stages& stages) {
    add(name, stages.frame);
    add(name + " drawn", stages.drawn);
    add(name + " sim", stages.sim);
    add(name + " gather", stages.gather);
    add(name + " sort", stages.sort);
    add(name + " draw", stages.draw);
}

std::string Samples::profile(const std::string& name) const {
    const auto of = [&](const char* scene) { return (*this)[name + " " + scene]; };
    return fmt::format("{} in view; move {:.3f}, gather {:.3f}, sort {:.3f}, draw {:.3f} ms",
                       of("drawn"), of("sim"), of("gather"), of("sort"), of("draw"));
}

void print_header() {
    fmt::print(
        "| Work | Lintel | Baseline | Its figure | Ratio | Target |\n|---|---|---|---|---|---|\n");
}

void print_row(std::string_view work, double ours, std::string_view baseline, double theirs,
               std::string_view unit, Target target) {
    const bool is_speed = target.kind == Target::Kind::times_faster;
    const double ratio = is_speed ? theirs / ours : ours / theirs;
    const bool is_met = is_speed ? ratio >= target.ratio : ratio <= target.ratio;
    const auto figure = [&](double value) {
        return fmt::format("{:.{}f} {}", value, value < 10 ? 2 : value < 100 ? 1 : 0, unit);
    };
    fmt::print("| {} | {} | {} | {} | {:.{}f}{} | {} |\n", work, figure(ours), baseline,
               figure(theirs), ratio, ratio < 10 ? 2 : 0, is_speed ? "x as fast" : " of it",
               target.ratio == 0
                   ? ""
                   : fmt::format("{}: {}", target.ratio, is_met ? "met" : "**missed**"));
    std::fflush(stdout);
}

void print_note(std::string_view note) {
    fmt::print(stderr, "    {}\n", note);
}

std::filesystem::path folder_for(std::string_view scene) {
    auto folder = std::filesystem::path(LINTEL_PROGRAM).parent_path() / "bench/scenes" / scene;
    std::filesystem::create_directories(folder);
    return folder;
}

}  // namespace lintel::bench
