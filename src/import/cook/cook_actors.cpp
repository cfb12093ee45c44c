#include "import/cook/cook_actors.hpp"

#include "content/limits.hpp"
#include "import/cook/cook_zones.hpp"

namespace lintel {
namespace {

void dress(ActorDef& actor, SpriteId sprite, const Content& content) {
    const Size usual_box =
        actor.role == Role::hero ? content.rules.hero_box : content.rules.actor_box;
    actor.sprite = sprite;
    actor.box = content.sprite(sprite).box.value_or(usual_box);
    actor.slim = actor.role == Role::hero && content.rules.walls == WallRule::probes;
    // Where the box has room, so must the probes' core.
    if (actor.slim) actor.box = {std::max(actor.box.width, 6), std::max(actor.box.height, 8)};
}

SpriteId sprite_of(const PlacedObject& placed, Role role) {
    SpriteLibrary& sprites = placed.kitchen.sprites;
    if (const auto named = placed.named_sprite()) return *named;
    const bool wears_tile = placed.object.tile && !(role == Role::hero && sprites.dresses_hero());
    return wears_tile ? sprites.still(placed.whole_tile()) : sprites.default_for(role);
}

void place(const PlacedObject& placed, ActorDef& actor) {
    actor.position = placed.position;
    actor.z = placed.traits.z();
    actor.facing = placed.facing();
    dress(actor, sprite_of(placed, actor.role), placed.kitchen.content);
    if (!placed.builder.has_ground(actor.z)) {
        placed.warn(
            "floor {0} has no tiles, so nothing marks its edges; paint it on a layer with z = {0}",
            actor.z);
    }
}

/// Ammunition stands for the weapon that fires it.
ItemId shot_of(const PlacedObject& placed) {
    ItemLibrary& library = placed.kitchen.items;
    const doc::Property* name = placed.traits.find("shot");
    if (name == nullptr) return library.named({"pellet"});
    const ItemId named = library.named(*name);
    const std::vector<Item>& items = placed.kitchen.content.items;
    const auto weapon = std::find_if(items.begin(), items.end(), [&](const Item& at) {
        return at.use == Use::shoot && at.ammo == named;
    });
    const Item& item = placed.kitchen.content.item(named);
    if (item.damage > 0 && item.use != Use::bomb) return named;
    if (weapon != items.end()) return static_cast<ItemId>(weapon - items.begin());
    placed.flaw(
        "{} cannot be shot, so a pellet is used; choose an item that has 'damage' and is no bomb",
        in_quotes(name->value));
    return library.named({"pellet"});
}

/// Sets the actor's built-in behaviours, and returns the name of its scripted one, if it has one.
std::string cook_behavior(const PlacedObject& placed, ActorDef& actor) {
    std::vector<std::string_view> names(behavior_names.begin(), behavior_names.end());
    const doc::Property* listed = placed.traits.find("behavior");
    if (listed == nullptr) return {};
    const std::string words = lower(listed->value);
    std::string script;
    for (const std::string_view word : split(words, " +|,")) {
        if (script.empty() &&
            placed.kitchen.content.modules.contains(fmt::format("behaviors.{}", word))) {
            script = word;
            names.push_back(word);
        }
    }
    // The game's others are listed too, for a message about a misspelt one.
    const auto& modules = placed.kitchen.content.modules;
    constexpr std::string_view folder = "behaviors.";
    constexpr std::size_t most_listed = 24;
    for (auto at = modules.lower_bound(folder);
         at != modules.end() && at->first.starts_with(folder) && names.size() < most_listed; ++at) {
        if (const auto name = std::string_view(at->first).substr(folder.size()); name != script)
            names.push_back(name);
    }
    constexpr unsigned built_in = (1U << (behavior_names.size() - 1)) - 1;
    actor.behavior =
        static_cast<Behavior>(placed.traits.set_of("behavior", names).value_or(0) & built_in);
    return script;
}

Details details_of(const PlacedObject& placed, ActorDef& actor) {
    const Traits& traits = placed.traits;
    Details details =
        placed.common_details(actor.role == Role::enemy && traits.flag("once").value_or(false));
    details.speed = traits.speed("speed");
    details.sight = traits.number("sight", 0, farthest_pixel);
    details.script = cook_behavior(placed, actor);
    cook_path(placed, actor.position.floor(), details);
    const bool has_other_plans =
        has(actor.behavior, Behavior::wander) || has(actor.behavior, Behavior::march) ||
        (actor.behavior == Behavior::stand && traits.stated().find("behavior") != nullptr);
    if (!details.path.empty() && !has_other_plans)
        actor.behavior = static_cast<Behavior>(static_cast<unsigned>(actor.behavior) |
                                               static_cast<unsigned>(Behavior::patrol));
    if (has(actor.behavior, Behavior::patrol) && details.path.empty())
        placed.warn("this actor has nowhere to patrol; give it a 'path' that refers to a polyline");
    if (has(actor.behavior, Behavior::shoot)) {
        details.shot = shot_of(placed);
        details.reload = traits.number("reload", 1, limits::ticks).value_or(details.reload);
    }
    if (actor.role != Role::enemy) return details;

    details.damage = traits.number("damage", 0, limits::health);
    details.loot = placed.loot("drops");
    return details;
}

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

void cook_hero(const PlacedObject& placed) {
    if (placed.builder.places_hero()) {
        return placed.warn(
            "the map has more than one start for the hero, and the first is used; remove the "
            "others");
    }
    ActorDef hero = default_hero(placed.kitchen, placed.builder, placed.object.place);
    place(placed, hero);
    hero.health = placed.traits.number("health", 1, limits::health).value_or(hero.health);
    hero.details = placed.kitchen.add_details({.light = placed.light()});
    placed.builder.set_hero(hero, true);
}

void cook_actor(const PlacedObject& placed) {
    const Traits& traits = placed.traits;
    const bool is_enemy = placed.kind == ObjectKind::enemy;
    ActorDef actor{.name = placed.add_actor_label(), .role = is_enemy ? Role::enemy : Role::npc};
    place(placed, actor);
    if (!placed.is_shown()) actor.sprite = SpriteId::invisible;
    actor.solid = traits.solid().value_or(!is_enemy);
    actor.health = traits.number("health", 1, limits::health)
                       .value_or(placed.kitchen.content.rules.enemy.health);

    actor.flies = traits.flag("flies").value_or(false);
    if (!placed.object.points.empty()) actor.position = FixedPoint::pixels(first_point_of(placed));
    actor.details = placed.kitchen.add_details(details_of(placed, actor));
    placed.builder.add_actor(actor);
}

ActorDef default_hero(Kitchen& kitchen, MapBuilder& builder, const Place& place) {
    ActorDef hero{.health = kitchen.project.hero_health,
                  .name = builder.add_label("hero", place),
                  .role = Role::hero};
    dress(hero, kitchen.sprites.default_for(Role::hero), kitchen.content);
    return hero;
}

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
