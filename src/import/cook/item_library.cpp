#include "import/cook/item_library.hpp"

#include "schema/limits.hpp"

namespace lintel {

ItemLibrary::ItemLibrary(Sources& sources, const Project& project, SpriteLibrary& sprites,
                         std::vector<Item>& items)
    : sources_(&sources), sprites_(&sprites), items_(&items) {
    for (const auto& [name, settings] : project.items) {
        Item item = settings.item;
        item.name = name;
        const auto chosen = settings.sprite.value.empty()
                                ? std::nullopt
                                : sprites.named(settings.sprite.value, settings.sprite.place);
        item.sprite = chosen ? *chosen : sprites.built_in(sprites.knows(name) ? name : "key");
        if (item.use == Use::boost)
            item.speed = std::min(item.speed, Fixed::pixels(limits::factor));
        add(std::move(item), settings.sprite.place);
    }

    for (const auto& [name, settings] : project.items) {
        const ItemId ammo = named(settings.ammo);
        items[static_cast<std::size_t>(by_name_.at(name))].ammo = ammo;
    }
}

ItemId ItemLibrary::add(Item item, const SourceLocation& place) {
    if (std::ssize(*items_) > limits::item_kinds)
        reject(place, "the game passes the limit of {} kinds of item; use fewer",
               limits::item_kinds);
    const auto id = static_cast<ItemId>(items_->size());
    by_name_[item.name] = id;
    items_->push_back(std::move(item));
    return id;
}

void ItemLibrary::warn_of_unknown(const doc::Property& name, const std::string& key) {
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

ItemId ItemLibrary::named(const doc::Property& name) {
    const std::string key = lower(trim(name.value));
    if (key.empty()) return ItemId::none;
    const auto found = by_name_.find(key);
    if (found == by_name_.end()) undescribed_.insert(key);
    if (undescribed_.contains(key) && !key.ends_with("key")) warn_of_unknown(name, key);
    if (found != by_name_.end()) return found->second;
    return add({.name = key,
                .sprite = sprites_->built_in(sprites_->knows(key) ? key : "key"),
                .counted = true},
               name.place);
}

void ItemLibrary::give_script(const doc::Property& name) {
    if (!by_name_.contains(name.value))
        add({.name = name.value,
             .sprite = sprites_->built_in(sprites_->knows(name.value) ? name.value : "key")},
            name.place);
    (*items_)[static_cast<std::size_t>(by_name_.at(name.value))].use = Use::script;
    undescribed_.erase(name.value);
}

std::optional<Loot> ItemLibrary::read_entry(const doc::Property& entry) {
    const std::vector<std::string_view> words = split(entry.value, ": \t\r\n");
    if (words.empty()) return std::nullopt;
    Loot loot;
    for (std::size_t at = 1; at < words.size(); ++at) {
        const bool is_chance = words[at].ends_with('%');
        const auto number = is_chance ? parse_int(words[at].substr(0, words[at].size() - 1), 0, 100)
                                      : parse_int(words[at], 1, limits::item_count);
        if (!number) {
            sources_->flaw(
                entry.place,
                "{} is not an item, so it is left out; write NAME or NAME:AMOUNT, and then "
                "any chance, as in \"coin:5 25%\"",
                in_quotes(entry.value));
            return std::nullopt;
        }
        (is_chance ? loot.chance : loot.amount) = *number;
    }
    loot.item = named({std::string(words.front()), entry.place});
    return loot;
}

std::vector<Loot> ItemLibrary::loot(const doc::Property& list) {
    std::vector<Loot> all;
    sources_->spend(std::ssize(list.value) * limits::steps_per_cell, list.place);
    for (const doc::Property& entry : list.as_list()) {
        if (const auto read = read_entry(entry)) all.push_back(*read);
    }
    return all;
}

}  // namespace lintel
