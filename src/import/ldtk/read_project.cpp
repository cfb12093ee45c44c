#include "import/ldtk/read_project.hpp"

#include <cmath>

#include "content/map.hpp"
#include "import/ldtk/definitions.hpp"
#include "import/ldtk/layers.hpp"
#include "schema/limits.hpp"

namespace lintel::ldtk {
namespace {

/// The editor leaves a gap between the levels of a linear world, and counts none as neighbours.
constexpr int linear_gap = 32;

void check_version(Sources& sources, const Json& root) {
    if (!root["defs"])
        reject(root.place(), "this is not an LDtk project: it has no 'defs'; check the path");
    const Json stated = root["jsonVersion"];
    const std::string version = stated.text("1");
    if (version.starts_with("0.")) {
        reject(
            stated.place(),
            "the project is from LDtk {}, and Lintel reads 1.0 on; save it again from a newer LDtk",
            in_quotes(version));
    }
    if (version != "1" && !version.starts_with("1.")) {
        sources.warn(stated.place(), "the project is from LDtk {}, and is read as if from 1.x",
                     in_quotes(version));
    }
}

/// The colours of IntGrid values are for the editor, unless a level has nothing else to show.
void hide_swatches_behind_art(doc::Map& map) {
    const auto is_art = [](const doc::Layer& layer) {
        return layer.visible && (layer.purpose != doc::Purpose::rules ||
                                 std::holds_alternative<doc::ImageLayer>(layer.body));
    };
    if (std::none_of(map.layers.begin(), map.layers.end(), is_art)) return;
    for (doc::Layer& layer : map.layers) {
        if (layer.purpose == doc::Purpose::rules &&
            std::holds_alternative<doc::TileLayer>(layer.body))
            layer.visible = false;
    }
}

class ProjectReader {
public:
    ProjectReader(Sources& sources, const Json& root)
        : sources_(&sources),
          definitions_(sources, root["defs"]),
          entities_(sources, definitions_),
          side_(root["defaultGridSize"].integer(1, limits::tile_side, 16)),
          default_background_(read_colour(root["defaultLevelBgColor"]).value_or(0)),
          exports_background_(root["exportLevelBg"].flag(true)) {}

    /// A project with one world is that world.
    void add_world(const Json& world, const std::string& name, std::vector<doc::Map>& maps) {
        const std::string layout = world["worldLayout"].text();
        std::int64_t travelled = 0;
        world["levels"].for_each([&](const Json& level) {
            if (maps.size() == limits::maps)
                reject(level.place(), "the project passes the limit of {} levels; split it",
                       limits::maps);
            doc::Map map = read_level(level);
            map.world = name;
            map.depth = level["worldDepth"].integer(-farthest_pixel, farthest_pixel, 0);
            const auto coordinate = [&](const char* key) {
                return static_cast<int>(level[key].number(limits::world_reach, 0));
            };
            map.origin = {coordinate("worldX"), coordinate("worldY")};
            if (layout.starts_with("Linear")) {
                if (travelled > limits::world_reach) {
                    reject(level.place(),
                           "the level lies past the limit of {} pixels from the origin; split the "
                           "world",
                           limits::world_reach);
                }
                const bool is_row = layout == "LinearHorizontal";
                map.origin = (is_row ? Point{1, 0} : Point{0, 1}) * static_cast<int>(travelled);
                travelled += (is_row ? map.bounds.width() : map.bounds.height()) + linear_gap;
            }
            maps.push_back(std::move(map));
        });
    }

private:
    doc::Map read_level(const Json& level) {
        doc::Map map{.name = level["identifier"].text(),
                     .uid = level["iid"].text(),
                     .place = level.place(),
                     .cell = {side_, side_}};
        map.bounds = {0, 0, level["pxWid"].integer(1, farthest_pixel),
                      level["pxHei"].integer(1, farthest_pixel)};
        doc::check_pixel_size(map.bounds, map.place);
        map.exported = {map.bounds, map.bounds, exports_background_};
        map.background = read_colour(level[level["__bgColor"] ? "__bgColor" : "bgColor"])
                             .value_or(default_background_);
        map.parallax_origin = doc::Vector::of(map.bounds.size()) * 0.5;
        add_background(level, map);

        const Json external = level["externalRelPath"];
        if (level["layerInstances"] || external.text().empty()) {
            add_contents(level, map);
            return map;
        }
        const auto path = sources_->locate("level", external.text(), external.place());
        sources_->note_reading(path, external.place());
        const JsonFile file(read_text(path), SourceLocation(path, external.place().folder()));
        map.place = file.root().place();
        if (!file.root()["layerInstances"])
            file.root()["layerInstances"].refuse("the list of the level's layers");
        add_contents(file.root(), map);
        return map;
    }

    void add_background(const Json& level, doc::Map& map) {
        const Json path = level["bgRelPath"];
        if (path.text().empty()) return;
        const auto image = sources_->image(path.text(), path.place());
        const bool repeats = level["bgPos"].text() == "Repeat";
        doc::ImageLayer layer{{image, image->bounds()}, repeats, repeats};
        if (const Json fit = level["__bgPos"]; fit && !repeats) {
            doc::Vector crop_corner;
            if (const std::vector<Json> crop = fit["cropRect"].items(); crop.size() == 4) {
                const auto number = [&](int index) { return crop[index].number(farthest_pixel); };
                crop_corner = {number(0), number(1)};
                const doc::Vector end = crop_corner + doc::Vector{number(2), number(3)};
                const doc::Extent whole{{std::floor(crop_corner.x), std::floor(crop_corner.y)},
                                        {std::ceil(end.x), std::ceil(end.y)}};
                layer.picture.region = whole.rounded().clipped(image->bounds());
                if (layer.picture.region.empty()) return;
            }
            layer.placement =
                doc::Affine::shift(read_pair(fit["topLeftPx"], doc::Vector{})) *
                doc::Affine::scale(read_pair(fit["scale"], doc::Vector{1, 1})) *
                doc::Affine::shift(doc::Vector::of(layer.picture.region.corner()) - crop_corner);
        }
        map.layers.push_back(
            {.name = "Background",
             .place = path.place(),
             .purpose = exports_background_ ? doc::Purpose::picture : doc::Purpose::rules,
             .body = layer});
    }

    void add_contents(const Json& level, doc::Map& map) {
        map.properties = read_fields(level["fieldInstances"]);
        const std::vector<Json> from_top = level["layerInstances"].items();
        for (auto layer = from_top.rbegin(); layer != from_top.rend(); ++layer)
            add_layer(*layer, map);
        hide_swatches_behind_art(map);
    }

    void add_layer(const Json& layer, doc::Map& map) {
        const LayerDefinition& def = definitions_.layer(layer["layerDefUid"]);
        doc::Layer settings{
            .name = layer["__identifier"].text(),
            .place = layer.place(),
            .visible = layer["visible"].flag(true),
            .opacity = read_opacity(layer["__opacity"]),
            .offset = doc::Vector::of(Point{read_pixels(layer["__pxTotalOffsetX"], 0),
                                            read_pixels(layer["__pxTotalOffsetY"], 0)}),
            .parallax = def.parallax,
            .properties = def.properties};
        if (def.parallax_scales && settings.visible) {
            sources_->warn(
                settings.place,
                "parallax scaling is not supported, so layer {} keeps its size; turn it off",
                in_quotes(settings.name));
        }
        const std::string type = layer["__type"].text();
        if (type == "Entities") {
            settings.purpose = doc::Purpose::rules;
            settings.body =
                entities_.read(layer["entityInstances"],
                               layer["__gridSize"].integer(1, limits::tile_side, map.cell.width));
            map.layers.push_back(std::move(settings));
        } else if (type == "IntGrid" || type == "Tiles" || type == "AutoLayer") {
            TileLayerReader reader(*sources_, layer, def, std::move(settings), map);
            reader.add_values(layer["intGridCsv"]);
            add_tiles(reader, layer, "gridTiles", doc::Purpose::any);
            add_tiles(reader, layer, "autoLayerTiles", doc::Purpose::picture);
        } else {
            sources_->warn(settings.place,
                           "layer {} is of type {}, which is not supported, so it is left out",
                           in_quotes(settings.name), in_quotes(type));
        }
    }

    void add_tiles(TileLayerReader& reader, const Json& layer, const char* list,
                   doc::Purpose purpose) {
        if (layer[list].count() == 0) return;
        const auto set = definitions_.tileset(
            layer[layer["overrideTilesetUid"] ? "overrideTilesetUid" : "__tilesetDefUid"]);
        if (set) reader.add_tiles(layer[list], set, purpose);
    }

    Sources* sources_;
    Definitions definitions_;
    EntityReader entities_;
    int side_;
    Pixel default_background_;
    bool exports_background_;
};

}  // namespace

std::vector<doc::Map> read_project(Sources& sources, const std::filesystem::path& file) {
    const JsonFile json(file);
    const Json root = json.root();
    check_version(sources, root);
    ProjectReader reader(sources, root);
    std::vector<doc::Map> maps;
    reader.add_world(root, "", maps);
    root["worlds"].for_each(
        [&](const Json& world) { reader.add_world(world, world["identifier"].text(), maps); });
    if (maps.empty()) reject(root.place(), "the project has no levels; add one in LDtk");
    return maps;
}

}  // namespace lintel::ldtk
