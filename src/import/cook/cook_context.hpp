#pragma once

#include <tuple>
#include "content/content.hpp"
#include "import/audio/sound_library.hpp"
#include "import/cook/script_library.hpp"
#include "import/sprite/picture_cook.hpp"
#include "import/sprite/sprite_library.hpp"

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

    bool operator<(const TileUse& other) const {
        const auto key = [](const TileUse& use) {
            const auto& [set, id, flips, turn] = use.tile;
            return std::tie(set, id, flips, turn, use.size, use.frame, use.tint);
        };
        return key(*this) < key(other);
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
    /// Returns the picture that the parts leave, if any.
    ClipId cut_parts(const TileUse& use, const SourceLocation& used_at,
                     std::vector<TilePart>& parts);
    /// From the `region` of each frame, or all of it, less the `erased` rectangles. None if they
    /// erase the whole tile.
    ClipId cook_clip(const TileUse& use, const SourceLocation& used_at,
                     std::span<const Rect> erased = {}, std::optional<Rect> region = {});

    Sources* sources_;
    PictureCook* pictures_;
    std::map<TileUse, ClipId> whole_tiles_;
    std::map<TileUse, CookedTile> playable_;
};

/// The items of a game, by name.
class ItemLibrary {
public:
    /// Cooks all that the project describes.
    ItemLibrary(Sources& sources, const Project& project, SpriteLibrary& sprites,
                std::vector<Item>& items);

    /// A name that nothing describes becomes a plain item that looks like a key; with a warning,
    /// unless it ends in "key". None for a blank.
    ItemId named(const doc::Property& name);
    /// Makes the `item` key run the script of that item, which need not be described.
    void give_script(const doc::Property& name);
    /// A list of `NAME`, `NAME:AMOUNT`, and either with a chance, such as "coin:5 25%".
    std::vector<Loot> loot(const doc::Property& list);

private:
    ItemId add(Item item, const SourceLocation& place, std::optional<SpriteId> sprite = {});

    Sources* sources_;
    SpriteLibrary* sprites_;
    std::vector<Item>* items_;
    std::map<std::string, ItemId> by_name_;
    std::set<std::string> undescribed_;  ///< Named somewhere, but in no `[items]` table.
    Speller speller_;
};

/// What is shared while a game is cooked: turned from the editors' documents into `Content`.
/// Initialise only its first three members.
struct CookContext {
    Sources& sources;
    const Project& project;
    Content& content;

    PictureCook pictures{content.atlas};
    TileCook tiles{sources, pictures};
    SpriteLibrary sprites{sources, project, pictures, content.sprites};
    ItemLibrary items{sources, project, sprites, content.items};
    SoundLibrary sounds{sources, content};
    ScriptLibrary scripts{sources, content};
    bool is_for_play = true;  ///< False for `lintel render`, which needs no music or map scripts.
    std::int64_t floor_pixels = 0;  ///< Counted against `limits::floor_pixels`.
    std::map<std::string, MessageId> messages;
    std::vector<doc::Property> message_sources;  ///< Each message, where it was first met.

    MessageId add_message(const doc::Property& says);
    PropertiesId add_properties(ActorProperties properties);
    /// Custom properties as scripts see them. The nearest of `chain` wins, and any may be null.
    std::vector<Field> fields_of(std::span<const doc::Properties* const> chain);
};

}  // namespace lintel
