#pragma once

#include "import/doc/map.hpp"
#include "import/tiled/element.hpp"

namespace lintel::tiled {

/// Where a map's orientation puts its cells and objects in the picture.
class GridProjection {
public:
    explicit GridProjection(const Element& map);

    /// Such as "isometric"; empty for an orthogonal map.
    std::string shape() const;
    Size cell() const { return cell_; }
    /// The pixels that Tiled gives to these cells.
    Rect bounds_of(Rect cells) const;

    /// Moves everything on a map that is not orthogonal to where the picture has it.
    void project(doc::Map& map) const;

private:
    enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal, oblique };

    /// Of the rectangle around a cell.
    doc::Vector corner_of(Point cell) const;
    doc::Vector position_of_object(doc::Vector stated) const;
    doc::TileRef as_shown(doc::TileRef tile) const;
    doc::ScatteredTiles scatter(const doc::Map& map, const doc::TileLayer& layer) const;
    void project(doc::ObjectLayer& layer) const;

    bool interlocks() const {
        return orientation_ == Orientation::staggered || orientation_ == Orientation::hexagonal;
    }
    bool is_shifted(int line) const { return (line % 2 == 0) == shifts_even_lines_; }
    Rect interlocked_bounds_of(Rect cells) const;

    Orientation orientation_;
    Size cell_;
    int rows_ = 0;
    Point skew_;

    // Staggered and hexagonal maps are lines of cells, every other one shifted along itself.
    bool lines_are_columns_ = false;
    bool shifts_even_lines_ = false;
    int line_pitch_ = 0;
    int line_overlap_ = 0;
};

}  // namespace lintel::tiled
