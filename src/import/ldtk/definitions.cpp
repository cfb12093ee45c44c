#include "import/ldtk/definitions.hpp"

#include <array>
#include "content/map.hpp"
#include "import/io/codecs.hpp"
#include "schema/limits.hpp"

namespace lintel::ldtk {
namespace {

using doc::Properties;

/// Arrays are lists; points, tiles and references to entities have members.
doc::Property read_value(const Json& value) {
    doc::Compound parts;
    if (value.is(Json::Kind::array)) {
        value.for_each([&](const Json& item) { parts.items.push_back(read_value(item)); });
        if (parts.items.empty()) return {"", value.place()};
    } else if (value.is(Json::Kind::object)) {
        Properties::Table members;
        value.for_each([&](const Json& member) {
            members[Properties::key(member.key())] = read_value(member);
        });
        parts.members = Properties(std::move(members));
    } else {
        return {value.text(), value.place()};
    }
    return doc::Property::compound(std::move(parts), value.place());
}

using doc::Properties;

/// The classes of object that block, singular or plural.
bool names_a_wall(std::string_view name) {
    if (name.ends_with('s')) name.remove_suffix(1);
    return name == "solid" || name == "wall" || name == "collision" || name == "collider";
}

/// An IntGrid value, its group, or an enum tag on a tile: each names a wall or a terrain.
void add_meaning(const Json& identifier, Properties::Table& table) {
    const std::string name = Properties::key(identifier.text());
    if (names_a_wall(name)) {
        table["solid"] = {"true", identifier.place()};
    } else if (!name.empty()) {
        table["terrain"] = {name, identifier.place()};
    }
}

doc::Tile swatch(Pixel colour, Properties::Table properties) {
    const auto image = std::make_shared<const Image>(Size{1, 1}, colour);
    return {.picture = {image, image->bounds()}, .properties = Properties(std::move(properties))};
}

std::shared_ptr<const doc::Tileset> swatches(std::map<int, doc::Tile> tiles) {
    return std::make_shared<const doc::Tileset>(
        doc::Tileset{.fit = doc::TileFit::stretch, .tiles = std::move(tiles)});
}

std::shared_ptr<const doc::Tileset> read_values(const Json& values, const Json& groups) {
    std::map<int, Json> group_names;
    groups.for_each([&](const Json& group) {
        group_names.emplace(read_uid(group["uid"]), group["identifier"]);
    });
    std::map<int, doc::Tile> tiles{{0, swatch(black, {})}};
    int count = 0;
    values.for_each([&](const Json& value) {
        Properties::Table table;
        if (const auto group = group_names.find(read_uid(value["groupUid"]));
            group != group_names.end()) {
            add_meaning(group->second, table);
        }
        add_meaning(value["identifier"], table);
        tiles[value["value"].integer(0, limits::int_grid_value, ++count)] =
            swatch(read_colour(value["color"]).value_or(black), std::move(table));
    });
    return swatches(std::move(tiles));
}

LayerDefinition read_layer(const Json& def) {
    Properties::Table table;
    read_assignments(def["doc"], table);
    // LDtk's factor is how far a layer follows the camera; ours is how far it follows the map.
    const double follows_x = def["parallaxFactorX"].number(largest_factor, 0);
    return {.properties = Properties(std::move(table)),
            .parallax = {1 - follows_x, 1 - def["parallaxFactorY"].number(largest_factor, 0)},
            .parallax_scales = follows_x != 0 && def["parallaxScaling"].flag(false),
            .tile_pivot = {def["tilePivotX"].number(largest_factor, 0),
                           def["tilePivotY"].number(largest_factor, 0)},
            .values = read_values(def["intGridValues"], def["intGridValuesGroups"])};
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
    def["enumTags"].for_each([&](const Json& tag) {
        Properties::Table meaning;
        add_meaning(tag["enumValueId"], meaning);
        tag["tileIds"].for_each([&](const Json& id) {
            tables[id.integer(0, doc::last_tile_id)].insert(meaning.begin(), meaning.end());
        });
    });
    def["customData"].for_each([&](const Json& note) {
        read_assignments(note["data"], tables[note["tileId"].integer(0, doc::last_tile_id)]);
    });
    std::map<int, doc::Tile> tiles;
    for (auto& [id, table] : tables) tiles[id].properties = Properties(std::move(table));
    return tiles;
}

}  // namespace

int read_uid(const Json& uid) {
    return uid.integer(-1, std::numeric_limits<int>::max(), -1);
}

int read_pixels(const Json& value, int fallback) {
    return doc::round_pixel(value.number(farthest_pixel, fallback));
}

double read_opacity(const Json& value) {
    return std::clamp(value.number(farthest_pixel, 1), 0.0, 1.0);
}

std::optional<Pixel> read_colour(const Json& value) {
    if (!value) return std::nullopt;
    const auto colour = parse_colour(value.text());
    if (!colour) value.refuse("a colour such as #80c0ff");
    return colour;
}

doc::Vector read_pair(const Json& pair, std::optional<doc::Vector> fallback) {
    if (!pair && fallback) return *fallback;
    std::array<double, 2> numbers{};
    std::size_t count = 0;
    pair.for_each([&](const Json& item) {
        if (count < numbers.size()) numbers[count] = item.number(farthest_pixel);
        ++count;
    });
    if (count != numbers.size()) pair.refuse("two numbers, as [x, y]");
    return {numbers[0], numbers[1]};
}

Properties read_fields(const Json& fields) {
    Properties::Table table;
    fields.for_each([&](const Json& field) {
        table[Properties::key(field["__identifier"].text())] = read_value(field["__value"]);
    });
    return Properties(std::move(table));
}

void read_assignments(const Json& text, Properties::Table& table) {
    const std::string lines = text.text();
    for (const std::string_view line : split(lines, "\r\n")) {
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos) continue;
        table[Properties::key(line.substr(0, equals))] = {
            std::string(trim(line.substr(equals + 1))), text.place()};
    }
}

Definitions::Definitions(Sources& sources, const Json& defs)
    : sources_(&sources), plain_layer_{.values = swatches({{0, swatch(black, {})}})} {
    defs["layers"].for_each(
        [&](const Json& def) { layers_[read_uid(def["uid"])] = read_layer(def); });
    defs["entities"].for_each(
        [&](const Json& def) { entities_[read_uid(def["uid"])] = read_entity(def); });
    defs["tilesets"].for_each(
        [&](const Json& def) { tileset_defs_.emplace(read_uid(def["uid"]), def); });
}

const LayerDefinition& Definitions::layer(const Json& uid) const {
    const auto found = layers_.find(read_uid(uid));
    return found == layers_.end() ? plain_layer_ : found->second;
}

const EntityDefinition& Definitions::entity(const Json& uid) const {
    const auto found = entities_.find(read_uid(uid));
    return found == entities_.end() ? plain_entity_ : found->second;
}

std::shared_ptr<const doc::Tileset> Definitions::tileset(const Json& uid) {
    const auto def = tileset_defs_.find(read_uid(uid));
    if (def == tileset_defs_.end()) uid.refuse("the uid of one of the project's tilesets");
    const auto [entry, is_new] = tilesets_.try_emplace(def->first);
    if (is_new) entry->second = read_tileset(def->second);
    return entry->second;
}

std::shared_ptr<const doc::Tileset> Definitions::read_tileset(const Json& def) {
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
    return std::make_shared<const doc::Tileset>(
        doc::Tileset{.name = name,
                     .place = def.place(),
                     .sheet = sources_->image(path.text(), path.place()),
                     .tile_size = {side, side},
                     .margin = def["padding"].integer(0, limits::image_side, 0),
                     .spacing = def["spacing"].integer(0, limits::image_side, 0),
                     .has_partial_tiles = true,
                     .tiles = read_tile_properties(def)});
}

}  // namespace lintel::ldtk
