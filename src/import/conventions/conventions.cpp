#include "import/conventions/conventions.hpp"

#include <fmt/format.h>
#include "import/conventions/guesses.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

/// Whether it is marked as only Lintel would have it. Other engines have a "player", a "start" or a
/// "door" too.
bool is_lintels_own(const doc::Object& object) {
    const auto stated = [&](std::string_view name) { return object.properties.find_stated(name); };
    const ObjectKind kind = kind_of(object);
    if (kind == ObjectKind::door)
        return stated("to") != nullptr && stated("to")->value.find('#') != std::string::npos;
    if (kind == ObjectKind::stairs) return stated("rises") != nullptr || stated("top_z") != nullptr;
    if (kind == ObjectKind::ledge) return stated("to_z") != nullptr;
    return class_of(object) == "hero";
}

/// Most maps of a game have no `hero` object, so other signs count too.
bool is_made_for_lintel(const doc::Map& map) {
    return std::ranges::any_of(map.layers, [](const doc::Layer& layer) {
        const doc::Property* sort = layer.properties.find_stated("sort");
        return (sort != nullptr && (sort->value == "roof" || sort->value == "floor")) ||
               std::ranges::any_of(objects_on(layer), is_lintels_own);
    });
}

bool has_own_walls(const doc::Map& map) {
    Warnings ignored;
    Sources quiet(ignored);
    const std::vector<LayerRole> roles = roles_of(quiet, map, "");
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const doc::Layer& layer = map.layers[index];
        const auto blocks = [&](const Piece& piece) {
            return roles[index].blocks || is_own_wall(quiet, piece);
        };
        for (const doc::Object& object : objects_on(layer)) {
            if (blocks(Piece::of(layer, object))) return true;
        }
        for (const auto& [key, count] : count_tiles(layer)) {
            if (blocks(tile_piece(map, layer, key))) return true;
        }
    }
    return false;
}

/// Whether any layer has a name, a class or a property that might mean something. This is cheap, so
/// a large map that was made for Lintel is spared a census.
bool has_telling_words(const doc::Map& map) {
    constexpr Meanings telling = word::blocking | word::passable | word::overhead | word::upright;
    std::set<std::string, std::less<>> tried;
    const auto tells = [&](std::string_view name) {
        return !tried.contains(name) && tried.emplace(name).second && read_name(name).has(telling);
    };
    bool found = false;
    const auto look_at = [&](const Piece& piece) {
        found = found || std::ranges::any_of(piece.classes(), tells) ||
                (piece.object != nullptr && tells(piece.object->name)) ||
                (piece.tile && tells(piece.tile.set->name));
        piece.for_each_property([&](std::string_view name, std::string_view value) {
            found = found || tells(name) || tells(value);
        });
    };
    for (const doc::Layer& layer : map.layers) {
        found = found || layer.goes_by(tells) || tells(layer.type);
        look_at({&layer});
        for (const doc::Object& object : objects_on(layer))
            look_at({nullptr, &object, object.tile});
        for (const auto& [key, count] : count_tiles(layer)) look_at(tile_piece(map, layer, key));
    }
    return found;
}

/// Another engine's doors say where they lead in its own way, and its props name their pictures in
/// its own way, so to Lintel they would be faults.
Guess guess_classes(const Evidence& evidence) {
    Guess guess;
    const auto disown = [&](std::string_view type, std::string_view needed) {
        const doc::Object* first = nullptr;
        for (const LayerFacts& layer : evidence.census.layers) {
            for (const Sample& sample : layer.samples) {
                const doc::Object* object = sample.piece.object;
                if (object == nullptr || class_of(*object) != type) continue;
                const auto has_it = [&](const doc::Properties* each) {
                    return each != nullptr && each->find(needed) != nullptr;
                };
                if (std::ranges::any_of(sample.piece.properties(), has_it) ||
                    (needed == "sprite" && object->tile))
                    return;
                if (first == nullptr) first = object;
            }
        }
        if (first != nullptr) guess.add(fmt::format("class:{}={}", type, no_class), first->place);
    };
    disown("door", "to");
    disown("prop", "sprite");
    return guess;
}

std::optional<Diagnostic> warning_of_no_walls(const Census& census) {
    constexpr std::size_t most_listed = 4;
    const std::vector<const LayerFacts*> layers = likely_walls(census);
    if (std::ranges::none_of(layers, &LayerFacts::has_tiles) &&
        std::ranges::all_of(census.layers, &LayerFacts::has_objects))
        return std::nullopt;  // Nothing is drawn that could look like a wall.
    const SourceLocation& place = census.maps.front().place;
    constexpr std::string_view cause = "no walls were found, so the hero walks through everything";
    if (layers.empty())
        return place.says("{}; draw them as shapes on a layer called 'Collision'", cause);
    std::vector<std::string> names;
    for (const LayerFacts* layer : std::span(layers).first(std::min(layers.size(), most_listed)))
        names.push_back(in_quotes(layer->first().name));
    return place.says(
        "{}; the likeliest {} {}. Name the right one, as in [maps] walls = [{}], or use walls = [] "
        "if there are none",
        cause, names.size() == 1 ? "layer is" : "layers are", fmt::join(names, ", "),
        toml_string(layers.front()->mark));
}

/// The first few of `parts`.
std::string listed(std::span<const std::string> parts) {
    constexpr std::size_t most_listed = 3;
    return fmt::format("{}{}", fmt::join(parts.first(std::min(parts.size(), most_listed)), ", "),
                       parts.size() > most_listed ? " and more" : "");
}

/// What an entry says, in words.
std::string statement_of(const MapSettings& guessed, MapKey key) {
    struct Wording {
        std::string_view subject;
        std::string_view denial;  ///< Follows what only `not` marks name.
    };
    constexpr std::array<Wording, map_key_names.size()> wordings{{
        {"the walls are", "does not block"},
        {"the start is", "is not the start"},
        {"the roofs are", "is not a roof"},
        {"the upright pictures are", "is not upright"},
        {"the markers to hide are", "is meant to be seen"},
        {"", "has a meaning of its own, and not Lintel's"},
    }};
    std::vector<std::string> named;
    std::vector<std::string> spared;
    for (const doc::Property& written : *guessed[key]) {
        const bool is_class = key == MapKey::classes;
        const Mark mark(is_class ? written.value.substr(0, written.value.rfind('='))
                                 : written.value);
        (is_class || mark.sense == Mark::Sense::is_not ? spared : named)
            .push_back(mark.description());
    }
    const auto [subject, denial] = wordings[static_cast<std::size_t>(key)];
    if (named.empty())
        return fmt::format("{}{} {}", spared.size() > 1 ? "each of " : "", listed(spared), denial);
    return fmt::format("{} {}{}{}", subject, listed(named), spared.empty() ? "" : ", but not ",
                       listed(spared));
}

template <typename Visit>
void for_each_entry(const MapSettings& settings, Visit visit) {
    for (std::size_t index = 0; index < settings.entries.size(); ++index) {
        if (const auto& entry = settings.entries[index])
            visit(static_cast<MapKey>(index), entry->front().place);
    }
}

}  // namespace

Findings guess_entries(Sources& sources, const std::vector<doc::Map>& maps,
                       std::string_view hero_layer, const MapSettings& stated) {
    const bool is_for_lintel = std::ranges::any_of(maps, is_made_for_lintel);
    const bool has_walls = std::ranges::any_of(maps, has_own_walls);
    const auto is_playable = [](const doc::Map& map) { return map.unplayable_shape.empty(); };
    if (!std::ranges::all_of(maps, is_playable) ||
        (is_for_lintel && (has_walls || std::ranges::none_of(maps, has_telling_words))))
        return {};

    const Census census(sources, maps, hero_layer);
    Evidence evidence{sources, census, is_for_lintel};
    Findings findings;
    const auto settle = [&](MapKey key, Guess (*guesser)(const Evidence&)) {
        Guess guess = stated[key] ? Guess{} : guesser(evidence);
        findings.doubts_walls = findings.doubts_walls || guess.is_doubtful;
        if (!guess.marks.empty()) findings.guessed[key].emplace();
        for (const std::string& mark : guess.marks)
            findings.guessed[key]->push_back({mark, guess.place});
        for (const doc::Property& mark : stated[key].value_or(std::vector<doc::Property>{}))
            guess.marks.push_back(mark.value);
        return Marks(guess.marks);
    };
    evidence.start = settle(MapKey::start, guess_start);
    evidence.walls = settle(MapKey::walls, guess_walls);
    evidence.hidden = settle(MapKey::hidden, guess_hidden);
    evidence.upright = settle(MapKey::upright, guess_upright);
    settle(MapKey::roofs, guess_roofs);
    // A map that gave no other cause for a guess may be Lintel's, with a door that is unfinished.
    const bool is_foreign = findings.guessed[MapKey::start] || findings.guessed[MapKey::walls];
    if (is_foreign && !is_for_lintel) settle(MapKey::classes, guess_classes);
    if (!is_for_lintel && !has_walls && !stated[MapKey::walls] && !findings.guessed[MapKey::walls])
        findings.no_walls = warning_of_no_walls(census);
    return findings;
}

void announce(Sources& sources, const Findings& findings) {
    const MapSettings& guessed = findings.guessed;
    for_each_entry(guessed, [&](MapKey key, const SourceLocation& place) {
        const bool is_doubtful = key == MapKey::walls && findings.doubts_walls;
        sources.report(place.says("{}guessed that {}; to pin or change this, set [maps] {}",
                                  is_doubtful ? "no walls are named, so Lintel " : "",
                                  statement_of(guessed, key), toml_of(guessed, key)),
                       is_doubtful ? Severity::warning : Severity::note);
    });
}

void suggest(Sources& sources, const MapSettings& guessed) {
    for_each_entry(guessed, [&](MapKey key, const SourceLocation& place) {
        sources.report(
            place.says(
                "it looks as if {}; if so, add to lintel.toml: [maps] {}. If not, add {} = []",
                statement_of(guessed, key), toml_of(guessed, key),
                map_key_names[static_cast<std::size_t>(key)]),
            Severity::advice);
    });
}

}  // namespace lintel::conventions
