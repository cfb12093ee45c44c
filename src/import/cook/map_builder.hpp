#pragma once

#include <string>

#include "content/map.hpp"
#include "import/cook/kitchen.hpp"
#include "import/cook/layer_role.hpp"

namespace lintel {

/// A map being put together, in the order of its file.
class MapBuilder {
public:
    MapBuilder(Kitchen& kitchen, const doc::Map& source, Rect bounds);

    Rect bounds() const { return map_.bounds; }

    /// Makes `region` of a raised floor somewhere to stand. Every call comes before any wall.
    void add_ground(int z, Rect region);
    bool has_ground(int z) const { return z <= 0 || raised_ground_[z]; }
    void add_walls(int z, std::span<const Rect> walls, Point anchor, const Place& place);

    void add_stairs(const Stairs& stairs, const Place& place);

    void add_layer(const doc::Layer& source, const LayerRole& role,
                   decltype(Layer::pictures) pictures);

    /// Does nothing if there are none.
    void add_decals(const doc::Layer& source, const LayerRole& role, std::vector<Decal> decals);

    /// The number by which a `TerrainLayer` means `name`.
    std::uint32_t terrain_kind(const std::string& name);
    void add_terrain(TerrainLayer layer) { map_.terrain.layers.push_back(std::move(layer)); }

    NameId add_label(std::string name, const Place& place);
    void add_scenery(Scenery scenery);
    /// Adds the parts of a tile whose body is `owner`.
    void add_parts(const CookedTile& tile, const Scenery& owner);
    void add_actor(const ActorDef& actor);
    void set_hero(const ActorDef& hero, bool is_placed);
    bool places_hero() const { return map_.places_hero; }

    Map finish() &&;

private:
    Serial take_serial();
    WallMask& walls_of(int z, bool starts_solid);

    void add_floor(bool starts_solid);

    Kitchen* kitchen_;
    Place place_;
    Map map_;
    std::map<std::string, std::uint32_t> terrain_kinds_;
    std::array<bool, highest_z + 1> raised_ground_{};
};

}  // namespace lintel
