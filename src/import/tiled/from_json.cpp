#include "import/tiled/from_json.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace lintel::tiled {
namespace {

using Node = pugi::xml_node;
using Kind = Json::Kind;

bool is_single(const Json& value) {
    return !value.is(Kind::array) && !value.is(Kind::object);
}

class Builder {
public:
    JsonLines build(const Json& root, std::string_view expected_tag, Node document) && {
        if (expected_tag == "objecttypes") {
            add_types(document, root);
        } else if (root["layers"] || root["type"].text() == "map") {
            const Node map = add_owner(document, "map", root);
            root["tilesets"].for_each([&](const Json& tileset) { add_tileset(map, tileset); });
            add_layers(map, root);
        } else if (root["object"]) {
            const Node holder = add(document, "template", root);
            if (root["tileset"]) add_tileset(holder, root["tileset"]);
            add_object(holder, root["object"]);
        } else if (root["tilewidth"] || root["tiles"] || root["type"].text() == "tileset") {
            add_tileset(document, root);
        } else {
            reject(root.place(), "expected a Tiled {}, but this is some other JSON; check the path",
                   expected_tag);
        }
        return std::move(lines_);
    }

private:
    Node add(Node parent, const char* tag, const Json& source) {
        const Node node = parent.append_child(tag);
        if (node.empty()) throw std::bad_alloc();
        lines_.of_elements.emplace(node.internal_object(), source.line());
        return node;
    }

    /// A list or an object stands as a mark, which fails to read as a number or a flag.
    void set(Node node, const char* name, const Json& value) {
        if (!value) return;
        pugi::xml_attribute attribute = node.append_attribute(name);
        attribute.set_value(is_single(value) ? value.text().c_str() : "[...]");
        lines_.of_attributes.emplace_back(attribute.internal_object(), value.line());
    }

    /// An element with an attribute for each member.
    Node add_record(Node parent, const char* tag, const Json& source) {
        if (!source.is(Kind::object)) source.refuse("an object");
        const Node node = add(parent, tag, source);
        source.for_each([&](const Json& member) {
            if (member.key() != "data") set(node, std::string(member.key()).c_str(), member);
        });
        return node;
    }

    Node add_owner(Node parent, const char* tag, const Json& source) {
        const Node node = add_record(parent, tag, source);
        add_properties(node, source["properties"]);
        return node;
    }

    void add_properties(Node owner, const Json& properties) {
        if (!properties) return;
        const Node list = add(owner, "properties", properties);
        properties.for_each([&](const Json& entry) {
            Node property = add(list, "property", entry);
            // Until Tiled 1.2, and within a class, they are members and not a list of records.
            if (properties.is(Kind::object)) {
                property.prepend_attribute("name").set_value(std::string(entry.key()).c_str());
                add_value(property, entry);
            } else {
                set(property, "name", entry["name"]);
                add_typed_value(property, entry);
            }
        });
    }

    void add_typed_value(Node holder, const Json& record) {
        set(holder, "type", record["type"]);
        set(holder, "propertytype",
            record["propertytype"] ? record["propertytype"] : record["propertyType"]);
        add_value(holder, record["value"] ? record["value"] : record["default"]);
    }

    void add_value(Node holder, const Json& value) {
        if (value.is(Kind::object)) return add_properties(holder, value);
        if (!value.is(Kind::array)) return set(holder, "value", value);
        value.for_each([&](const Json& entry) {
            const Node item = add(holder, "item", entry);
            if (entry.is(Kind::object)) {
                add_typed_value(item, entry);
            } else {
                add_value(item, entry);
            }
        });
    }

    void add_types(Node document, const Json& root) {
        const bool is_project = root.is(Kind::object);
        const Node types = is_project ? add_record(document, "objecttypes", root)
                                      : add(document, "objecttypes", root);
        (is_project ? root["propertyTypes"] : root).for_each([&](const Json& type) {
            const bool is_enum = type["type"].text() == "enum";
            const Node node = add_record(types, is_enum ? "enum" : "objecttype", type);
            type["values"].for_each(
                [&](const Json& value) { set(add(node, "value", value), "name", value); });
            add_properties(node, type[is_project ? "members" : "properties"]);
        });
    }

    void add_image(Node parent, const Json& owner) {
        if (!owner["image"]) return;
        const Node image = add(parent, "image", owner["image"]);
        set(image, "source", owner["image"]);
        set(image, "trans", owner["transparentcolor"]);
    }

    void add_tileset(Node parent, const Json& source) {
        const Node tileset = add_owner(parent, "tileset", source);
        if (source["source"])
            lines_.of_elements[tileset.internal_object()] = source["source"].line();
        add_image(tileset, source);
        if (source["tileoffset"]) add_record(tileset, "tileoffset", source["tileoffset"]);

        // Until Tiled 1.2, tiles are members named by their number, with their properties apart.
        std::unordered_map<std::string_view, Node> numbered;
        const auto number = [&](Node tile, const Json& member) {
            tile.prepend_attribute("id").set_value(std::string(member.key()).c_str());
            numbered[member.key()] = tile;
        };
        const Json tiles = source["tiles"];
        tiles.for_each([&](const Json& entry) {
            const Node tile = add_owner(tileset, "tile", entry);
            if (tiles.is(Kind::object)) number(tile, entry);
            add_image(tile, entry);
            if (entry["objectgroup"]) add_objects(tile, entry["objectgroup"]);
            const Node animation = add(tile, "animation", entry);
            entry["animation"].for_each(
                [&](const Json& frame) { add_record(animation, "frame", frame); });
        });
        source["tileproperties"].for_each([&](const Json& properties) {
            if (!numbered.contains(properties.key()))
                number(add(tileset, "tile", properties), properties);
            add_properties(numbered[properties.key()], properties);
        });
    }

    void add_layers(Node parent, const Json& owner) {
        owner["layers"].for_each([&](const Json& layer) {
            const std::string type = lower(layer["type"].text());
            if (type == "tilelayer") {
                add_tiles(add_owner(parent, "layer", layer), layer);
            } else if (type == "objectgroup") {
                add_objects(parent, layer);
            } else if (type == "imagelayer") {
                add_image(add_owner(parent, "imagelayer", layer), layer);
            } else if (type == "group") {
                add_layers(add_owner(parent, "group", layer), layer);
            } else {
                layer["type"].refuse("one of: tilelayer, objectgroup, imagelayer, group");
            }
        });
    }

    void add_tiles(Node layer, const Json& source) {
        const Json chunks = source["chunks"];
        const Json whole = source["data"];
        if (!chunks && !whole) return;
        Node data = add(layer, "data", chunks ? chunks : whole);
        bool is_base64 = whole.is(Kind::string);
        chunks.for_each([&](const Json& chunk) {
            const Node node = add_record(data, "chunk", chunk);
            is_base64 = chunk["data"].is(Kind::string);
            add_cells(node, chunk["data"]);
        });
        if (!chunks) add_cells(data, whole);
        data.append_attribute("encoding").set_value(is_base64 ? "base64" : "csv");
        set(data, "compression", source["compression"]);
    }

    /// Lines break where the JSON's do, so that a bad cell is reported on its own line.
    void add_cells(Node holder, const Json& cells) {
        int line = cells.line();
        lines_.of_elements[holder.internal_object()] = line;
        std::string text;
        if (cells.is(Kind::string)) {
            text = cells.text();
        } else {
            cells.for_each([&](const Json& cell) {
                text.append(cell.line() - line, '\n');
                line = cell.line();
                text += cell.text("null");
                text += ',';
            });
        }
        if (!holder.text().set(text.c_str())) throw std::bad_alloc();
    }

    void add_objects(Node parent, const Json& source) {
        const Node layer = add_owner(parent, "objectgroup", source);
        source["objects"].for_each([&](const Json& object) { add_object(layer, object); });
    }

    void add_object(Node parent, const Json& source) {
        const Node object = add_owner(parent, "object", source);
        for (const char* shape : {"point", "ellipse", "capsule"}) {
            if (source[shape].flag(false)) add(object, shape, source);
        }
        if (source["text"]) add(object, "text", source);
        for (const char* outline : {"polygon", "polyline"}) {
            if (!source[outline]) continue;
            std::string points;
            source[outline].for_each([&](const Json& point) {
                points +=
                    fmt::format("{},{} ", trim(point["x"].text("0")), trim(point["y"].text("0")));
            });
            add(object, outline, source[outline])
                .append_attribute("points")
                .set_value(points.c_str());
        }
    }

    JsonLines lines_;
};

}  // namespace

JsonLines build_from_json(const Json& root, std::string_view expected_tag,
                          pugi::xml_document& document) {
    return Builder().build(root, expected_tag, document.root());
}

}  // namespace lintel::tiled
