#include "import/cook/cook_actors.hpp"

#include "import/cook/cook_message.hpp"
#include "import/cook/cook_path.hpp"
#include "import/limits.hpp"

namespace lintel {
namespace {

constexpr std::array<std::string_view, 7> behavior_names{"stand", "march", "wander", "patrol",
                                                         "chase", "flee",  "shoot"};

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
    placed.warn(
        "{} cannot be shot, so a pellet is used; choose an item that has 'damage' and is no bomb",
        in_quotes(name->value));
    return library.named({"pellet"});
}

Details details_of(const PlacedObject& placed, ActorDef& actor) {
    Kitchen& kitchen = placed.kitchen;
    const Traits& traits = placed.traits;
    Details details{.speed = traits.speed("speed"),
                    .sight = traits.number("sight", 0, farthest_pixel),
                    .says = cook_message(kitchen, traits.find("says")),
                    .inputs = placed.inputs()};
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
    details.flag = placed.wiring.outputs_of(placed.object).on;
    if (details.flag == FlagId::none && traits.flag("once").value_or(false))
        details.flag = kitchen.new_flag();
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
    placed.builder.set_hero(hero, true);
}

void cook_actor(const PlacedObject& placed) {
    const Traits& traits = placed.traits;
    const bool is_enemy = placed.kind == ObjectKind::enemy;
    ActorDef actor{.name = placed.add_label(), .role = is_enemy ? Role::enemy : Role::npc};
    place(placed, actor);
    if (!placed.is_shown()) actor.sprite = SpriteId::invisible;
    actor.solid = traits.solid().value_or(!is_enemy);
    actor.health = traits.number("health", 1, limits::health)
                       .value_or(placed.kitchen.content.rules.enemy.health);
    actor.behavior = static_cast<Behavior>(traits.set_of("behavior", behavior_names).value_or(0));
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
