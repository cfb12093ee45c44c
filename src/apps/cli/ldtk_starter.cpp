#include "apps/cli/ldtk_starter.hpp"

#include <toml++/toml.h>
#include <list>
#include <pugixml.hpp>
#include <random>
#include "apps/cli/ldtk_definitions.hpp"
#include "core/assert.hpp"
#include "import/io/sources.hpp"

namespace lintel {
namespace {

using XmlNode = pugi::xml_node;

constexpr int starter_cell = 16;
constexpr std::string_view starter_sheet = "tilesets/world.png";
/// The first has every layer, and play starts in it.
constexpr std::array<std::string_view, 2> starter_maps{"start", "cave"};

/// A UUID. LDtk remembers by a project's iid whether it may run commands, so no two share one.
std::string random_iid() {
    std::random_device device;
    const auto bits = [&](int count) {
        return std::uniform_int_distribution<std::uint64_t>(0, (1ULL << count) - 1)(device);
    };
    return fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}", bits(32), bits(16), bits(12),
                       bits(12), bits(48));
}

std::string tmx_property(XmlNode owner, const std::string& name) {
    const XmlNode property =
        owner.child("properties").find_child_by_attribute("name", name.c_str());
    return property.attribute("value").value();
}

Point tmx_position(XmlNode object) {
    return {object.attribute("x").as_int(), object.attribute("y").as_int()};
}

XmlNode tmx_object(XmlNode map, const char* attribute, std::string_view value) {
    return map.find_node([&](XmlNode node) {
        return std::string_view(node.name()) == "object" &&
               node.attribute(attribute).value() == value;
    });
}

/// The cell of a point that may be on the cell's bottom edge, as feet are.
Point cell_of_feet(Point feet) {
    return {feet.x / starter_cell, (feet.y - 1) / starter_cell};
}

/// Keeps short records on one line, as LDtk does, or each tile would take twenty.
void print_like_ldtk(const LdtkJson& value, const std::string& indent, std::string& text) {
    constexpr std::size_t longest_line = 100;
    const std::string line = value.dump();
    if (line.size() <= longest_line || !value.is_structured() ||
        (value.is_array() && value.front().is_number())) {
        text += line;
        return;
    }
    char separator = value.is_array() ? '[' : '{';
    for (const auto& member : value.items()) {
        text += fmt::format("{}\n{}\t", std::exchange(separator, ','), indent);
        if (value.is_object()) text += fmt::format("\"{}\": ", member.key());
        print_like_ldtk(member.value(), indent + '\t', text);
    }
    text += fmt::format("\n{}{}", indent, value.is_array() ? ']' : '}');
}

class StarterConverter {
public:
    explicit StarterConverter(const PackageFiles& files) {
        const auto parse = [&](const std::string& path) {
            pugi::xml_document& document = documents_.emplace_back();
            document.load_string(files.at(path).c_str());
            return document.document_element();
        };
        add_tileset(parse("tilesets/world.tsx"));
        for (const std::string_view name : starter_maps)
            maps_[name] = parse(fmt::format("maps/{}.tmx", name));
        add_layers(maps_[starter_maps.front()]);
    }

    std::string project() {
        LdtkJson levels = LdtkJson::array();
        for (const std::string_view name : starter_maps) {
            levels.push_back(level(name));
            // Levels that touch are neighbours, and these are joined only by doors.
            world_x_ += levels.back()["pxWid"].get<int>() + 4 * starter_cell;
        }
        std::string text;
        print_like_ldtk(ldtk_record("project", {{"iid", random_iid()},
                                                {"nextUid", defs_.take_uid()},
                                                {"defs", defs_.all()},
                                                {"levels", levels},
                                                {"dummyWorldIid", iid_of({})}}),
                        "", text);
        return text + '\n';
    }

private:
    /// A tile's terrain becomes its tag. LDtk has no collision shapes, so such a tile is a wall.
    void add_tileset(XmlNode tileset) {
        std::map<std::string, std::vector<int>> tagged;
        const toml::table kit = toml::parse(built_in_file("kit.toml"));
        for (const auto& [name, table] : *kit["terrain"].as_table())
            tagged.try_emplace(std::string(name.str()));
        for (const XmlNode tile : tileset.children("tile")) {
            const bool blocks =
                !tile.child("objectgroup").empty() || tmx_property(tile, "solid") == "true";
            const std::string tag = blocks ? "wall" : tmx_property(tile, "terrain");
            if (!tag.empty()) tagged[tag].push_back(tile.attribute("id").as_int());
        }
        std::vector<std::string_view> names;
        LdtkJson tags = LdtkJson::array();
        for (const auto& [name, tiles] : tagged) {
            names.emplace_back(name);
            tags.push_back({{"enumValueId", name}, {"tileIds", tiles}});
        }
        const int height = tileset.child("image").attribute("height").as_int();
        columns_ = tileset.attribute("columns").as_int();
        defs_.add("tilesets",
                  ldtk_record("tileset", {{"__cWid", columns_},
                                          {"__cHei", height / starter_cell},
                                          {"identifier", tileset.attribute("name").value()},
                                          {"uid", LdtkDefinitions::tileset_uid},
                                          {"relPath", starter_sheet},
                                          {"pxWid", columns_ * starter_cell},
                                          {"pxHei", height},
                                          {"tagsSourceEnumUid", defs_.add_enum("terrain", names)},
                                          {"enumTags", tags}}));
    }

    /// LDtk lists layers from the top.
    void add_layers(XmlNode map) {
        defs_.add("layers", ldtk_record("layer", ldtk_record("collision layer")));
        for (XmlNode layer = map.last_child(); !layer.empty(); layer = layer.previous_sibling()) {
            const std::string_view tag = layer.name();
            if (tag != "layer" && tag != "objectgroup") continue;
            const char* type = tag == "layer" ? "Tiles" : "Entities";
            LdtkJson def = ldtk_record("layer", {{"__type", type},
                                                 {"identifier", layer.attribute("name").value()},
                                                 {"type", type}});
            if (tag == "layer") def["tilesetDefUid"] = LdtkDefinitions::tileset_uid;
            if (const std::string z = tmx_property(layer, "z"); !z.empty()) def["doc"] = "z = " + z;
            defs_.add("layers", std::move(def));
        }
    }

    /// The null node stands for the world.
    const std::string& iid_of(XmlNode node) {
        std::string& iid = iids_[node];
        if (iid.empty()) iid = random_iid();
        return iid;
    }

    LdtkJson level(std::string_view name) {
        const XmlNode map = maps_.at(name);
        const Size cells{map.attribute("width").as_int(), map.attribute("height").as_int()};
        const int uid = defs_.take_uid();
        LdtkJson layers = LdtkJson::array();
        for (const LdtkJson& def : defs_.all()["layers"]) {
            const std::string identifier = def["identifier"];
            const XmlNode source = map.find_child_by_attribute("name", identifier.c_str());
            LdtkJson& layer = layers.emplace_back(ldtk_record(
                "layer instance", {{"__identifier", identifier},
                                   {"__type", def["type"]},
                                   {"__cWid", cells.width},
                                   {"__cHei", cells.height},
                                   {"__opacity", def["displayOpacity"]},
                                   {"__tilesetDefUid", def["tilesetDefUid"]},
                                   {"iid", source.empty() ? random_iid() : iid_of(source)},
                                   {"levelId", uid},
                                   {"layerDefUid", def["uid"]},
                                   {"gridTiles", tiles(source, cells.width)}}));
            if (def["type"] == "Tiles") layer["__tilesetRelPath"] = starter_sheet;
            if (def["type"] == "IntGrid") layer["intGridCsv"] = std::vector<int>(area(cells));
            for (const XmlNode object : source.children("object")) {
                // A polyline becomes the points of the entity that follows it.
                if (object.child("polyline").empty())
                    layer["entityInstances"].push_back(entity(map, object));
            }
        }
        return ldtk_record("level",
                           {{"identifier", name},
                            {"iid", iid_of(map)},
                            {"uid", uid},
                            {"worldX", world_x_},
                            {"pxWid", cells.width * starter_cell},
                            {"pxHei", cells.height * starter_cell},
                            {"fieldInstances", fields(map, map, defs_.all()["levelFields"])},
                            {"layerInstances", layers}});
    }

    LdtkJson tiles(XmlNode layer, int width) const {
        const auto corner = [](int index, int across) {
            return LdtkJson::array({index % across * starter_cell, index / across * starter_cell});
        };
        LdtkJson list = LdtkJson::array();
        int cell = 0;
        for (const std::string_view gid : split(layer.child_value("data"), ",\r\n")) {
            if (const int id = std::stoi(std::string(gid)) - 1; id >= 0) {
                list.push_back({{"px", corner(cell, width)},
                                {"src", corner(id, columns_)},
                                {"f", 0},
                                {"t", id},
                                {"d", LdtkJson::array({cell})},
                                {"a", 1}});
            }
            ++cell;
        }
        return list;
    }

    /// Points are at an entity's feet and rectangles at its corner, as the pivots are.
    LdtkJson entity(XmlNode map, XmlNode object) {
        const LdtkJson* def =
            find_identifier(defs_.all()["entities"], object.attribute("type").value());
        LINTEL_ASSERT(def != nullptr);
        const Point at = tmx_position(object);
        const Point cell = cell_of_feet(at + Point{0, def->at("pivotY") == 1 ? 0 : 1});
        return {{"__identifier", def->at("identifier")},
                {"__grid", {cell.x, cell.y}},
                {"__pivot", {def->at("pivotX"), def->at("pivotY")}},
                {"__tags", def->at("tags")},
                {"__tile", nullptr},
                {"__smartColor", def->at("color")},
                {"iid", iid_of(object)},
                {"width", object.attribute("width").as_int(def->at("width"))},
                {"height", object.attribute("height").as_int(def->at("height"))},
                {"defUid", def->at("uid")},
                {"px", {at.x, at.y}},
                {"fieldInstances", fields(map, object, def->at("fieldDefs"))},
                {"__worldX", world_x_ + at.x},
                {"__worldY", at.y}};
    }

    /// Every field is saved twice: in `__value` for games, and in `realEditorValues` for LDtk.
    LdtkJson fields(XmlNode map, XmlNode owner, const LdtkJson& defs) {
        LdtkJson list = LdtkJson::array();
        for (const LdtkJson& def : defs) {
            const std::string name = def["identifier"];
            const std::string text =
                name == "name" ? owner.attribute("name").value() : tmx_property(owner, name);
            LdtkJson values = LdtkJson::array();
            LdtkJson stored = LdtkJson::array();
            for (const auto& [value, stored_text] : values_of(map, def, text)) {
                stored.push_back(ldtk_editor_value(def, stored_text));
                values.push_back(value.is_null() ? stored.back()["params"][0] : value);
            }
            if (const LdtkJson& fallback = def["defaultOverride"]; !fallback.is_null())
                values.push_back(fallback["params"][0]);
            list.push_back({{"__identifier", name},
                            {"__type", def["__type"]},
                            {"__value", def["isArray"] == true ? values : values[0]},
                            {"__tile", nullptr},
                            {"defUid", def["uid"]},
                            {"realEditorValues", stored}});
        }
        return list;
    }

    /// Each as games read it, or null if that is the same; and as LDtk stores it.
    using FieldValues = std::vector<std::pair<LdtkJson, std::string>>;

    FieldValues values_of(XmlNode map, const LdtkJson& def, const std::string& text) {
        FieldValues values;
        if (text.empty()) return values;
        if (def["type"] == "F_Point") {
            const XmlNode line = tmx_object(map, "id", text);
            const auto numbers = split(line.child("polyline").attribute("points").value(), ", ");
            // A path starts at its entity, so the line's first point is left out.
            for (std::size_t index = 2; index + 1 < numbers.size(); index += 2) {
                const Point offset{std::stoi(std::string(numbers[index])),
                                   std::stoi(std::string(numbers[index + 1]))};
                const Point cell = cell_of_feet(tmx_position(line) + offset);
                values.emplace_back(LdtkJson{{"cx", cell.x}, {"cy", cell.y}},
                                    fmt::format("{},{}", cell.x, cell.y));
            }
        } else if (def["type"] == "F_EntityRef") {
            // It is an object's id, or else "MAP.tmx#NAME".
            const auto parts = split(text, ".#");
            const XmlNode object = parts.size() == 1
                                       ? tmx_object(map, "id", text)
                                       : tmx_object(maps_.at(parts.front()), "name", parts.back());
            values.emplace_back(LdtkJson{{"entityIid", iid_of(object)},
                                         {"layerIid", iid_of(object.parent())},
                                         {"levelIid", iid_of(object.parent().parent())},
                                         {"worldIid", iid_of({})}},
                                iid_of(object));
        } else {
            values.emplace_back(nullptr, text);
        }
        return values;
    }

    std::list<pugi::xml_document> documents_;
    std::map<std::string_view, XmlNode> maps_;
    std::map<XmlNode, std::string> iids_;
    LdtkDefinitions defs_;
    int columns_ = 1;  ///< Of the tileset.
    int world_x_ = 0;  ///< Of the level that is being made.
};

}  // namespace

PackageFiles starter_for_ldtk(PackageFiles files) {
    files.emplace(ldtk_project_name, StarterConverter(files).project());
    // A level's script lies beside the project.
    files["start.lua"] = files.at("maps/start.lua");
    std::erase_if(files, [](const auto& file) {
        const std::string& path = file.first;
        return path.starts_with("maps/") || path.starts_with("extensions/") ||
               path.ends_with(".tsx") || path.ends_with(".tiled-project");
    });
    constexpr std::string_view first_map = "maps/start.tmx";
    std::string& settings = files.at("lintel.toml");
    settings.replace(settings.find(first_map), first_map.size(), ldtk_project_name);
    std::string& readme = files.at("README.md");
    readme.replace(readme.find("## Edit it"), std::string::npos, built_in_file("ldtk/editing.md"));
    return files;
}

}  // namespace lintel
