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

}  // namespace lintel
