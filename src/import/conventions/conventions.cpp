#include "import/conventions/conventions.hpp"

#include <fmt/format.h>
#include "import/conventions/guesses.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

/// Other engines have a "player" or a "start" too.
bool has_hero_class(const std::vector<doc::Map>& maps) {
    bool found = false;
    for (const doc::Map& map : maps)
        for_each_object(map,
                        [&](ObjectRef at) { found = found || class_of(*at.object) == "hero"; });
    return found;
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

/// Another engine's doors say where they lead in its own way, so to Lintel they would be faults.
Guess guess_classes(const Evidence& evidence) {
    Guess guess;
    for (const LayerFacts& layer : evidence.census.layers) {
        for (const Sample& sample : layer.samples) {
            const doc::Object* object = sample.piece.object;
            if (object == nullptr || kind_of(*object) != ObjectKind::door) continue;
            if (PropertyLookup(evidence.sources, sample.piece.properties()).find("to") != nullptr)
                return {};
            guess.add(fmt::format("class:door={}", no_class), object->place);
        }
    }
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

/// What an entry says, in words.
std::string statement_of(const MapSettings& guessed, MapKey key) {
    constexpr std::array<std::string_view, map_key_names.size()> subjects{
        "the walls are",           "the start is",
        "the roofs are",           "the upright pictures are",
        "the markers to hide are", ""};
    if (key == MapKey::classes) return "the objects of class 'door' are not Lintel's doors";
    constexpr std::size_t most_listed = 3;
    const std::vector<doc::Property>& marks = *guessed[key];
    std::vector<std::string> parts;
    for (const doc::Property& mark : std::span(marks).first(std::min(marks.size(), most_listed)))
        parts.push_back(Mark(mark.value).description());
    return fmt::format("{} {}{}", subjects[static_cast<std::size_t>(key)], fmt::join(parts, ", "),
                       marks.size() > most_listed ? " and more" : "");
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
    const bool is_for_lintel = has_hero_class(maps);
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
