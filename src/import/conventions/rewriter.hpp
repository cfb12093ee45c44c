#pragma once

#include <set>
#include "import/conventions/marks.hpp"
#include "import/io/sources.hpp"
#include "import/project/map_settings.hpp"

namespace lintel::conventions {

/// Applies `[maps]` entries, guessed or stated, by rewriting maps into Lintel's own conventions.
class Rewriter {
public:
    explicit Rewriter(const MapSettings& settings);

    void rewrite(Sources& sources, doc::Map& map);

    /// Warns of each mark that has matched nothing in any map so far. With a `file`, only of those
    /// that were given for that file.
    void report_unmatched(Sources& sources, const std::string& file = "") const;

    /// The entries, parsed.
    struct Rules {
        Marks walls;
        Marks start;
        Marks roofs;
        Marks upright;
        Marks hidden;
        std::vector<std::pair<Mark, std::string>> classes;
    };

private:
    struct Unmatched {
        MapKey key;
        doc::Property written;
        Mark mark;
    };

    void note_matches(const Piece& piece);
    std::string hint_for(const Mark& mark) const;

    std::shared_ptr<Rules> rules_ = std::make_shared<Rules>();
    std::size_t mark_count_ = 0;
    std::vector<Unmatched> unmatched_;
    std::set<std::pair<Term, std::string>> names_;  ///< What the maps have, for hints.
};

}  // namespace lintel::conventions
