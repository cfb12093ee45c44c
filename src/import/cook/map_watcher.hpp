#pragma once

#include <functional>
#include <optional>

#include "content/zones.hpp"

namespace lintel {

struct CookContext;
struct MapSet;

namespace doc {
struct Map;
struct Property;
}  // namespace doc

/// The map that has just been cooked, and is now the last of the context's content.
struct WatchedMap {
    CookContext& context;
    const MapSet& set;
    const doc::Map& source;
    /// Where a door of this map with that `to` would lead. That map is then cooked too.
    std::function<std::optional<Destination>(const doc::Property& to)> follow;
};

/// Lets a tool read what play has no use for. If loading has to begin again, so do the calls.
using MapWatcher = std::function<void(const WatchedMap&)>;

}  // namespace lintel
