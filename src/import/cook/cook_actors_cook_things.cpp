#include "import/cook/cook_actors_cook_things.hpp"

#include "content/limits.hpp"
#include "import/cook/cook_zones.hpp"

namespace lintel {
namespace {

constexpr Size usual_box{16, 16};
constexpr Size pickup_box{10, 10};

struct Recipe {
    Role role = Role::pot;
    std::string_view sprite;
    bool fills_its_shape = false;  ///< Its box is as drawn, however tall.
    bool is_remembered = false;
};

Recipe recipe_for(ObjectKind kind) {
    switch (kind) {
        case ObjectKind::bush: return {Role::pot, "bush"};
        case ObjectKind::rock: return {Role::pot, "rock", false, true};
        case ObjectKind::block: return {Role::block, "block", true};
        case ObjectKind::chest: return {Role::chest, "chest", false, true};
        case ObjectKind::sign: return {Role::sign, "sign"};
        case ObjectKind::lever: return {Role::lever, "switch", false, true};
        case ObjectKind::plate: return {Role::plate, "plate", true, true};
        case ObjectKind::gate: return {Role::gate, "gate", true};
        case ObjectKind::lock: return {Role::gate, "lock", true};
        case ObjectKind::platform: return {Role::platform, "platform", true};
        case ObjectKind::pickup:
        case ObjectKind::key: return {Role::pickup, "", false, true};
        default: return {Role::pot, "pot"};
    }
}

/// May move the object's position, to stand on its tile's collision shapes.
Size box_of(PlacedObject& placed, const Recipe& recipe) {
    if (placed.object.tile && is_furniture(recipe.role)) {
        const Rect shapes =
            placed.kitchen.tiles.for_play(placed.tile_use(), placed.object.place).footprint;
        if (!shapes.empty()) {
            placed.position = FixedPoint::pixels(placed.position.floor() +
                                                 Point{shapes.centre().x, shapes.bottom});
            return shapes.size();
        }
    }
    const Rect drawn = placed.extent.rounded();
    if (!placed.object.points.empty()) placed.position = FixedPoint::pixels(first_point_of(placed));
    if (drawn.empty() || !placed.object.points.empty())
        return recipe.role == Role::pickup ? pickup_box : usual_box;
    placed.position = FixedPoint::pixels({drawn.centre().x, drawn.bottom});
    return {drawn.width(),
            recipe.fills_its_shape ? drawn.height() : std::min(drawn.height(), usual_box.height)};
}

void add_contents(const PlacedObject& placed, Role role, Details& details) {
    if (role == Role::pot) {
        const bool is_bush = placed.kind == ObjectKind::bush;
        details.loot = placed.loot("drops");
        details.lifts = placed.traits.flag("lifts").value_or(placed.kind != ObjectKind::rock);
        details.cuts = placed.traits.flag("cuts").value_or(is_bush);
        details.debris = placed.kitchen.sprites.built_in(is_bush ? "leaves" : "shards");
    } else if (role == Role::chest || role == Role::pickup) {
        details.loot = placed.loot("item");
        if (details.loot.empty() && role == Role::pickup)
            details.loot =
                placed.kitchen.items.loot({placed.kind == ObjectKind::key ? "key" : "coin"});
    }
}

Details details_of(const PlacedObject& placed, const Recipe& recipe) {
    const Traits& traits = placed.traits;
    const Role role = recipe.role;
    const bool may_lock = role == Role::chest || role == Role::gate;
    const ItemId key = may_lock ? placed.key(placed.kind == ObjectKind::lock) : ItemId::none;
    const bool may_return = role == Role::pot || role == Role::pickup;
    Details details = placed.common_details(
        key != ItemId::none ||
        (may_return ? traits.flag("once").value_or(recipe.is_remembered) : recipe.is_remembered));
    details.key = key;
    add_contents(placed, role, details);
    if (role == Role::gate) details.starts_on = traits.flag("open").value_or(false);
    if (role == Role::lever || role == Role::plate)
        details.stays = traits.flag("stays").value_or(false);
    if (role == Role::platform) {
        details.speed = traits.speed("speed");
        cook_path(placed, placed.position.floor(), details);
    }
    return details;
}

SpriteId sprite_of(const PlacedObject& placed, const Recipe& recipe, const Details& details) {
    Kitchen& kitchen = placed.kitchen;
    if (!placed.is_shown()) return SpriteId::invisible;
    if (const auto named = placed.named_sprite()) return *named;
    if (placed.object.tile) {
        TileUse on = placed.tile_use();
        const auto other = placed.traits.tile("on_tile", on.tile);
        on.tile = other.value_or(on.tile);
        return kitchen.sprites.still(placed.whole_tile(),
                                     kitchen.tiles.whole(on, placed.object.place));
    }
    if (recipe.role == Role::pickup) return kitchen.content.item(details.loot.front().item).sprite;
    const bool has_keyhole = recipe.role == Role::gate && details.key != ItemId::none;
    return kitchen.sprites.built_in(has_keyhole ? "lock" : recipe.sprite);
}

}  // namespace

void cook_thing(PlacedObject placed) {
    const Recipe recipe = recipe_for(placed.kind);
    const Size box = box_of(placed, recipe);
    if (std::max(box.width, box.height) > limits::thing_side) {
        return placed.flaw("this {} is {}x{}, and is left out; make each side at most {}",
                           class_of(placed.object), box.width, box.height, limits::thing_side);
    }
    Details details = details_of(placed, recipe);
    const SpriteId sprite = sprite_of(placed, recipe, details);
    const std::optional<Size> drawn_box = placed.kitchen.content.sprite(sprite).box;
    details.repeats = recipe.fills_its_shape && !placed.object.tile && recipe.role != Role::block;
    placed.builder.add_actor(
        {.position = placed.position,
         .box = details.repeats ? box : drawn_box.value_or(box),
         .z = placed.traits.z(),
         .health = 0,
         .sprite = sprite,
         .name = placed.add_actor_label(),
         .details = placed.kitchen.add_details(std::move(details)),
         .role = recipe.role,
         .facing = placed.facing(),
         .solid = is_furniture(recipe.role) &&
                  Traits(placed.kitchen.sources, placed.object).solid().value_or(true)});
}

}  // namespace lintel
