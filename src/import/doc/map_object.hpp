#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "import/doc/affine.hpp"
#include "import/doc/properties.hpp"

namespace lintel::doc {

struct Tileset;

/// The top four bits of a cell, as Tiled sets them.
namespace flip {
inline constexpr std::uint32_t horizontal = 1U << 31U;
inline constexpr std::uint32_t vertical = 1U << 30U;
inline constexpr std::uint32_t diagonal = 1U << 29U;  ///< Applied before the other two.
inline constexpr std::uint32_t hexagonal = 1U << 28U;
inline constexpr std::uint32_t all = horizontal | vertical | diagonal | hexagonal;
}  // namespace flip

/// The highest tile number that leaves the flips their bits.
inline constexpr int last_tile_id = static_cast<int>(~flip::all);

struct TileRef {
    std::shared_ptr<const Tileset> set;  ///< Null for no tile.
    int id = 0;
    std::uint32_t flips = 0;
    int turn = 0;  ///< Degrees clockwise about its middle, after the flips.

    explicit operator bool() const { return set != nullptr; }
};

enum class Shape : std::uint8_t { rectangle, point, ellipse, capsule, polygon, polyline, text };

/// Something placed freely: on an object layer, or among a tile's collision shapes.
struct Object {
    int id = 0;
    std::string name;
    std::string reference;  ///< What LDtk refers to it by. Tiled uses the id.
    std::string type;       ///< Its class, in lower case.
    Shape shape = Shape::rectangle;
    Vector position;
    Point cell;  ///< In LDtk, the one of its layer's grid that it is placed in.
    Vector size;
    double rotation = 0;         ///< Degrees clockwise, about its position.
    std::vector<Vector> points;  ///< Of a polygon or polyline, from its position.
    TileRef tile;
    /// The point of its tile that its position names, unless the tileset says otherwise.
    Vector alignment{0, 1};
    double opacity = 1;
    bool visible = true;
    Properties properties;  ///< Its own and its template's.
    Place place;
};

inline bool is_further_up(const Object& a, const Object& b) {
    return a.position.y < b.position.y;
}

}  // namespace lintel::doc
