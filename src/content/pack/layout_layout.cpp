#include "content/pack/layout.hpp"

#include "content/content_identity.hpp"

namespace lintel {

void PackLayout::lay_out(int version) {
    Content& game = content_;
    counts_ = {game.sprites.size(),  game.items.size(),      game.details.size(),
               game.messages.size(), game.flag_names.size(), game.sounds.size(),
               game.maps.size()};
    for (std::size_t* count :
         {&counts_.sprites, &counts_.details, &counts_.messages, &counts_.flags, &counts_.sounds})
        archive_.number(*count, 1, std::numeric_limits<int>::max());
    archive_.number(counts_.items, 1, std::numeric_limits<std::uint16_t>::max());
    archive_.number(counts_.maps, 1, limits::maps);

    settings();
    pictures();
    clips();
    table(game.sprites, counts_.sprites, [&](Sprite& one) { sprite(one); });
    table(game.sounds, counts_.sounds, [&](Sound& one) { sound(one); });
    kit(game.kit);
    std::size_t languages = game.languages.size();
    archive_.number(languages, 1, std::numeric_limits<std::uint16_t>::max());
    table(game.languages, languages, [&](Language& one) { language(one); });
    index(game.first_language, languages);

    table(game.items, counts_.items, [&](Item& one) { item(one); });
    loot(game.starting_items);
    table(game.details, counts_.details, [&](Details& one) { details(one); });
    table(game.messages, counts_.messages, [&](std::string& one) { archive_.text(one); });
    table(game.flag_names, counts_.flags, [&](FlagName& one) {
        index(one.map, counts_.maps);
        archive_.text(one.object);
    });

    const auto by_name = [&](auto& entries, auto each) {
        dictionary(entries, [&](std::string& name, auto& value) {
            archive_.text(name);
            each(value);
        });
    };
    by_name(game.modules, [&](Script& one) { script(one); });
    by_name(game.sprite_names, [&](SpriteId& one) { id(one); });
    by_name(game.sound_names, [&](SoundId& one) { id(one); });
    by_name(game.map_names, [&](std::uint32_t& one) { index(one, counts_.maps); });
    table(game.maps, counts_.maps, [&](Map& one) { map(one); });
    index(game.start_map, counts_.maps);
    if (version >= 2) {
        save_settings();
    } else if (game.save_name != game.title) {
        game.game_id = game.save_name;
    }
    sign_flags(game);
}

}  // namespace lintel
