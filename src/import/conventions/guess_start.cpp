#include "import/conventions/guesses.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

constexpr Meanings of_a_start = word::player | word::start | word::editor | word::stuff;

/// How surely a name means the player's start, from 0 for not at all.
int strength_of(Reading words) {
    if (words.has(word::unrelated | word::blocking | word::overhead | word::beneath)) return 0;
    if (words.has(word::player) && words.has(word::start))
        return words.has(word::arrival) ? 60 : 100;
    if (words.has(word::player) && words.has_only(of_a_start | word::actors)) return 90;
    if (words.has(word::start) && words.has_only(of_a_start | word::actors)) return 70;
    if (words.has(word::arrival) && words.has(word::start | word::player)) return 30;
    return words.has(word::arrival) && words.has_only(word::arrival) ? 20 : 0;
}

struct StartCandidate {
    int strength = 0;
    std::string mark;

    void consider(int other_strength, const std::function<std::string()>& other_mark) {
        if (other_strength > strength) *this = {other_strength, other_mark()};
    }
};

/// What a piece's own properties say of whose marker it is.
struct PropertyClues {
    StartCandidate best;
    bool names_another = false;
    bool is_first = false;  ///< Among several starts, as with `default = true`.
};

PropertyClues clues_in_properties(const Census& census, const Piece& piece) {
    PropertyClues clues;
    const Piece alone{nullptr, piece.object, piece.tile};
    alone.for_each_property([&](std::string_view name, std::string_view value) {
        const Reading key = census.read(name);
        if (const std::optional<bool> flag = parse_bool(value)) {
            if (!*flag || key.has(word::arrival)) return;
            clues.best.consider(strength_of(key) - 5,
                                [&] { return mark_for(Term::property, name); });
            clues.is_first = clues.is_first || strength_of(key) > 0 || name == "default";
            return;
        }
        const Reading said = census.read(value);
        const bool says_what =
            key.has_only(word::actors | word::start | word::editor | word::stuff);
        clues.names_another = clues.names_another || key.has(word::other, word::start) ||
                              (says_what && said.has(word::other));
        if (!says_what) return;
        clues.is_first = clues.is_first || said.has(word::start) || lower(value) == "default";
        if (said.has(word::arrival)) return;
        clues.best.consider(strength_of(said) - 5, [&] {
            return mark_for(Term::property, fmt::format("{}={}", name, value));
        });
    });
    return clues;
}

/// Names with other words too. "Spawn house" says where, but "wolf spawn" says who.
int strength_of_longer_name(const Census& census, const Sample& sample) {
    const doc::Object& object = *sample.piece.object;
    const std::vector<std::string_view> parts = split(object.name, " _-.:");
    if (parts.size() < 2 || sample.name.has(word::blocking)) return 0;
    const Reading first = census.read(parts.front());
    if (first.has(word::start) && first.has_only(of_a_start)) return 25;
    return sample.name.has(word::player) && object.shape == doc::Shape::point ? 35 : 0;
}

StartCandidate judge_start(const Census& census, const LayerFacts& layer, const Sample& sample) {
    constexpr int names_player = 80;
    const doc::Object* object = sample.piece.object;
    const Reading words = sample.words();
    if (words.has(word::unrelated) || (object != nullptr && object->shape == doc::Shape::text))
        return {};
    const PropertyClues clues = clues_in_properties(census, sample.piece);
    StartCandidate best = clues.best;
    const int of_name = object != nullptr ? std::max(strength_of(sample.name),
                                                     strength_of_longer_name(census, sample))
                                          : 0;
    best.consider(of_name, [&] { return mark_for(Term::object, object->name); });
    best.consider(strength_of(sample.type), [&] {
        return mark_of_class(census, sample.piece, word::player | word::start | word::arrival);
    });
    // A layer speaks for a few markers that have no names of their own. Many would be enemies'.
    const int of_layer = strength_of(layer.words);
    const bool is_few = layer.count <= std::ssize(layer.uses) * (object != nullptr ? 4 : 1);
    if (is_few && (words.has_only(of_a_start) || (of_layer > names_player && object != nullptr)))
        best.consider(of_layer - 15, [&] { return layer.mark; });

    // "Spawn" alone is the player's only if nothing else says whose it is.
    if (best.strength < names_player && of_layer < names_player) {
        if (clues.names_another || layer.words.has(word::other)) return {};
        // Its own name may be that of a place, or of a creature.
        if (sample.name.unknown_words > 0 && of_name == 0) best.strength /= 4;
    }
    if (best.strength > 0 && clues.is_first) ++best.strength;
    return best;
}

}  // namespace

Guess guess_start(const Evidence& evidence) {
    const Census& census = evidence.census;
    if (census.has_own_start) return {};
    StartCandidate best;
    const Sample* chosen = nullptr;
    for (const LayerFacts& layer : census.layers) {
        for (const Sample& sample : layer.samples) {
            if (sample.count > 4) continue;  // A tile that is painted so often marks no one spot.
            StartCandidate candidate = judge_start(census, layer, sample);
            if (candidate.strength <= best.strength) continue;
            best = std::move(candidate);
            chosen = &sample;
        }
    }
    if (chosen == nullptr) return {};
    const Piece& piece = chosen->piece;
    Guess guess;
    guess.add(best.mark, piece.object != nullptr ? piece.object->place : piece.layer->place);
    const auto first = find_start(*chosen->map, Marks(guess.marks));
    // Ids repeat from map to map, so only a lone map can be told its start by one.
    if (first && piece.object != nullptr && first->piece.object != piece.object &&
        census.maps.size() == 1)
        guess.marks.insert(guess.marks.begin(),
                           mark_for(Term::object, fmt::format("#{}", piece.object->id)));
    return guess;
}

}  // namespace lintel::conventions
