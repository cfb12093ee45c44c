#include <array>
#include <cmath>

#include "content/limits.hpp"
#include "content/map.hpp"
#include "import/tiled/grid_projection.hpp"
#include "import/tiled/reader.hpp"

namespace lintel::tiled {
namespace {

constexpr double largest_parallax = 100;

MapInProgress read_map_settings(const Element& root, const Lattice& lattice) {
    constexpr std::array<Point, 4> directions{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    MapInProgress progress{.infinite = root.flag("infinite", false)};
    doc::Map& map = progress.map;
    map.place = root.place();
    map.cell = lattice.cell();
    map.unplayable_shape = lattice.shape();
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

void set_bounds(const Lattice& lattice, MapInProgress& progress) {
    doc::Map& map = progress.map;
    const auto bounds_of = [&](Rect cells) {
        const Rect bounds = lattice.bounds_of(cells.empty() ? Rect{0, 0, 1, 1} : cells);
        doc::check_pixel_size(bounds, map.place);
        return bounds;
    };
    map.bounds = bounds_of(progress.cells);
    const Rect exported = progress.infinite ? bounds_of(blocks_in_use(map)) : map.bounds;
    map.exported = {.canvas = grown_by_offsets(exported, map),
                    .canvas_in_world = exported,
                    .overhangs_in_world = true};
}

}  // namespace

doc::Map Reader::read_map(const std::filesystem::path& file) {
    sources_->note_reading(file, Place(file));
    const File parsed(file, "map");
    const Element root = parsed.root();
    const Lattice lattice(root);
    MapInProgress progress = read_map_settings(root, lattice);
    doc::Map& map = progress.map;
    map.name = file.filename().string();
    map.properties = properties_.read(root, doc::Properties::key(root.text("class")));
    add_tilesets(root, map);
    read_layers(root, {}, progress);
    for (const auto& [index, element, cells] : progress.unread)
        map.layers[index].body = read_tile_data(element, cells, progress);
    set_bounds(lattice, progress);
    lattice.project(map);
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

}  // namespace lintel::tiled
