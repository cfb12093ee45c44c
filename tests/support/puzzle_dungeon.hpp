#pragma once

#include "core/random.hpp"
#include "support/arena.hpp"

namespace lintel::test {

/// A small game of two to four chambers, with blocks, plates, rocks, locks, ledges and the like
/// between them. What gets the hero past each is usually somewhere before it, but nothing sees to
/// it that the game can be won. The goal is a chest that holds the only coin.
class PuzzleDungeon {
public:
    explicit PuzzleDungeon(Random& random);

    std::string path;  ///< Of its first map.
    Settings settings;
    /// Its maps and settings, to read when a test fails.
    std::string description;

private:
    std::array<Scene, 2> scenes_;
};

}  // namespace lintel::test
