// A mark, such as "layer:Obstacles" or "not property:walkable", names pieces of a map.
#pragma once

#include "import/doc/map.hpp"
#include "import/project/map_settings.hpp"

namespace lintel::conventions {

/// An object, one tile of a tileset wherever a layer shows it, or else a whole layer.
struct Piece {
    const doc::Layer* layer = nullptr;  ///< Null to judge it apart from its layer.
    const doc::Object* object = nullptr;
    doc::TileRef tile;

    static Piece of(const doc::Layer& on, const doc::Object& placed) {
        return {&on, &placed, placed.tile};
    }
    /// Null if it shows no tile.
    const doc::Tile* tile_data() const { return tile ? &tile.set->tile(tile.id) : nullptr; }
    /// Nearest first. Any may be null.
    std::array<const doc::Properties*, 3> properties() const;
    /// Its own class, or else its tile's; and its tile's LDtk tags. None is blank.
    std::vector<std::string_view> classes() const;

    /// Calls `visit(name, value)` for each property that it has, or takes from its tile or layer.
    /// Many engines test only that a property is there, so one with no value reads as "true".
    void for_each_property(
        const std::function<void(std::string_view, std::string_view)>& visit) const;
};

enum class Term : std::uint8_t {
    layer,
    tile_layer,
    object_layer,
    object,
    type,
    property,
    tileset,
    tile,
    any,  ///< A name with no prefix.
};
inline constexpr std::array<std::string_view, 8> term_prefixes{
    "layer:", "tile-layer:", "object-layer:", "object:",
    "class:", "property:",   "tileset:",      "tile:"};

/// A term as it is written, less any characters of `name` that a list of marks cannot hold.
std::string mark_for(Term term, std::string_view name);

/// The spelling in which names are compared.
std::string name_key(std::string_view name);

class Mark {
public:
    enum class Sense : std::uint8_t {
        is,
        is_not,
        outside,  ///< Everything that the pieces leave uncovered.
    };
    struct Test {
        Term term = Term::any;
        std::string name;  ///< As written.
        std::string key;
        std::optional<std::string> value;  ///< Of a property.
    };

    explicit Mark(std::string_view text);

    /// Whether all of its tests hold, whatever its sense.
    bool matches(const Piece& piece) const;
    /// What it names, in words, for a message. A `not` is left for the message to say.
    std::string description() const;

    Sense sense = Sense::is;
    std::vector<Test> tests;
};

/// The marks of one entry.
struct Marks {
    std::vector<Mark> list;

    Marks() = default;
    explicit Marks(const std::vector<std::string>& texts) : list(texts.begin(), texts.end()) {}

    /// False if a `not` mark matches; otherwise true if a plain one does; otherwise unset.
    std::optional<bool> verdict(const Piece& piece) const;
    bool any_matches(Mark::Sense sense, const Piece& piece) const;
};

/// Whether any entry gives a meaning to a class or a property of this name.
bool mentions(const MapSettings& settings, std::string_view name);

}  // namespace lintel::conventions
