// Items and kinds of ground, with their keys in lintel.toml.
#pragma once

#include "schema/ids.hpp"
#include "schema/values.hpp"

namespace lintel {

enum class Use : std::uint8_t {
    none,
    sword,
    jump,
    lift,
    swim,
    shoot,
    boomerang,
    bomb,
    boost,
    shield,
    hookshot,
    dash,
    script
};
/// An item gets `script` by having a file in scripts/items.
inline constexpr auto use_names =
    std::to_array<std::string_view>({"none", "sword", "jump", "lift", "swim", "shoot", "boomerang",
                                     "bomb", "boost", "shield", "hookshot", "dash", "script"});

/// Anything that the hero can hold, or that an enemy can shoot.
struct Item {
    std::string name;
    SpriteId sprite = SpriteId::invisible;
    Use use = Use::none;
    ItemId ammo = ItemId::none;  ///< One is spent on each use.
    int max_count = 99;          ///< The largest number that the hero can hold.
    int heals = 0;               ///< Quarter hearts. Such an item is not kept.
    int adds_health = 0;         ///< Likewise.
    bool spent = true;           ///< Opening a lock uses one up.
    bool counted = false;        ///< On the heads-up display.
    std::optional<bool> stated_key_item;
    bool is_key_item = false;  ///< As stated, or else as `classify_items` finds.
    bool opens_locks = false;  ///< Some lock, chest or door asks for it.

    bool is_key() const { return opens_locks || name.ends_with("key"); }

    Fixed speed = Fixed::pixels(2);  ///< In flight; for a boost, a factor.
    int range = 160;
    int damage = 0;
    int stun = 0;    ///< Ticks.
    int ticks = 0;   ///< Of a fuse or a boost.
    int blast = 24;  ///< Pixels from the middle to each side.

    // Lists of names, which only the checker reads.
    std::string crosses;
    std::string breaks;

    /// Whether using it runs Lua: the game's own, or the built-in kit's.
    bool runs_script() const {
        return use == Use::shield || use == Use::hookshot || use == Use::dash || use == Use::script;
    }
    /// Whether the `item` button uses it. Any other item works by being held.
    bool takes_the_key() const {
        return use == Use::shoot || use == Use::boomerang || use == Use::bomb ||
               use == Use::boost || runs_script();
    }
};

template <typename Row>
void for_each_setting(Item& item, Row row) {
    using namespace types;
    // clang-format off
    row(item.use, {"use", one_of(use_names, 1), "What the item does: a value from the `use` column above, or `none`"});
    row(item.sprite, {"sprite", text, "The item's picture as a pickup and as an icon. In flight, the item plays the sprite's `walk` animation. A shot uses the sprite of its ammunition", Setting::live, "The sprite with the item's name, or else the picture of a key"});
    row(item.ammo, {"ammo", text, "The item that serves as ammunition. Each use spends one. An item can be its own ammunition, as a bomb is"});
    row(item.max_count, {"most", integer(1, limits::item_count), "The largest number that the hero can hold"});
    row(item.heals, {"heals", health(), "The quarter hearts that the item restores. Such an item takes effect at once and is not kept"});
    row(item.adds_health, {"adds_health", health(), "The quarter hearts that the item adds to his maximum health. Such an item takes effect at once and is not kept"});
    row(item.counted, {"counted", flag, "Whether the heads-up display shows how many he has"});
    row(item.spent, {"spent", flag, "Whether opening a lock with the item uses one up"});
    row(item.stated_key_item, {"key_item", flag, "Whether it is a [key item](things.md#key-items), which each source drops only once", Setting::live, "`true` for keys, tools and anything else that is unique"});
    row(item.speed, {"speed", speed(1.0 / 16), "The speed in flight or of a dash, in pixels per tick. For a `boost`, it multiplies the hero's speed, by up to 4"});
    row(item.range, {"range", length(integer(1, limits::image_side)), "How far the item flies or a dash goes, in pixels. It also limits `crosses` and `breaks`"});
    row(item.damage, {"damage", health(), "The damage that the item does, in quarter hearts"});
    row(item.stun, {"stun", ticks(), "How many ticks an enemy is stunned for. It applies only if `damage` is 0"});
    row(item.ticks, {"ticks", ticks(), "How long a bomb's fuse or a boost lasts"});
    row(item.blast, {"blast", length(integer(1, limits::box_side)), "The distance from the centre of an explosion to each of its sides, in pixels"});
    row(item.crosses, {"crosses", text, "The terrain that your scripts let the hero cross with the item. Only [the checker](check.md#items-of-your-own) reads it", Setting::live, "None"});
    row(item.breaks, {"breaks", text, "The classes that your scripts let the hero break, defeat, flip or fetch with the item. Only the checker reads it", Setting::live, "None"});
    // clang-format on
}

struct Loot {
    ItemId item = ItemId::none;
    int amount = 1;
    int chance = 100;  ///< Percent.
    /// For a source that comes back: set once it has dropped this, if it is a key item.
    FlagId given = FlagId::none;

    bool operator==(const Loot&) const = default;
};

/// Reads the amount and the chance from an entry such as "coin:5 25%", and returns the item's name.
/// Unset if it is no such entry.
inline std::optional<std::string_view> parse_loot(std::string_view entry, Loot& loot) {
    const std::vector<std::string_view> words = split(entry, ": \t\r\n");
    const auto read_number = [&](std::string_view word) {
        return word.ends_with('%')
                   ? parse_value(word.substr(0, word.size() - 1), types::integer(0, 100),
                                 loot.chance)
                   : parse_value(word, types::integer(1, limits::item_count), loot.amount);
    };
    if (words.empty() || !std::all_of(words.begin() + 1, words.end(), read_number))
        return std::nullopt;
    return words.front();
}

enum class Hazard : std::uint8_t { none, fall, sink, swim };
inline constexpr auto hazard_names =
    std::to_array<std::string_view>({"none", "fall", "sink", "swim"});

/// What one kind of ground does.
struct Ground {
    Fixed speed = Fixed::pixels(1);  ///< A factor.
    Hazard hazard = Hazard::none;
    int slippery = 0;  ///< Ticks between changes of the hero's course; 0 gives full grip.
    int damage = 0;
    std::optional<Facing> pushes;
    Fixed push_speed{128};
    std::optional<Facing> one_way;
    bool cuts = false;
    std::vector<Loot> drops;
    SpriteId wading = SpriteId::invisible;  ///< Drawn over the feet.

    bool operator==(const Ground&) const = default;
};

template <typename Row>
void for_each_setting(Ground& ground, Row row) {
    using namespace types;
    // clang-format off
    row(ground.speed, {"speed", factor, "Multiplies walking speed, by up to 4"});
    row(ground.hazard, {"hazard", one_of(hazard_names), R"(`"fall"` like a hole, `"sink"` like lava, or `"swim"` like deep water. Walking actors other than the hero avoid hazards)"});
    row(ground.slippery, {"slippery", ticks(), "The ticks between adjustments of the hero's speed and direction. A higher number is more slippery, and 0 is full grip"});
    row(ground.damage, {"damage", health(), "The damage to the hero, in quarter hearts"});
    row(ground.pushes, {"pushes", facing, "The direction in which the terrain moves actors", Setting::live, "None"});
    row(ground.push_speed, {"push_speed", speed(), "The speed of that push, in pixels per tick"});
    row(ground.one_way, {"one_way", facing, "A direction. Steps in the opposite direction are blocked", Setting::live, "None"});
    row(ground.cuts, {"cuts", flag, "Whether the terrain can be cut"});
    row(ground.drops, {"drops", text, "The [items](things.md#lists-of-items) that it drops when it is cut. A tile's own `drops` property overrides this", Setting::live, "None"});
    row(ground.wading, {"wading", text, "A sprite to draw over the feet of an actor that stands in it", Setting::live, "None"});
    // clang-format on
}

}  // namespace lintel
