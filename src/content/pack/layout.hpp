#pragma once

#include <cstring>

#include "content/content.hpp"
#include "content/limits.hpp"
#include "core/archive.hpp"

namespace lintel {

/// Lays out a pack's content, for writing and reading alike. Reading checks every number that play
/// indexes, divides or loops by, and rebuilds what can be worked out from the rest.
///
/// Players have packs of every released version: a change here needs a new one.
class PackLayout {
public:
    PackLayout(Archive& archive, Content& content) : archive_(archive), content_(content) {}

    void serialize(int version);

private:
    /// How many there are of each thing that others refer to.
    struct Counts {
        std::size_t sprites = 0;
        std::size_t items = 0;
        std::size_t properties = 0;
        std::size_t messages = 0;
        std::size_t flags = 0;
        std::size_t sounds = 0;
        std::size_t maps = 0;
    };

    static constexpr int far = 4 * farthest_pixel;

    template <typename Id>
    void index(Id& value, std::size_t count) {
        auto number = static_cast<std::size_t>(value);
        archive_.require(count > 0);
        archive_.number(number, 0, count - 1);
        value = static_cast<Id>(number);
    }
    void id(PictureId& value) { index(value, content_.atlas.picture_count()); }
    void id(ClipId& value) { index(value, content_.atlas.clip_count()); }
    void id(SpriteId& value) { index(value, counts_.sprites); }
    void id(ItemId& value) { index(value, counts_.items); }
    void id(PropertiesId& value) { index(value, counts_.properties); }
    void id(MessageId& value) { index(value, counts_.messages); }
    void id(FlagId& value) { index(value, counts_.flags); }
    void id(SoundId& value) { index(value, counts_.sounds); }
    void id(NameId& value) { index(value, map_->labels.size()); }
    void id(ActorId& value) { index(value, static_cast<std::size_t>(map_->first_free_id)); }
    template <typename... Id>
    void ids(Id&... values) {
        (id(values), ...);
    }
    template <typename... Flag>
    void flags(Flag&... values) {
        (archive_.number(values, false, true), ...);
    }
    /// Whole numbers of one range.
    template <typename... Int>
    void within(int low, int high, Int&... values) {
        (archive_.number(values, low, high), ...);
    }

    /// A list whose first entry may be there already, as the one that stands for none.
    template <typename T, typename Each>
    void table(std::vector<T>& entries, std::size_t count, Each each) {
        if (archive_.is_reading()) entries.clear();
        archive_.list(entries, each);
        archive_.require(entries.size() == count);
    }
    /// `each(key, value)` lays out one entry.
    template <typename Key, typename T, typename Less, typename Each>
    void dictionary(std::map<Key, T, Less>& entries, Each each) {
        std::vector<std::pair<Key, T>> pairs(std::make_move_iterator(entries.begin()),
                                             std::make_move_iterator(entries.end()));
        archive_.list(pairs, [&](std::pair<Key, T>& pair) { each(pair.first, pair.second); });
        entries = {std::make_move_iterator(pairs.begin()), std::make_move_iterator(pairs.end())};
    }
    /// Numbers in bulk, each at its full width with its lowest byte first.
    template <typename T>
    void block(std::vector<T>& numbers) {
        std::string bytes(numbers.size() * sizeof(T), '\0');
        if (!bytes.empty()) std::memcpy(bytes.data(), numbers.data(), bytes.size());
        archive_.text(bytes);
        archive_.require(bytes.size() % sizeof(T) == 0);
        numbers.resize(bytes.size() / sizeof(T));
        if (!bytes.empty()) std::memcpy(numbers.data(), bytes.data(), bytes.size());
    }

    void point(Point& at, int reach = far) { within(-reach, reach, at.x, at.y); }
    void size(Size& extent, int longest) { within(1, longest, extent.width, extent.height); }
    void rect(Rect& box) { within(-far, far, box.left, box.top, box.right, box.bottom); }
    void floor(int& z) { within(lowest_z, highest_z, z); }
    void facing(Facing& way) { archive_.number(way, Facing::up, Facing::left); }
    void facing(std::optional<Facing>& way) {
        archive_.optional(way, [&](Facing& set) { facing(set); });
    }
    /// `least` is in 256ths.
    void fixed(Fixed& value, int least, int most) { within(least, most * Fixed::one, value.raw); }
    void speed(Fixed& value, int least = 0) { fixed(value, least, limits::speed); }

    // settings_layout.cpp
    void settings();
    void rules(Rules& rules);
    void save_settings();

    // art_layout.cpp
    void pictures();
    void clips();
    void sprite(Sprite& sprite);
    void sound(Sound& sound);
    void language(Language& language);
    void builtin(BuiltinAssets& builtin);

    // things_layout.cpp
    void item(Item& item);
    void loot(std::vector<Loot>& all);
    void inputs(Inputs& inputs);
    void properties(ActorProperties& properties);
    void actor(PlacedActor& actor);
    void script(Script& script);
    void fields(std::vector<Field>& all, int depth = 0);

    // tiles_layout.cpp
    template <typename Cell>
    void grid(SparseGrid<Cell>& cells, Size cell, std::size_t kinds);
    void mask(WallMask& walls);
    void scenery(Scenery& thing, bool is_placed);
    void layer(Layer& layer);
    void terrain(Terrain& terrain);
    void editable(EditableTiles& tiles);

    // map_layout.cpp
    template <typename Zone, typename Each>
    void zones(Zones<Zone>& all, Each each);
    void zones_of_map();
    void actors_of_map();
    void map(Map& map);

    Archive& archive_;
    Content& content_;
    Counts counts_;
    Map* map_ = nullptr;           ///< The one in hand.
    std::int64_t grid_cells_ = 0;  ///< Of all grids so far.
};

}  // namespace lintel
