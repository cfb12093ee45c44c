#include "import/cook/cook_scripts.hpp"

#include <cmath>
#include "core/text.hpp"
#include "import/load.hpp"
#include "import/project/project.hpp"
#include "import/sprite/sprite_file.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

/// Editors disagree on types, so the text decides. A code such as "007" stays text.
Value value_of(const std::string& text) {
    if (text == "true" || text == "false") return text == "true";
    const bool is_padded = text.size() > 1 && text[0] == '0' && text[1] != '.';
    const auto number = is_padded || trim(text) != text ? std::nullopt : parse_number(text);
    constexpr double max_integer = 1e15;
    if (!number || std::abs(*number) > max_integer) return text;
    if (std::floor(*number) == *number) return static_cast<std::int64_t>(*number);
    return *number;
}

Field field_of(Sources& sources, std::string_view name, const doc::Property& property) {
    sources.spend(4 + std::ssize(property.value) / 8, property.place);
    if (!property.parts) return {std::string(name), value_of(property.value)};
    Field field{std::string(name), {}, cook_fields(sources, std::array{&property.parts->members})};
    for (const doc::Property& item : property.parts->items)
        field.parts.push_back(field_of(sources, "", item));
    return field;
}

}  // namespace

void cook_modules(CookContext& context) {
    context.scripts.read_modules(context.project.folder);
    constexpr std::string_view folder = "items.";
    for (const auto& [module, script] : context.content.modules) {
        if (module.starts_with(folder))
            context.items.give_script({module.substr(folder.size()), SourceLocation(script.file)});
    }
}

void cook_named_file(CookContext& context, const doc::Property& name) {
    const bool is_sprite = sprite_format_of(name.value) != SpriteFormat::none;
    if (!is_sprite && !is_sound_file(name.value)) return;
    for (const SourceLocation& from :
         {name.place,
          SourceLocation(name.place.file(), context.project.folder).on_line(name.place.line())}) {
        const auto file = context.sources.find(name.value, from);
        if (!file) continue;
        if (!is_sprite) {
            claim_name(context.sources, context.content.sound_names, name,
                       context.sounds.named({name.value, from}).value());
        } else if (kind_of_file(*file) == FileKind::sprite) {
            claim_name(context.sources, context.content.sprite_names, name,
                       context.sprites.named(name.value, from).value());
        }
        return;
    }
}

void cook_named_sprites(CookContext& context) {
    for (const auto* table : {&context.project.sprites, &built_in_sprites()}) {
        for (const auto& [name, settings] : *table) {
            if (name != "font")
                context.content.sprite_names.try_emplace(name, context.sprites.built_in(name));
        }
    }
}

std::vector<Field> cook_fields(Sources& sources, std::span<const doc::Properties* const> chain) {
    std::map<std::string_view, const doc::Property*> nearest;
    std::map<std::string_view, const doc::Property*> defaults;
    for (const doc::Properties* properties : chain) {
        if (properties == nullptr) continue;
        for (const auto& [name, property] : properties->all())
            (properties->find_stated(name) != nullptr ? nearest : defaults).emplace(name, property);
    }
    // As for the engine, a class's default gives way to a value stated anywhere.
    nearest.merge(defaults);
    std::vector<Field> fields;
    fields.reserve(nearest.size());
    for (const auto& [name, property] : nearest)
        fields.push_back(field_of(sources, name, *property));
    return fields;
}

}  // namespace lintel
