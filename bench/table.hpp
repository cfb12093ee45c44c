#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>
#include "measure.hpp"

namespace lintel::bench {

/// How much to measure. A quick run only shows that every part works.
struct Effort {
    int rounds = 5;
    int ticks = 300;
    int shrink = 1;  ///< Divides the number of things.
};

/// Figures by name, one from each round.
class Samples {
public:
    void add(const std::string& name, double value) { values_[name].push_back(value); }
    void add(const std::string& name, const Stages& stages);
    double operator[](const std::string& name) const { return median(values_.at(name)); }
    /// Where the time of a frame went.
    std::string profile(const std::string& name) const;

private:
    std::map<std::string, std::vector<double>> values_;
};

/// What a ratio should be.
struct Target {
    enum class Kind { times_faster, at_most } kind = Kind::times_faster;
    double ratio = 0;  ///< 0 for none.
};

constexpr Target faster(double ratio = 0) {
    return {Target::Kind::times_faster, ratio};
}
constexpr Target at_most(double ratio = 0) {
    return {Target::Kind::at_most, ratio};
}

void print_header();
void print_row(std::string_view work, double ours, std::string_view baseline, double theirs,
               std::string_view unit, Target target);
void print_note(std::string_view note);

/// Where a scene's files go.
std::filesystem::path folder_for(std::string_view scene);

// The groups of rows.
void crowd_rows(const Effort& effort);
void behavior_rows(const Effort& effort);
void real_map_rows(const Effort& effort);
void large_game_rows(const Effort& effort);
void collision_rows(const Effort& effort);
void furniture_rows(const Effort& effort);
void feature_rows(const Effort& effort);
void sort_rows(const Effort& effort);
void scale_rows(const Effort& effort);
void script_rows(const Effort& effort);
void together_rows(const Effort& effort);
void picture_rows(const Effort& effort);
void start_rows(const Effort& effort);
/// It has no rows; `./dev web bench` times the scene.
void save_scene_for_the_web(const Effort& effort);

}  // namespace lintel::bench
