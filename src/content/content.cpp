#include "content/content.hpp"

namespace lintel {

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
        for (const auto& [def, id] : map.actors)
            sign(content.properties_of(def).flag, actor_kinds[def.kind].name, def.position.floor(),
                 def.z);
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
