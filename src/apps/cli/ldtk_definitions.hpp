// The definitions of a new LDtk project.
#pragma once

#include <nlohmann/json.hpp>
#include "schema/editor_fields.hpp"

namespace lintel {

using LdtkJson = nlohmann::ordered_json;

/// A copy of a record of assets/ldtk/blanks.json, with `members` set. Those records have every key
/// that LDtk saves, in its order.
LdtkJson ldtk_record(const char* blank, const LdtkJson& members = LdtkJson::object());

/// The record of `list` that has that identifier, or null.
const LdtkJson* find_identifier(const LdtkJson& list, std::string_view identifier);

/// The value of a field, as `realEditorValues` and `defaultOverride` hold it.
LdtkJson ldtk_editor_value(const LdtkJson& field_def, const std::string& text);

/// The `defs` of a project.
class LdtkDefinitions {
public:
    /// Defines an entity for each class of object, and the fields of levels.
    LdtkDefinitions();

    /// Gives `record` a uid, adds it to a list such as "layers", and returns the uid.
    int add(const char* list, LdtkJson record);
    /// Adds an enum unless it is there, and returns its uid.
    int add_enum(std::string_view name, std::span<const std::string_view> values);
    int take_uid() { return ++last_uid_; }

    const LdtkJson& all() const { return defs_; }

    /// The first tileset must be added with this uid, since a prop's picture comes from it.
    static constexpr int tileset_uid = 1;

private:
    LdtkJson field_def(const EditorField& offered);
    LdtkJson field_defs(const ObjectClass& type);
    void add_entity(const ObjectClass& type);

    LdtkJson defs_ = ldtk_record("project")["defs"];
    int last_uid_ = tileset_uid;
};

}  // namespace lintel
