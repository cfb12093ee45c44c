// Sets the fields that a table of src/schema describes, from what a maker has written.
#pragma once

#include "import/doc/properties.hpp"
#include "import/io/source_location.hpp"
#include "schema/values.hpp"

namespace lintel {

/// What was given for one key.
struct SettingValue {
    std::string_view key;  ///< As an error names it.
    const doc::Property& given;
};

template <typename T>
void assign(T& field, const ValueType& type, const SettingValue& value) {
    if (parse_value(value.given.value, type, field)) return;
    reject(value.given.place, "setting '{}' is {}; make it {}", value.key,
           in_quotes(value.given.value), expected_value(type));
}

/// The effect of the setting called `name` in the table that describes `Target`, if there is one.
template <typename Target>
std::optional<Setting::Effect> find_row(std::string_view name) {
    Target blank;
    std::optional<Setting::Effect> effect;
    for_each_setting(blank, [&](auto&, const Setting& row) {
        if (row.name == name) effect = row.effect;
    });
    return effect;
}

/// Where to keep each setting that names a file or an asset.
using References = std::initializer_list<std::pair<std::string_view, doc::Property*>>;

/// Sets the row called `name` in the table that describes `target`. Returns false if there is none.
template <typename Target>
bool apply_row(Target& target, std::string_view name, const SettingValue& value,
               References references = {}) {
    for_each_setting(target, [&](auto& field, const Setting& row) {
        if (row.name == name) assign(field, row.type, value);
    });
    for (const auto& [key, kept] : references) {
        if (key == name) *kept = value.given;
    }
    return find_row<Target>(name).has_value();
}

}  // namespace lintel
