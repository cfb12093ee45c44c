#include "import/conventions/marks.hpp"

#include <fmt/format.h>
#include <set>
#include "import/cook/property_lookup.hpp"

namespace lintel::conventions {
namespace {

/// `pattern` may begin or end with `*`.
bool fits(std::string_view pattern, std::string_view name) {
    const std::string key = name_key(name);
    const bool has_head = pattern.starts_with('*');
    if (has_head) pattern.remove_prefix(1);
    const bool has_tail = pattern.ends_with('*');
    if (has_tail) pattern.remove_suffix(1);
    if (has_head && has_tail) return key.find(pattern) != std::string::npos;
    if (has_head) return key.ends_with(pattern);
    return has_tail ? key.starts_with(pattern) : key == pattern;
}

bool has_property(const Piece& piece, const Mark::Test& test) {
    bool holds = false;
    piece.for_each_property([&](std::string_view name, std::string_view value) {
        if (holds || !fits(test.key, name)) return;
        const std::optional<bool> flag = parse_bool(value);
        holds = test.value ? fits(*test.value, value) || (flag && flag == parse_bool(*test.value))
                           : flag.value_or(true);
    });
    return holds;
}

bool passes(const Piece& piece, const Mark::Test& test, Term term) {
    const auto is_meant = [&](std::string_view name) { return fits(test.key, name); };
    const doc::Layer* layer = piece.layer;
    const auto is_on_layer = [&] { return layer != nullptr && layer->goes_by(is_meant); };
    const bool has_objects =
        layer != nullptr && std::holds_alternative<doc::ObjectLayer>(layer->body);
    switch (term) {
        case Term::layer: return is_on_layer();
        case Term::tile_layer: return !has_objects && is_on_layer();
        case Term::object_layer: return has_objects && is_on_layer();
        case Term::object:
            return piece.object != nullptr && (is_meant(piece.object->name) ||
                                               (test.key.starts_with('#') &&
                                                test.key == fmt::format("#{}", piece.object->id)));
        case Term::type:
            return std::ranges::any_of(piece.classes(), is_meant) ||
                   (layer != nullptr && !layer->type.empty() && is_meant(layer->type));
        case Term::property: return has_property(piece, test);
        case Term::tileset: return piece.tile && is_meant(piece.tile.set->name);
        case Term::tile: return piece.tile && test.key == std::to_string(piece.tile.id);
        case Term::any: break;
    }
    if (test.value) return has_property(piece, test);
    return std::ranges::any_of(std::array{Term::layer, Term::object, Term::type, Term::property},
                               [&](Term each) { return passes(piece, test, each); });
}

/// Takes `prefix` off the front of `text`, in any letter case, if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (lower(text.substr(0, prefix.size())) != prefix) return false;
    text = trim(text.substr(prefix.size()));
    return true;
}

Term take_term(std::string_view& text) {
    for (std::size_t index = 0; index < term_prefixes.size(); ++index) {
        if (take_prefix(text, term_prefixes[index])) return static_cast<Term>(index);
    }
    return Term::any;
}

/// A name may hold an `&` of its own, so only one that a prefix follows joins two tests.
std::size_t end_of_test(std::string_view text) {
    std::size_t at = text.find('&');
    for (; at != std::string_view::npos; at = text.find('&', at + 1)) {
        std::string_view rest = trim(text.substr(at + 1));
        if (take_term(rest) != Term::any) break;
    }
    return std::min(at, text.size());
}

Mark::Test parse_test(std::string_view text) {
    Mark::Test test{take_term(text)};
    test.name = text;
    const std::size_t equals = text.find('=');
    if (equals != std::string_view::npos &&
        (test.term == Term::property || test.term == Term::any)) {
        test.value = name_key(text.substr(equals + 1));
        text = text.substr(0, equals);
    }
    test.key = name_key(text);
    return test;
}

}  // namespace

std::array<const doc::Properties*, 3> Piece::properties() const {
    return {object != nullptr ? &object->properties : nullptr,
            tile ? &tile_data()->properties : nullptr,
            layer != nullptr ? &layer->properties : nullptr};
}

std::vector<std::string_view> Piece::classes() const {
    std::vector<std::string_view> names;
    if (object != nullptr) names.push_back(class_of(*object));
    if (const doc::Tile* data = tile_data()) {
        if (object == nullptr) names.emplace_back(data->type);
        names.insert(names.end(), data->tags.begin(), data->tags.end());
    }
    std::erase(names, "");
    return names;
}

void Piece::for_each_property(
    const std::function<void(std::string_view, std::string_view)>& visit) const {
    // LDtk lists every field of an entity, set or not.
    const bool counts_blanks = object == nullptr || object->reference.empty();
    std::set<std::string_view> seen;
    for (const doc::Properties* each : properties()) {
        if (each == nullptr) continue;
        for (const auto& [name, property] : each->all()) {
            if (seen.insert(name).second) visit(name, trim(property->value));
        }
        each->for_each_stated([&](std::string_view name, const doc::Property&) {
            if (counts_blanks && seen.insert(name).second) visit(name, "true");
        });
    }
}

std::string mark_for(Term term, std::string_view name) {
    std::string plain(name);
    std::erase_if(plain, [](char letter) {
        return letter == ',' || letter == '"' || static_cast<unsigned char>(letter) < ' ';
    });
    return fmt::format("{}{}", term_prefixes[static_cast<std::size_t>(term)], trim(plain));
}

std::string name_key(std::string_view name) {
    std::string key = fold_case(name);
    std::erase_if(key, [](char letter) {
        return std::string_view(",\"'[]").find(letter) != std::string_view::npos ||
               static_cast<unsigned char>(letter) < ' ';
    });
    return std::string(trim(key));
}

Mark::Mark(std::string_view text) {
    text = trim(text);
    if (take_prefix(text, "not ")) {
        sense = Sense::is_not;
    } else if (take_prefix(text, "outside ")) {
        sense = Sense::outside;
    }
    do {
        const std::size_t end = end_of_test(text);
        tests.push_back(parse_test(trim(text.substr(0, end))));
        text = trim(text.substr(std::min(end + 1, text.size())));
    } while (!text.empty());
}

bool Mark::matches(const Piece& piece) const {
    return std::ranges::all_of(tests, [&](const Test& at) { return passes(piece, at, at.term); });
}

std::string Mark::description() const {
    constexpr std::array<std::string_view, 9> nouns{"layer ",   "tile layer ", "object layer ",
                                                    "object ",  "class ",      "property ",
                                                    "tileset ", "tile ",       ""};
    std::vector<std::string> parts;
    parts.reserve(tests.size());
    for (const Test& test : tests)
        parts.push_back(std::string(nouns[static_cast<std::size_t>(test.term)]) +
                        in_quotes(test.name));
    return fmt::format("{}{}", sense == Sense::outside ? "all that is outside " : "",
                       fmt::join(parts, " with "));
}

std::optional<bool> Marks::verdict(const Piece& piece) const {
    if (any_matches(Mark::Sense::is_not, piece)) return false;
    return any_matches(Mark::Sense::is, piece) ? std::optional(true) : std::nullopt;
}

bool Marks::any_matches(Mark::Sense sense, const Piece& piece) const {
    return std::ranges::any_of(
        list, [&](const Mark& mark) { return mark.sense == sense && mark.matches(piece); });
}

bool mentions(const MapSettings& settings, std::string_view name) {
    const auto names_it = [&](const doc::Property& written) {
        // What follows `=` is a property's value, or the class to give.
        return std::ranges::any_of(Mark(written.value).tests, [&](const Mark::Test& test) {
            return fits(std::string_view(test.key).substr(0, test.key.find('=')), name);
        });
    };
    return std::ranges::any_of(settings.entries, [&](const MapSettings::Entry& entry) {
        return entry && std::ranges::any_of(*entry, names_it);
    });
}

}  // namespace lintel::conventions
