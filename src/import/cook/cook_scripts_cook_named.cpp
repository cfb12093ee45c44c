#include "import/cook/cook_scripts.hpp"

#include "core/text.hpp"
#include "import/load_file_kind.hpp"
#include "import/project/project_project_file.hpp"
#include "import/sprite/sprite_file.hpp"

namespace lintel {

void cook_modules(Kitchen& kitchen) {
    kitchen.scripts.read_modules(kitchen.project.folder);
    constexpr std::string_view folder = "items.";
    for (const auto& [module, script] : kitchen.content.modules) {
        if (module.starts_with(folder))
            kitchen.items.give_script({module.substr(folder.size()), Place(script.file)});
    }
}

void cook_named_file(Kitchen& kitchen, const doc::Property& name) {
    const bool is_sprite = sprite_format_of(name.value) != SpriteFormat::none;
    if (!is_sprite && !is_sound_file(name.value)) return;
    for (const Place& from :
         {name.place,
          Place(name.place.file(), kitchen.project.folder).on_line(name.place.line())}) {
        const auto file = kitchen.sources.find(name.value, from);
        if (!file) continue;
        if (!is_sprite) {
            claim_name(kitchen.sources, kitchen.content.sound_names, name,
                       kitchen.sounds.named({name.value, from}).value());
        } else if (kind_of_file(*file) == FileKind::sprite) {
            claim_name(kitchen.sources, kitchen.content.sprite_names, name,
                       kitchen.sprites.named(name.value, from).value());
        }
        return;
    }
}

void cook_named_sprites(Kitchen& kitchen) {
    for (const auto* table : {&kitchen.project.sprites, &built_in_sprites()}) {
        for (const auto& [name, settings] : *table) {
            if (name != "font")
                kitchen.content.sprite_names.try_emplace(name, kitchen.sprites.built_in(name));
        }
    }
}

}  // namespace lintel
