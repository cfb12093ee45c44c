// Works out how maps that were made for another engine mark their walls, start and roofs.
#pragma once

#include "import/doc/map.hpp"
#include "import/io/sources.hpp"
#include "import/project/map_settings.hpp"

namespace lintel::conventions {

struct Findings {
    MapSettings
        guessed;  ///< Only entries that were not stated. Each mark has its evidence's place.
    bool doubts_walls = false;  ///< No name supports the guess of them.
    /// Set if there is no wall at all: a warning that names the likely layers.
    std::optional<Diagnostic> no_walls;
};

/// `hero_layer` is as for `cook_for_play`. Maps that were made for Lintel, and have walls by its
/// own conventions, get no guesses.
Findings guess_entries(Sources& sources, const std::vector<doc::Map>& maps,
                       std::string_view hero_layer, const MapSettings& stated);

/// Says that each guess was made, with the entry that would pin it. A doubtful one is a warning.
void announce(Sources& sources, const Findings& findings);

/// Offers each guess as advice, which only `lintel check` shows.
void suggest(Sources& sources, const MapSettings& guessed);

}  // namespace lintel::conventions
