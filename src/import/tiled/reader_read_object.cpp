#include "content/limits.hpp"
#include "content/map.hpp"
#include "import/tiled/reader.hpp"

namespace lintel::tiled {
namespace {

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

}  // namespace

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

}  // namespace lintel::tiled
