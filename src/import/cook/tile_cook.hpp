#pragma once

#include <map>
#include <tuple>
#include <vector>
#include "import/doc/map.hpp"
#include "import/io/sources.hpp"
#include "import/sprite/picture_cook.hpp"

namespace lintel {

/// One way of showing a tile. Equal uses share their pictures.
struct TileUse {
    doc::TileRef tile;
    doc::Vector size;   ///< Before any flip. (0, 0) means the picture's own.
    doc::Affine frame;  ///< From the picture's bottom-left corner to the anchor's space.
    Pixel tint = white;

    /// In a cell of a layer, anchored at the cell's top-left corner.
    static TileUse in_cell(const doc::TileRef& tile, const doc::Layer& layer, Size cell,
                           double opacity = 1);
    /// As an object of a layer, anchored at `anchor` in the map.
    static TileUse as_object(const doc::Object& object, const doc::Layer& layer, Point anchor);

    /// From the pixels of one of the tile's pictures to the anchor's space.
    doc::Affine placement(Size picture) const;

    bool operator<(const TileUse& other) const { return key() < other.key(); }

private:
    std::tuple<const doc::Tileset*, int, std::uint32_t, int, doc::Vector, doc::Affine, Pixel> key()
        const {
        return {tile.set.get(), tile.id, tile.flips, tile.turn, size, frame, tint};
    }
};

/// A layer's tint, with its opacity times `opacity` as the alpha.
Pixel tint_of(const doc::Layer& layer, double opacity = 1);

/// A piece cut from a tile's picture that sorts on its own.
struct TilePart {
    std::string name;
    ClipId clip = ClipId::none;
    int rise = 0;  ///< Floors above its owner.
    Rect box;      ///< Its foot is the bottom of this.
};

/// A tile as play uses it. Every rectangle is relative to its anchor.
struct CookedTile {
    ClipId body = ClipId::none;  ///< What its parts leave; none if they leave nothing.
    std::vector<TilePart> parts;
    std::vector<Rect> walls;  ///< Its collision shapes.
    Rect footprint;           ///< Around the walls.
    Rect bounds;              ///< Of the whole picture.
};

/// Cooks each use of a tile once.
class TileCook {
public:
    TileCook(Sources& sources, PictureCook& pictures) : sources_(&sources), pictures_(&pictures) {}

    /// The tile's picture or animation in one piece.
    ClipId whole(const TileUse& use, const SourceLocation& used_at);
    const CookedTile& for_play(const TileUse& use, const SourceLocation& used_at);

private:
    void cut_parts(const TileUse& use, const SourceLocation& used_at, CookedTile& cooked);

    /// Builds a clip from the `region` of each frame, once `edit(image)` has changed the frame.
    template <typename Edit>
    ClipId cook_clip(const TileUse& use, std::optional<Rect> region, const SourceLocation& used_at,
                     Edit edit);

    Sources* sources_;
    PictureCook* pictures_;
    std::map<TileUse, ClipId> whole_tiles_;
    std::map<TileUse, CookedTile> playable_;
};

}  // namespace lintel
