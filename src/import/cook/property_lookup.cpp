#include "import/cook/property_lookup.hpp"

#include <fmt/format.h>

namespace lintel {
namespace {

std::string_view object_key_of(const doc::Property& reference) {
    const doc::Property* entity =
        reference.parts ? reference.parts->members.find("entityiid") : nullptr;
    return trim(entity != nullptr ? entity->value : reference.value);
}

}  // namespace

const doc::Property* PropertyLookup::find(PropertyId property) const {
    // A class's default gives way to a value stated anywhere.
    for (const auto search : {&doc::Properties::find_stated, &doc::Properties::find}) {
        for (const doc::Properties* properties : chain_) {
            if (properties == nullptr) continue;
            if (const doc::Property* found = (properties->*search)(property->name)) return found;
        }
        if (!takes_defaults_) break;
    }
    return nullptr;
}

void PropertyLookup::report_invalid(PropertyId property, std::string_view expected,
                                    std::span<const std::string_view> words) const {
    const doc::Property& given = *find(property);
    const std::vector<std::string_view> parts = split(given.value, " ,+|");
    const auto misspelt = std::ranges::find_if(
        parts, [&](std::string_view part) { return std::ranges::count(words, lower(part)) == 0; });
    sources_->flaw(
        given.place, "property '{}' is {}{}, so its default is used; make it {}", property->name,
        in_quotes(given.value),
        misspelt == parts.end() ? "" : did_you_mean(*misspelt, {words.begin(), words.end()}),
        expected);
}

void PropertyLookup::report_invalid(PropertyId property) const {
    constexpr std::array<std::string_view, 2> flag_names{"true", "false"};
    const ValueType& type = property->type;
    report_invalid(property,
                   type.form == ValueType::choice
                       ? fmt::format("one of: {}", fmt::join(type.names, ", "))
                       : expected_value(type),
                   type.form == ValueType::flag ? flag_names : type.names);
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

std::optional<bool> PropertyLookup::solid() const {
    for (const PropertyLookup& lookup : {stated(), *this}) {
        if (const auto value = lookup.flag("solid")) return value;
        if (const auto value = lookup.flag("collides")) return value;
    }
    return std::nullopt;
}

std::string name_in_message(const doc::Property& reference) {
    return in_quotes(object_key_of(reference));
}

std::span<const ObjectRef> ObjectIndex::find(const doc::Property& reference) {
    if (by_id_.empty()) {
        for_each_object(*map_, [&](ObjectRef ref) {
            const doc::Object& object = *ref.object;
            by_id_[object.reference.empty() ? std::to_string(object.id) : object.reference]
                .push_back(ref);
            if (!object.name.empty()) by_name_[fold_case(trim(object.name))].push_back(ref);
        });
    }
    const std::string key(object_key_of(reference));
    if (const auto found = by_id_.find(key); found != by_id_.end()) return found->second;
    const auto found = by_name_.find(fold_case(key));
    return found != by_name_.end() ? found->second : std::span<const ObjectRef>();
}

std::string ObjectIndex::hint_for(const doc::Property& reference) {
    return speller_.hint_for(object_key_of(reference), [&] {
        constexpr std::size_t max_names = 2000;
        std::vector<std::string_view> names;
        if (by_name_.size() > max_names) return names;
        for (const auto& [name, objects] : by_name_) names.emplace_back(name);
        std::ranges::sort(names);
        return names;
    });
}

}  // namespace lintel
