#pragma once

#include "content/atlas.hpp"
#include "content/controls.hpp"
#include "content/font.hpp"
#include "content/map.hpp"
#include "content/nine_slice.hpp"
#include "content/sound.hpp"
#include "core/hash.hpp"
#include "lintel/result.hpp"
#include "schema/ids.hpp"
#include "schema/settings.hpp"

namespace lintel {

/// The art and sound that the engine uses by itself.
struct BuiltinAssets {
    SpriteId blade{};
    SpriteId shadow{};
    SpriteId puff{};
    SpriteId leaves{};
    SpriteId splash{};
    SpriteId spark{};
    SpriteId blast{};
    SpriteId stubble{};
    SpriteId padlock{};
    /// From an empty heart to a full one, each anchored at its top-left corner.
    std::vector<PictureId> hearts;
    NineSlice panel;  ///< Empty for the built-in look.
    PictureId icon = PictureId::none;
    std::array<SoundId, builtin_sound_names.size()> sounds{};
};

/// What saves call a flag, so that it is still known after its map is edited.
struct FlagName {
    std::uint32_t map = 0;
    std::string object;
    std::uint64_t signature = 0;  ///< Hashed in place of its id.
};

/// What the maker has renamed since a release: each old name, in lower case, and its new one.
struct Renames {
    using Table = std::map<std::string, std::string, std::less<>>;

    Table maps;
    Table items;
};

/// Everything about a game that play never changes.
struct Content : GameSettings {
    std::string save_name;  ///< Of the folder of its saves.
    Renames renames;
    GameControls controls;
    Atlas atlas;
    std::vector<Sprite> sprites{1};
    BuiltinAssets builtin;
    std::vector<Item> items{1};
    std::vector<Loot> starting_items;
    std::vector<ActorProperties> properties{1};
    std::vector<std::string> messages{1};
    std::vector<FlagName> flag_names{1};  ///< One for each flag.

    std::vector<Language> languages{1};  ///< The first is the one that it is written in.
    std::size_t first_language = 0;
    /// The error in the first map's world, if that map was loaded without its neighbours.
    std::optional<Diagnostic> world_error;
    std::vector<Sound> sounds{1};

    // By the names that scripts use.
    std::map<std::string, Script, std::less<>> modules;  ///< Or by `local_module_name`.
    std::map<std::string, SpriteId, std::less<>> sprite_names;
    std::map<std::string, SoundId, std::less<>> sound_names;
    std::map<std::string, std::uint32_t, std::less<>> map_names;
    std::vector<Map> maps;  ///< The hero can walk between two that touch, if their regions match.
    std::size_t start_map = 0;

    const Sprite& sprite(SpriteId id) const { return sprites[static_cast<std::size_t>(id)]; }
    const Item& item(ItemId id) const { return items[static_cast<std::size_t>(id)]; }
    std::optional<std::size_t> language_called(std::string_view code) const {
        const auto found = std::ranges::find(languages, code, &Language::code);
        return found == languages.end() ? std::nullopt
                                        : std::optional<std::size_t>(found - languages.begin());
    }
    std::optional<ItemId> item_called(std::string_view name) const {
        const auto found = std::ranges::find(items.begin() + 1, items.end(), name, &Item::name);
        return found == items.end() ? std::nullopt
                                    : std::optional(static_cast<ItemId>(found - items.begin()));
    }
    /// The module that `require(name)` means in `map`; null if there is none.
    const Script* module_called(const Map& map, const std::string& name) const;
    /// Hashed in place of an item's id.
    std::uint64_t signature_of(ItemId id) const {
        return id == ItemId::none ? 0 : checksum_of(item(id).name);
    }
    const Sound& sound(SoundId id) const { return sounds[static_cast<std::size_t>(id)]; }
    const std::string& message(MessageId id) const {
        return messages[static_cast<std::size_t>(id)];
    }
    const ActorProperties& properties_of(const ActorDef& actor) const {
        return properties[static_cast<std::size_t>(actor.properties)];
    }
};

/// Whether an item could turn out to be a key item, once all the maps are known.
bool may_be_key_item(const Content& content, ItemId id);
/// Works out which items open locks, and which are key items.
void classify_items(Content& content);

// How maps and flags are known from one version of a game to the next.

inline constexpr auto map_endings =
    std::to_array<std::string_view>({".tmx", ".tmj", ".json", ".xml"});

/// Gives each flag a signature from the kind and place of its object. Ids and the order of cooking
/// would differ from one editor's file to another's.
void sign_flags(Content& content);

/// A digest of a map's size and of what is placed in it, by which a moved file is recognised.
std::uint64_t fingerprint_of(const Content& content, const Map& map);

/// A map's key in lower case, with `/` between folders and no ending of a map's file.
std::string plain_key(std::string_view key);

/// Whether a maker who writes `name` means the map of that key. An LDtk level needs no world.
bool names_map(std::string_view name, std::string_view key);

/// The key in `Content::modules` of a module beside a map, if another module already has `name`.
std::string local_module_name(const Map& map, const std::string& name);

/// Maps laid out to be pictured whole, each at its origin.
struct MapOverview {
    Content content;
    /// Whether what overhangs a map shows on those around it, as when Tiled exports a world.
    bool maps_overhang = false;
};

}  // namespace lintel
