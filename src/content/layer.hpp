// What the layers of a map become: pictures, tiles that scripts can change, and terrain.
#pragma once

#include <memory>
#include <variant>
#include "content/atlas.hpp"
#include "content/wall_mask.hpp"
#include "core/grids.hpp"
#include "schema/items.hpp"

namespace lintel {

/// Tiles in cells, each anchored at its cell's top-left corner.
struct TileGrid {
    SparseGrid<ClipId> clips;
    Size cell;
    Point offset;           ///< Where cell (0, 0) starts.
    Rect reach;             ///< Around every tile's picture, from its anchor.
    Point direction{1, 1};  ///< The editor's render order along x and y.

    /// Where the same cells are in `Terrain::layers` and `EditableTiles::layers`, if they are.
    std::optional<int> terrain_layer;
    std::optional<int> editable_layer;

    /// Where one of its cells lies in the map.
    Rect rect_of(Point at) const { return pixels_of(Rect::at(at, {1, 1}), cell).moved(offset); }
};

struct Decal {
    Point anchor;
    ClipId clip = ClipId::none;
};

/// Of decals or scenery.
template <typename Thing>
RectIndex index_of_pictures(const std::vector<Thing>& things, const Atlas& atlas) {
    std::vector<Rect> pictures;
    pictures.reserve(things.size());
    for (const Thing& thing : things)
        pictures.push_back(atlas[thing.clip].bounds.moved(thing.anchor));
    return RectIndex(pictures);
}

/// Pictures that keep to no grid.
struct Decals {
    std::vector<Decal> items;  ///< Back to front.
    RectIndex index;
};

/// One picture that may repeat without end along either axis.
struct RepeatedImage {
    Decal decal;
    bool repeats_x = false;
    bool repeats_y = false;
};

/// Floors lie under the upright things of their `z`, roofs over them.
enum class Plane : std::uint8_t { floor, roof };

/// Pictures whose place in the draw order is fixed.
struct Layer {
    int z = 0;
    Plane plane = Plane::floor;
    FixedPoint parallax = FixedPoint::pixels({1, 1});
    std::variant<TileGrid, Decals, RepeatedImage> pictures;

    /// Whether it is drawn over those who stand on that floor.
    bool covers_floor(int floor) const { return z > floor || (z == floor && plane == Plane::roof); }
    bool is_beneath(const Layer& other) const {
        return std::pair(z, plane == Plane::roof) < std::pair(other.z, other.plane == Plane::roof);
    }
};

/// The foot of a thing with no box. It sorts behind every other thing.
inline constexpr int no_foot = std::numeric_limits<int>::min();

/// The ground that a thing stands on, which decides whether a lower thing passes in front of it.
struct Base {
    int top = no_foot;  ///< Of its own box; `no_foot` with none.
    /// The southern edge of the ground beneath it, on floor `z`; `no_foot` with no box.
    int bottom = no_foot;
    int z = 0;
};

/// An upright thing that never moves: a prop, a part of one, or an upright tile.
struct Scenery {
    Point anchor;
    ClipId clip = ClipId::none;
    int z = 0;
    int foot = no_foot;
    Rect box;  ///< For the overlay only; whatever of it blocks is in the walls.
    Base base;
    ActorId id{};
    NameId name = NameId::none;  ///< None for layer tiles.
};

/// What one tile is on one layer, relative to its cell's corner.
struct TileLook {
    ClipId flat = ClipId::none;
    std::vector<Scenery> uprights;
    std::vector<Rect> walls;
    std::uint32_t terrain = 0;
};

/// A grid layer, with all that is needed to change its tiles. They go by the editor's number across
/// all tilesets, which may carry flips.
struct EditableLayer {
    static constexpr std::uint32_t number_bits = (1U << 28U) - 1;

    std::string name;  ///< In lower case.
    int z = 0;
    bool is_ground = false;
    Size cell;
    Point offset;
    Rect reach;  ///< Around the cell and the walls of every tile.
    std::optional<int> terrain_layer;
    SparseGrid<std::uint32_t> tiles;
    std::shared_ptr<const std::map<std::uint32_t, TileLook>> looks;

    Rect rect_of(Point at) const { return pixels_of(Rect::pixel(at), cell).moved(offset); }
};

/// Kept only for a map whose scripts may look at its tiles.
struct EditableTiles {
    struct Wall {
        Rect area;
        int z = 0;
    };

    std::vector<EditableLayer> layers;
    std::map<std::uint32_t, std::string> tilesets;  ///< By first number, in lower case.
    std::vector<Wall> other_walls;  ///< From objects and scattered tiles, which cannot change.
    std::vector<Wall> other_ground;
};

/// The terrain of one tile, turned as that tile is.
struct TerrainKind {
    std::string name;  ///< In lower case.
    Ground ground;
    /// What the tile shows once cut; unset leaves it as it is.
    std::optional<ClipId> once_cut;
};

/// The kinds of ground that one layer names.
struct TerrainLayer {
    int z = 0;
    Size cell;
    Point offset;
    SparseGrid<std::uint32_t> kinds;  ///< Into `Terrain::kinds`; 0 says nothing.

    Rect cells_in(Rect pixels) const { return cells_under(pixels.moved(-offset), cell); }
    Rect rect_of(Point at) const { return pixels_of(Rect::pixel(at), cell).moved(offset); }
};

/// One cell of one terrain layer.
struct Patch {
    int layer = 0;
    int row = 0;
    int column = 0;

    Point cell() const { return {column, row}; }
    auto operator<=>(const Patch&) const = default;
};

/// Where one floor's ground may stop a walker, as masks, so that a step need not search the layers.
struct Barriers {
    int z = 0;
    WallMask hazards;
    WallMask one_way;

    void mark(Rect area, const Ground& ground) {
        hazards.fill(area, ground.hazard != Hazard::none);
        one_way.fill(area, ground.one_way.has_value());
    }
};

/// What the ground is made of.
struct Terrain {
    std::vector<TerrainKind> kinds{1};
    std::vector<TerrainLayer> layers;  ///< Bottom to top.
    bool has_effects = false;
    std::vector<Barriers> barriers;  ///< For the floors that have any.

    const Barriers* barriers_on(int z) const {
        const auto found = std::ranges::find(barriers, z, &Barriers::z);
        return found == barriers.end() ? nullptr : &*found;
    }

    /// From the highest layer that names any ground there.
    std::optional<Patch> patch_at(int z, Point pixel) const {
        for (int index = static_cast<int>(layers.size()) - 1; index >= 0; --index) {
            if (layers[index].z != z) continue;
            const Point cell = layers[index].cells_in(Rect::pixel(pixel)).corner();
            if (layers[index].kinds.get(cell) != 0) return Patch{index, cell.y, cell.x};
        }
        return std::nullopt;
    }

    const TerrainKind& kind_of(Patch patch) const {
        return kinds[layers[patch.layer].kinds.get(patch.cell())];
    }
    Rect rect_of(Patch patch) const { return layers[patch.layer].rect_of(patch.cell()); }

    /// Empty for plain ground.
    std::string_view at(int z, Point pixel) const {
        const auto patch = patch_at(z, pixel);
        return patch ? std::string_view(kind_of(*patch).name) : "";
    }

    /// Calls `visit(patch)` for each in `region` that no higher layer hides and that passes `test`.
    template <typename Test, typename Visit>
    void for_each_in(int z, Rect region, Test test, Visit visit) const {
        for (int index = 0; index < std::ssize(layers); ++index) {
            const TerrainLayer& layer = layers[index];
            if (layer.z != z || region.empty()) continue;
            layer.kinds.for_each(
                layer.cells_in(region), {1, 1}, [&](Point cell, std::uint32_t kind) {
                    const Patch patch{index, cell.y, cell.x};
                    if (test(kinds[kind].ground) &&
                        patch_at(z, layer.rect_of(cell).clipped(region).centre()) == patch) {
                        visit(patch);
                    }
                });
        }
    }
};

}  // namespace lintel
