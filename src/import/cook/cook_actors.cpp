#include "import/cook/cook_actors.hpp"

#include "content/limits.hpp"
#include "import/cook/cook_zones.hpp"

namespace lintel {
namespace {

void dress(ActorDef& actor, SpriteId sprite, const Content& content) {
    const Size default_box =
        actor.kind == ActorKind::hero ? content.rules.hero_box : content.rules.actor_box;
    actor.sprite = sprite;
    actor.box = content.sprite(sprite).box.value_or(default_box);
    actor.slim = actor.kind == ActorKind::hero && content.rules.walls == WallRule::probes;
    // Where the box has room, so must the probes' core.
    if (actor.slim) actor.box = {std::max(actor.box.width, 6), std::max(actor.box.height, 8)};
}

SpriteId sprite_of(const PlacedObject& placed, ActorKind kind) {
    SpriteLibrary& sprites = placed.context.sprites;
    if (const auto named = placed.named_sprite()) return *named;
    const bool wears_tile =
        placed.object.tile && !(kind == ActorKind::hero && sprites.dresses_hero());
    return wears_tile ? sprites.still(placed.whole_tile()) : sprites.default_for(kind);
}

void place(const PlacedObject& placed, ActorDef& actor) {
    actor.position = placed.position;
    actor.z = placed.traits.z();
    actor.facing = placed.facing();
    dress(actor, sprite_of(placed, actor.kind), placed.context.content);
    if (!placed.builder.has_ground(actor.z)) {
        placed.warn(
            "floor {0} has no tiles, so nothing marks its edges; paint it on a layer with z = {0}",
            actor.z);
    }
}

/// Ammunition stands for the weapon that fires it.
ItemId camera_view_of(const PlacedObject& placed) {
    ItemLibrary& library = placed.context.items;
    const doc::Property* name = placed.traits.find("shot");
    if (name == nullptr) return library.named({"pellet"});
    const ItemId named = library.named(*name);
    const std::vector<Item>& items = placed.context.content.items;
    const auto weapon = std::find_if(items.begin(), items.end(), [&](const Item& at) {
        return at.use == Use::shoot && at.ammo == named;
    });
    const Item& item = placed.context.content.item(named);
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
            placed.context.content.modules.contains(fmt::format("behaviors.{}", word))) {
            script = word;
            names.push_back(word);
        }
    }
    // The game's others are listed too, for a message about a misspelt one.
    const auto& modules = placed.context.content.modules;
    constexpr std::string_view folder = "behaviors.";
    constexpr std::size_t max_listed = 24;
    for (auto at = modules.lower_bound(folder);
         at != modules.end() && at->first.starts_with(folder) && names.size() < max_listed; ++at) {
        if (const auto name = std::string_view(at->first).substr(folder.size()); name != script)
            names.push_back(name);
    }
    constexpr unsigned built_in = (1U << (behavior_names.size() - 1)) - 1;
    actor.behavior =
        static_cast<Behavior>(placed.traits.set_of("behavior", names).value_or(0) & built_in);
    return script;
}

ActorProperties properties_of(const PlacedObject& placed, ActorDef& actor) {
    const Traits& traits = placed.traits;
    ActorProperties properties = placed.common_details(actor.kind == ActorKind::enemy &&
                                                       traits.flag("once").value_or(false));
    properties.speed = traits.speed("speed");
    properties.sight = traits.number("sight", 0, farthest_pixel);
    properties.script = cook_behavior(placed, actor);
    cook_path(placed, actor.position.floor(), properties);
    const bool has_other_plans =
        has(actor.behavior, Behavior::wander) || has(actor.behavior, Behavior::march) ||
        (actor.behavior == Behavior::stand && traits.stated().find("behavior") != nullptr);
    if (!properties.path.empty() && !has_other_plans)
        actor.behavior = static_cast<Behavior>(static_cast<unsigned>(actor.behavior) |
                                               static_cast<unsigned>(Behavior::patrol));
    if (has(actor.behavior, Behavior::patrol) && properties.path.empty())
        placed.warn("this actor has nowhere to patrol; give it a 'path' that refers to a polyline");
    if (has(actor.behavior, Behavior::shoot)) {
        properties.shot = camera_view_of(placed);
        properties.reload = traits.number("reload", 1, limits::ticks).value_or(properties.reload);
    }
    if (actor.kind != ActorKind::enemy) return properties;

    properties.damage = traits.number("damage", 0, limits::health);
    properties.loot = placed.loot("drops");
    return properties;
}

constexpr Size default_box{16, 16};
constexpr Size pickup_box{10, 10};

struct Recipe {
    ActorKind kind = ActorKind::pot;
    std::string_view sprite;
    bool fills_its_shape = false;  ///< Its box is as drawn, however tall.
    bool is_remembered = false;
};

Recipe recipe_for(ObjectKind kind) {
    switch (kind) {
        case ObjectKind::bush: return {ActorKind::pot, "bush"};
        case ObjectKind::rock: return {ActorKind::pot, "rock", false, true};
        case ObjectKind::block: return {ActorKind::block, "block", true};
        case ObjectKind::chest: return {ActorKind::chest, "chest", false, true};
        case ObjectKind::sign: return {ActorKind::sign, "sign"};
        case ObjectKind::lever: return {ActorKind::lever, "switch", false, true};
        case ObjectKind::plate: return {ActorKind::plate, "plate", true, true};
        case ObjectKind::gate: return {ActorKind::gate, "gate", true};
        case ObjectKind::lock: return {ActorKind::gate, "lock", true};
        case ObjectKind::platform: return {ActorKind::platform, "platform", true};
        case ObjectKind::pickup:
        case ObjectKind::key: return {ActorKind::pickup, "", false, true};
        default: return {ActorKind::pot, "pot"};
    }
}

/// May move the object's position, to stand on its tile's collision shapes.
Size box_of(PlacedObject& placed, const Recipe& recipe) {
    if (placed.object.tile && is_furniture(recipe.kind)) {
        const Rect shapes =
            placed.context.tiles.for_play(placed.tile_use(), placed.object.place).footprint;
        if (!shapes.empty()) {
            placed.position = FixedPoint::pixels(placed.position.floor() +
                                                 Point{shapes.centre().x, shapes.bottom});
            return shapes.size();
        }
    }
    const Rect drawn = placed.extent.rounded();
    if (!placed.object.points.empty()) placed.position = FixedPoint::pixels(first_point_of(placed));
    if (drawn.empty() || !placed.object.points.empty())
        return recipe.kind == ActorKind::pickup ? pickup_box : default_box;
    placed.position = FixedPoint::pixels({drawn.centre().x, drawn.bottom});
    return {drawn.width(),
            recipe.fills_its_shape ? drawn.height() : std::min(drawn.height(), default_box.height)};
}

void add_contents(const PlacedObject& placed, ActorKind kind, ActorProperties& properties) {
    if (kind == ActorKind::pot) {
        const bool is_bush = placed.kind == ObjectKind::bush;
        properties.loot = placed.loot("drops");
        properties.lifts = placed.traits.flag("lifts").value_or(placed.kind != ObjectKind::rock);
        properties.cuts = placed.traits.flag("cuts").value_or(is_bush);
        properties.debris = placed.context.sprites.built_in(is_bush ? "leaves" : "shards");
    } else if (kind == ActorKind::chest || kind == ActorKind::pickup) {
        properties.loot = placed.loot("item");
        if (properties.loot.empty() && kind == ActorKind::pickup)
            properties.loot =
                placed.context.items.loot({placed.kind == ObjectKind::key ? "key" : "coin"});
    }
}

ActorProperties properties_of(const PlacedObject& placed, const Recipe& recipe) {
    const Traits& traits = placed.traits;
    const ActorKind kind = recipe.kind;
    const bool may_lock = kind == ActorKind::chest || kind == ActorKind::gate;
    const ItemId key = may_lock ? placed.key(placed.kind == ObjectKind::lock) : ItemId::none;
    const bool may_return = kind == ActorKind::pot || kind == ActorKind::pickup;
    ActorProperties properties = placed.common_details(
        key != ItemId::none ||
        (may_return ? traits.flag("once").value_or(recipe.is_remembered) : recipe.is_remembered));
    properties.key = key;
    add_contents(placed, kind, properties);
    if (kind == ActorKind::gate) properties.starts_on = traits.flag("open").value_or(false);
    if (kind == ActorKind::lever || kind == ActorKind::plate)
        properties.stays = traits.flag("stays").value_or(false);
    if (kind == ActorKind::platform) {
        properties.speed = traits.speed("speed");
        cook_path(placed, placed.position.floor(), properties);
    }
    return properties;
}

SpriteId sprite_of(const PlacedObject& placed, const Recipe& recipe,
                   const ActorProperties& properties) {
    CookContext& context = placed.context;
    if (!placed.is_shown()) return SpriteId::invisible;
    if (const auto named = placed.named_sprite()) return *named;
    if (placed.object.tile) {
        TileUse on = placed.tile_use();
        const auto other = placed.traits.tile("on_tile", on.tile);
        on.tile = other.value_or(on.tile);
        return context.sprites.still(placed.whole_tile(),
                                     context.tiles.whole(on, placed.object.place));
    }
    if (recipe.kind == ActorKind::pickup)
        return context.content.item(properties.loot.front().item).sprite;
    const bool has_keyhole = recipe.kind == ActorKind::gate && properties.key != ItemId::none;
    return context.sprites.built_in(has_keyhole ? "lock" : recipe.sprite);
}

}  // namespace

void cook_hero(const PlacedObject& placed) {
    if (placed.builder.places_hero()) {
        return placed.warn(
            "the map has more than one start for the hero, and the first is used; remove the "
            "others");
    }
    ActorDef hero = default_hero(placed.context, placed.builder, placed.object.place);
    place(placed, hero);
    hero.health = placed.traits.number("health", 1, limits::health).value_or(hero.health);
    hero.properties = placed.context.add_properties({.light = placed.light()});
    placed.builder.set_hero(hero, true);
}

void cook_actor(const PlacedObject& placed) {
    const Traits& traits = placed.traits;
    const bool is_enemy = placed.kind == ObjectKind::enemy;
    ActorDef actor{.name = placed.add_actor_label(),
                   .kind = is_enemy ? ActorKind::enemy : ActorKind::npc};
    place(placed, actor);
    if (!placed.is_shown()) actor.sprite = SpriteId::invisible;
    actor.solid = traits.solid().value_or(!is_enemy);
    actor.health = traits.number("health", 1, limits::health)
                       .value_or(placed.context.content.rules.enemy.health);

    actor.flies = traits.flag("flies").value_or(false);
    if (!placed.object.points.empty()) actor.position = FixedPoint::pixels(first_point_of(placed));
    actor.properties = placed.context.add_properties(properties_of(placed, actor));
    placed.builder.add_actor(actor);
}

ActorDef default_hero(CookContext& context, MapBuilder& builder, const SourceLocation& place) {
    ActorDef hero{.health = context.project.hero_health,
                  .name = builder.add_label("hero", place),
                  .kind = ActorKind::hero};
    dress(hero, context.sprites.default_for(ActorKind::hero), context.content);
    return hero;
}

void cook_thing(PlacedObject placed) {
    const Recipe recipe = recipe_for(placed.kind);
    const Size box = box_of(placed, recipe);
    if (std::max(box.width, box.height) > limits::thing_side) {
        return placed.flaw("this {} is {}x{}, and is left out; make each side at most {}",
                           class_of(placed.object), box.width, box.height, limits::thing_side);
    }
    ActorProperties properties = properties_of(placed, recipe);
    const SpriteId sprite = sprite_of(placed, recipe, properties);
    const std::optional<Size> drawn_box = placed.context.content.sprite(sprite).box;
    properties.repeats =
        recipe.fills_its_shape && !placed.object.tile && recipe.kind != ActorKind::block;
    placed.builder.add_actor(
        {.position = placed.position,
         .box = properties.repeats ? box : drawn_box.value_or(box),
         .z = placed.traits.z(),
         .health = 0,
         .sprite = sprite,
         .name = placed.add_actor_label(),
         .properties = placed.context.add_properties(std::move(properties)),
         .kind = recipe.kind,
         .facing = placed.facing(),
         .solid = is_furniture(recipe.kind) &&
                  Traits(placed.context.sources, placed.object).solid().value_or(true)});
}

}  // namespace lintel
