#pragma once

#include <array>

#include "core/random.hpp"
#include "lintel/keys.hpp"
#include "support/scene.hpp"

namespace lintel::test {

/// A seeded map with a bit of everything: two floors, every kind of layer, props with parts,
/// and actors of each behaviour. No two actors start overlapping.
struct RandomScene {
    explicit RandomScene(Random& random);

    static constexpr Size cells{14, 11};
    Scene scene{cells};
    /// What blocks on floors 0 and 1, worked out apart from the engine.
    std::array<std::vector<Rect>, 2> walls;
};

/// Holds random direction keys for random spells, like a restless player.
class RandomPlayer {
public:
    explicit RandomPlayer(Random& random) : random_(&random) {}
    Keys next();

private:
    Random* random_;
    Keys held_;
};

}  // namespace lintel::test
