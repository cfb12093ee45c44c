#include "import/tiled/reader.hpp"

#include <array>
#include <limits>
#include <list>
#include "import/image/read_image.hpp"
#include "import/io/codecs.hpp"
#include "import/tiled/grid.hpp"
#include "schema/properties.hpp"

namespace lintel::tiled {
namespace {

using doc::Properties;

/// Object types files put their properties straight inside the type.
template <typename Visit>
void for_each_property(const Element& owner, Visit visit) {
    const Element list = owner.child("properties");
    (list ? list : owner).for_each("property", visit);
}

/// Tiled writes a colour as #AARRGGBB. LDtk's have no alpha, and scripts draw with #RRGGBBAA.
std::string with_alpha_last(std::string_view colour) {
    std::string text(colour);
    if (text.size() == 9 && text.starts_with('#'))
        std::rotate(text.begin() + 1, text.begin() + 3, text.end());
    return text;
}

/// A class or an enum of the Tiled project.
struct CustomType {
    Element definition;
    std::vector<std::string_view> enum_values;
    std::map<std::string, Element> members;
    std::optional<Properties> defaults;
    bool is_being_read = false;  ///< Shows up a class that holds itself.
};

/// The names that an enum stored as a number stands for. Anything else is left as it is.
std::string name_of_value(const CustomType& type, std::string_view text) {
    const Element& definition = type.definition;
    const std::vector<std::string_view>& names = type.enum_values;
    const auto number = parse_int(text, 0, std::numeric_limits<int>::max());
    if (!number || definition.text("storageType") != "int") return std::string(text);
    if (!definition.flag("valuesAsFlags", false))
        return std::string(*number < std::ssize(names) ? names[*number] : text);
    std::string joined;
    for (int bit = 0; bit < std::min<std::ptrdiff_t>(std::ssize(names), 31); ++bit) {
        if ((*number >> bit & 1) != 0)
            joined += fmt::format("{}{}", joined.empty() ? "" : ",", names[bit]);
    }
    return joined;
}

/// Reads custom properties, with the classes and enums of the Tiled project around the map.
class PropertyReader {
public:
    /// The project is looked for only once a class or a custom type is met.
    PropertyReader(Sources& sources, std::filesystem::path map)
        : sources_(&sources), map_(std::move(map)) {}

    Properties read(const Element& owner, std::string_view class_name) {
        const std::string_view spelled = trim(owner.text("class", owner.text("type")));
        const bool is_own = Properties::key(spelled) == class_name;
        return read_as(owner, type_called(is_own ? spelled : class_name, false));
    }

private:
    void open_project() {
        const auto projects = sources_->files_around(map_, ".tiled-project");
        if (projects.empty()) return;
        const Element project = add_types(projects.front());
        const std::string_view older = project.text("objectTypesFile");
        if (const auto file = sources_->find(older, project.place())) {
            add_types(*file);
        } else if (!older.empty()) {
            sources_->flaw(project.place(),
                           "object types file {} is missing, so its defaults are not used; "
                           "correct the path",
                           in_quotes(older));
        }
    }

    /// Returns the file's root.
    Element add_types(const std::filesystem::path& file) {
        const Element root = files_.emplace_back(file, "objecttypes").root();
        root.for_each([&](const Element& definition) {
            CustomType type{definition};
            definition.for_each("value", [&](const Element& value) {
                type.enum_values.push_back(value.text("name"));
            });
            for_each_property(definition, [&](const Element& member) {
                type.members.insert_or_assign(Properties::key(member.text("name")), member);
            });
            const bool is_enum = definition.tag() == "enum";
            const std::string name(trim(definition.text("name")));
            CustomType& kept = types_.try_emplace({name, is_enum}, std::move(type)).first->second;
            types_by_key_.try_emplace({Properties::key(name), is_enum}, &kept);
        });
        return root;
    }

    /// Tiled tells `Enemy` from `enemy`, so another letter case counts only if the same has no
    /// type.
    CustomType* type_called(std::string_view name, bool is_enum) {
        if (trim(name).empty()) return nullptr;
        if (!std::exchange(has_looked_for_project_, true)) open_project();
        if (const auto same = types_.find({std::string(trim(name)), is_enum}); same != types_.end())
            return &same->second;
        const auto found = types_by_key_.find({Properties::key(name), is_enum});
        return found == types_by_key_.end() ? nullptr : found->second;
    }

    /// `type`, if there is one, gives defaults, and the types of members that state none.
    Properties read_as(const Element& owner, CustomType* type) {
        Properties::Table table;
        for_each_property(owner, [&](const Element& property) {
            const std::string name = Properties::key(property.text("name"));
            const bool is_declared = type != nullptr && type->members.contains(name);
            table[name] = read_value(property, is_declared ? type->members.at(name) : property);
            // To Lintel an empty list is no value. A script's own stays a list, to loop over.
            if (property.text("type") == "list" && !property.child("item") &&
                std::ranges::count(property_table, name, &PropertyInfo::name) > 0)
                table[name] = {"", property.place()};
        });
        Properties properties(std::move(table));
        if (type == nullptr) return properties;
        if (!type->defaults) {
            if (std::exchange(type->is_being_read, true)) {
                reject(type->definition.place(),
                       "class {} holds itself in a cycle; remove that member",
                       in_quotes(type->definition.text("name")));
            }
            type->defaults = read_as(type->definition, nullptr);
        }
        properties.fall_back_on(*type->defaults);
        return properties;
    }

    /// `declared` gives the type of a member of a class, which JSON leaves out.
    doc::Property read_value(const Element& holder, const Element& declared) {
        const auto type_name = holder.text("propertytype", declared.text("propertytype"));
        const std::string_view kind = holder.text("type");
        if (kind != "class" && kind != "list" && !holder.child("properties") &&
            !holder.child("item")) {
            const CustomType* type = type_called(type_name, true);
            const auto text = holder.text("value", holder.text("default", holder.content()));
            if (holder.text("type", declared.text("type")) == "color")
                return {with_alpha_last(text), holder.place()};
            return {type != nullptr ? name_of_value(*type, text) : std::string(text),
                    holder.place()};
        }

        check_limit(holder.place(), ++depth_, limits::nesting,
                    "classes and lists nest deeper than the limit of {}; flatten them");
        doc::Compound parts{read_as(holder, type_called(type_name, false))};
        holder.for_each(
            "item", [&](const Element& item) { parts.items.push_back(read_value(item, item)); });
        --depth_;
        return doc::Property::compound(std::move(parts), holder.place());
    }

    Sources* sources_;
    std::filesystem::path map_;
    bool has_looked_for_project_ = false;
    std::list<File> files_;                         ///< Elements point into them.
    using TypeName = std::pair<std::string, bool>;  ///< And whether it is an enum's.
    std::map<TypeName, CustomType> types_;
    std::map<TypeName, CustomType*> types_by_key_;
    int depth_ = 0;
};

constexpr double max_parallax = 100;

/// The attributes `prefix` + "x" and `prefix` + "y".
doc::Vector read_vector(const Element& element, const std::string& prefix,
                        double limit = farthest_pixel, double fallback = 0) {
    return {element.number((prefix + "x").c_str(), limit, fallback),
            element.number((prefix + "y").c_str(), limit, fallback)};
}

Pixel read_tint(Sources& sources, const Element& layer) {
    const auto tint = layer.colour("tintcolor");
    if (!tint || trim(layer.text("tintcolor")).starts_with('#')) return tint.value_or(white);
    sources.warn(layer.place(), "tint {} has no '#', so it is ignored, as in Tiled; add one",
                 in_quotes(layer.text("tintcolor")));
    return white;
}

std::vector<doc::Vector> read_points(const Element& outline) {
    std::vector<doc::Vector> points;
    for (const std::string_view pair : split(outline.text("points"), white_space)) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        const auto x = parse_number(pair.substr(0, comma));
        const auto y = parse_number(pair.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > farthest_pixel) {
            reject(outline.place(),
                   "the {} has the point {}; make it X,Y within the limit of {} pixels",
                   outline.tag(), in_quotes(pair), farthest_pixel);
        }
        points.push_back({*x, *y});
    }
    return points;
}

void read_shape(const Element& element, doc::Object& object) {
    element.for_each([&](const Element& child) {
        const std::string_view tag = child.tag();
        if (tag == "point") object.shape = doc::Shape::point;
        if (tag == "ellipse") object.shape = doc::Shape::ellipse;
        if (tag == "capsule") object.shape = doc::Shape::capsule;
        if (tag == "text") object.shape = doc::Shape::text;
        if (tag == "polygon" || tag == "polyline") {
            object.shape = tag == "polygon" ? doc::Shape::polygon : doc::Shape::polyline;
            object.points = read_points(child);
        }
    });
}

/// The size that the image of a tileset, a tile or a layer had when the file was saved. If the file
/// does not say, a size that holds as many tiles as it is likely to use.
Size expected_image_size(const Element& owner) {
    constexpr int usual_side = 16;
    constexpr int spare_tiles = 32;
    const auto number = [](const Element& holder, const char* name, int fallback) {
        return parse_int(holder.text(name), 1, limits::image_side).value_or(fallback);
    };
    const int columns = number(owner, "columns", spare_tiles);
    const int rows = ceil_div(number(owner, "tilecount", columns * spare_tiles), columns);
    const auto side = [&](const char* name, const char* tile_side, int tiles) {
        const int step = number(owner, tile_side, 0) + number(owner, "spacing", 0);
        const int sheet = std::min(tiles, limits::image_side / std::max(step, 1)) * step +
                          number(owner, "margin", 0);
        return number(owner.child("image"), name, owner.tag() == "tileset" ? sheet : usual_side);
    };
    return {side("width", "tilewidth", columns), side("height", "tileheight", rows)};
}

/// Reads Tiled maps. Tilesets and templates that several maps share are read once.
class Reader {
public:
    /// Classes and enums come from the Tiled project around `first_file`.
    Reader(Sources& sources, const std::filesystem::path& first_file)
        : sources_(&sources), properties_(sources, first_file) {}

    doc::Map read_map(const std::filesystem::path& file) {
        sources_->note_reading(file, SourceLocation(file));
        sources_->map_folder = file.parent_path() / ".";
        const File parsed(file, "map");
        const Element root = parsed.root();
        doc::Map map{.name = file.filename().string(), .place = root.place()};
        const Rect cells = read_grid(root, map);
        constexpr std::array<Point, 4> directions{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
        map.render_direction = directions[root.choice(
            "renderorder", {"right-down", "right-up", "left-down", "left-up"})];
        map.background = root.colour("backgroundcolor").value_or(0);
        map.parallax_origin = read_vector(root, "parallaxorigin");
        map.properties = properties_.read(root, root.text("class"));
        add_tilesets(root, map);
        std::map<std::size_t, Element> tile_layers;
        read_layers(root, {}, map, tile_layers);
        fill_grid(*sources_, root, cells, tile_layers, map);
        sources_->map_folder.clear();
        return map;
    }

private:
    void read_layers(const Element& parent, const doc::Layer& group, doc::Map& map,
                     std::map<std::size_t, Element>& tile_layers) {
        check_limit(parent.place(), std::ssize(group.groups), limits::nesting,
                    "groups nest deeper than the limit of {}; flatten them");
        parent.for_each([&](const Element& element) {
            const std::string_view tag = element.tag();
            if (tag != "group" && tag != "layer" && tag != "objectgroup" && tag != "imagelayer")
                return;
            doc::Layer layer = read_layer_settings(element, group);
            if (tag == "group") {
                layer.groups.push_back(std::make_shared<const std::string>(layer.name));
                read_layers(element, layer, map, tile_layers);
                return;
            }
            if (tag == "layer") {
                tile_layers.emplace(map.layers.size(), element);
            } else if (tag == "objectgroup") {
                layer.body = read_objects(element, &map);
            } else {
                const auto image = image_of(element);
                layer.body = doc::ImageLayer{{image, image ? image->bounds() : Rect{}},
                                             element.flag("repeatx", false),
                                             element.flag("repeaty", false)};
            }
            map.layers.push_back(std::move(layer));
        });
    }

    doc::Layer read_layer_settings(const Element& element, const doc::Layer& group) {
        doc::Layer layer{.name = std::string(element.text("name")), .groups = group.groups};
        layer.place = element.place();
        layer.type = element.has("class") ? Properties::key(element.text("class")) : group.type;
        layer.visible = group.visible && element.flag("visible", true);
        layer.opacity =
            group.opacity * std::clamp(element.number("opacity", farthest_pixel, 1), 0.0, 1.0);
        layer.tint = multiplied(group.tint, read_tint(*sources_, element));
        // The oldest image layers have a position in place of an offset.
        const bool has_position =
            element.tag() == "imagelayer" && !element.has("offsetx") && !element.has("offsety");
        layer.offset = group.offset + read_vector(element, has_position ? "" : "offset");
        layer.parallax = group.parallax * read_vector(element, "parallax", max_parallax, 1);
        if (std::max(std::abs(layer.offset.x), std::abs(layer.offset.y)) > farthest_pixel ||
            std::max(std::abs(layer.parallax.x), std::abs(layer.parallax.y)) > max_parallax) {
            reject(
                layer.place,
                "with its groups, the layer passes the limit of {} for offsets or {} for parallax; "
                "reduce them",
                farthest_pixel, max_parallax);
        }
        if (const std::string mode = lower(element.text("mode"));
            layer.visible && !mode.empty() && mode != "normal") {
            sources_->warn(layer.place,
                           "blend mode {} is not supported, so layer {} is drawn as Normal",
                           in_quotes(mode), in_quotes(layer.name));
        }
        layer.properties = properties_.read(element, element.text("class"));
        layer.properties.inherit(group.properties);
        return layer;
    }

    void add_tilesets(const Element& parent, doc::Map& map) {
        parent.for_each("tileset", [&](const Element& element) {
            auto& set = map.tilesets[element.integer("firstgid", 1, doc::last_tile_id)];
            if (!element.has("source")) {
                set = read_tileset(element);
                return;
            }
            const std::string_view source = element.text("source");
            if (source.starts_with(":/") || source.starts_with("qrc:")) {
                sources_->warn(
                    element.place(),
                    "tileset {} is built into Tiled, so its tiles are not drawn; remove it "
                    "from the map",
                    in_quotes(source));
                // It stands in for the few marker tiles of automapping.
                set = std::make_shared<const doc::Tileset>(doc::Tileset{
                    .sheet = std::make_shared<const Image>(Size{16, 1}), .tile_size = {1, 1}});
                return;
            }
            const auto file = sources_->locate_near_map("tileset", source, element.place());
            if (!tilesets_[file]) tilesets_[file] = read_tileset(File(file, "tileset").root());
            set = tilesets_[file];
        });
    }

    std::shared_ptr<const doc::Tileset> read_tileset(const Element& element) {
        doc::Tileset set{.name = std::string(element.text("name")), .place = element.place()};
        set.sheet = image_of(element);
        if (set.sheet) {
            set.tile_size = {element.integer("tilewidth", 1, limits::tile_side),
                             element.integer("tileheight", 1, limits::tile_side)};
            set.margin = element.integer("margin", 0, limits::image_side, 0);
            set.spacing = element.integer("spacing", 0, limits::image_side, 0);
        }
        const Element offset = element.child("tileoffset");
        set.offset = {offset.integer("x", -limits::image_side, limits::image_side, 0),
                      offset.integer("y", -limits::image_side, limits::image_side, 0)};
        const int anchor =
            element.choice("objectalignment",
                           {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                            "bottomleft", "bottom", "bottomright"}) -
            1;
        if (anchor >= 0) set.alignment = doc::Vector::of(Point{anchor % 3, anchor / 3}) * 0.5;
        if (element.choice("tilerendersize", {"tile", "grid"}) == 1) {
            const bool stretches =
                element.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 0;
            set.fit = stretches ? doc::TileFit::stretch : doc::TileFit::contain;
        }
        element.for_each("tile", [&](const Element& tile) {
            set.tiles[tile.integer("id", 0, doc::last_tile_id)] = read_tile(tile);
        });
        return std::make_shared<const doc::Tileset>(std::move(set));
    }

    doc::Tile read_tile(const Element& element) {
        doc::Tile tile{.type = class_of(element)};
        tile.properties = properties_.read(element, tile.type);
        if (auto image = image_of(element)) {
            const auto side = [&](const char* name, int fallback) {
                return element.integer(name, 0, limits::image_side, fallback);
            };
            const Rect region =
                Rect::at({side("x", 0), side("y", 0)},
                         {side("width", image->size.width), side("height", image->size.height)});
            const Rect shown = region.clipped(image->bounds());
            tile.picture = {image, shown.empty() ? image->bounds() : shown};
        }
        tile.shapes = read_objects(element.child("objectgroup"), nullptr).objects;
        element.child("animation").for_each("frame", [&](const Element& frame) {
            tile.frames.push_back({frame.integer("tileid", 0, doc::last_tile_id),
                                   frame.integer("duration", 0, limits::frame_ms)});
        });
        return tile;
    }

    /// Embedded or in a file, with its colour key made transparent. Null if there is none.
    std::shared_ptr<const Image> image_of(const Element& owner) {
        const Element element = owner.child("image");
        std::shared_ptr<const Image> image;
        if (const Element data = element.child("data")) {
            const std::string bytes = decode_base64(data.content()).value_or("");
            image = std::make_shared<const Image>(decode_image(*sources_, bytes, data.place()));
        } else if (!element.text("source").empty()) {
            image = read_map_image(*sources_, element.text("source"), element.place(),
                                   expected_image_size(owner));
        }
        const auto key = element.colour("trans");
        if (!image || !key) return image;

        auto& known = keyed_images_[{image, *key}];
        if (known) return known;
        sources_->claim_pixels(image->size, "the image", element.place());
        Image keyed = *image;
        std::ranges::replace(keyed.pixels, *key | black, Pixel{0});
        return known = std::make_shared<const Image>(std::move(keyed));
    }

    doc::ObjectLayer read_objects(const Element& layer, const doc::Map* map) {
        doc::ObjectLayer objects{.drawn_top_down = layer.text("draworder") != "index"};
        layer.for_each("object", [&](const Element& element) {
            // Tiled opens a tileset whose shapes' templates are missing, and many are shared so.
            if (map == nullptr && element.has("template") &&
                !sources_->find(element.text("template"), element.place())) {
                sources_->flaw(
                    element.place(),
                    "template {} is missing, so the tile shapes made from it do not block; "
                    "put it there or correct the path",
                    in_quotes(element.text("template")));
                return;
            }
            objects.objects.push_back(read_object(element, map));
        });
        return objects;
    }

    /// `map` is null for a tile's collision shapes, where no tile can be shown.
    doc::Object read_object(const Element& element, const doc::Map* map) {
        doc::Object object = element.has("template") ? read_template(element) : doc::Object{};
        const auto length = [&](const char* name, double fallback) {
            return element.number(name, farthest_pixel, fallback);
        };
        object.place = element.place();
        object.id = element.integer("id", 0, std::numeric_limits<int>::max(), 0);
        object.name = element.text("name", object.name);
        if (std::string type = class_of(element); !type.empty()) object.type = std::move(type);
        object.position = {length("x", 0), length("y", 0)};
        object.size = {length("width", object.size.x), length("height", object.size.y)};
        object.rotation = length("rotation", object.rotation);
        object.opacity = std::clamp(length("opacity", object.opacity), 0.0, 1.0);
        object.visible = element.flag("visible", object.visible);
        read_shape(element, object);

        if (const doc::Gid gid = element.gid(); gid != 0 && map != nullptr) {
            if (const auto error = gid_error(gid, *map))
                reject(object.place, "object {}: {}", object.id, *error);
            object.tile = map->tile(gid);
        }
        if (object.tile) {
            const Size natural = object.tile.set->picture(object.tile.id).region.size();
            if (object.size.x == 0) object.size.x = natural.width;
            if (object.size.y == 0) object.size.y = natural.height;
        }

        const auto inherited =
            std::exchange(object.properties, properties_.read(element, object.type));
        object.properties.inherit(inherited);
        return object;
    }

    doc::Object read_template(const Element& user) {
        const auto file =
            sources_->locate_near_map("template", user.text("template"), user.place());
        const auto [entry, is_new] = templates_.try_emplace(file);
        std::optional<doc::Object>& object = entry->second;
        if (is_new && ++template_depth_ <= limits::nesting) {
            const File parsed(file, "template");
            const Element element = parsed.root().child("object");
            if (!element)
                reject(parsed.root().place(),
                       "the template holds no object; save it again from Tiled");
            doc::Map tilesets;
            add_tilesets(parsed.root(), tilesets);
            object = read_object(element, &tilesets);
            --template_depth_;
        }
        if (!object) {
            reject(user.place(),
                   "template {} leads back to itself in a cycle, or through more than {} others; "
                   "detach the object from it",
                   in_quotes(user.text("template")), limits::nesting);
        }
        // Each user gets a copy of the template.
        sources_->spend(
            std::ssize(object->points) * 8 + std::ssize(object->name) + std::ssize(object->type),
            user.place());
        return *object;
    }

    Sources* sources_;
    PropertyReader properties_;
    std::map<std::pair<std::shared_ptr<const Image>, Pixel>, std::shared_ptr<const Image>>
        keyed_images_;
    std::map<std::filesystem::path, std::shared_ptr<const doc::Tileset>> tilesets_;
    /// Unset while a template is being read, which shows up a cycle.
    std::map<std::filesystem::path, std::optional<doc::Object>> templates_;
    int template_depth_ = 0;
};

}  // namespace

doc::Map read_map(Sources& sources, const std::filesystem::path& file,
                  const std::filesystem::path& first_file) {
    std::any& shared = sources.shared_by(first_file.parent_path());
    if (!shared.has_value()) shared = std::make_shared<Reader>(sources, first_file);
    return std::any_cast<std::shared_ptr<Reader>>(shared)->read_map(file);
}

}  // namespace lintel::tiled
