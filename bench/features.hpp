#pragma once

#include <string>
#include <vector>
#include "core/geometry.hpp"

namespace lintel::bench {

/// Something that a game has and a bare crowd has not.
struct Feature {
    /// An object, or a tile layer that is painted only there.
    struct Part {
        Rect cells;        ///< From the hero's cell.
        std::string type;  ///< Empty for a layer.
        std::vector<std::pair<std::string, std::string>> properties;
    };

    std::string name;
    std::vector<Part> parts;
    std::string script;
    std::string setting;     ///< For `--set`.
    double allowance = 1.2;  ///< The most that it should multiply the time of a frame by.
};

/// What the furnished scenes have: pots, a pond, a gate, a bridge and a script.
std::vector<Feature> furnishings();

/// Those, and the rest of what could slow a whole crowd down.
std::vector<Feature> all_features();

}  // namespace lintel::bench
