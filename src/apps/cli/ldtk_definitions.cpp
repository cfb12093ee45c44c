#include "apps/cli/ldtk_definitions.hpp"

#include <fmt/format.h>
#include <map>
#include "import/io/sources.hpp"

namespace lintel {
namespace {

/// The properties for which LDtk has something better than a string, and their blank records.
const std::map<std::string_view, const char*> ldtk_special_fields{
    {"says", "text field"},     {"path", "path field"},      {"target", "targets field"},
    {"opens", "targets field"}, {"to", "destination field"}, {"sends_to", "destination field"}};

/// A description from the manual, without its links.
std::string without_links(std::string_view description) {
    std::string text(description);
    for (std::size_t end = 0; (end = text.find("](")) != std::string::npos;) {
        text.erase(end, text.find(')', end) + 1 - end);
        text.erase(text.rfind('[', end), 1);
    }
    return text;
}

/// What sets a field of numbers or flags apart from one of text.
LdtkJson ldtk_type_of(const ValueType& type) {
    if (type.form == ValueType::flag) return {{"__type", "Bool"}, {"type", "F_Bool"}};
    if (type.form == ValueType::integer)
        return {{"__type", "Int"}, {"type", "F_Int"}, {"min", type.min}, {"max", type.max}};
    if (type.form != ValueType::number) return LdtkJson::object();
    return {{"__type", "Float"},
            {"type", "F_Float"},
            {"min", 1.0 * type.min / Fixed::one},
            {"max", 1.0 * type.max / Fixed::one}};
}

}  // namespace

LdtkJson ldtk_record(const char* blank, const LdtkJson& members) {
    static const LdtkJson blanks = LdtkJson::parse(built_in_file("ldtk/blanks.json"));
    LdtkJson record = blanks.at(blank);
    record.update(members);
    return record;
}

const LdtkJson* find_identifier(const LdtkJson& list, std::string_view identifier) {
    for (const LdtkJson& record : list) {
        if (record.at("identifier").get_ref<const std::string&>() == identifier) return &record;
    }
    return nullptr;
}

LdtkJson ldtk_editor_value(const LdtkJson& field_def, const std::string& text) {
    const std::string type = field_def.at("__type");
    const bool is_text = type != "Bool" && type != "Int" && type != "Float";
    return {{"id", is_text ? "V_String" : "V_" + type},
            {"params", LdtkJson::array({is_text ? LdtkJson(text) : LdtkJson::parse(text)})}};
}

LdtkDefinitions::LdtkDefinitions() {
    for (const ObjectClass& type : class_table) {
        if (type.is_in("objects")) add_entity(type);
        if (type.used_as == "map") defs_["levelFields"] = field_defs(type);
    }
}

int LdtkDefinitions::add(const char* list, LdtkJson record) {
    if (record["uid"].is_null()) record["uid"] = take_uid();
    return defs_[list].emplace_back(std::move(record))["uid"];
}

int LdtkDefinitions::add_enum(std::string_view name, std::span<const std::string_view> values) {
    if (const LdtkJson* known = find_identifier(defs_["enums"], name)) return known->at("uid");
    LdtkJson record = ldtk_record("enum", {{"identifier", name}});
    for (const std::string_view value : values) {
        // The tags of tiles are told apart by colour, so each value takes that of another class.
        const std::uint32_t colour =
            class_table[record["values"].size() % class_table.size()].colour;
        record["values"].push_back({{"id", value}, {"tileRect", nullptr}, {"color", colour}});
    }
    return add("enums", std::move(record));
}

LdtkJson LdtkDefinitions::field_def(const EditorField& offered) {
    const PropertyInfo& row = *offered.row;
    LdtkJson def = ldtk_record(
        "field",
        {{"identifier", row.name}, {"doc", without_links(row.description)}, {"uid", take_uid()}});
    if (ldtk_special_fields.contains(row.name)) {
        def.update(ldtk_record(ldtk_special_fields.at(row.name)));
    } else if (!offered.choices.empty()) {
        def["__type"] = fmt::format("LocalEnum.{}", offered.enum_name);
        def["type"] = fmt::format("F_Enum({})", add_enum(offered.enum_name, offered.choices));
    } else {
        def.update(ldtk_type_of(row.type));
    }
    if (!offered.default_value.empty()) {
        def["canBeNull"] = false;
        def["defaultOverride"] = ldtk_editor_value(def, offered.default_value);
    }
    return def;
}

LdtkJson LdtkDefinitions::field_defs(const ObjectClass& type) {
    LdtkJson defs = LdtkJson::array();
    for (const EditorField& offered : editor_fields(type)) {
        // One list does the work of `target2` and the rest, and an entity's tile has no ID.
        if (!offered.row->description.empty() && offered.row->name != "on_tile")
            defs.push_back(field_def(offered));
    }
    return defs;
}

void LdtkDefinitions::add_entity(const ObjectClass& type) {
    LdtkJson entity = ldtk_record("entity", {{"identifier", type.name},
                                             {"color", fmt::format("#{:06X}", type.colour)},
                                             {"fieldDefs", field_defs(type)}});
    if (!type.description.empty()) entity["doc"] = without_links(type.description);
    LdtkJson& fields = entity["fieldDefs"];
    fields.insert(fields.begin(),
                  ldtk_record("field", ldtk_record("name field", {{"uid", take_uid()}})));

    using enum ObjectKind;
    const ObjectKind role = type.role;
    if (role == hero) entity["maxCount"] = 1;
    if (role == wall || role == stairs || role == ledge || role == door || role == room)
        entity.update(ldtk_record("zone entity"));
    if (role == prop) {
        const LdtkJson ids{{"uid", take_uid()}, {"tilesetUid", tileset_uid}};
        fields.push_back(ldtk_record("field", ldtk_record("picture field", ids)));
    }
    const bool is_thing = type.is_in("things");
    if (is_thing || role == prop || type.name == "declaration")
        entity.update({{"resizableX", true}, {"resizableY", true}});
    if (is_thing) {
        // An entity's rectangle becomes the thing's box.
        const Size box = type.default_actor({}).box;
        entity.update({{"width", box.width}, {"height", box.height}});
    }
    // Unlike Tiled, LDtk cannot add a field to one entity alone.
    for (const EditorField& offered : editor_fields(class_called("declaration"))) {
        if (offered.row->name == "goal" && (role == actor || role == door))
            fields.push_back(field_def(offered));
    }
    add("entities", std::move(entity));
}

}  // namespace lintel
