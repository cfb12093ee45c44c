#include "apps/generators/reference/tiled_project.hpp"

#include <fmt/format.h>
#include <map>
#include <nlohmann/json.hpp>
#include "schema/editor_fields.hpp"

namespace lintel {
namespace {

/// Its keys are sorted, as Tiled saves them.
using TiledJson = nlohmann::json;

/// Adds the field's enum to `types` unless it is there, and returns its name. Tiled shows an enum's
/// first value in place of one that it lacks, so a field with no default needs a blank to choose.
std::string add_enum(TiledJson& types, const EditorField& offered) {
    const bool is_optional = offered.default_value.empty();
    std::string name = fmt::format("{}{}", is_optional ? "optional_" : "", offered.enum_name);
    const auto is_it = [&](const TiledJson& type) { return type["name"] == name; };
    if (std::any_of(types.begin(), types.end(), is_it)) return name;
    std::vector<std::string> values(offered.choices.begin(), offered.choices.end());
    if (is_optional) values.insert(values.begin(), "");
    types.push_back({{"name", name},
                     {"storageType", "string"},
                     {"type", "enum"},
                     {"values", values},
                     {"valuesAsFlags", false}});
    return name;
}

/// A number with no default is a string, since only a string can be left blank.
TiledJson tiled_member(const EditorField& offered) {
    const std::map<ValueType::Form, std::string_view> typed{
        {ValueType::flag, "bool"}, {ValueType::integer, "int"}, {ValueType::number, "float"}};
    const ValueType::Form form = offered.row->type.form;
    const std::string& value = offered.default_value;
    TiledJson member{{"name", offered.row->name}, {"type", "string"}, {"value", value}};
    if (form == ValueType::object) {
        member.update({{"type", "object"}, {"value", 0}});
    } else if (form == ValueType::colour) {
        member["type"] = "color";
    } else if (typed.contains(form) && !value.empty()) {
        member.update({{"type", typed.at(form)}, {"value", TiledJson::parse(value)}});
    }
    return member;
}

TiledJson tiled_class(TiledJson& enums, const ObjectClass& type) {
    std::vector<EditorField> fields = editor_fields(type);
    std::ranges::sort(fields, {}, [](const EditorField& offered) { return offered.row->name; });
    TiledJson members = TiledJson::array();
    for (const EditorField& offered : fields) {
        TiledJson& member = members.emplace_back(tiled_member(offered));
        if (!offered.choices.empty()) member["propertyType"] = add_enum(enums, offered);
    }
    TiledJson uses = TiledJson::array({type.used_as});
    if (type.used_as == "object") uses.push_back("tile");
    return {{"color", fmt::format("#ff{:06x}", type.colour)},
            {"drawFill", true},
            {"members", members},
            {"name", type.name},
            {"type", "class"},
            {"useAs", uses}};
}

}  // namespace

std::string updated_tiled_project(const std::string& text) {
    TiledJson enums = TiledJson::array();
    TiledJson types = TiledJson::array();
    for (const ObjectClass& type : class_table) types.push_back(tiled_class(enums, type));
    types.insert(types.end(), enums.begin(), enums.end());
    int last_id = 0;
    for (TiledJson& type : types) type["id"] = ++last_id;
    TiledJson project = TiledJson::parse(text);
    project["propertyTypes"] = std::move(types);
    return project.dump(4) + '\n';
}

}  // namespace lintel
