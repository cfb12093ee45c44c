// What the words in the names of layers, objects, classes and properties mean to their authors.
#pragma once

#include <cstdint>
#include <string_view>

namespace lintel::conventions {

using Meanings = std::uint32_t;

namespace word {
inline constexpr Meanings collision = 1U << 0U;  ///< Says that a thing blocks.
inline constexpr Meanings wall = 1U << 1U;       ///< Blocks, or is only a picture of what does.
inline constexpr Meanings fixture = 1U << 2U;    ///< A thing that would block in life.
inline constexpr Meanings stuff = 1U << 3U;      ///< Whatever stands on the ground, of any kind.
inline constexpr Meanings passable = 1U << 4U;
inline constexpr Meanings floor = 1U << 5U;
inline constexpr Meanings bridge = 1U << 6U;  ///< A way over or through what blocks.
inline constexpr Meanings decor = 1U << 7U;
inline constexpr Meanings overhead = 1U << 8U;
inline constexpr Meanings beneath = 1U << 9U;
inline constexpr Meanings upright = 1U << 10U;
inline constexpr Meanings actors = 1U << 11U;  ///< A layer at whose depth the player is drawn.
inline constexpr Meanings player = 1U << 12U;
inline constexpr Meanings start = 1U << 13U;
inline constexpr Meanings arrival = 1U << 14U;  ///< Where the player appears later in a game.
inline constexpr Meanings other = 1U << 15U;    ///< It is about someone or something else.
inline constexpr Meanings trigger = 1U << 16U;
inline constexpr Meanings editor = 1U << 17U;  ///< It is not meant to be seen.
inline constexpr Meanings negation = 1U << 18U;
inline constexpr Meanings filler = 1U << 19U;
inline constexpr Meanings landscape = 1U << 20U;  ///< Would block, or is a kind of ground.

inline constexpr Meanings scenery = fixture | landscape;
inline constexpr Meanings blocking = collision | wall;
inline constexpr Meanings unrelated = other | trigger;
}  // namespace word

/// What a name says. Negations are already applied, so "non-blocking" is only `passable`.
struct Reading {
    Meanings meanings = 0;
    int unknown_words = 0;

    bool has(Meanings any) const { return (meanings & any) != 0; }
    /// Whether it has one of `any` and none of `unless`.
    bool has(Meanings any, Meanings unless) const { return has(any) && !has(unless); }
    /// Whether every word is one of `allowed`, or a filler.
    bool has_only(Meanings allowed) const {
        return unknown_words == 0 && (meanings & ~(allowed | word::filler)) == 0;
    }
    Reading operator+(Reading more) const {
        return {meanings | more.meanings, unknown_words + more.unknown_words};
    }
};

/// Finds words however they are joined, as in "PlayerSpawn2", "player_spawn" or "PLAYERSPAWN".
Reading read_name(std::string_view name);

}  // namespace lintel::conventions
