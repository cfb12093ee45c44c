#include "import/ldtk/layers_entities.hpp"

#include <cmath>

#include "content/limits.hpp"
#include "import/ldtk/definitions_values.hpp"

namespace lintel::ldtk {
namespace {

using doc::Vector;

/// How an entity's pixels take their colours from its tile, along one axis.
struct Axis {
    int tile = 0;
    int entity = 0;
    double pivot = 0;
    int first_border = 0;
    int last_border = 0;

    /// May fall outside the tile, which leaves the pixel clear.
    int source_of(int pixel, std::string_view mode, double scale) const {
        if (mode == "Repeat") return pixel % tile;
        if (mode == "NineSlice") {
            if (pixel < first_border) return pixel;
            if (pixel >= entity - last_border) return tile - (entity - pixel);
            return first_border +
                   (pixel - first_border) % std::max(tile - first_border - last_border, 1);
        }
        return static_cast<int>(
            std::floor((pixel + 0.5 - (entity - tile * scale) * pivot) / scale));
    }
};

Vector scale_for(std::string_view mode, Size tile, Size entity) {
    const Vector stretch{1.0 * entity.width / tile.width, 1.0 * entity.height / tile.height};
    if (mode == "Stretch") return stretch;
    if (mode == "FullSizeCropped") return {1, 1};
    const double even =
        mode == "Cover" ? std::max(stretch.x, stretch.y) : std::min(stretch.x, stretch.y);
    return {even, even};
}

Image fitted(const doc::Cutout& tile, const EntityDefinition& def, Size size, Vector pivot) {
    const Rect region = tile.region;
    const Vector scale = scale_for(def.tile_mode, region.size(), size);
    const Axis across{region.width(), size.width, pivot.x, def.borders.left, def.borders.right};
    const Axis down{region.height(), size.height, pivot.y, def.borders.top, def.borders.bottom};
    const Rect readable = region.clipped(tile.image->bounds());
    std::vector<int> columns(size.width);
    for (int x = 0; x < size.width; ++x)
        columns[x] = region.left + across.source_of(x, def.tile_mode, scale.x);
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        const int row = region.top + down.source_of(y, def.tile_mode, scale.y);
        for (int x = 0; x < size.width; ++x) {
            if (readable.contains(Point{columns[x], row}))
                image.at(x, y) = tile.image->at(columns[x], row);
        }
    }
    return image;
}

}  // namespace

doc::ObjectLayer EntityReader::read(const Json& entities, int grid) {
    doc::ObjectLayer layer{.grid = grid, .drawn_top_down = false};
    entities.for_each(
        [&](const Json& entity) { layer.objects.push_back(read_entity(entity, grid)); });
    return layer;
}

doc::Object EntityReader::read_entity(const Json& entity, int grid) {
    const EntityDefinition& def = definitions_->entity(entity["defUid"]);
    const std::string identifier = entity["__identifier"].text();
    const Vector pivot = read_pair(entity["__pivot"], Vector{});
    if (std::max(std::abs(pivot.x), std::abs(pivot.y)) > largest_factor)
        entity["__pivot"].refuse("two numbers from 0 to 1");

    doc::Object object{.id = ++last_id_,
                       .reference = entity["iid"].text(),
                       .type = doc::Properties::key(identifier),
                       .shape = def.is_ellipse ? doc::Shape::ellipse : doc::Shape::rectangle,
                       .size = Vector::of(Size{read_pixels(entity["width"], def.size.width),
                                               read_pixels(entity["height"], def.size.height)}),
                       .alignment = {0, 0},
                       .properties = read_fields(entity["fieldInstances"]),
                       .place = entity.place()};
    const doc::Property* name = object.properties.find("name");
    object.name = name != nullptr ? name->value : identifier;
    if (entity["__tile"]) add_picture(entity["__tile"], def, pivot, object);
    object.position = read_pair(entity["px"]) - object.size * pivot;
    // A pivot on a cell's far edge still belongs to that cell.
    const Point anchor = doc::round_pixel(read_pair(entity["px"]));
    object.cell = {floor_div(anchor.x - (pivot.x > 0 ? 1 : 0), grid),
                   floor_div(anchor.y - (pivot.y > 0 ? 1 : 0), grid)};
    return object;
}

void EntityReader::add_picture(const Json& tile, const EntityDefinition& def, Vector pivot,
                               doc::Object& object) {
    const auto set = definitions_->tileset(tile["tilesetUid"]);
    if (!set) return;
    const auto side = [&](const char* name, int least) {
        return tile[name].integer(least, limits::image_side);
    };
    const Rect region = Rect::at({side("x", 0), side("y", 0)}, {side("w", 1), side("h", 1)});

    auto& picture = pictures_[{&def, set.get(), Vector::of(region.corner()),
                               Vector::of(region.size()), object.size, pivot}];
    if (!picture) {
        doc::Tileset made{.name = set->name, .place = set->place};
        doc::Tile& only = made.tiles[0];
        if (const auto id = set->tile_at(region.corner()))
            only.properties = set->tile(*id).properties;
        if (def.tile_mode == "FullSizeUncropped") {
            sources_->claim_pixels(region.size(), "the entity", object.place);
            only.picture = {set->sheet, region};
            made.fit = doc::TileFit::never;
            made.offset = doc::round_pixel((object.size - Vector::of(region.size())) *
                                           Vector{pivot.x, pivot.y - 1});
        } else {
            const Size size{doc::round_pixel(object.size.x), doc::round_pixel(object.size.y)};
            sources_->claim_pixels(size, "the entity", object.place);
            const auto image =
                std::make_shared<const Image>(fitted({set->sheet, region}, def, size, pivot));
            only.picture = {image, image->bounds()};
        }
        picture = std::make_shared<const doc::Tileset>(std::move(made));
    }
    object.tile = {picture};
    object.opacity = def.tile_opacity;
}

}  // namespace lintel::ldtk
