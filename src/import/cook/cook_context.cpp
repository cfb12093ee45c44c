#include "import/cook/cook_context.hpp"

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

Field field_of(CookContext& context, std::string_view name, const doc::Property& property) {
    context.sources.spend(4 + std::ssize(property.value) / 8, property.place);
    if (!property.parts) return {std::string(name), value_of(property.value)};
    Field field{std::string(name), {}, context.fields_of(std::array{&property.parts->members})};
    for (const doc::Property& item : property.parts->items)
        field.parts.push_back(field_of(context, "", item));
    return field;
}

}  // namespace

ItemLibrary::ItemLibrary(Sources& sources, const Project& project, SpriteLibrary& sprites,
                         std::vector<Item>& items)
    : sources_(&sources), sprites_(&sprites), items_(&items) {
    for (const auto& [name, settings] : project.items) {
        Item item = settings.item;
        item.name = name;
        if (item.use == Use::boost)
            item.speed = std::min(item.speed, Fixed::pixels(limits::factor));
        const doc::Property& sprite = settings.sprite;
        add(std::move(item), sprite.place,
            sprite.value.empty() ? std::nullopt : sprites.named(sprite.value, sprite.place));
    }
    for (const auto& [name, settings] : project.items) {
        // Naming an item may add one, which moves the others.
        const ItemId ammo = named(settings.ammo);
        items[static_cast<std::size_t>(by_name_.at(name))].ammo = ammo;
    }
}

ItemId ItemLibrary::add(Item item, const SourceLocation& place, std::optional<SpriteId> sprite) {
    item.sprite =
        sprite ? *sprite : sprites_->built_in(sprites_->knows(item.name) ? item.name : "key");
    check_limit(place, std::ssize(*items_), limits::item_kinds,
                "the game passes the limit of {} kinds of item; use fewer");
    const auto id = static_cast<ItemId>(items_->size());
    by_name_[item.name] = id;
    items_->push_back(std::move(item));
    return id;
}

ItemId ItemLibrary::named(const doc::Property& name) {
    const std::string key = lower(trim(name.value));
    if (key.empty()) return ItemId::none;
    if (!by_name_.contains(key)) undescribed_.insert(key);
    if (undescribed_.contains(key) && !key.ends_with("key")) {
        const std::string hint = speller_.hint_for(key, [&] {
            std::vector<std::string_view> known;
            for (const auto& [other, id] : by_name_) {
                if (!undescribed_.contains(other)) known.emplace_back(other);
            }
            return known;
        });
        sources_->report(
            name.place.says("there is no item {}{}, so it only counts, as a key does; check "
                            "its spelling, or describe it under [items] in lintel.toml",
                            in_quotes(name.value), hint),
            hint.empty() ? Severity::warning : Severity::flaw);
    }
    return by_name_.contains(key) ? by_name_[key] : add({.name = key, .counted = true}, name.place);
}

void ItemLibrary::give_script(const doc::Property& name) {
    if (!by_name_.contains(name.value)) add({.name = name.value}, name.place);
    (*items_)[static_cast<std::size_t>(by_name_.at(name.value))].use = Use::script;
    undescribed_.erase(name.value);
}

std::vector<Loot> ItemLibrary::loot(const doc::Property& list) {
    std::vector<Loot> all;
    sources_->spend(std::ssize(list.value) * limits::steps_per_cell, list.place);
    for (const doc::Property& entry : list.as_list()) {
        if (split(entry.value, ": \t\r\n").empty()) continue;
        Loot loot;
        if (const auto name = parse_loot(entry.value, loot)) {
            loot.item = named({std::string(*name), entry.place});
            all.push_back(loot);
        } else {
            sources_->flaw(
                entry.place,
                "{} is not an item, so it is left out; write NAME or NAME:AMOUNT, and then "
                "any chance, as in \"coin:5 25%\"",
                in_quotes(entry.value));
        }
    }
    return all;
}

MessageId CookContext::add_message(const doc::Property& says) {
    sources.spend(std::ssize(says.value) / 8, says.place);
    const auto [entry, is_new] =
        messages.try_emplace(says.value, static_cast<MessageId>(content.messages.size()));
    if (!is_new) return entry->second;
    std::string text(trim(says.value));
    std::erase(text, '\r');
    message_sources.push_back({text, says.place});
    content.messages.push_back(std::move(text));
    return entry->second;
}

PropertiesId CookContext::add_properties(ActorProperties properties) {
    if (properties == content.properties.front()) return PropertiesId::plain;
    // Neighbours in a file are mostly alike, so only the last is tried for a match.
    if (properties != content.properties.back())
        content.properties.push_back(std::move(properties));
    return static_cast<PropertiesId>(content.properties.size() - 1);
}

std::vector<Field> CookContext::fields_of(std::span<const doc::Properties* const> chain) {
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
    for (const auto& [name, property] : nearest) fields.push_back(field_of(*this, name, *property));
    return fields;
}

}  // namespace lintel
