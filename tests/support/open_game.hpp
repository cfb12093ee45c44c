// The game of tests/fixtures/open, whose script uses all that scripts can do.
#pragma once

#include "support/playground.hpp"

namespace lintel::test {

/// Puts it in a random playground, and returns its folder.
std::string save_open_game(Random& random, Arena& arena);

/// As `Bot`, and it also presses that game's own keys, points, aims and types.
class OpenBot {
public:
    explicit OpenBot(Random& random) : random_(&random), bot_(random) {}
    PlayerInput next(const Session& session);

private:
    Random* random_;
    Bot bot_;
    PlayerInput held_;
};

}  // namespace lintel::test
