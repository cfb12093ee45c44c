// The properties as the projects of Tiled and LDtk offer them.
#pragma once

#include "schema/classes.hpp"

namespace lintel {

/// A property of one class.
struct EditorField {
    const PropertyInfo* row = nullptr;
    /// It is blank if the default is not always the same, and the editor then shows none.
    std::string default_value;
    /// The enum to choose from, if there is one, and its values.
    std::string_view enum_name;
    std::span<const std::string_view> choices;
};

/// The default of `row` in a class, as a map would write it; blank for none.
std::string default_of(const PropertyInfo& row, const ObjectClass& type);

/// In the order of `property_table`. A property to which a game can add values of its own, such as
/// `behavior`, has no enum, because neither editor lets one type into an enum.
std::vector<EditorField> editor_fields(const ObjectClass& type);

}  // namespace lintel
