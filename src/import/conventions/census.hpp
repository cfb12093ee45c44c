// The facts about a set of maps from which their conventions are guessed.
#pragma once

#include "import/conventions/areas.hpp"
#include "import/conventions/vocabulary.hpp"
#include "import/cook/map_builder.hpp"

namespace lintel::conventions {

inline bool is_at_least(std::int64_t part, int percent, std::int64_t whole) {
    return part * 100 >= whole * percent;
}

/// An object, or all the uses of one tile on a layer.
struct Sample {
    Piece piece;
    const doc::Map* map = nullptr;
    std::int64_t count = 1;
    std::int64_t on_outline = 0;  ///< Its cells at the edge of what the map draws.
    bool is_own_wall = false;     ///< Its class, shapes or `solid` make it one, whatever its layer.
    Reading name;                 ///< Of an object.
    Reading type;                 ///< Its classes.

    Reading words() const { return name + type; }
    /// An outline with no picture.
    bool is_shape() const;
};

/// The layers of one name and kind, in all of the maps.
struct LayerFacts {
    struct Use {
        const doc::Map* map;
        const doc::Layer* layer;
    };

    std::vector<Use> uses;
    LayerRole role;    ///< What Lintel's own conventions make of the first.
    std::string mark;  ///< Names these layers and no others.
    Reading words;     ///< Of its name and class, and of its groups where those say more.
    std::vector<Sample> samples;
    bool is_lowest = false;     ///< No picture lies beneath it.
    bool illustrates = false;   ///< See `illustrates_a_grid`.
    std::int64_t count = 0;     ///< Its tiles or objects.
    std::int64_t kinds = 0;     ///< Its different tiles.
    std::int64_t over_art = 0;  ///< Its tiles that lie over another layer's.
    std::int64_t on_outline = 0;
    // Of its maps, in its own cells: the whole, what any layer covers, and the edge of that.
    std::int64_t map_cells = 0;
    std::int64_t used_cells = 0;
    std::int64_t outline_cells = 0;

    const doc::Layer& first() const { return *uses.front().layer; }
    bool has_tiles() const { return holds_tiles(first()); }
    bool has_objects() const { return std::holds_alternative<doc::ObjectLayer>(first().body); }
    /// An LDtk IntGrid.
    bool is_grid() const { return has_tiles() && first().purpose == doc::Purpose::rules; }
    /// Tiles that the editor shows.
    bool is_art() const { return has_tiles() && !is_grid() && first().visible; }
    bool is_translucent() const { return first().opacity < 0.9; }
    /// Whether it leaves no ground to stand on.
    bool covers_floor() const;

    std::int64_t count_if(const std::function<bool(const Sample&)>& test) const;
};

class Census {
public:
    Census(Sources& sources, const std::vector<doc::Map>& all, std::string_view hero_layer);

    /// Remembers what each name means, since many things share a few.
    Reading read(std::string_view name) const;
    /// Whether a tile layer is for the editor, as it is translucent or its tilesets are so named.
    bool holds_markers(const LayerFacts& layer) const;
    /// Whether several names of objects begin with `stem`, and only a number follows it in each.
    bool is_numbered_alike(const std::string& stem) const;

    const std::vector<doc::Map>& maps;
    std::vector<LayerFacts> layers;  ///< Bottom to top, as far as the maps agree.
    bool has_own_start = false;

private:
    void add_map(const doc::Map& map, std::string_view hero_layer);
    LayerFacts& facts_for(const doc::Map& map, const doc::Layer& layer, const LayerRole& role);
    Sample sample_of(const doc::Map& map, const Piece& piece);
    void name_layers();

    Sources& sources_;
    Warnings ignored_;
    Sources quiet_{ignored_};  ///< Cooking reports bad properties later.
    std::map<std::string, std::size_t> indices_;
    std::set<std::string> object_names_;
    mutable std::map<std::string, bool> stems_;
    mutable std::map<std::string, Reading, std::less<>> readings_;
};

/// Whether Lintel's own conventions make a wall of a piece, whatever its layer.
bool is_own_wall(Sources& sources, const Piece& piece);

/// Whether a tile's picture has no pixel that shows.
bool is_blank(const doc::TileRef& tile);

/// Names one tile of a tileset, or one value of an IntGrid, on a layer.
std::string mark_of_tile(const LayerFacts& layer, const doc::TileRef& tile);

}  // namespace lintel::conventions
