#pragma once

#include <filesystem>
#include <set>
#include "check/map_model.hpp"
#include "check/report.hpp"
#include "import/load.hpp"

namespace lintel::check {

/// Finds stairs that the hero cannot step off, and starts and arrivals that play does not try.
void check_footholds(const MapModel& model, Findings& findings);

/// Looks over a whole map, as a visit begins, for things that no order of drawing suits.
void find_depth_cycles(const MapModel& model, Findings& findings);

/// Finds the maps of a game that were never loaded, since nothing leads to them.
class Strays {
public:
    void note(const WatchedMap& watched);

    /// Of the files that were read: levels of other worlds and depths.
    std::vector<Diagnostic> levels() const;
    /// Map files in a game's folder.
    std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) const;

private:
    struct Level {
        Diagnostic place;  ///< Its message is the level's name.
        bool is_loaded = false;
    };

    std::set<const MapSet*> sets_;
    std::map<const doc::Map*, Level> levels_;
};

}  // namespace lintel::check
