#pragma once

#include <string>
#include <vector>

#include "content/atlas.hpp"
#include "content/kit.hpp"
#include "content/map.hpp"
#include "content/rules.hpp"
#include "content/sprite.hpp"

namespace lintel {

inline constexpr int longest_view_side = 8192;

/// Everything about a game that play never changes.
struct Content {
    std::string title;
    Size view{320, 180};
    Rules rules;
    CameraSettings camera;
    Presentation presentation;
    Atlas atlas;
    std::vector<Sprite> sprites{1};
    Kit kit;
    std::vector<Item> items{1};
    std::vector<Loot> starting_items;
    std::vector<Details> details{1};
    std::vector<Message> messages{1};
    std::uint32_t flag_count = 1;
    std::vector<Map> maps;  ///< Those of one region that touch adjoin.
    std::size_t start_map = 0;

    const Sprite& sprite(SpriteId id) const { return sprites[static_cast<std::size_t>(id)]; }
    const Item& item(ItemId id) const { return items[static_cast<std::size_t>(id)]; }
    const Message& message(MessageId id) const { return messages[static_cast<std::size_t>(id)]; }
    const Details& details_of(const ActorDef& actor) const {
        return details[static_cast<std::size_t>(actor.details)];
    }
};
}  // namespace lintel
