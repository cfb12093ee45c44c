#pragma once

#include "content/content.hpp"

namespace lintel {

/// Maps laid out to be pictured whole, each at its origin.
struct Tableau {
    Content content;
    /// Whether what overhangs a map shows on those around it, as when Tiled exports a world.
    bool maps_overhang = false;
};

}  // namespace lintel
