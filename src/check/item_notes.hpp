// What `lintel.toml` declares that a game's own items do.
#pragma once

#include "import/load.hpp"

namespace lintel::check {

/// An item that states `crosses` or `breaks`.
struct ItemNote {
    ItemId item = ItemId::none;
    /// With none, he crosses any width, and breaks what is beside him.
    std::optional<int> range;
    std::vector<bool> crosses;  ///< For each kind of terrain of one map.
    std::vector<std::string> breaks;

    bool can_break(std::string_view name) const { return std::ranges::count(breaks, name) > 0; }
};

/// For the map that has just been cooked. Reports the names that mean nothing.
std::vector<ItemNote> take_item_notes(const WatchedMap& watched);

}  // namespace lintel::check
