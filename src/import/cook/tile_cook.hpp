#pragma once

#include <map>
#include <vector>

#include "import/cook/tile_cook_tile_use.hpp"
#include "import/io/sources.hpp"
#include "import/sprite/picture_cook.hpp"

namespace lintel {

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
    ClipId whole(const TileUse& use, const Place& used_at);
    const CookedTile& for_play(const TileUse& use, const Place& used_at);

private:
    void cut_parts(const TileUse& use, const Place& used_at, CookedTile& cooked);

    /// Builds a clip from the `region` of each frame, once `edit(image)` has changed the frame.
    template <typename Edit>
    ClipId cook_clip(const TileUse& use, std::optional<Rect> region, const Place& used_at,
                     Edit edit);

    Sources* sources_;
    PictureCook* pictures_;
    std::map<TileUse, ClipId> wholes_;
    std::map<TileUse, CookedTile> playable_;
};

}  // namespace lintel
