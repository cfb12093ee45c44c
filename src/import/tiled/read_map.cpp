#include <array>

#include "content/map.hpp"
#include "import/limits.hpp"
#include "import/tiled/reader.hpp"
#include "import/tiled/tile_data.hpp"

namespace lintel::tiled {
namespace {

constexpr double largest_parallax = 100;

doc::Map read_map_settings(const Element& root) {
    if (root.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"}) != 0) {
        reject(root.place(), "the map is {}, and Lintel needs an orthogonal one",
               root.text("orientation"));
    }
    constexpr std::array<Point, 4> directions{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    doc::Map map;
    map.place = root.place();
    map.cell = {root.integer("tilewidth", 1, limits::tile_side),
                root.integer("tileheight", 1, limits::tile_side)};
    map.infinite = root.flag("infinite", false);
    if (!map.infinite) {
        map.cells = {0, 0, root.integer("width", 1, farthest_pixel),
                     root.integer("height", 1, farthest_pixel)};
        map.check_size(map.cells, map.place);
    }
    map.render_direction =
        directions[root.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"})];
    map.background = root.colour("backgroundcolor").value_or(0);
    map.parallax_origin = {root.number("parallaxoriginx", farthest_pixel, 0),
                           root.number("parallaxoriginy", farthest_pixel, 0)};
    return map;
}

}  // namespace

doc::Map Reader::read_map(const std::filesystem::path& file) {
    const File parsed(file, "map");
    const Element root = parsed.root();
    doc::Map map = read_map_settings(root);
    map.name = file.filename().string();
    add_tilesets(root, map);
    layer_cells_ = 0;
    read_layers(root, {}, map);
    if (map.cells.empty()) map.cells = {0, 0, 1, 1};
    return map;
}

void Reader::read_layers(const Element& parent, const doc::Layer& group, doc::Map& map) {
    if (group.groups.size() > limits::nesting) {
        reject(parent.place(), "groups nest deeper than the limit of {}; flatten them",
               limits::nesting);
    }
    parent.for_each([&](const Element& element) {
        const std::string_view tag = element.tag();
        if (tag != "group" && tag != "layer" && tag != "objectgroup" && tag != "imagelayer") return;
        doc::Layer layer = read_layer_settings(element, group);
        if (tag == "group") {
            layer.groups.push_back(layer.name);
            read_layers(element, layer, map);
            return;
        }
        if (tag == "layer") {
            const Rect cells = stated_cells(element, map);
            if (map.infinite) map.cells = map.cells.united(cells);
            map.check_size(map.cells, element.place());
            layer_cells_ += area(cells.size());
            if (layer_cells_ > limits::layer_cells) {
                reject(element.place(),
                       "the layers together pass the limit of {} cells; split the map",
                       limits::layer_cells);
            }
            layer.body = read_tile_data(element, cells, map);
        } else if (tag == "objectgroup") {
            layer.body = read_objects(element, &map);
        } else {
            layer.body = read_image_layer(element);
        }
        map.layers.push_back(std::move(layer));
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
    layer.tint = multiplied(group.tint, element.colour("tintcolor").value_or(white));
    layer.offset = group.offset + pair("offsetx", "offsety", farthest_pixel, 0);
    layer.parallax = group.parallax * pair("parallaxx", "parallaxy", largest_parallax, 1);
    if (std::max(std::abs(layer.offset.x), std::abs(layer.offset.y)) > farthest_pixel ||
        std::max(std::abs(layer.parallax.x), std::abs(layer.parallax.y)) > largest_parallax) {
        reject(layer.place,
               "with its groups, the layer passes the limit of {} for offsets or {} for parallax; "
               "reduce them",
               farthest_pixel, largest_parallax);
    }
    layer.properties = read_properties(element);
    layer.properties.inherit(group.properties);
    return layer;
}

doc::ImageLayer Reader::read_image_layer(const Element& element) {
    return {read_image(element.child("image")), element.flag("repeatx", false),
            element.flag("repeaty", false)};
}

}  // namespace lintel::tiled
