#pragma once

#include <string>

#include "content/map.hpp"
#include "import/cook/cook_context.hpp"
#include "import/cook/layer_role.hpp"

namespace lintel {

/// What gives a wall or ground. A grid's can be worked out again when a script changes its tiles.
enum class Origin : std::uint8_t { grid, other };

/// A part of a tile whose body is `owner`, with no name.
Scenery scenery_of(const TilePart& part, const Scenery& owner);

/// A map being put together, in the order of its file.
class MapBuilder {
public:
    MapBuilder(CookContext& context, const doc::Map& source, Rect bounds);

    Rect bounds() const { return map_.bounds; }

    /// Makes `region` of a raised floor somewhere to stand. Every call comes before any wall.
    void add_ground(int z, Rect region, Origin origin = Origin::other);
    bool has_ground(int z) const { return z <= 0 || raised_ground_[z]; }
    void add_walls(int z, std::span<const Rect> walls, Point anchor, const SourceLocation& place,
                   Origin origin = Origin::other);

    /// Whether floor `z` blocks there, by what has been added so far.
    bool blocks(int z, Rect region) const { return map_.floors[z].blocks(region); }

    void add_stairs(const Stairs& stairs, const SourceLocation& place);
    void add_ledge(const Ledge& ledge, const SourceLocation& place);
    void add_door(Door door) { doors_.push_back(std::move(door)); }
    /// With no `z`, the enemies of every floor count.
    void add_room(Room room, std::optional<int> z) { rooms_.emplace_back(std::move(room), z); }

    void add_layer(const doc::Layer& source, const LayerRole& role,
                   decltype(Layer::pictures) pictures);

    /// Does nothing if there are none.
    void add_decals(const doc::Layer& source, const LayerRole& role, std::vector<Decal> decals);

    /// Returns the number by which a `TerrainLayer` means it.
    std::uint32_t add_terrain_kind(TerrainKind kind);
    /// Returns its place among the others.
    int add_terrain(TerrainLayer layer);

    /// For setting what is no part of any layer or object: the script, the music and so on.
    Map& map() { return map_; }
    void add_marker(Marker marker) { markers_.push_back(std::move(marker)); }
    void add_light(Light light) { map_.lights.push_back(light); }
    void add_fields(NameId actor, std::vector<Field> fields);
    /// Null unless scripts may change its tiles.
    EditableTiles* editable() { return map_.editable ? &*map_.editable : nullptr; }

    NameId add_label(std::string name, const SourceLocation& place);
    void add_scenery(Scenery scenery);
    /// Adds the parts of a tile whose body is `owner`.
    void add_parts(const CookedTile& tile, const Scenery& owner);
    void add_actor(const ActorDef& actor);
    void set_hero(const ActorDef& hero, bool is_placed);
    bool places_hero() const { return map_.places_hero; }

    Map finish() &&;

private:
    ActorId take_id();
    WallMask& walls_of(int z, bool starts_solid);

    /// Counts against the limit on floors.
    WallMask new_mask(bool starts_solid);
    void add_barriers();
    Zones<Room> rooms_with_enemies();

    CookContext* context_;
    SourceLocation place_;
    Map map_;
    std::vector<Stairs> stairs_;
    std::vector<Ledge> ledges_;
    std::vector<Door> doors_;
    std::vector<Marker> markers_;
    std::vector<std::pair<Room, std::optional<int>>> rooms_;
    std::array<bool, highest_z + 1> raised_ground_{};
};

}  // namespace lintel
