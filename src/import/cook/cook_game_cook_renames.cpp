#include "import/cook/cook_game_cook_renames.hpp"

#include "content/content_identity.hpp"
#include "core/text.hpp"

namespace lintel {

void cook_renames(Kitchen& kitchen) {
    Content& content = kitchen.content;
    const auto complain = [&](std::string_view what, const doc::Property& name) {
        kitchen.sources.flaw(name.place,
                             "the game has no {} {}, so saves cannot follow this renaming; write "
                             "OLD = \"NEW\", with the name that it has now",
                             what, in_quotes(name.value));
    };
    for (const auto& [old, name] : kitchen.project.renamed_maps)
        content.renames.maps[plain_key(old)] = plain_key(name.value);
    for (const auto& [old, name] : kitchen.project.renamed_items)
        content.renames.items[old] = lower(trim(name.value));

    for (const auto& entry : kitchen.project.renamed_maps) {
        const doc::Property& name = entry.second;
        const auto is_meant = [&](const Map& map) { return names_map(name.value, map.key); };
        kitchen.sources.spend(std::ssize(content.maps), name.place);
        if (!content.renames.maps.contains(plain_key(name.value)) &&
            std::none_of(content.maps.begin(), content.maps.end(), is_meant))
            complain("map", name);
    }
    for (const auto& [old, name] : kitchen.project.renamed_items) {
        const std::string& now = content.renames.items[old];
        if (!content.renames.items.contains(now) && !content.item_called(now))
            complain("item", name);
    }
}

}  // namespace lintel
