#pragma once

#include "content/content.hpp"
#include "import/audio/sound_library.hpp"
#include "import/cook/item_library.hpp"
#include "import/cook/map_watcher.hpp"
#include "import/cook/script_library.hpp"
#include "import/cook/tile_cook.hpp"
#include "import/sprite/sprite_library.hpp"

namespace lintel {

/// What the cooks of all of a game's maps share.
struct CookContext {
    /// `settings` must outlive it.
    CookContext(Sources& files, const Project& settings, Content& cooked)
        : sources(files),
          project(settings),
          content(cooked),
          pictures(cooked.atlas),
          tiles(files, pictures),
          sprites(files, settings, pictures, cooked.sprites),
          items(files, settings, sprites, cooked.items),
          sounds(files, cooked),
          scripts(files, cooked) {}

    /// For an object of the map being cooked. `purpose` tells its flags apart.
    FlagId new_flag(const doc::Object& object, std::string_view purpose = "");
    MessageId add_message(const doc::Property& says);

    /// Neighbours in a file are mostly alike, so only the last is tried for a match.
    PropertiesId add_properties(ActorProperties properties) {
        if (properties == content.properties.front()) return PropertiesId::plain;
        if (properties != content.properties.back())
            content.properties.push_back(std::move(properties));
        return static_cast<PropertiesId>(content.properties.size() - 1);
    }

    Sources& sources;
    const Project& project;
    Content& content;
    PictureCook pictures;
    TileCook tiles;
    SpriteLibrary sprites;
    ItemLibrary items;
    SoundLibrary sounds;
    ScriptLibrary scripts;
    bool is_for_play = true;  ///< And not only for a picture, which needs no sound or map's script.
    MapWatcher watcher;
    std::string default_hero_layer;
    std::int64_t floor_pixels = 0;
    std::map<std::string, MessageId> messages;
    std::vector<doc::Property> message_sources;   ///< Each message, where it was first met.
    std::map<std::string, int> flag_name_counts;  ///< On the map being cooked.
    bool keeps_fields = false;  ///< Of its objects, because a script may read them.
    bool brings_worlds = true;  ///< A door to a Tiled map leads to its neighbours too.
    /// The `to` of each door of the map last cooked, in the order of its doors.
    std::vector<doc::Property> door_leads;
};

}  // namespace lintel
