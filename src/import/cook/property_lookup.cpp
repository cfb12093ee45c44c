#include "import/cook/property_lookup.hpp"

#include <fmt/format.h>
#include "core/spelling.hpp"

namespace lintel {
namespace {

/// For the first word of `value` that is not among `words`.
std::string hint_among(std::span<const std::string_view> words, std::string_view value) {
    for (const std::string_view word : split(value, " ,+|")) {
        if (std::find(words.begin(), words.end(), lower(word)) == words.end())
            return did_you_mean(word, {words.begin(), words.end()});
    }
    return {};
}

}  // namespace

const doc::Property* PropertyLookup::find(PropertyId property) const {
    // A class's default gives way to a value stated anywhere.
    for (const auto search : {&doc::Properties::find_stated, &doc::Properties::find}) {
        for (const doc::Properties* properties : chain_) {
            const doc::Property* found =
                properties != nullptr ? (properties->*search)(property->name) : nullptr;
            if (found != nullptr) return found;
        }
        if (!takes_defaults_) break;
    }
    return nullptr;
}

void PropertyLookup::report_invalid(PropertyId property, std::string_view expected,
                                    std::span<const std::string_view> words) const {
    const doc::Property& given = *find(property);
    sources_->flaw(given.place, "property '{}' is {}{}, so its default is used; make it {}",
                   property->name, in_quotes(given.value), hint_among(words, given.value),
                   expected);
}

void PropertyLookup::report_invalid(PropertyId property) const {
    constexpr std::array<std::string_view, 2> flag_names{"true", "false"};
    const ValueType& type = property->type;
    if (type.form == ValueType::flag)
        return report_invalid(property, expected_value(type), flag_names);
    if (type.form != ValueType::choice) return report_invalid(property, expected_value(type));
    report_invalid(property, fmt::format("one of: {}", fmt::join(type.names, ", ")), type.names);
}

std::optional<doc::TileRef> PropertyLookup::tile(PropertyId property,
                                                 const doc::TileRef& beside) const {
    const doc::Property* given = find(property);
    if (given == nullptr) return std::nullopt;
    const auto id = parse_int(given->value, 0, doc::last_tile_id);
    if (id && beside.set->has(*id)) return doc::TileRef{beside.set, *id, beside.flips, beside.turn};
    report_invalid(property, "the ID of a tile in the same tileset");
    return std::nullopt;
}

PropertyLookup PropertyLookup::stated() const {
    PropertyLookup copy = *this;
    copy.takes_defaults_ = false;
    return copy;
}

std::optional<bool> PropertyLookup::solid() const {
    for (const auto& value : {stated_solid(), flag("solid"), flag("collides")}) {
        if (value) return value;
    }
    return std::nullopt;
}

std::optional<bool> PropertyLookup::stated_solid() const {
    const auto solid = stated().flag("solid");
    return solid ? solid : stated().flag("collides");
}

}  // namespace lintel
