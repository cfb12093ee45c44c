#pragma once

#include <filesystem>
#include <vector>
#include "core/image.hpp"
#include "features.hpp"

namespace lintel::bench {

struct Marcher {
    Point foot;
    Facing facing = Facing::down;
    bool marches = true;
};

/// A field of 16 px opaque tiles, 8% of them walls, with things on it that wear 16x16 masked
/// sprites.
struct Crowd {
    static constexpr int tile = 16;
    static constexpr Size view{1280, 720};
    static constexpr Size cells_in_view{view.width / tile, view.height / tile};
    static constexpr Size box{16, 12};

    enum class Kind {
        marchers,  ///< Blocked by walls, and not by each other.
        solid_marchers,
        wanderers,
        chasers,
        prowlers,  ///< Each starts in a cell of its own.
        resting,   ///< Actors that stand, all out of view.
        props,
    };

    Crowd(Size field, int count, Kind kind_of_thing = Kind::marchers);

    /// Adds furniture, each piece in an open cell of its own: a pot, and then by turns a block, a
    /// chest, a switch, a gate and another pot.
    void furnish(int pieces);

    /// Writes it as an ordinary Tiled map, and returns that file.
    std::filesystem::path save(const std::filesystem::path& folder,
                               const std::vector<Feature>& features = {}) const;

    Rect bounds() const { return pixels_of(Rect::at({}, cells), {tile, tile}); }
    /// As the camera centres the hero.
    Rect seen() const;

    Size cells;
    Kind kind;
    Image ground;
    Image wall;
    Image sprite;
    std::vector<std::uint8_t> is_wall;
    std::vector<Marcher> actors;   ///< The last is the hero, who stands still in the middle.
    std::vector<Point> furniture;  ///< The cell of each piece.
};

/// Solid marchers, one to four tiles.
Crowd solid_crowd(int count);

}  // namespace lintel::bench
