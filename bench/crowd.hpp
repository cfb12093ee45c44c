#pragma once

#include <filesystem>
#include <vector>

#include "core/image.hpp"

namespace lintel::bench {

struct Marcher {
    Point foot;
    Facing facing = Facing::down;
    bool marches = true;
};

/// A 1280x720 field of 16 px opaque tiles, 8% of them walls, on which actors with 16x16 masked
/// sprites march, blocked by walls and not by each other.
struct Crowd {
    static constexpr int tile = 16;
    static constexpr Size cells{80, 45};
    static constexpr Size view{cells.width * tile, cells.height* tile};
    static constexpr Size box{16, 12};

    explicit Crowd(int marcher_count);

    /// Writes it as an ordinary Tiled map, and returns that file.
    std::filesystem::path save(const std::filesystem::path& folder) const;

    Image ground;
    Image wall;
    Image sprite;
    std::vector<std::uint8_t> is_wall;
    std::vector<Marcher> actors;  ///< The last is the hero, who stands still.
};

}  // namespace lintel::bench
