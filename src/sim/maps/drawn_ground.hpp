#pragma once

#include "content/map.hpp"

namespace lintel {

/// Where the hero starts in a map that does not place him: the middle of the largest open area, out
/// from under `cover` if he can be. The void around a map's rooms, where nothing is drawn or only
/// plain darkness, is passed over. Unset if he fits nowhere.
std::optional<Point> middle_of_drawn_ground(const Atlas& atlas, const Map& map,
                                            const ActorDef& hero, const WallMask& cover);

}  // namespace lintel
