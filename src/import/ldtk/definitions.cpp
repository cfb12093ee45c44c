#include "import/ldtk/definitions.hpp"

#include <limits>
#include "import/image/read_image.hpp"
#include "import/ldtk/assignments.hpp"

namespace lintel::ldtk {
namespace {

using doc::Properties;

int read_uid(const Json& uid) {
    return uid.integer(-1, std::numeric_limits<int>::max(), -1);
}

/// Arrays are lists; points, tiles and references to entities have members.
doc::Property read_value(const Json& value) {
    doc::Compound parts;
    if (value.is(Json::Kind::array)) {
        for (const Json& item : value) parts.items.push_back(read_value(item));
        if (parts.items.empty()) return {"", value.place()};
    } else if (value.is(Json::Kind::object)) {
        Properties::Table members;
        for (const Json& member : value)
            members[Properties::key(member.key())] = read_value(member);
        parts.members = Properties(std::move(members));
    } else {
        return {value.text(), value.place()};
    }
    return doc::Property::compound(std::move(parts), value.place());
}

/// Whether it is "solid", "wall", "collision" or "collider", or a plural of those.
bool names_a_wall(std::string_view name) {
    if (name.ends_with('s')) name.remove_suffix(1);
    return name == "solid" || name == "wall" || name == "collision" || name == "collider";
}

/// An IntGrid value, its group, or an enum tag on a tile: each names a wall or a terrain.
void add_wall_or_terrain(const Json& identifier, Properties::Table& table) {
    const std::string name = Properties::key(identifier.text());
    if (names_a_wall(name)) {
        table["solid"] = {"true", identifier.place()};
    } else if (!name.empty()) {
        table["terrain"] = {name, identifier.place()};
    }
}

/// A tile of one flat colour.
doc::Tile swatch(Pixel colour, Properties::Table properties) {
    const auto image = std::make_shared<const Image>(Size{1, 1}, colour);
    return {.picture = {image, image->bounds()}, .properties = Properties(std::move(properties))};
}

doc::Tileset blank_values() {
    return {.fit = doc::TileFit::stretch, .tiles = {{0, swatch(black, {})}}};
}

/// A layer's IntGrid values.
std::shared_ptr<const doc::Tileset> read_values(const Json& def) {
    std::map<int, Json> group_names;
    for (const Json& group : def["intGridValuesGroups"])
        group_names.emplace(read_uid(group["uid"]), group["identifier"]);
    doc::Tileset set = blank_values();
    int count = 0;
    for (const Json& value : def["intGridValues"]) {
        Properties::Table table;
        const auto group = group_names.find(read_uid(value["groupUid"]));
        if (group != group_names.end()) add_wall_or_terrain(group->second, table);
        add_wall_or_terrain(value["identifier"], table);
        doc::Tile& tile = set.tiles[value["value"].integer(0, limits::int_grid_value, ++count)] =
            swatch(read_colour(value["color"]).value_or(black), std::move(table));
        tile.tags = {value["identifier"].text()};
        if (group != group_names.end()) tile.tags.push_back(group->second.text());
    }
    return std::make_shared<const doc::Tileset>(std::move(set));
}

/// A free text is all that layers and tiles have for properties.
void read_assignments(const Json& text, Properties::Table& table) {
    const std::string lines = text.text();
    for (const auto& [name, value] : assignments_in(lines))
        table[Properties::key(name)] = {std::string(value), text.place()};
}

LayerDefinition read_layer(const Json& def) {
    Properties::Table table;
    read_assignments(def["doc"], table);
    // LDtk's factor is how far a layer follows the camera; ours is how far it follows the map.
    const double follows_x = def["parallaxFactorX"].number(max_factor, 0);
    return {.properties = Properties(std::move(table)),
            .parallax = {1 - follows_x, 1 - def["parallaxFactorY"].number(max_factor, 0)},
            .parallax_scales = follows_x != 0 && def["parallaxScaling"].flag(false),
            .tile_pivot = {def["tilePivotX"].number(max_factor, 0),
                           def["tilePivotY"].number(max_factor, 0)},
            .values = read_values(def)};
}

EntityDefinition read_entity(const Json& def) {
    EntityDefinition entity{.size = {read_pixels(def["width"], 16), read_pixels(def["height"], 16)},
                            .is_ellipse = def["renderMode"].text() == "Ellipse",
                            .tile_mode = def["tileRenderMode"].text(),
                            .tile_opacity = read_opacity(def["tileOpacity"])};
    if (const std::vector<Json> edges = def["nineSliceBorders"].items(); edges.size() == 4) {
        const auto edge = [&](int index) { return edges[index].integer(0, limits::image_side); };
        entity.borders = {.left = edge(3), .top = edge(0), .right = edge(1), .bottom = edge(2)};
    }
    return entity;
}

std::map<int, doc::Tile> read_tile_properties(const Json& def) {
    std::map<int, Properties::Table> tables;
    for (const Json& tag : def["enumTags"]) {
        Properties::Table meaning;
        add_wall_or_terrain(tag["enumValueId"], meaning);
        for (const Json& id : tag["tileIds"])
            tables[id.integer(0, doc::last_tile_id)].insert(meaning.begin(), meaning.end());
    }
    for (const Json& note : def["customData"])
        read_assignments(note["data"], tables[note["tileId"].integer(0, doc::last_tile_id)]);
    std::map<int, doc::Tile> tiles;
    for (auto& [id, table] : tables) tiles[id].properties = Properties(std::move(table));
    for (const Json& tag : def["enumTags"]) {
        for (const Json& id : tag["tileIds"])
            tiles[id.integer(0, doc::last_tile_id)].tags.push_back(tag["enumValueId"].text());
    }
    // Custom data of one word is as good as a tag.
    for (const Json& note : def["customData"]) {
        const std::string text(trim(note["data"].text()));
        if (text.find_first_of("= \r\n") == std::string::npos)
            tiles[note["tileId"].integer(0, doc::last_tile_id)].tags.push_back(text);
    }
    return tiles;
}

}  // namespace

doc::Vector read_pair(const Json& pair, std::optional<doc::Vector> fallback) {
    if (!pair && fallback) return *fallback;
    if (pair.count() != 2) pair.refuse("two numbers, as [x, y]");
    Json::Iterator second = pair.begin();
    ++second;
    return {(*pair.begin()).number(farthest_pixel), (*second).number(farthest_pixel)};
}

Properties read_fields(const Json& fields) {
    Properties::Table table;
    for (const Json& field : fields)
        table[Properties::key(field["__identifier"].text())] = read_value(field["__value"]);
    return Properties(std::move(table));
}

Definitions::Definitions(Sources& sources, const Json& defs) : sources_(&sources) {
    for (const Json& def : defs["layers"]) layers_[read_uid(def["uid"])] = read_layer(def);
    for (const Json& def : defs["entities"]) entities_[read_uid(def["uid"])] = read_entity(def);
    for (const Json& def : defs["tilesets"]) tileset_defs_.emplace(read_uid(def["uid"]), def);
}

const LayerDefinition& Definitions::layer(const Json& uid) {
    LayerDefinition& layer = layers_[read_uid(uid)];
    if (!layer.values) layer.values = std::make_shared<const doc::Tileset>(blank_values());
    return layer;
}

const EntityDefinition& Definitions::entity(const Json& uid) {
    return entities_[read_uid(uid)];
}

std::shared_ptr<const doc::Tileset> Definitions::tileset(const Json& uid) {
    const auto found = tileset_defs_.find(read_uid(uid));
    if (found == tileset_defs_.end()) uid.refuse("the uid of one of the project's tilesets");
    const auto [entry, is_new] = tilesets_.try_emplace(found->first);
    if (!is_new) return entry->second;

    const Json& def = found->second;
    const std::string name = def["identifier"].text();
    const Json path = def["relPath"];
    if (path.text().empty()) {
        sources_->warn(
            def.place(),
            "tileset {} {}, so its tiles are not drawn; use a tileset with an image of your own",
            in_quotes(name),
            def["embedAtlas"] ? "is LDtk's built-in icons, which only the editor has"
                              : "has no image");
        return nullptr;
    }
    const int side = def["tileGridSize"].integer(1, limits::tile_side);
    const Size stated{read_pixels(def["pxWid"], 32 * side), read_pixels(def["pxHei"], 32 * side)};
    return entry->second = std::make_shared<const doc::Tileset>(
               doc::Tileset{.name = name,
                            .place = def.place(),
                            .sheet = read_map_image(*sources_, path.text(), path.place(), stated),
                            .tile_size = {side, side},
                            .margin = def["padding"].integer(0, limits::image_side, 0),
                            .spacing = def["spacing"].integer(0, limits::image_side, 0),
                            .has_partial_tiles = true,
                            .tiles = read_tile_properties(def)});
}

}  // namespace lintel::ldtk
