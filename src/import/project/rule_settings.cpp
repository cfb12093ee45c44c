#include "import/project/rule_settings.hpp"

namespace lintel {
namespace {

using Given = SettingValue;

Fixed launch_of(const Given& value) {
    return value.fraction("pixels a tick", 0, limits::launch);
}

Fixed gravity_of(const Given& value) {
    return value.fraction("pixels a tick, each tick", Fixed::one / 32, limits::launch);
}

HitReaction daze_of(const Given& value) {
    const auto ticks = value.integers(0, limits::ticks,
                                      "the ticks invincible and knocked back, such as [34, 15]", 2);
    return {ticks[0], ticks[1]};
}

std::array<int, 3> levels_of(const Given& value) {
    const auto damage =
        value.integers(0, limits::health, "a damage for each level, such as [2, 3, 5]", 3);
    return {damage[0], damage[1], damage[2]};
}

}  // namespace

const std::map<std::string_view, RuleSetter>& rule_setters() {
    static const std::map<std::string_view, RuleSetter> table{
        {"rules.speed", [](Rules& r, const Given& v) { r.speed = v.speed(); }},
        {"rules.corner_slide",
         [](Rules& r, const Given& v) { r.corner_slide = v.integer(0, limits::box_side); }},
        {"rules.hero_box", [](Rules& r, const Given& v) { r.hero_box = v.size(limits::box_side); }},
        {"rules.actor_box",
         [](Rules& r, const Given& v) { r.actor_box = v.size(limits::box_side); }},
        {"rules.diagonal",
         [](Rules& r, const Given& v) {
             r.diagonal = v.choice<DiagonalRule>({"full", "even"});
         }},
        {"rules.opposite_keys",
         [](Rules& r, const Given& v) {
             r.opposite_keys = v.choice<OppositeKeysRule>({"left_up", "cancel"});
         }},
        {"rules.facing",
         [](Rules& r, const Given& v) {
             r.facing = v.choice<FacingRule>({"first_key", "keep"});
         }},
        {"rules.walls",
         [](Rules& r, const Given& v) {
             r.walls = v.choice<WallRule>({"box", "probes"});
         }},
        {"rules.stairs_speed", [](Rules& r, const Given& v) { r.stairs_speed = v.factor(); }},
        {"rules.depth",
         [](Rules& r, const Given& v) {
             r.depth = v.choice<DepthRule>({"natural", "strict"});
         }},
        {"rules.floor_height",
         [](Rules& r, const Given& v) { r.floor_height = v.integer(0, limits::box_side); }},
        {"rules.seed",
         [](Rules& r, const Given& v) { r.seed = v.integer(0, std::numeric_limits<int>::max()); }},
        {"rules.respawn",
         [](Rules& r, const Given& v) {
             r.respawn = v.choice<RespawnRule>({"entry", "ground"});
         }},
        {"rules.fade", [](Rules& r, const Given& v) { r.fade = v.ticks(); }},
        {"rules.chase_budget",
         [](Rules& r, const Given& v) { r.chase_budget = v.integer(2, limits::chase_budget); }},
        {"rules.jump.launch", [](Rules& r, const Given& v) { r.jump.launch = launch_of(v); }},
        {"rules.jump.ledge_launch",
         [](Rules& r, const Given& v) { r.jump.ledge_launch = launch_of(v); }},
        {"rules.jump.gravity", [](Rules& r, const Given& v) { r.jump.gravity = gravity_of(v); }},
        {"rules.jump.fastest_fall",
         [](Rules& r, const Given& v) { r.jump.fastest_fall = v.speed(Fixed::one / 16); }},
        {"rules.jump.steers_from",
         [](Rules& r, const Given& v) { r.jump.steers_from = v.ticks(); }},
        {"rules.jump.clears",
         [](Rules& r, const Given& v) { r.jump.clears = v.integer(1, limits::box_side); }},
        {"rules.sword.swing", [](Rules& r, const Given& v) { r.sword.swing = v.ticks(1); }},
        {"rules.sword.charge", [](Rules& r, const Given& v) { r.sword.charge = v.ticks(); }},
        {"rules.sword.poke", [](Rules& r, const Given& v) { r.sword.poke = v.ticks(1); }},
        {"rules.sword.spin", [](Rules& r, const Given& v) { r.sword.spin = v.ticks(1); }},
        {"rules.sword.damage", [](Rules& r, const Given& v) { r.sword.damage = levels_of(v); }},
        {"rules.hurt.daze", [](Rules& r, const Given& v) { r.hurt.normal = daze_of(v); }},
        {"rules.hurt.ground_daze", [](Rules& r, const Given& v) { r.hurt.ground = daze_of(v); }},
        {"rules.hurt.speed", [](Rules& r, const Given& v) { r.hurt.speed = v.speed(); }},
        {"rules.hurt.death", [](Rules& r, const Given& v) { r.hurt.death = v.ticks(); }},
        {"rules.enemy.health",
         [](Rules& r, const Given& v) { r.enemy.health = v.integer(1, limits::health); }},
        {"rules.enemy.damage", [](Rules& r, const Given& v) { r.enemy.damage = v.health(); }},
        {"rules.enemy.light_daze", [](Rules& r, const Given& v) { r.enemy.light = daze_of(v); }},
        {"rules.enemy.heavy_daze", [](Rules& r, const Given& v) { r.enemy.heavy = daze_of(v); }},
        {"rules.enemy.spin_daze", [](Rules& r, const Given& v) { r.enemy.spin = daze_of(v); }},
        {"rules.enemy.speed",
         [](Rules& r, const Given& v) { r.enemy.knockback_speed = v.speed(); }},
        {"rules.fall.grip", [](Rules& r, const Given& v) { r.fall.grip = v.ticks(); }},
        {"rules.fall.ticks", [](Rules& r, const Given& v) { r.fall.ticks = v.ticks(); }},
        {"rules.fall.drowning", [](Rules& r, const Given& v) { r.fall.drowning = v.ticks(); }},
        {"rules.fall.hidden", [](Rules& r, const Given& v) { r.fall.hidden = v.ticks(); }},
        {"rules.fall.frozen", [](Rules& r, const Given& v) { r.fall.frozen = v.ticks(); }},
        {"rules.fall.invincible", [](Rules& r, const Given& v) { r.fall.invincible = v.ticks(); }},
        {"rules.fall.damage", [](Rules& r, const Given& v) { r.fall.damage = v.health(); }},
        {"rules.swim.entry", [](Rules& r, const Given& v) { r.swim.entry = v.ticks(); }},
        {"rules.swim.stroke", [](Rules& r, const Given& v) { r.swim.stroke = v.ticks(); }},
        {"rules.swim.stroke_speed",
         [](Rules& r, const Given& v) { r.swim.stroke_speed = v.speed(); }},
        {"rules.swim.dive", [](Rules& r, const Given& v) { r.swim.dive = v.ticks(); }},
        {"rules.lift.pull", [](Rules& r, const Given& v) { r.lift.pull = v.ticks(); }},
        {"rules.lift.raise", [](Rules& r, const Given& v) { r.lift.raise = v.ticks(1); }},
        {"rules.lift.height",
         [](Rules& r, const Given& v) { r.lift.height = v.integer(0, limits::box_side); }},
        {"rules.throw.pose", [](Rules& r, const Given& v) { r.toss.pose = v.ticks(); }},
        {"rules.throw.speed", [](Rules& r, const Given& v) { r.toss.speed = v.speed(); }},
        {"rules.throw.launch", [](Rules& r, const Given& v) { r.toss.launch = launch_of(v); }},
        {"rules.throw.gravity", [](Rules& r, const Given& v) { r.toss.gravity = gravity_of(v); }},
        {"rules.throw.damage", [](Rules& r, const Given& v) { r.toss.damage = v.health(); }},
        {"rules.push.delay", [](Rules& r, const Given& v) { r.push.delay = v.ticks(1); }},
        {"rules.push.speed", [](Rules& r, const Given& v) { r.push.speed = v.speed(1); }},
    };
    return table;
}

}  // namespace lintel
