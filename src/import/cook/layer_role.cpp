#include "import/cook/layer_role.hpp"

#include <algorithm>

#include "import/cook/object_index.hpp"
#include "import/cook/property_lookup.hpp"

namespace lintel {
namespace {

bool starts_with_any(std::string_view name, std::initializer_list<std::string_view> prefixes) {
    return std::any_of(prefixes.begin(), prefixes.end(), [&](std::string_view prefix) {
        return lower(trim(name).substr(0, prefix.size())) == prefix;
    });
}

bool is_collision_name(std::string_view name) {
    return starts_with_any(name, {"collision", "collider"});
}

bool holds_hero(const doc::Layer& layer) {
    const auto* objects = std::get_if<doc::ObjectLayer>(&layer.body);
    return objects != nullptr && std::any_of(objects->objects.begin(), objects->objects.end(),
                                             [](const doc::Object& object) {
                                                 return kind_of(object) == ObjectKind::hero;
                                             });
}

std::optional<LayerSort> implied_sort(const doc::Layer& layer, bool is_above_hero) {
    if (starts_with_any(layer.name, {"fringe"})) return LayerSort::y;
    if (starts_with_any(layer.name, {"above", "over", "roof", "foreground"}) || is_above_hero) {
        return LayerSort::roof;
    }
    return std::nullopt;
}

LayerRole role_of(Sources& sources, const doc::Layer& layer, std::optional<int> z_of_hero_beneath) {
    const PropertyLookup lookup(sources, {&layer.properties});
    LayerRole role{.z = lookup.z()};

    auto sort = lookup.get<LayerSort>("sort");
    if (!sort) sort = implied_sort(layer, z_of_hero_beneath == role.z);
    role.plane = sort == LayerSort::roof ? Plane::roof : Plane::floor;
    if (!sort) role.upright = UprightTiles::tall_tiles;
    if (sort == LayerSort::y) role.upright = UprightTiles::all;

    const bool has_tiles = std::holds_alternative<doc::TileLayer>(layer.body) ||
                           std::holds_alternative<doc::ScatteredTiles>(layer.body);
    const bool is_collision =
        layer.purpose != doc::Purpose::picture && layer.goes_by(is_collision_name);
    role.blocks = is_collision || lookup.solid().value_or(false);
    role.drawn = layer.visible && lookup.flag("draw").value_or(!(is_collision && has_tiles));
    role.is_ground =
        has_tiles && !is_collision && sort.value_or(LayerSort::floor) == LayerSort::floor;
    return role;
}

}  // namespace

const doc::Layer* layer_of_hero(const doc::Map& map) {
    const auto found = std::find_if(map.layers.begin(), map.layers.end(), holds_hero);
    return found == map.layers.end() ? nullptr : &*found;
}

std::vector<LayerRole> assign_roles(Sources& sources, const doc::Map& map,
                                    std::string_view default_hero_layer) {
    const doc::Layer* own = layer_of_hero(map);
    const auto is_hero_layer = [&](const doc::Layer& layer) {
        if (own != nullptr) return &layer == own;
        return !default_hero_layer.empty() &&
               std::holds_alternative<doc::ObjectLayer>(layer.body) &&
               lower(layer.name) == lower(default_hero_layer);
    };
    std::vector<LayerRole> roles;
    std::optional<int> hero_layer_z;
    for (const doc::Layer& layer : map.layers) {
        roles.push_back(role_of(sources, layer, hero_layer_z));
        if (!hero_layer_z && is_hero_layer(layer)) hero_layer_z = roles.back().z;
    }
    return roles;
}

}  // namespace lintel
