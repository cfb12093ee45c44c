#include "import/cook/cook_game.hpp"

#include "content/content.hpp"
#include "core/direction.hpp"
#include "core/text.hpp"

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

void cook_kit(Kitchen& kitchen) {
    SpriteLibrary& sprites = kitchen.sprites;
    Kit& kit = kitchen.content.kit;
    const auto sounds = kit.sounds;
    kit = {.blade = sprites.built_in("blade"),
           .shadow = sprites.built_in("shadow"),
           .puff = sprites.built_in("puff"),
           .leaves = sprites.built_in("leaves"),
           .splash = sprites.built_in("splash"),
           .spark = sprites.built_in("spark"),
           .blast = sprites.built_in("blast"),
           .stubble = sprites.built_in("stubble"),
           .padlock = sprites.built_in("padlock"),
           .sounds = sounds};
    const doc::SpriteSheet hearts = sprites.sheet_called("health").value();
    for (const doc::SpriteFrame& frame : hearts.frames)
        kit.hearts.push_back(kitchen.pictures.add(frame.image, {}, white, hearts.place));
    kitchen.content.starting_items = kitchen.items.loot(kitchen.project.hero_items);
}

void cook_renames(Kitchen& kitchen) {
    Content& content = kitchen.content;
    const auto complain = [&](std::string_view what, const doc::Property& name) {
        kitchen.sources.flaw(name.place,
                             "the game has no {} {}, so saves cannot follow this renaming; write "
                             "OLD = \"NEW\", with the name that it has now",
                             what, in_quotes(name.value));
    };
    for (const auto& [old, name] : kitchen.project.renamed_maps)
        content.renames.maps[plain_key(old)] = plain_key(name.value);
    for (const auto& [old, name] : kitchen.project.renamed_items)
        content.renames.items[old] = lower(trim(name.value));

    for (const auto& entry : kitchen.project.renamed_maps) {
        const doc::Property& name = entry.second;
        const auto is_meant = [&](const Map& map) { return names_map(name.value, map.key); };
        kitchen.sources.spend(std::ssize(content.maps), name.place);
        if (!content.renames.maps.contains(plain_key(name.value)) &&
            std::none_of(content.maps.begin(), content.maps.end(), is_meant))
            complain("map", name);
    }
    for (const auto& [old, name] : kitchen.project.renamed_items) {
        const std::string& now = content.renames.items[old];
        if (!content.renames.items.contains(now) && !content.item_called(now))
            complain("item", name);
    }
}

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
