#include "import/tiled/element.hpp"

#include <fmt/format.h>
#include <cmath>
#include <limits>
#include <utility>
#include "import/io/json.hpp"

namespace lintel::tiled {
namespace {

using Node = pugi::xml_node;
using Kind = Json::Kind;

/// Builds the XML that Tiled would have saved in place of some JSON, so that one reader serves
/// both. A project, which has no XML form, takes that of the older object types file.
class XmlFromJson {
public:
    /// Where the JSON does not say what it holds, it is taken for `expected_tag`.
    JsonLines build(const Json& root, std::string_view expected_tag, Node document) && {
        if (expected_tag == "objecttypes") {
            add_types(document, root);
        } else if (root["layers"] || root["type"].text() == "map") {
            const Node map = add_with_properties(document, "map", root);
            for (const Json& tileset : root["tilesets"]) add_tileset(map, tileset);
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

    /// A list or an object becomes "[...]", so that reading it as a number or a flag is an error.
    void set(Node node, const char* name, const Json& value) {
        if (!value) return;
        pugi::xml_attribute attribute = node.append_attribute(name);
        attribute.set_value(value.is_compound() ? "[...]" : value.text().c_str());
        lines_.of_attributes.emplace_back(attribute.internal_object(), value.line());
    }

    /// It goes first, so that it hides an attribute of the same name.
    static void set_text(Node node, const char* name, std::string_view text) {
        node.prepend_attribute(name).set_value(std::string(text).c_str());
    }

    /// An element with an attribute for each member.
    Node add_record(Node parent, const char* tag, const Json& source) {
        if (!source.is(Kind::object)) source.refuse("an object");
        const Node node = add(parent, tag, source);
        for (const Json& member : source) {
            if (member.key() != "data") set(node, std::string(member.key()).c_str(), member);
        }
        return node;
    }

    /// The same, for one that may have custom properties.
    Node add_with_properties(Node parent, const char* tag, const Json& source) {
        const Node node = add_record(parent, tag, source);
        add_properties(node, source["properties"]);
        return node;
    }

    void add_properties(Node owner, const Json& properties) {
        if (!properties) return;
        const Node list = add(owner, "properties", properties);
        for (const Json& entry : properties) {
            const Node property = add(list, "property", entry);
            // Until Tiled 1.2, and within a class, they are members and not a list of records.
            if (properties.is(Kind::object)) {
                set_text(property, "name", entry.key());
                add_value(property, entry);
            } else {
                set(property, "name", entry["name"]);
                add_typed_value(property, entry);
            }
        }
    }

    void add_typed_value(Node holder, const Json& record) {
        set(holder, "type", record["type"]);
        set(holder, "propertytype",
            record[record["propertytype"] ? "propertytype" : "propertyType"]);
        add_value(holder, record[record["value"] ? "value" : "default"]);
    }

    void add_value(Node holder, const Json& value) {
        if (value.is(Kind::object)) return add_properties(holder, value);
        if (!value.is(Kind::array)) return set(holder, "value", value);
        for (const Json& entry : value) {
            const Node item = add(holder, "item", entry);
            entry.is(Kind::object) ? add_typed_value(item, entry) : add_value(item, entry);
        }
    }

    void add_types(Node document, const Json& root) {
        const bool is_project = root.is(Kind::object);
        const Node types = is_project ? add_record(document, "objecttypes", root)
                                      : add(document, "objecttypes", root);
        for (const Json& type : is_project ? root["propertyTypes"] : root) {
            const bool is_enum = type["type"].text() == "enum";
            const Node node = add_record(types, is_enum ? "enum" : "objecttype", type);
            for (const Json& value : type["values"]) set(add(node, "value", value), "name", value);
            add_properties(node, type[is_project ? "members" : "properties"]);
        }
    }

    void add_image(Node parent, const Json& owner) {
        if (!owner["image"]) return;
        const Node image = add(parent, "image", owner["image"]);
        set(image, "source", owner["image"]);
        set(image, "width", owner["imagewidth"]);
        set(image, "height", owner["imageheight"]);
        set(image, "trans", owner["transparentcolor"]);
    }

    void add_tileset(Node parent, const Json& source) {
        const Node tileset = add_with_properties(parent, "tileset", source);
        // An error in finding the file is reported on the line that names it.
        if (source["source"])
            lines_.of_elements[tileset.internal_object()] = source["source"].line();
        add_image(tileset, source);
        if (source["tileoffset"]) add_record(tileset, "tileoffset", source["tileoffset"]);

        // Until Tiled 1.2, tiles are members named by their number, with their properties apart.
        std::unordered_map<std::string_view, Node> numbered;
        const auto number = [&](Node tile, const Json& member) {
            set_text(tile, "id", member.key());
            numbered[member.key()] = tile;
        };
        const Json tiles = source["tiles"];
        for (const Json& entry : tiles) {
            const Node tile = add_with_properties(tileset, "tile", entry);
            if (tiles.is(Kind::object)) number(tile, entry);
            add_image(tile, entry);
            if (entry["objectgroup"]) add_objects(tile, entry["objectgroup"]);
            const Node animation = add(tile, "animation", entry);
            for (const Json& frame : entry["animation"]) add_record(animation, "frame", frame);
        }
        for (const Json& properties : source["tileproperties"]) {
            if (!numbered.contains(properties.key()))
                number(add(tileset, "tile", properties), properties);
            add_properties(numbered[properties.key()], properties);
        }
    }

    void add_layers(Node parent, const Json& owner) {
        for (const Json& layer : owner["layers"]) {
            const std::string type = lower(layer["type"].text());
            if (type == "tilelayer") {
                add_tiles(add_with_properties(parent, "layer", layer), layer);
            } else if (type == "objectgroup") {
                add_objects(parent, layer);
            } else if (type == "imagelayer") {
                add_image(add_with_properties(parent, "imagelayer", layer), layer);
            } else if (type == "group") {
                add_layers(add_with_properties(parent, "group", layer), layer);
            } else {
                layer["type"].refuse("one of: tilelayer, objectgroup, imagelayer, group");
            }
        }
    }

    void add_tiles(Node layer, const Json& source) {
        const Json chunks = source["chunks"];
        const Json cells = source["data"];
        if (!chunks && !cells) return;
        const Node data = add(layer, "data", chunks ? chunks : cells);
        bool is_base64 = cells.is(Kind::string);
        for (const Json& chunk : chunks) {
            const Node node = add_record(data, "chunk", chunk);
            is_base64 = chunk["data"].is(Kind::string);
            add_cells(node, chunk["data"]);
        }
        if (!chunks) add_cells(data, cells);
        set_text(data, "encoding", is_base64 ? "base64" : "csv");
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
            for (const Json& cell : cells) {
                text.append(cell.line() - line, '\n');
                line = cell.line();
                text += cell.text("null");
                text += ',';
            }
        }
        if (!holder.text().set(text.c_str())) throw std::bad_alloc();
    }

    void add_objects(Node parent, const Json& source) {
        const Node layer = add_with_properties(parent, "objectgroup", source);
        for (const Json& object : source["objects"]) add_object(layer, object);
    }

    void add_object(Node parent, const Json& source) {
        const Node object = add_with_properties(parent, "object", source);
        for (const char* shape : {"point", "ellipse", "capsule"}) {
            if (source[shape].flag(false)) add(object, shape, source);
        }
        if (source["text"]) add(object, "text", source);
        for (const char* outline : {"polygon", "polyline"}) {
            if (!source[outline]) continue;
            std::string points;
            for (const Json& at : source[outline])
                points += fmt::format("{},{} ", trim(at["x"].text("0")), trim(at["y"].text("0")));
            set_text(add(object, outline, source[outline]), "points", points);
        }
    }

    JsonLines lines_;
};

/// The extension decides only for text that starts like neither XML nor JSON, and so is an error.
bool is_json(const std::filesystem::path& path, std::string_view text) {
    if (text.starts_with('<')) return false;
    const std::string extension = extension_of(path);
    return text.starts_with('{') || text.starts_with('[') || extension == ".json" ||
           extension.ends_with('j') || extension == ".tiled-project";
}

}  // namespace

File::File(const std::filesystem::path& path, std::string_view root_tag)
    : place_(path), text_(read_bytes(path)) {
    // pugixml finds the encoding from the byte-order mark or the declaration, even in a fragment.
    const std::string start = text_.substr(0, 256);
    const pugi::xml_encoding encoding =
        is_json(path, text_)
            ? pugi::encoding_utf8
            : pugi::xml_document().load_buffer(start.data(), start.size()).encoding;
    if (encoding == pugi::encoding_utf8) text_ = checked_text(std::move(text_), place_);
    if (trim(text_).empty())
        reject(place_.on_line(1), "the file is empty; save it again from Tiled");
    if (is_json(path, trim(text_))) {
        const JsonFile json(std::exchange(text_, {}), place_);
        json_lines_ = XmlFromJson().build(json.root(), root_tag, document_.root());
    } else {
        if (encoding == pugi::encoding_utf8) lines_.emplace(text_);
        const auto parsed = document_.load_buffer_inplace(text_.data(), text_.size(),
                                                          pugi::parse_default, encoding);
        if (!parsed) {
            reject(place_at(parsed.offset),
                   "the XML is broken ({}); mend it here, or save it again from Tiled",
                   lower(parsed.description()));
        }
    }
    if (root().tag() != root_tag) {
        reject(root().place(), "expected a Tiled {}, but this file holds {}; check the path",
               root_tag, in_quotes(root().tag()));
    }
}

SourceLocation File::place_at(std::ptrdiff_t offset) const {
    return offset < 0 || !lines_ ? place_ : place_.on_line(lines_->line_of(offset));
}

SourceLocation File::place_of(pugi::xml_node node, const char* attribute) const {
    if (attribute != nullptr) {
        const void* wanted = node.attribute(attribute).internal_object();
        for (const auto& [candidate, line] : json_lines_.of_attributes) {
            if (candidate == wanted) return place_.on_line(line);
        }
    }
    const auto& lines = json_lines_.of_elements;
    const auto found = lines.find(node.internal_object());
    return found != lines.end() ? place_.on_line(found->second) : place_at(node.offset_debug());
}

std::string class_of(const Element& element) {
    const std::string_view name = trim(element.text("class"));
    return lower(name.empty() ? trim(element.text("type")) : name);
}

SourceLocation Element::place() const {
    return file_->place_of(node_);
}

SourceLocation Element::place_in_content(std::size_t offset) const {
    const std::string_view before = content().substr(0, offset);
    SourceLocation start = place();
    if (start.line() == 0) return start;
    return start.on_line(start.line() + static_cast<int>(std::ranges::count(before, '\n')));
}

void Element::reject_value(const char* name, std::string_view wanted) const {
    if (!has(name)) reject(place(), "the {} has no '{}'; give it {}", tag(), name, wanted);
    reject(file_->place_of(node_, name), "the {}'s '{}' is {}; make it {}", tag(), name,
           in_quotes(text(name)), wanted);
}

int Element::integer(const char* name, int low, int high, std::optional<int> fallback) const {
    const std::optional<int> value = has(name) ? parse_int(text(name), low, high) : fallback;
    if (!value)
        reject_value(name, fmt::format("a whole number within the limits of {} to {}", low, high));
    return *value;
}

double Element::number(const char* name, double limit, double fallback) const {
    if (!has(name)) return fallback;
    const auto value = parse_number(text(name));
    if (!value || std::abs(*value) > limit) {
        reject_value(name, fmt::format("a number within the limits of -{0} to {0}", limit));
    }
    return *value;
}

bool Element::flag(const char* name, bool fallback) const {
    const std::optional<bool> value = has(name) ? parse_bool(text(name)) : fallback;
    if (!value) reject_value(name, "1 or 0");
    return *value;
}

std::uint32_t Element::gid() const {
    const auto value = parse_number(text("gid", "0"));
    if (!value || *value < 0 || *value > std::numeric_limits<std::uint32_t>::max() ||
        *value != std::floor(*value)) {
        reject_value("gid", "the number of a tile");
    }
    return static_cast<std::uint32_t>(*value);
}

std::optional<Pixel> Element::colour(const char* name) const {
    if (trim(text(name)).empty()) return std::nullopt;
    const auto colour = parse_colour(trim(text(name)), AlphaDigits::first);
    if (!colour) reject_value(name, "a colour such as #80c0ff");
    return colour;
}

int Element::choice(const char* name, std::initializer_list<std::string_view> options) const {
    const std::string value = lower(trim(text(name)));
    if (value.empty()) return 0;
    const auto* found = std::ranges::find(options, value);
    if (found == options.end())
        reject_value(name, fmt::format("one of: {}", fmt::join(options, ", ")));
    return static_cast<int>(found - options.begin());
}

}  // namespace lintel::tiled
