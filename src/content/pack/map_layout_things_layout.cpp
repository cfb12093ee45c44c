#include "content/pack/layout.hpp"

namespace lintel {

void PackLayout::item(Item& item) {
    archive_.text(item.name);
    ids(item.sprite, item.ammo);
    archive_.number(item.use, Use::none, Use::script);
    within(1, limits::item_count, item.most);
    within(0, limits::health, item.heals, item.adds_health, item.damage);
    flags(item.spent, item.counted);
    speed(item.speed, Fixed::one / 16);
    within(1, limits::image_side, item.range);
    within(0, limits::ticks, item.stun, item.ticks);
    within(1, limits::box_side, item.blast);
}

void PackLayout::loot(std::vector<Loot>& all) {
    archive_.list(all, [&](Loot& one) {
        id(one.item);
        within(0, limits::item_count, one.amount);
        within(0, 100, one.chance);
    });
}

void PackLayout::inputs(Inputs& inputs) {
    archive_.list(inputs.flags, [&](FlagId& flag) { id(flag); });
    flags(inputs.needs_all);
}

void PackLayout::details(Details& details) {
    archive_.optional(details.damage, [&](int& damage) { within(0, limits::health, damage); });
    archive_.optional(details.speed, [&](Fixed& pace) { speed(pace); });
    archive_.optional(details.sight, [&](int& sight) { within(0, far, sight); });
    ids(details.shot, details.says, details.portrait, details.key, details.flag, details.debris);
    within(1, limits::ticks, details.reload);
    within(0, limits::ticks, details.wait);
    archive_.list(details.path, [&](Point& stop) { point(stop, 2 * farthest_pixel); });
    loot(details.loot);
    archive_.text(details.script);
    within(0, limits::light, details.light);
    inputs(details.inputs);
    flags(details.path_loops, details.starts_on, details.stays, details.lifts, details.cuts,
          details.repeats);
}

void PackLayout::actor(PlacedActor& actor) {
    constexpr int reach = 2 * farthest_pixel * Fixed::one;
    constexpr auto every_behavior = static_cast<Behavior>((1U << (behavior_names.size() - 1)) - 1);
    ActorDef& def = actor.def;
    within(-reach, reach, def.position.x.raw, def.position.y.raw);
    size(def.box, limits::thing_side);
    floor(def.z);
    within(0, limits::health, def.health);
    ids(actor.serial, def.sprite, def.name, def.details);
    archive_.number(def.role, Role::hero, Role::gate);
    facing(def.facing);
    archive_.number(def.behavior, Behavior::stand, every_behavior);
    flags(def.solid, def.flies, def.slim);
}

void PackLayout::script(Script& script) {
    archive_.text(script.name);
    archive_.text(script.text);
    script.file = script.name;
}

void PackLayout::fields(std::vector<Field>& all, int depth) {
    archive_.require(depth <= 2 * limits::nesting);
    archive_.list(all, [&](Field& field) {
        archive_.text(field.name);
        archive_.value(field.value);
        fields(field.parts, depth + 1);
    });
}

}  // namespace lintel
