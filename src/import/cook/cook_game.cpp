#include "import/cook/cook_game.hpp"

#include "core/direction.hpp"

namespace lintel {
namespace {

Facing as_flipped(Facing facing, std::uint32_t flips) {
    Point step = step_toward(facing);
    if ((flips & doc::flip::diagonal) != 0) step = {step.y, step.x};
    if ((flips & doc::flip::horizontal) != 0) step.x = -step.x;
    if ((flips & doc::flip::vertical) != 0) step.y = -step.y;
    return facing_toward(step);
}

const TerrainSettings* settings_for(const Kitchen& kitchen, const doc::Property& name,
                                    const Traits& traits) {
    static const std::map<std::string, std::string> other_names{{"water", "deep_water"},
                                                                {"shallow", "shallow_water"},
                                                                {"tallgras", "grass"},
                                                                {"pit", "hole"}};
    const auto find = [&](const std::string& spelling) -> const TerrainSettings* {
        const auto found = kitchen.project.terrain.find(terrain_key(spelling));
        return found == kitchen.project.terrain.end() ? nullptr : &found->second;
    };
    const std::string plain(trim(name.value));
    if (const auto* own = find(plain)) return own;
    if (const auto other = other_names.find(terrain_key(plain)); other != other_names.end())
        return find(other->second);
    if (find(terrain_key(plain) + "up") == nullptr) return nullptr;
    if (const auto facing = traits.choice<Facing>("facing", facing_names))
        return find(terrain_key(plain) + std::string(name_of(*facing)));
    kitchen.sources.flaw(name.place,
                         "terrain {} has no direction, so it is plain ground; give its tile a "
                         "'facing', or end its name in one, such as '_left'",
                         in_quotes(plain));
    return nullptr;
}

std::optional<ClipId> clip_once_cut(const TileLayerContext& context, const doc::TileRef& tile,
                                    const Traits& traits) {
    Kitchen& kitchen = context.kitchen;
    const auto clip_of = [&](const doc::TileRef& shown) {
        return kitchen.tiles.whole(TileUse::in_cell(shown, context.layer, context.cell),
                                   context.layer.place);
    };
    if (const auto other = traits.tile("cut_tile", tile)) return clip_of(*other);
    // Nothing may lie beneath a tile that fills its cell.
    const bool fills_cell =
        kitchen.content.atlas[clip_of(tile)].opaque.contains(Rect::at({}, context.cell));
    return fills_cell ? std::nullopt : std::optional(ClipId::none);
}

}  // namespace

TerrainKind cook_terrain(const TileLayerContext& context, const doc::TileRef& tile,
                         const Traits& traits) {
    Kitchen& kitchen = context.kitchen;
    const doc::Property& name = *traits.find("terrain");
    TerrainKind kind{.name = lower(trim(name.value))};
    const TerrainSettings* settings = settings_for(kitchen, name, traits);
    if (settings == nullptr) return kind;

    Ground& ground = kind.ground = settings->ground;
    for (std::optional<Facing>* way : {&ground.pushes, &ground.one_way}) {
        if (*way) *way = as_flipped(**way, tile.flips);
    }
    const doc::Property* own_drops = traits.find("drops");
    ground.drops = kitchen.items.loot(own_drops != nullptr ? *own_drops : settings->drops);
    if (!settings->wading.value.empty())
        ground.wading = kitchen.sprites.named(settings->wading.value, settings->wading.place)
                            .value_or(SpriteId::invisible);
    if (ground.cuts) kind.once_cut = clip_once_cut(context, tile, traits);
    return kind;
}

}  // namespace lintel
