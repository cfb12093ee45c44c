#include "import/cook/cook_actors.hpp"

namespace lintel {
namespace {

constexpr int hero_health = 12;
constexpr int most_health = 1'000'000;
constexpr std::array<std::string_view, 3> behavior_names{"stand", "march", "wander"};

void dress(ActorDef& actor, SpriteId sprite, const Content& content) {
    const Size usual_box =
        actor.role == Role::hero ? content.rules.hero_box : content.rules.actor_box;
    actor.sprite = sprite;
    actor.box = content.sprite(sprite).box.value_or(usual_box);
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

}  // namespace

void cook_hero(const PlacedObject& placed) {
    if (placed.builder.places_hero()) {
        return placed.warn(
            "the map has more than one start for the hero, and the first is used; remove the "
            "others");
    }
    ActorDef hero = default_hero(placed.kitchen, placed.builder, placed.object.place);
    place(placed, hero);
    placed.builder.set_hero(hero, true);
}

void cook_actor(const PlacedObject& placed) {
    const Traits& traits = placed.traits;
    const bool is_enemy = placed.kind == ObjectKind::enemy;
    ActorDef actor{.name = placed.add_label(), .role = is_enemy ? Role::enemy : Role::npc};
    place(placed, actor);
    if (!placed.is_shown()) actor.sprite = SpriteId::invisible;
    actor.solid = traits.solid().value_or(!is_enemy);
    actor.health = traits.number("health", 1, most_health).value_or(actor.health);
    actor.behavior = traits.choice<Behavior>("behavior", behavior_names).value_or(Behavior::stand);
    if (traits.find("says") != nullptr)
        placed.warn("property 'says' is not supported yet, and does nothing");
    if (is_enemy && traits.number("damage", 0, most_health) != 0) {
        placed.warn("damage is not supported yet, so enemies do not hurt");
    }
    placed.builder.add_actor(actor);
}

ActorDef default_hero(Kitchen& kitchen, MapBuilder& builder, const Place& place) {
    ActorDef hero{
        .health = hero_health, .name = builder.add_label("hero", place), .role = Role::hero};
    dress(hero, kitchen.sprites.default_for(Role::hero), kitchen.content);
    return hero;
}

}  // namespace lintel
