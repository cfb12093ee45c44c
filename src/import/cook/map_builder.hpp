#pragma once

#include "import/cook/cook_context.hpp"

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

/// Where a wall or ground comes from. When a script changes a tile, the walls from `grid` layers
/// are worked out again, and the `other` ones are put back from a list.
enum class Origin : std::uint8_t { grid, other };

/// Places a part of the tile whose body is `owner`. It gets no name.
Scenery scenery_of(const TilePart& part, const Scenery& owner);

/// The `to` of each door and each shaft of a map, which may name a map not yet read.
struct Targets {
    std::vector<doc::Property> of_doors;
    std::vector<doc::Property> of_shafts;
};

/// A map being put together, in the order of its file.
class MapBuilder {
public:
    MapBuilder(CookContext& shared, const doc::Map& from, Rect bounds);

    /// Makes `region` of a raised floor somewhere to stand. Every call comes before any wall.
    void add_ground(int z, Rect region, Origin origin = Origin::other);
    bool has_ground(int z) const { return z <= 0 || raised_ground_[z]; }
    void add_walls(int z, std::span<const Rect> walls, Point anchor, const SourceLocation& place,
                   Origin origin = Origin::other);

    void add_layer(const doc::Layer& layer, const LayerRole& role,
                   decltype(Layer::pictures) pictures);
    /// Does nothing if there are none.
    void add_decals(const doc::Layer& layer, const LayerRole& role, std::vector<Decal> decals);
    void add_scenery(Scenery scenery);

    NameId add_label(std::string name, int line);
    /// `purpose` tells the flags of one object apart.
    FlagId add_flag(const doc::Object& object, std::string_view purpose = "");
    ActorId take_id() { return std::exchange(map.first_free_id, next(map.first_free_id)); }

    Map finish();  ///< Call it once: it moves `map` out.

    CookContext& context;
    const doc::Map& source;
    Map map;
    bool keeps_fields = false;  ///< Of its objects, because a script may read them.

    // `finish` indexes these.
    std::vector<Stairs> stairs;
    std::vector<Ledge> ledges;
    std::vector<Door> doors;
    std::vector<Shaft> shafts;
    std::vector<Marker> markers;
    /// Each with the floor whose enemies count; with none, those of every floor do.
    std::vector<std::pair<Room, std::optional<int>>> rooms;
    Targets targets;

private:
    WallMask& walls_of(int z, bool starts_solid);
    /// Counts against the limit on floors.
    WallMask new_mask(bool starts_solid);
    void add_barriers();
    Zones<Room> rooms_with_enemies();

    std::array<bool, highest_z + 1> raised_ground_{};
    std::map<std::string, int> flag_name_counts_;
};

// In cook_tiles.cpp. Each takes a layer of either gridded or scattered tiles.

/// Makes the layer's cells somewhere to stand on floor `z`.
void lay_raised_ground(MapBuilder& builder, const doc::Layer& layer, int z);
/// Turns the layer into walls, terrain, flat tiles and upright ones.
void cook_tiles(MapBuilder& builder, const doc::Layer& layer, const LayerRole& role);
/// Turns the layer into flat pictures alone.
void cook_flat_tiles(MapBuilder& builder, const doc::Layer& layer);

// In cook_map.cpp.

/// The first layer that places the hero; null if none does.
const doc::Layer* layer_of_hero(const doc::Map& map);

/// The role of each of a map's layers. `hero_layer` is as for `cook_for_play`.
std::vector<LayerRole> roles_of(Sources& sources, const doc::Map& map, std::string_view hero_layer);

/// Gives an orthogonal map its meaning in play: depth, walls and actors. If it does not place the
/// hero, its object layer named `hero_layer` counts as his, so that its roofs agree with its
/// neighbours'.
std::pair<Map, Targets> cook_for_play(CookContext& context, const doc::Map& source,
                                      std::string_view hero_layer);

/// A map as its editor exports it onto `canvas`: every layer flat and in the order of the file.
Map cook_flat(CookContext& context, const doc::Map& source, Rect canvas);

}  // namespace lintel
