#include "content/content.hpp"

namespace lintel {

bool may_be_key_item(const Content& content, ItemId id) {
    const Item& item = content.item(id);
    return item.stated_key_item.value_or((item.heals == 0 || item.adds_health > 0) &&
                                         std::ranges::find(content.items, id, &Item::ammo) ==
                                             content.items.end());
}

void classify_items(Content& content) {
    const auto note_key = [&](ItemId key) {
        content.items[static_cast<std::size_t>(key)].opens_locks = key != ItemId::none;
    };
    for (const ActorProperties& properties : content.properties) note_key(properties.key);
    for (const Map& map : content.maps) {
        for (const Door& door : map.doors.all()) note_key(door.key);
    }
    for (std::size_t index = 1; index < content.items.size(); ++index) {
        Item& item = content.items[index];
        const bool is_special =
            item.is_key() || item.use != Use::none || item.adds_health > 0 || item.max_count == 1;
        item.is_key_item = item.stated_key_item.value_or(
            is_special && may_be_key_item(content, static_cast<ItemId>(index)));
    }
}

void sign_flags(Content& content) {
    for (const Map& map : content.maps) {
        const auto sign = [&](FlagId flag, std::string_view kind, Point place, int z) {
            if (flag == FlagId::none) return;
            Hasher hasher;
            hasher.add_wide(map.signature());
            hasher.add_text(kind);
            hasher.add(place.x, place.y, z);
            content.flag_names[static_cast<std::size_t>(flag)].signature = hasher.digest();
        };
        for (const auto& [def, id] : map.actors) {
            const ActorProperties& properties = content.properties_of(def);
            sign(properties.flag, actor_kinds[def.kind].name, def.position.floor(), def.z);
            for (const Loot& loot : properties.loot)
                sign(loot.given, content.item(loot.item).name, def.position.floor(), def.z);
        }
        for (const Door& door : map.doors.all())
            sign(door.unlocked, "door", door.area.corner(), door.z);
        // A room's `exits_open` follows from other flags and the hero's place, so it gets no
        // signature.
        for (const Room& room : map.rooms.all()) sign(room.cleared, "room", room.area.corner(), 0);
    }
}

std::uint64_t fingerprint_of(const Content& content, const Map& map) {
    Hasher hasher;
    hasher.add(map.bounds.width(), map.bounds.height());
    for (const auto& [def, id] : map.actors) {
        hasher.add_text(actor_kinds[def.kind].name);
        hasher.add_text(map.label(def.name).name);
        hasher.add(def.position.floor().x, def.position.floor().y);
        for (const Loot& loot : content.properties_of(def).loot)
            hasher.add_text(content.item(loot.item).name);
    }
    for (const Door& door : map.doors.all()) hasher.add(door.area.left, door.area.top);
    return hasher.digest();
}

std::string plain_key(std::string_view key) {
    std::string plain = lower(trim(key));
    std::ranges::replace(plain, '\\', '/');
    if (plain.starts_with("./")) plain.erase(0, 2);
    for (const std::string_view ending : map_endings) {
        if (plain.ends_with(ending)) return plain.substr(0, plain.size() - ending.size());
    }
    return plain;
}

bool names_map(std::string_view name, std::string_view key) {
    const std::string wanted = plain_key(name);
    const std::string plain = plain_key(key);
    const bool is_level = plain.size() == key.size();
    return plain == wanted || (is_level && plain.ends_with("/" + wanted));
}

std::string local_module_name(const Map& map, const std::string& name) {
    return map.key.substr(0, map.key.rfind('/') + 1) + ':' + name;
}

const Script* Content::module_called(const Map& map, const std::string& name) const {
    auto found = modules.find(local_module_name(map, name));
    if (found == modules.end()) found = modules.find(name);
    return found == modules.end() ? nullptr : &found->second;
}

}  // namespace lintel
