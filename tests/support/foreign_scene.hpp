#pragma once

#include "support/check.hpp"
#include "support/session.hpp"

namespace lintel::test {

/// A map as another engine's game would have it: grass all over, and no `hero` object.
struct ForeignScene : Scene {
    Gid grass = plain_tile(green);
    Gid stone = plain_tile(blue);

    ForeignScene() { filled_layer("Ground", grass); }

    /// Each cell of `cells`.
    static std::vector<Cell> patch(Rect cells, Gid gid) {
        std::vector<Cell> all;
        for (int y = cells.top; y < cells.bottom; ++y) {
            for (int x = cells.left; x < cells.right; ++x) all.push_back({x, y, gid});
        }
        return all;
    }
};

inline bool is_wall_at(Game& game, Point cell) {
    return Session::of(game).world().map().floors[0].blocks(Rect::pixel(cell * 16 + Point{8, 8}));
}

/// The guesses so far, a line each.
inline std::string notes_of(Game& game) {
    std::string lines;
    for (const Diagnostic& note : Session::of(game).warnings().take_notes())
        lines += describe(note, "note") + '\n';
    return lines;
}

}  // namespace lintel::test
