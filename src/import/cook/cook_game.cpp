#include "import/cook/cook_game.hpp"

namespace lintel {

void cook_builtin_assets(CookContext& context) {
    SpriteLibrary& sprites = context.sprites;
    BuiltinAssets& builtin = context.content.builtin;
    const auto sounds = builtin.sounds;
    builtin = {.blade = sprites.built_in("blade"),
               .shadow = sprites.built_in("shadow"),
               .puff = sprites.built_in("puff"),
               .leaves = sprites.built_in("leaves"),
               .splash = sprites.built_in("splash"),
               .spark = sprites.built_in("spark"),
               .blast = sprites.built_in("blast"),
               .stubble = sprites.built_in("stubble"),
               .padlock = sprites.built_in("padlock"),
               .sounds = sounds};
    const doc::SpriteSheet hearts = sprites.sheet_called("health").value();
    for (const doc::SpriteFrame& frame : hearts.frames)
        builtin.hearts.push_back(context.pictures.add(frame.image, {}, white, hearts.place));
    context.content.starting_items = context.items.loot(context.project.hero_items);
}

void cook_renames(CookContext& context) {
    Content& content = context.content;
    const auto report_missing = [&](std::string_view what, const doc::Property& name) {
        context.sources.flaw(name.place,
                             "the game has no {} {}, so saves cannot follow this renaming; write "
                             "OLD = \"NEW\", with the name that it has now",
                             what, in_quotes(name.value));
    };
    for (const auto& [old, name] : context.project.renamed_maps)
        content.renames.maps[plain_key(old)] = plain_key(name.value);
    for (const auto& [old, name] : context.project.renamed_items)
        content.renames.items[old] = lower(trim(name.value));

    for (const auto& entry : context.project.renamed_maps) {
        const doc::Property& name = entry.second;
        const auto is_meant = [&](const Map& map) { return names_map(name.value, map.key); };
        context.sources.spend(std::ssize(content.maps), name.place);
        if (!content.renames.maps.contains(plain_key(name.value)) &&
            std::none_of(content.maps.begin(), content.maps.end(), is_meant))
            report_missing("map", name);
    }
    for (const auto& [old, name] : context.project.renamed_items) {
        const std::string& now = content.renames.items[old];
        if (!content.renames.items.contains(now) && !content.item_called(now))
            report_missing("item", name);
    }
}

}  // namespace lintel
