#include "save/catalogue_holdings.hpp"

#include "content/limits.hpp"

namespace lintel {
namespace {

void claim_items(std::vector<Holdings::Count>& items, Progress& progress,
                 const Catalogue& catalogue, std::set<Missing>& missing) {
    // Two old items may have become one.
    std::map<ItemId, int> totals;
    std::erase_if(items, [&](const Holdings::Count& held) {
        const auto item = catalogue.find_item(held.item);
        if (item) totals[*item] = std::min(totals[*item] + held.count, int{limits::item_count});
        if (!item && held.count > 0) missing.insert({"item", held.item});
        return item || held.count == 0;
    });
    for (const auto& [item, count] : totals) progress.set_count(item, count);
}

void claim_done(std::vector<Holdings::Done>& done, Progress& progress, Catalogue& catalogue,
                std::set<Missing>& missing) {
    const std::vector<FlagName>& names = progress.content().flag_names;
    std::map<std::pair<std::uint32_t, std::string_view>, FlagId> flags;
    for (std::size_t index = 1; index < names.size(); ++index)
        flags[{names[index].map, names[index].object}] = static_cast<FlagId>(index);
    for (Holdings::Done& on_map : done) {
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
    std::erase_if(done, [](const Holdings::Done& on_map) { return on_map.objects.empty(); });
}

void claim_drops(std::vector<Holdings::Drop>& drops, Progress& progress, Catalogue& catalogue,
                 std::set<Missing>& missing) {
    std::erase_if(drops, [&](const Holdings::Drop& drop) {
        const auto map = catalogue.find(drop.map);
        const auto item = catalogue.find_item(drop.loot.item);
        if (!map) missing.insert(missing_map(drop.map));
        if (!item) missing.insert({"item", drop.loot.item});
        if (!map || !item) return false;
        progress.keepsakes.push_back(
            {*map, drop.foot, drop.z, {*item, drop.loot.count}, drop.is_spawned});
        return true;
    });
}

}  // namespace

Holdings holdings_of(const Progress& progress, Catalogue& catalogue) {
    const Content& content = progress.content();
    Holdings all = progress.unclaimed ? progress.unclaimed->holdings : Holdings{};
    // Even with none, or he would be given again what he starts with.
    for (std::size_t index = 1; index < content.items.size(); ++index)
        all.items.push_back(
            {content.items[index].name, progress.count(static_cast<ItemId>(index))});
    std::optional<std::uint32_t> last;
    for (std::size_t index = 1; index < content.flag_names.size(); ++index) {
        const FlagName& flag = content.flag_names[index];
        const auto id = static_cast<FlagId>(index);
        // A trap is calm in a new game too, so that tells of no visit.
        const auto calms = [&](const Room& room) { return room.calm == id; };
        const std::span<const Room> rooms = content.maps[flag.map].rooms.all();
        if (!progress[id] || std::any_of(rooms.begin(), rooms.end(), calms)) continue;
        if (std::exchange(last, flag.map) != flag.map)
            all.done.push_back({catalogue.name_of(flag.map)});
        all.done.back().objects.push_back(flag.object);
    }
    for (const Keepsake& at : progress.keepsakes)
        all.drops.push_back({catalogue.name_of(at.map),
                             at.foot,
                             at.z,
                             {content.item(at.loot.item).name, at.loot.amount},
                             at.is_spawned});
    return all;
}

void claim(Holdings holdings, Progress& progress, Catalogue& catalogue) {
    std::set<Missing> missing;
    claim_items(holdings.items, progress, catalogue, missing);
    claim_done(holdings.done, progress, catalogue, missing);
    claim_drops(holdings.drops, progress, catalogue, missing);
    progress.unclaimed =
        std::make_shared<const Unclaimed>(Unclaimed{std::move(holdings), std::move(missing)});
}

Missing missing_map(const MapName& name) {
    return {"map", name.key.substr(name.key.starts_with('/') ? 1 : 0)};
}

}  // namespace lintel
