#include "import/tiled/reader.hpp"

#include <array>
#include <cmath>
#include "content/map.hpp"
#include "import/io/codecs.hpp"
#include "import/tiled/element.hpp"
#include "import/tiled/grid_projection.hpp"
#include "schema/limits.hpp"

namespace lintel::tiled {
namespace {

constexpr double largest_parallax = 100;

MapInProgress read_map_settings(const Element& root, const GridProjection& projection) {
    constexpr std::array<Point, 4> directions{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    MapInProgress progress{.infinite = root.flag("infinite", false)};
    doc::Map& map = progress.map;
    map.place = root.place();
    map.cell = projection.cell();
    map.unplayable_shape = projection.shape();
    if (!progress.infinite) {
        progress.cells = {0, 0, root.integer("width", 1, farthest_pixel),
                          root.integer("height", 1, farthest_pixel)};
        doc::check_grid_size(progress.cells, map.cell, map.place);
    }
    map.render_direction =
        directions[root.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"})];
    map.background = root.colour("backgroundcolor").value_or(0);
    map.parallax_origin = {root.number("parallaxoriginx", farthest_pixel, 0),
                           root.number("parallaxoriginy", farthest_pixel, 0)};
    return progress;
}

Pixel read_tint(Sources& sources, const Element& layer) {
    const auto tint = layer.colour("tintcolor");
    if (!tint || trim(layer.text("tintcolor")).starts_with('#')) return tint.value_or(white);
    sources.warn(layer.place(), "tint {} has no '#', so it is ignored, as in Tiled; add one",
                 in_quotes(layer.text("tintcolor")));
    return white;
}

/// Around the blocks in which Tiled holds an infinite map's tiles, whatever chunks it saves.
Rect blocks_in_use(const doc::Map& map) {
    constexpr Size block{16, 16};
    Rect used;
    for (const doc::Layer& layer : map.layers) {
        if (const auto* tiles = std::get_if<doc::TileLayer>(&layer.body)) {
            tiles->cells.for_each([&](Point cell, doc::Gid) {
                used = used.united(Rect::at(cell, {1, 1}));
            });
        }
    }
    return used.empty() ? used : pixels_of(cells_under(used, block), block);
}

Rect grown_by_offsets(Rect bounds, const doc::Map& map) {
    const auto outward = [](double offset) {
        return static_cast<int>(offset < 0 ? std::floor(offset) : std::ceil(offset));
    };
    Rect canvas = bounds;
    for (const doc::Layer& layer : map.layers) {
        canvas = canvas.united(bounds.moved({outward(layer.offset.x), outward(layer.offset.y)}));
    }
    return canvas;
}

void set_bounds(const GridProjection& projection, MapInProgress& progress) {
    doc::Map& map = progress.map;
    const auto bounds_of = [&](Rect cells) {
        const Rect bounds = projection.bounds_of(cells.empty() ? Rect{0, 0, 1, 1} : cells);
        doc::check_pixel_size(bounds, map.place);
        return bounds;
    };
    map.bounds = bounds_of(progress.cells);
    const Rect exported = progress.infinite ? bounds_of(blocks_in_use(map)) : map.bounds;
    map.exported = {.canvas = grown_by_offsets(exported, map),
                    .canvas_in_world = exported,
                    .overhangs_in_world = true};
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

std::optional<doc::Vector> read_alignment(const Element& tileset) {
    const int choice = tileset.choice(
        "objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                            "bottomleft", "bottom", "bottomright"});
    if (choice == 0) return std::nullopt;
    return doc::Vector::of(Point{(choice - 1) % 3, (choice - 1) / 3}) * 0.5;
}

doc::TileFit read_fit(const Element& tileset) {
    if (tileset.choice("tilerendersize", {"tile", "grid"}) == 0) return doc::TileFit::natural;
    const bool stretches = tileset.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 0;
    return stretches ? doc::TileFit::stretch : doc::TileFit::contain;
}

/// Stands in for the few marker tiles of automapping.
std::shared_ptr<const doc::Tileset> blank_tileset() {
    return std::make_shared<const doc::Tileset>(
        doc::Tileset{.sheet = std::make_shared<const Image>(Size{16, 1}), .tile_size = {1, 1}});
}

}  // namespace

doc::Map Reader::read_map(const std::filesystem::path& file) {
    sources_->note_reading(file, SourceLocation(file));
    const File parsed(file, "map");
    const Element root = parsed.root();
    const GridProjection projection(root);
    MapInProgress progress = read_map_settings(root, projection);
    doc::Map& map = progress.map;
    map.name = file.filename().string();
    map.properties = properties_.read(root, doc::Properties::key(root.text("class")));
    add_tilesets(root, map);
    read_layers(root, {}, progress);
    for (const auto& [index, element, cells] : progress.unread)
        map.layers[index].body = read_tile_data(element, cells, progress);
    set_bounds(projection, progress);
    projection.project(map);
    return std::move(map);
}

void Reader::read_layers(const Element& parent, const doc::Layer& group, MapInProgress& progress) {
    if (group.groups.size() > limits::nesting) {
        reject(parent.place(), "groups nest deeper than the limit of {}; flatten them",
               limits::nesting);
    }
    parent.for_each([&](const Element& element) {
        const std::string_view tag = element.tag();
        if (tag != "group" && tag != "layer" && tag != "objectgroup" && tag != "imagelayer") return;
        doc::Layer layer = read_layer_settings(element, group);
        if (tag == "group") {
            layer.groups.push_back(std::make_shared<const std::string>(layer.name));
            read_layers(element, layer, progress);
            return;
        }
        if (tag == "layer") {
            // Its cells are read once every layer's size is known to be within the limits.
            const Rect cells = stated_cells(element, progress);
            if (progress.infinite) progress.cells = progress.cells.united(cells);
            doc::check_grid_size(progress.cells, progress.map.cell, element.place());
            sources_->claim_cells(cells.size(), element.place());
            progress.unread.push_back({progress.map.layers.size(), element, cells});
        } else if (tag == "objectgroup") {
            layer.body = read_objects(element, &progress.map);
        } else {
            layer.body = read_image_layer(element);
        }
        progress.map.layers.push_back(std::move(layer));
    });
}

doc::Layer Reader::read_layer_settings(const Element& element, const doc::Layer& group) {
    const auto pair = [&](const char* x, const char* y, double limit, double fallback) {
        return doc::Vector{element.number(x, limit, fallback), element.number(y, limit, fallback)};
    };
    doc::Layer layer;
    layer.name = element.text("name");
    layer.groups = group.groups;
    layer.place = element.place();
    layer.visible = group.visible && element.flag("visible", true);
    layer.opacity =
        group.opacity * std::clamp(element.number("opacity", farthest_pixel, 1), 0.0, 1.0);
    layer.tint = multiplied(group.tint, read_tint(*sources_, element));
    // The oldest image layers have a position in place of an offset.
    const bool has_position =
        element.tag() == "imagelayer" && !element.has("offsetx") && !element.has("offsety");
    layer.offset = group.offset + (has_position ? pair("x", "y", farthest_pixel, 0)
                                                : pair("offsetx", "offsety", farthest_pixel, 0));
    layer.parallax = group.parallax * pair("parallaxx", "parallaxy", largest_parallax, 1);
    if (std::max(std::abs(layer.offset.x), std::abs(layer.offset.y)) > farthest_pixel ||
        std::max(std::abs(layer.parallax.x), std::abs(layer.parallax.y)) > largest_parallax) {
        reject(layer.place,
               "with its groups, the layer passes the limit of {} for offsets or {} for parallax; "
               "reduce them",
               farthest_pixel, largest_parallax);
    }
    if (const std::string mode = lower(element.text("mode"));
        layer.visible && !mode.empty() && mode != "normal") {
        sources_->warn(layer.place,
                       "blend mode {} is not supported, so layer {} is drawn as Normal",
                       in_quotes(mode), in_quotes(layer.name));
    }
    layer.properties = properties_.read(element, doc::Properties::key(element.text("class")));
    layer.properties.inherit(group.properties);
    return layer;
}

doc::ImageLayer Reader::read_image_layer(const Element& element) {
    const auto image = read_image(element.child("image"));
    return {{image, image ? image->bounds() : Rect{}},
            element.flag("repeatx", false),
            element.flag("repeaty", false)};
}

doc::ObjectLayer Reader::read_objects(const Element& layer, const doc::Map* map) {
    doc::ObjectLayer objects;
    objects.drawn_top_down = layer.text("draworder") != "index";
    layer.for_each("object", [&](const Element& element) {
        // Tilesets are often shared without the templates of their shapes, and Tiled opens them.
        if (map == nullptr && element.has("template") &&
            !sources_->find(element.text("template"), element.place())) {
            sources_->flaw(element.place(),
                           "template {} is missing, so the tile shapes made from it do not block; "
                           "put it there or correct the path",
                           in_quotes(element.text("template")));
            return;
        }
        objects.objects.push_back(read_object(element, map));
    });
    return objects;
}

// `map` is null for a tile's collision shapes, where no tile can be shown.
doc::Object Reader::read_object(const Element& element, const doc::Map* map) {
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
        if (const auto fault = fault_of(gid, *map))
            reject(object.place, "object {}: {}", object.id, *fault);
        object.tile = map->tile(gid);
    }
    if (object.tile) {
        const Size natural = object.tile.set->picture(object.tile.id).region.size();
        if (object.size.x == 0) object.size.x = natural.width;
        if (object.size.y == 0) object.size.y = natural.height;
    }

    doc::Properties own = properties_.read(element, object.type);
    own.inherit(object.properties);
    object.properties = std::move(own);
    return object;
}

doc::Object Reader::read_template(const Element& user) {
    const auto file = sources_->locate("template", user.text("template"), user.place());
    const auto [entry, is_new] = templates_.try_emplace(file);
    std::optional<doc::Object>& object = entry->second;
    if (is_new && ++template_depth_ <= limits::nesting) {
        const File parsed(file, "template");
        const Element element = parsed.root().child("object");
        if (!element)
            reject(parsed.root().place(), "the template holds no object; save it again from Tiled");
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
    sources_->spend(
        std::ssize(object->points) * 8 + std::ssize(object->name) + std::ssize(object->type),
        user.place());
    return *object;
}

void Reader::add_tilesets(const Element& parent, doc::Map& map) {
    parent.for_each("tileset", [&](const Element& element) {
        auto& set = map.tilesets[element.integer("firstgid", 1, doc::last_tile_id)];
        if (!element.has("source")) {
            set = read_tileset(element);
            return;
        }
        if (const std::string_view source = element.text("source");
            source.starts_with(":/") || source.starts_with("qrc:")) {
            sources_->warn(element.place(),
                           "tileset {} is built into Tiled, so its tiles are not drawn; remove it "
                           "from the map",
                           in_quotes(source));
            set = blank_tileset();
            return;
        }
        const auto file = sources_->locate("tileset", element.text("source"), element.place());
        if (!tilesets_.contains(file))
            tilesets_.emplace(file, read_tileset(File(file, "tileset").root()));
        set = tilesets_.at(file);
    });
}

std::shared_ptr<const doc::Tileset> Reader::read_tileset(const Element& element) {
    doc::Tileset set;
    set.name = element.text("name");
    set.place = element.place();
    set.sheet = read_image(element.child("image"));
    if (set.sheet) {
        set.tile_size = {element.integer("tilewidth", 1, limits::tile_side),
                         element.integer("tileheight", 1, limits::tile_side)};
        set.margin = element.integer("margin", 0, limits::image_side, 0);
        set.spacing = element.integer("spacing", 0, limits::image_side, 0);
    }
    const Element offset = element.child("tileoffset");
    set.offset = {offset.integer("x", -limits::image_side, limits::image_side, 0),
                  offset.integer("y", -limits::image_side, limits::image_side, 0)};
    set.alignment = read_alignment(element);
    set.fit = read_fit(element);
    element.for_each("tile", [&](const Element& tile) {
        set.tiles[tile.integer("id", 0, doc::last_tile_id)] = read_tile(tile);
    });
    return std::make_shared<const doc::Tileset>(std::move(set));
}

doc::Tile Reader::read_tile(const Element& element) {
    doc::Tile tile;
    tile.type = class_of(element);
    tile.properties = properties_.read(element, tile.type);
    if (auto image = read_image(element.child("image"))) {
        const auto side = [&](const char* name, int fallback) {
            return element.integer(name, 0, limits::image_side, fallback);
        };
        const Rect region =
            Rect::at({side("x", 0), side("y", 0)},
                     {side("width", image->size.width), side("height", image->size.height)});
        tile.picture = {image, region.overlaps(image->bounds()) ? region.clipped(image->bounds())
                                                                : image->bounds()};
    }
    tile.shapes = read_objects(element.child("objectgroup"), nullptr).objects;
    element.child("animation").for_each("frame", [&](const Element& frame) {
        tile.frames.push_back({frame.integer("tileid", 0, doc::last_tile_id),
                               frame.integer("duration", 0, limits::frame_ms)});
    });
    return tile;
}

std::shared_ptr<const Image> Reader::read_image(const Element& element) {
    std::shared_ptr<const Image> image;
    if (const Element data = element.child("data")) {
        const std::string bytes = decode_base64(data.content()).value_or("");
        image = std::make_shared<const Image>(decode_image(*sources_, bytes, data.place()));
    } else if (!element.text("source").empty()) {
        image = sources_->image(element.text("source"), element.place());
    }
    const auto key = element.colour("trans");
    if (!image || !key) return image;

    auto& known = keyed_images_[{image, *key}];
    if (known) return known;
    sources_->claim_pixels(image->size, "the image", element.place());
    Image keyed = *image;
    std::replace(keyed.pixels.begin(), keyed.pixels.end(), *key | black, Pixel{0});
    return known = std::make_shared<const Image>(std::move(keyed));
}

}  // namespace lintel::tiled
