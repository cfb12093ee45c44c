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

const TerrainSettings* settings_for(const CookContext& context, const doc::Property& name,
                                    const Traits& traits) {
    static const std::map<std::string, std::string> other_names{{"water", "deep_water"},
                                                                {"shallow", "shallow_water"},
                                                                {"tallgras", "grass"},
                                                                {"pit", "hole"}};
    const auto find = [&](const std::string& spelling) -> const TerrainSettings* {
        const auto found = context.project.terrain.find(terrain_key(spelling));
        return found == context.project.terrain.end() ? nullptr : &found->second;
    };
    const std::string plain(trim(name.value));
    if (const auto* own = find(plain)) return own;
    if (const auto other = other_names.find(terrain_key(plain)); other != other_names.end())
        return find(other->second);
    if (find(terrain_key(plain) + "up") == nullptr) return nullptr;
    if (const auto facing = traits.choice<Facing>("facing", facing_names))
        return find(terrain_key(plain) + std::string(name_of(*facing)));
    context.sources.flaw(name.place,
                         "terrain {} has no direction, so it is plain ground; give its tile a "
                         "'facing', or end its name in one, such as '_left'",
                         in_quotes(plain));
    return nullptr;
}

std::optional<ClipId> clip_once_cut(const TileLayerContext& in_layer, const doc::TileRef& tile,
                                    const Traits& traits) {
    CookContext& context = in_layer.context;
    const auto clip_of = [&](const doc::TileRef& shown) {
        return context.tiles.whole(TileUse::in_cell(shown, in_layer.layer, in_layer.cell),
                                   in_layer.layer.place);
    };
    if (const auto other = traits.tile("cut_tile", tile)) return clip_of(*other);
    // Nothing may lie beneath a tile that fills its cell.
    const bool fills_cell =
        context.content.atlas[clip_of(tile)].opaque.contains(Rect::at({}, in_layer.cell));
    return fills_cell ? std::nullopt : std::optional(ClipId::none);
}

}  // namespace

void cook_builtin_assets(CookContext& context) {
    SpriteLibrary& sprites = context.sprites;
    BuiltinAssets& builtin = context.content.builtin;
    const auto sounds = builtin.sounds;
    builtin = {.blade = sprites.built_in("blade"),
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
        builtin.hearts.push_back(context.pictures.add(frame.image, {}, white, hearts.place));
    context.content.starting_items = context.items.loot(context.project.hero_items);
}

void cook_renames(CookContext& context) {
    Content& content = context.content;
    const auto complain = [&](std::string_view what, const doc::Property& name) {
        context.sources.flaw(name.place,
                             "the game has no {} {}, so saves cannot follow this renaming; write "
                             "OLD = \"NEW\", with the name that it has now",
                             what, in_quotes(name.value));
    };
    for (const auto& [old, name] : context.project.renamed_maps)
        content.renames.maps[plain_key(old)] = plain_key(name.value);
    for (const auto& [old, name] : context.project.renamed_items)
        content.renames.items[old] = lower(trim(name.value));

    for (const auto& entry : context.project.renamed_maps) {
        const doc::Property& name = entry.second;
        const auto is_meant = [&](const Map& map) { return names_map(name.value, map.key); };
        context.sources.spend(std::ssize(content.maps), name.place);
        if (!content.renames.maps.contains(plain_key(name.value)) &&
            std::none_of(content.maps.begin(), content.maps.end(), is_meant))
            complain("map", name);
    }
    for (const auto& [old, name] : context.project.renamed_items) {
        const std::string& now = content.renames.items[old];
        if (!content.renames.items.contains(now) && !content.item_called(now))
            complain("item", name);
    }
}

TerrainKind cook_terrain(const TileLayerContext& in_layer, const doc::TileRef& tile,
                         const Traits& traits) {
    CookContext& context = in_layer.context;
    const doc::Property& name = *traits.find("terrain");
    TerrainKind kind{.name = lower(trim(name.value))};
    const TerrainSettings* settings = settings_for(context, name, traits);
    if (settings == nullptr) return kind;

    Ground& ground = kind.ground = settings->ground;
    for (std::optional<Facing>* way : {&ground.pushes, &ground.one_way}) {
        if (*way) *way = as_flipped(**way, tile.flips);
    }
    const doc::Property* own_drops = traits.find("drops");
    ground.drops = context.items.loot(own_drops != nullptr ? *own_drops : settings->drops);
    if (!settings->wading.value.empty())
        ground.wading = context.sprites.named(settings->wading.value, settings->wading.place)
                            .value_or(SpriteId::invisible);
    if (ground.cuts) kind.once_cut = clip_once_cut(in_layer, tile, traits);
    return kind;
}

}  // namespace lintel
