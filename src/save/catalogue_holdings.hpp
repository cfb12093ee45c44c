#pragma once

#include <set>
#include "save/catalogue.hpp"
#include "sim/progress.hpp"

namespace lintel {

/// What the hero has and has done, by name.
struct Holdings {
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

    bool operator<(const Missing& other) const {
        return std::tie(kind, name) < std::tie(other.kind, other.name);
    }
};

struct Unclaimed {
    Holdings holdings;
    std::set<Missing> missing;
};

/// With all that is unclaimed.
Holdings holdings_of(const Progress& progress, Catalogue& catalogue);

/// Gives `progress` all that the game has, and the rest to keep as unclaimed.
void claim(Holdings holdings, Progress& progress, Catalogue& catalogue);

Missing missing_map(const MapName& name);

}  // namespace lintel
