// The guessers of each `[maps]` entry.
#pragma once

#include "import/conventions/census.hpp"

namespace lintel::conventions {

/// The marks that are guessed for one entry.
struct Guess {
    std::vector<std::string> marks;
    SourceLocation place;      ///< Of the evidence for the first.
    bool is_doubtful = false;  ///< No name supports it.

    /// Keeps each mark once, and stops at a number that a person could still read.
    void add(std::string mark, const SourceLocation& evidence);
    void add(const LayerFacts& layer) { add(layer.mark, layer.first().place); }
    void add_not(const LayerFacts& layer) { add("not " + layer.mark, layer.first().place); }
};

/// What a guesser knows: the facts, and the entries that were settled before its own.
struct Evidence {
    Sources& sources;
    const Census& census;
    /// The maps were made for Lintel, as a `hero` object shows. Only plain words count then,
    /// and Lintel's conventions are never overruled.
    bool is_cautious = false;
    Marks start;
    Marks walls;
    Marks hidden;
    Marks upright;
};

Guess guess_start(const Evidence& evidence);
Guess guess_walls(const Evidence& evidence);
Guess guess_hidden(const Evidence& evidence);
Guess guess_upright(const Evidence& evidence);
Guess guess_roofs(const Evidence& evidence);

/// The layers that might be walls, likeliest first.
std::vector<const LayerFacts*> likely_walls(const Census& census);

/// Names an object by its name. Numbered ones, such as "wall1" and "wall2", share one mark.
std::string mark_of_name(const Census& census, const std::string& name);

/// Names a tile or an object by the first of its classes that has one of `meanings`.
std::string mark_of_class(const Census& census, const Piece& piece, Meanings meanings);

/// The mark of a property that gives a piece one of `meanings`: by its name, as in `above = true`,
/// or by its value, as in `type = "above"`.
std::optional<std::string> mark_of_property(const Census& census, const Piece& piece,
                                            Meanings meanings);

}  // namespace lintel::conventions
