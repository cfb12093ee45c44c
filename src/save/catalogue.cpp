#include "save/catalogue.hpp"

namespace lintel {
namespace {

std::string file_name_in(std::string_view key) {
    const std::string plain = plain_key(key);
    return plain.substr(plain.rfind('/') + 1);
}

template <typename Test>
std::optional<std::uint32_t> only_one(std::span<const std::uint32_t> maps, Test test) {
    if (std::ranges::count_if(maps, test) != 1) return std::nullopt;
    return *std::ranges::find_if(maps, test);
}

/// Follows the chain of renames from `name`, and returns what `find` gives at its end. It stops
/// early at a rename that is `known` to the save, since the old name then belongs to a new thing.
template <typename Find>
auto follow_renames(const Renames::Table& renames, const std::vector<std::string>& known,
                    std::string name, Find find) -> decltype(find(name)) {
    const auto is_swapped = [&](const auto& step) {
        const auto back = renames.find(step->second);
        return back != renames.end() && back->second == step->first;
    };
    for (std::size_t steps = 0; steps <= renames.size(); ++steps) {
        const auto step = renames.find(name);
        const auto found = find(name);
        if (step == renames.end() || (found && std::ranges::count(known, name) > 0)) return found;
        if (is_swapped(step) && find(step->second)) return find(step->second);
        name = step->second;
    }
    return std::nullopt;
}

void claim_items(std::vector<SavedProgress::Count>& items, Progress& progress,
                 const NameCatalogue& catalogue, std::set<Missing>& missing) {
    // Two old items may have become one.
    std::map<ItemId, int> totals;
    std::erase_if(items, [&](const SavedProgress::Count& held) {
        const auto item = catalogue.find_item(held.item);
        if (item) totals[*item] = std::min(totals[*item] + held.count, int{limits::item_count});
        if (!item && held.count > 0) missing.insert({"item", held.item});
        return item || held.count == 0;
    });
    for (const auto& [item, count] : totals) progress.set_count(item, count);
}

void claim_done(std::vector<SavedProgress::Done>& done, Progress& progress,
                NameCatalogue& catalogue, std::set<Missing>& missing) {
    const std::vector<FlagName>& names = progress.content().flag_names;
    std::map<std::pair<std::uint32_t, std::string_view>, FlagId> flags;
    for (std::size_t index = 1; index < names.size(); ++index)
        flags[{names[index].map, names[index].object}] = static_cast<FlagId>(index);
    for (SavedProgress::Done& on_map : done) {
        const auto map = catalogue.find(on_map.map);
        if (!map) {
            missing.insert(missing_map(on_map.map));
            continue;
        }
        on_map.map = catalogue.name_of(*map);
        std::erase_if(on_map.objects, [&](const std::string& object) {
            const auto found = flags.find({*map, object});
            if (found != flags.end()) progress.set(found->second, true);
            return found != flags.end();
        });
    }
    std::erase_if(done, [](const SavedProgress::Done& on_map) { return on_map.objects.empty(); });
}

void claim_drops(std::vector<SavedProgress::Drop>& drops, Progress& progress,
                 NameCatalogue& catalogue, std::set<Missing>& missing) {
    std::erase_if(drops, [&](const SavedProgress::Drop& drop) {
        const auto map = catalogue.find(drop.map);
        const auto item = catalogue.find_item(drop.loot.item);
        if (!map) missing.insert(missing_map(drop.map));
        if (!item) missing.insert({"item", drop.loot.item});
        if (!map || !item) return false;
        progress.persistent_drops.push_back(
            {*map, drop.foot, drop.z, {*item, drop.loot.count}, drop.is_spawned});
        return true;
    });
}

}  // namespace

NameCatalogue::NameCatalogue(const Content& content, KnownRenames known)
    : content_(content), known_(std::move(known)) {
    for (std::uint32_t index = 0; index < content.maps.size(); ++index) {
        const Map& map = content.maps[index];
        by_file_name_[file_name_in(map.key)].push_back(index);
        if (!map.uid.empty()) by_uid_[map.uid].push_back(index);
    }
    for (std::size_t index = 1; index < content.items.size(); ++index)
        items_[content.items[index].name] = static_cast<ItemId>(index);
}

const MapName& NameCatalogue::name_of(std::uint32_t map) {
    const auto [entry, is_new] = names_.try_emplace(map);
    if (!is_new) return entry->second;
    const Map& named = content_.maps[map];
    entry->second = {named.key, named.uid, fingerprint_of(content_, named)};
    for (const std::uint32_t other : maps_with_file_name(named.key)) {
        if (other != map && named.uid.empty())
            entry->second.twins.push_back(content_.maps[other].key);
    }
    return entry->second;
}

std::span<const std::uint32_t> NameCatalogue::maps_with_file_name(std::string_view key) const {
    const auto found = by_file_name_.find(file_name_in(key));
    return found == by_file_name_.end() ? std::span<const std::uint32_t>() : found->second;
}

std::optional<std::uint32_t> NameCatalogue::find_unrenamed(const MapName& name) {
    const auto has_key = [&](std::uint32_t at) { return content_.maps[at].key == name.key; };
    // A copy of a project has the same ids.
    if (const auto same = by_uid_.find(name.uid); same != by_uid_.end())
        return same->second.size() == 1 ? same->second.front() : only_one(same->second, has_key);
    const std::span<const std::uint32_t> maps = maps_with_file_name(name.key);
    const auto may_be_it = [&](std::uint32_t at) {
        const Map& map = content_.maps[at];
        return (name.uid.empty() || map.uid.empty()) &&
               std::ranges::count(name.twins, map.key) == 0;
    };
    const auto is_unchanged = [&](std::uint32_t at) {
        return name_of(at).fingerprint == name.fingerprint;
    };
    const auto is_in_place = [&](std::uint32_t at) {
        return has_key(at) && (name.uid.empty() || content_.maps[at].uid.empty());
    };
    // Levels of two projects may have one key.
    if (std::ranges::count_if(maps, is_in_place) > 1)
        return only_one(maps, [&](std::uint32_t at) {
            return is_in_place(at) && (name.fingerprint == 0 || is_unchanged(at));
        });
    if (const auto found = only_one(maps, is_in_place)) return found;
    const auto in_other_format = only_one(maps, [&](std::uint32_t at) {
        return may_be_it(at) && plain_key(content_.maps[at].key) == plain_key(name.key);
    });
    if (in_other_format) return in_other_format;
    return only_one(maps, [&](std::uint32_t at) { return may_be_it(at) && is_unchanged(at); });
}

std::optional<std::uint32_t> NameCatalogue::find(const MapName& name) {
    const std::optional<std::uint32_t> found = find_unrenamed(name);
    if (found && !name.uid.empty()) return found;
    const Renames::Table& renames = content_.renames.maps;
    std::string old = plain_key(name.key);
    if (!renames.contains(old) && names_map(file_name_in(old), name.key)) old = file_name_in(old);
    if (!renames.contains(old)) return found;
    return follow_renames(renames, known_.maps, old, [&](const std::string& now) {
        const auto is_named = [&](std::uint32_t at) {
            return names_map(now, content_.maps[at].key);
        };
        return now == old && found ? found : only_one(maps_with_file_name(now), is_named);
    });
}

std::optional<ItemId> NameCatalogue::find_item(const std::string& name) const {
    return follow_renames(content_.renames.items, known_.items, name, [&](const std::string& now) {
        const auto found = items_.find(now);
        return found == items_.end() ? std::nullopt : std::optional(found->second);
    });
}

SavedProgress saved_progress_of(const Progress& progress, NameCatalogue& catalogue) {
    const Content& content = progress.content();
    SavedProgress all = progress.unclaimed ? progress.unclaimed->saved : SavedProgress{};
    // Counts of 0 too, or loading would give the hero his starting items again.
    for (std::size_t index = 1; index < content.items.size(); ++index)
        all.items.push_back(
            {content.items[index].name, progress.count(static_cast<ItemId>(index))});
    std::optional<std::uint32_t> last;
    for (std::size_t index = 1; index < content.flag_names.size(); ++index) {
        const FlagName& flag = content.flag_names[index];
        const auto id = static_cast<FlagId>(index);
        // A trap room's `exits_open` flag is set in a new game too, so it is not progress.
        const auto calms = [&](const Room& room) { return room.exits_open == id; };
        const std::span<const Room> rooms = content.maps[flag.map].rooms.all();
        if (!progress[id] || std::ranges::any_of(rooms, calms)) continue;
        if (std::exchange(last, flag.map) != flag.map)
            all.done.push_back({catalogue.name_of(flag.map)});
        all.done.back().objects.push_back(flag.object);
    }
    for (const PersistentDrop& at : progress.persistent_drops)
        all.drops.push_back({catalogue.name_of(at.map),
                             at.foot,
                             at.z,
                             {content.item(at.loot.item).name, at.loot.amount},
                             at.is_spawned});
    return all;
}

void claim(SavedProgress saved, Progress& progress, NameCatalogue& catalogue) {
    std::set<Missing> missing;
    claim_items(saved.items, progress, catalogue, missing);
    claim_done(saved.done, progress, catalogue, missing);
    claim_drops(saved.drops, progress, catalogue, missing);
    progress.unclaimed =
        std::make_shared<const Unclaimed>(Unclaimed{std::move(saved), std::move(missing)});
}

}  // namespace lintel
