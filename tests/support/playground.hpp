#pragma once

#include "core/random.hpp"
#include "support/arena.hpp"

namespace lintel::test {

/// Fills an arena of the usual size with every feature at random: three floors, stairs, ledges,
/// terrain, things, wires, enemies, rooms and doors.
void build_playground(Random& random, Arena& arena);

/// Presses any of the keys, for random spells.
class Bot {
public:
    explicit Bot(Random& random) : random_(&random) {}
    Keys next(bool is_paused);

private:
    Random* random_;
    Keys held_;
};

}  // namespace lintel::test
