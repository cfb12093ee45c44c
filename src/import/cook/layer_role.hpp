#pragma once

#include <vector>

#include "content/layer.hpp"
#include "import/doc/map.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Which of a layer's tiles stand up and are sorted with the actors.
enum class UprightTiles : std::uint8_t { none, tall_tiles, all };

/// What the map conventions make of a layer.
struct LayerRole {
    int z = 0;
    Plane plane = Plane::floor;
    UprightTiles upright = UprightTiles::none;
    bool blocks = false;  ///< Every tile or shape on it is a wall.
    bool drawn = true;
    bool is_ground = false;  ///< Its tiles are somewhere to stand.
};

/// The first layer that places the hero; null if none does.
const doc::Layer* layer_of_hero(const doc::Map& map);

/// One for each of the map's layers. A map of a world that does not place the hero takes its object
/// layer named `default_hero_layer` for his, so that its roofs agree with its neighbours'.
std::vector<LayerRole> assign_roles(Sources& sources, const doc::Map& map,
                                    std::string_view default_hero_layer);

}  // namespace lintel
