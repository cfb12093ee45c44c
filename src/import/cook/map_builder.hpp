#pragma once

#include <string>

#include "content/map.hpp"
#include "import/cook/layer_role.hpp"
#include "import/cook/tile_cook.hpp"

namespace lintel {

/// A map being put together, in the order of its file.
class MapBuilder {
public:
    MapBuilder(const doc::Map& source, Rect bounds);

    Rect bounds() const { return map_.bounds; }

    /// Makes `region` of a raised floor somewhere to stand. Every call comes before any wall.
    void add_ground(int z, Rect region);
    bool has_ground(int z) const { return z <= 0 || raised_ground_[z]; }
    void add_wall(int z, Rect region);

    void add_layer(const doc::Layer& source, const LayerRole& role,
                   decltype(Layer::pictures) pictures);

    NameId add_label(std::string name, const Place& place);
    void add_scenery(Scenery scenery);
    /// Adds the parts of a tile whose body is `owner`.
    void add_parts(const CookedTile& tile, const Scenery& owner);
    void add_actor(const ActorDef& actor);
    void set_hero(const ActorDef& hero, bool is_placed);
    bool places_hero() const { return map_.places_hero; }

    Map finish(const Atlas& atlas) &&;

private:
    Serial take_serial();
    WallMask& walls_of(int z, bool starts_solid);

    Map map_;
    std::array<bool, highest_z + 1> raised_ground_{};
};

}  // namespace lintel
