#include "import/cook/cook_scripts_cook_fields.hpp"

#include <cmath>
#include "content/limits.hpp"
#include "core/text.hpp"

namespace lintel {
namespace {

/// Editors disagree on types, so the text decides. A code such as "007" stays text.
Value value_of(const std::string& text) {
    if (text == "true" || text == "false") return text == "true";
    const bool is_padded = text.size() > 1 && text[0] == '0' && text[1] != '.';
    const auto number = is_padded || trim(text) != text ? std::nullopt : parse_number(text);
    constexpr double largest_whole = 1e15;
    if (!number || std::abs(*number) > largest_whole) return text;
    if (std::floor(*number) == *number) return static_cast<std::int64_t>(*number);
    return *number;
}

Field field_of(Sources& sources, std::string_view name, const doc::Property& property) {
    sources.spend(4 + std::ssize(property.value) / 8, property.place);
    if (!property.parts) return {std::string(name), value_of(property.value)};
    Field field{std::string(name), {}, cook_fields(sources, std::array{&property.parts->members})};
    for (const doc::Property& item : property.parts->items)
        field.parts.push_back(field_of(sources, "", item));
    return field;
}

}  // namespace

std::vector<Field> cook_fields(Sources& sources, std::span<const doc::Properties* const> chain) {
    std::map<std::string_view, const doc::Property*> nearest;
    std::map<std::string_view, const doc::Property*> defaults;
    for (const doc::Properties* properties : chain) {
        if (properties == nullptr) continue;
        for (const auto& [name, property] : properties->all())
            (properties->find_stated(name) != nullptr ? nearest : defaults).emplace(name, property);
    }
    // As for the engine, a class's default gives way to a value stated anywhere.
    nearest.merge(defaults);
    std::vector<Field> fields;
    fields.reserve(nearest.size());
    for (const auto& [name, property] : nearest)
        fields.push_back(field_of(sources, name, *property));
    return fields;
}

}  // namespace lintel
