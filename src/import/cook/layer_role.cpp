#include "import/cook/layer_role.hpp"

#include <algorithm>

#include "import/cook/object_index.hpp"
#include "import/cook/traits.hpp"

namespace lintel {
namespace {

enum class Sort { floor, y, roof };
constexpr std::array<std::string_view, 3> sort_names{"floor", "y", "roof"};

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

std::optional<Sort> implied_sort(const doc::Layer& layer, bool is_above_hero) {
    if (starts_with_any(layer.name, {"fringe"})) return Sort::y;
    if (starts_with_any(layer.name, {"above", "over", "roof", "foreground"}) || is_above_hero) {
        return Sort::roof;
    }
    return std::nullopt;
}

LayerRole role_of(Sources& sources, const doc::Layer& layer, std::optional<int> z_of_hero_beneath) {
    const Traits traits(sources, {&layer.properties});
    LayerRole role{.z = traits.z()};

    auto sort = traits.choice<Sort>("sort", sort_names);
    if (!sort) sort = implied_sort(layer, z_of_hero_beneath == role.z);
    role.plane = sort == Sort::roof ? Plane::roof : Plane::floor;
    if (!sort) role.standing = Standing::tall_tiles;
    if (sort == Sort::y) role.standing = Standing::all;

    const bool has_tiles = std::holds_alternative<doc::TileLayer>(layer.body) ||
                           std::holds_alternative<doc::ScatteredTiles>(layer.body);
    const bool is_collision =
        layer.purpose != doc::Purpose::picture && layer.goes_by(is_collision_name);
    role.blocks = is_collision || traits.solid().value_or(false);
    role.drawn = layer.visible && traits.flag("draw").value_or(!(is_collision && has_tiles));
    role.is_ground = has_tiles && !is_collision && sort.value_or(Sort::floor) == Sort::floor;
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
    const auto is_heros = [&](const doc::Layer& layer) {
        if (own != nullptr) return &layer == own;
        return !default_hero_layer.empty() &&
               std::holds_alternative<doc::ObjectLayer>(layer.body) &&
               lower(layer.name) == lower(default_hero_layer);
    };
    std::vector<LayerRole> roles;
    std::optional<int> hero_layer_z;
    for (const doc::Layer& layer : map.layers) {
        roles.push_back(role_of(sources, layer, hero_layer_z));
        if (!hero_layer_z && is_heros(layer)) hero_layer_z = roles.back().z;
    }
    return roles;
}

}  // namespace lintel
