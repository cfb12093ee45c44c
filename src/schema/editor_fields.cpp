#include "schema/editor_fields.hpp"

#include <fmt/format.h>

namespace lintel {

std::string default_of(const PropertyInfo& row, const ObjectClass& type) {
    std::string text(type.default_of(row));
    if (!text.empty()) return text;
    visit_member(row, type.default_properties(), [&]<typename T>(const T& value) {
        if constexpr (AnyOf<T, bool, int>) text = fmt::format("{}", value);
        if constexpr (std::same_as<T, Fixed>)
            text = fmt::format("{}", 1.0 * value.raw / Fixed::one);
    });
    return text;
}

std::vector<EditorField> editor_fields(const ObjectClass& type) {
    static constexpr std::array<std::string_view, 2> flag_names{"true", "false"};
    std::vector<EditorField> fields;
    for (const PropertyInfo& row : property_table) {
        const ValueType::Form form = row.type.form;
        const bool is_synonym = row.description.empty() && form != ValueType::object;
        if (!type.takes(row) || is_synonym) continue;
        EditorField offered{&row, default_of(row, type)};
        // An object is on the floor of its layer, which the editors do not show.
        if (row.name == "z" && type.is_in("objects")) offered.default_value.clear();
        if (form == ValueType::choice && !row.type.names.empty()) {
            // Properties that have the same choices share the enum of the first of them.
            offered.enum_name = std::ranges::find_if(property_table, [&](const auto& other) {
                                    return std::ranges::equal(other.type.names, row.type.names);
                                })->name;
            offered.choices = row.type.offered();
        } else if (form == ValueType::flag && offered.default_value.empty()) {
            // A check box cannot be left blank.
            offered.enum_name = "boolean";
            offered.choices = flag_names;
        }
        fields.push_back(std::move(offered));
    }
    return fields;
}

}  // namespace lintel
