#pragma once

#include "import/conventions/guesses.hpp"

namespace lintel::conventions {

inline constexpr Meanings not_a_wall =
    word::unrelated | word::passable | word::floor | word::bridge | word::decor | word::overhead;

/// A shape that nothing but its layer gives a purpose.
bool is_plain_shape(const Sample& sample);

/// What the searches for named and for unnamed walls share.
class WallSearch {
protected:
    explicit WallSearch(const Evidence& evidence);

    /// The tile of a layer on which the hero would start.
    std::optional<doc::TileRef> tile_under_start(const LayerFacts& layer) const;
    /// Whether its tiles could all block, and still leave a map to play.
    bool could_block(const LayerFacts& layer) const;
    /// Whether it is data, hidden, translucent or made of marker tiles.
    bool is_unseen(const LayerFacts& layer) const;

    /// Each takes the layers that are named for trees, water, furniture and the like.
    void take_scenery_shapes();
    void take_scenery_art();

    const Evidence& evidence_;
    const Census& census_ = evidence_.census;
    std::map<const doc::Map*, Point> starts_;
    std::vector<const LayerFacts*> layers_;  ///< Those that could hold a wall.
    Guess guess_;

private:
    /// Whether ground or a bridge is painted over it, where the hero must be able to walk.
    bool is_walked_over(const LayerFacts& layer) const;
};

/// For maps that never name a wall. With `has_stray_walls`, the weakest evidence does not count.
Guess guess_unnamed_walls(const Evidence& evidence, bool has_stray_walls);

}  // namespace lintel::conventions
