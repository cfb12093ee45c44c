#pragma once

#include "core/random.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Seeded by where and when, so that nothing's luck depends on what else is on the map.
inline Random luck_at(const World& world, FixedPoint position) {
    Random luck(static_cast<std::uint64_t>(world.rules().seed) << 32U | world.clock);
    for (const int ingredient : {position.x.raw, position.y.raw}) {
        luck = Random(luck.next() ^ static_cast<std::uint32_t>(ingredient));
    }
    return luck;
}

}  // namespace lintel
