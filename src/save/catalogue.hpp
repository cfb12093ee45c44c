#pragma once

#include <set>
#include "content/content.hpp"
#include "sim/progress.hpp"

namespace lintel {

/// What a save knows a map by.
struct MapName {
    std::string key;
    std::string uid;
    std::uint64_t fingerprint = 0;   ///< 0 if it is not known.
    std::vector<std::string> twins;  ///< The keys of the other maps that had a file of its name.
};

/// The old names of the renamings that a game had when a save was made.
struct KnownRenames {
    std::vector<std::string> maps;
    std::vector<std::string> items;
};

/// Names a game's maps for a save, and finds what a save names in the game as it is now.
class NameCatalogue {
public:
    NameCatalogue(const Content& content, KnownRenames known);

    const MapName& name_of(std::uint32_t map);
    /// Each is unset unless exactly one thing matches.
    std::optional<std::uint32_t> find(const MapName& name);
    std::optional<ItemId> find_item(const std::string& name) const;

private:
    /// The maps whose file has the same name as in `key`, but for its ending.
    std::span<const std::uint32_t> maps_with_file_name(std::string_view key) const;
    std::optional<std::uint32_t> find_unrenamed(const MapName& name);

    const Content& content_;
    KnownRenames known_;
    std::map<std::string, std::vector<std::uint32_t>, std::less<>> by_file_name_;
    std::map<std::string_view, std::vector<std::uint32_t>> by_uid_;
    std::map<std::string_view, ItemId> items_;
    std::map<std::uint32_t, MapName> names_;
};

/// What the hero has and has done, by name.
struct SavedProgress {
    struct Count {
        std::string item;
        int count = 0;
    };
    /// The objects of one map that are open, taken or beaten.
    struct Done {
        MapName map;
        std::vector<std::string> objects;
    };
    struct Drop {
        MapName map;
        Point foot;
        int z = 0;
        Count loot;
        bool is_spawned = false;
    };

    std::vector<Count> items;
    std::vector<Done> done;
    std::vector<Drop> drops;
};

/// A map or an item that a save names, and the game does not have.
struct Missing {
    std::string kind;
    std::string name;

    auto operator<=>(const Missing&) const = default;
};

/// The part of a save that has no place in the game. It is kept, in case an update restores it.
struct Unclaimed {
    SavedProgress saved;
    std::set<Missing> missing;
};

/// Includes what is unclaimed, so that the next save keeps it.
SavedProgress saved_progress_of(const Progress& progress, NameCatalogue& catalogue);

/// Resolves the names in `saved` into `progress`. What the game lacks goes to its `unclaimed`.
void claim(SavedProgress saved, Progress& progress, NameCatalogue& catalogue);

inline Missing missing_map(const MapName& name) {
    return {"map", name.key.substr(name.key.starts_with('/') ? 1 : 0)};
}

}  // namespace lintel
