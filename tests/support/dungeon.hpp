#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "core/random.hpp"

namespace lintel::test {

/// Rooms on a grid, joined by passages, with a thing or two in their corners.
struct Dungeon {
    enum class Bar { wall, open, lock, red_lock, gate, shut_gate, ledge, hole, moat, pot, stairs };
    struct Passage {
        int from = 0;  ///< The way that a ledge is hopped, or stairs rise.
        int to = 0;
        Bar bar = Bar::open;
        int lever = 0;  ///< Of a gate: the thing that works it.
    };
    enum class Kind { goal, key, red_key, boots, fins, gloves, lever, sticky_lever };
    struct Thing {
        Kind kind = Kind::key;
        int room = 0;
        int corner = 0;
    };

    static constexpr int columns = 3;
    static constexpr int rows = 3;

    std::vector<int> floors;  ///< For each room. The hero starts in the first.
    std::vector<Passage> passages;
    std::vector<Thing> things;
};

Dungeon random_dungeon(Random& random);

class Arena;
/// Thing N is called "thingN", and the bar of passage N "barN".
void build_dungeon(const Dungeon& dungeon, Arena& arena);
inline constexpr Size dungeon_cells{Dungeon::columns * 8, Dungeon::rows * 8};

}  // namespace lintel::test
