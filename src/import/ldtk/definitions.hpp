#pragma once

#include "import/doc/map.hpp"
#include "import/io/json.hpp"
#include "import/io/sources.hpp"
#include "schema/limits.hpp"

namespace lintel::ldtk {

/// For pivots and parallax, which the editor keeps near 1.
inline constexpr double max_factor = 99;

inline int read_pixels(const Json& value, int fallback) {
    return doc::round_pixel(value.number(farthest_pixel, fallback));
}

inline double read_opacity(const Json& value) {
    return std::clamp(value.number(farthest_pixel, 1), 0.0, 1.0);
}

inline std::optional<Pixel> read_colour(const Json& value) {
    if (!value) return std::nullopt;
    const auto colour = parse_colour(trim(value.text()), AlphaDigits::first);
    if (!colour) value.refuse("a colour such as #80c0ff");
    return colour;
}

/// `[x, y]`
doc::Vector read_pair(const Json& pair, std::optional<doc::Vector> fallback = {});

/// An entity's or a level's `fieldInstances`.
doc::Properties read_fields(const Json& fields);

/// What a project says of one layer for all of its levels.
struct LayerDefinition {
    doc::Properties properties;
    doc::Vector parallax{1, 1};
    bool parallax_scales = false;
    doc::Vector tile_pivot;
    /// A swatch for each IntGrid value, numbered as the value is; 0 stands for any other value.
    std::shared_ptr<const doc::Tileset> values;
};

struct EntityDefinition {
    Size size{16, 16};
    bool is_ellipse = false;
    std::string tile_mode;
    double tile_opacity = 1;
    Rect borders;  ///< The width of each edge of a nine-slice picture.
};

/// A project's `defs`, by uid. What is not defined has the editor's defaults.
class Definitions {
public:
    Definitions(Sources& sources, const Json& defs);

    const LayerDefinition& layer(const Json& uid);
    const EntityDefinition& entity(const Json& uid);

    /// Its image is read on first use. Null, with a warning, if it has none.
    std::shared_ptr<const doc::Tileset> tileset(const Json& uid);

private:
    Sources* sources_;
    std::map<int, LayerDefinition> layers_;
    std::map<int, EntityDefinition> entities_;
    std::map<int, Json> tileset_defs_;
    std::map<int, std::shared_ptr<const doc::Tileset>> tilesets_;
};

}  // namespace lintel::ldtk
