#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/atlas.hpp"
#include "content/wall_mask.hpp"
#include "core/grids.hpp"
#include "schema/items.hpp"

namespace lintel {

/// Ground as one tile gives it.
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
        const auto found = std::find_if(barriers.begin(), barriers.end(),
                                        [&](const Barriers& at) { return at.z == z; });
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
