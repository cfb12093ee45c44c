#include "content/pack/layout.hpp"

namespace lintel {

void PackLayout::settings() {
    Content& game = content_;
    archive_.text(game.title);
    archive_.text(game.save_name);
    size(game.view, longest_view_side);
    within(0, limits::text_speed, game.text_speed);
    flags(game.has_title, game.offers_rewind);

    archive_.number(game.camera.mode, CameraMode::follow, CameraMode::rooms);
    archive_.optional(game.camera.room, [&](Size& room) { size(room, longest_view_side); });
    within(0, limits::speed, game.camera.scroll);
    within(0, limits::box_side, game.camera.drift);

    Presentation& look = game.presentation;
    flags(look.shows_hud, look.fades_roofs, look.shows_silhouette);
    archive_.number(look.shadows, ShadowMode::airborne, ShadowMode::never);
    rules(game.rules);
}

void PackLayout::save_settings() {
    archive_.text(content_.game_id);
    flags(content_.autosaves);
    for (Renames::Table* names : {&content_.renames.maps, &content_.renames.items}) {
        dictionary(*names, [&](std::string& old, std::string& now) {
            archive_.text(old);
            archive_.text(now);
        });
    }
    for (Map& map : content_.maps) archive_.text(map.uid);
}

void PackLayout::rules(Rules& rules) {
    archive_.number(rules.diagonal, DiagonalRule::full, DiagonalRule::even);
    archive_.number(rules.opposite_keys, OppositeKeysRule::left_up, OppositeKeysRule::cancel);
    archive_.number(rules.facing, FacingRule::first_key, FacingRule::keep);
    archive_.number(rules.walls, WallRule::box, WallRule::probes);
    archive_.number(rules.depth, DepthRule::natural, DepthRule::strict);
    archive_.number(rules.respawn, RespawnRule::entry, RespawnRule::ground);
    size(rules.hero_box, limits::box_side);
    size(rules.actor_box, limits::box_side);
    within(0, std::numeric_limits<int>::max(), rules.seed);
    within(2, limits::chase_budget, rules.chase_budget);
    within(0, limits::box_side, rules.corner_slide, rules.floor_height, rules.lift.height);
    within(1, limits::box_side, rules.jump.clears);

    within(0, limits::ticks, rules.fade, rules.jump.steers_from, rules.sword.charge,
           rules.hurt.death, rules.fall.grip, rules.fall.ticks, rules.fall.drowning,
           rules.fall.hidden, rules.fall.frozen, rules.fall.invincible, rules.swim.entry,
           rules.swim.stroke, rules.swim.dive, rules.lift.pull, rules.toss.pose);
    within(1, limits::ticks, rules.sword.swing, rules.sword.poke, rules.sword.spin,
           rules.lift.raise, rules.push.delay);
    for (Daze* daze : {&rules.hurt.normal, &rules.hurt.ground, &rules.enemy.light,
                       &rules.enemy.heavy, &rules.enemy.spin})
        within(0, limits::ticks, daze->invincible, daze->knockback);

    within(1, limits::health, rules.enemy.health);
    within(0, limits::health, rules.enemy.damage, rules.fall.damage, rules.toss.damage);
    for (int& damage : rules.sword.damage) within(0, limits::health, damage);

    for (Fixed* pace : {&rules.speed, &rules.hurt.speed, &rules.enemy.knockback_speed,
                        &rules.swim.stroke_speed, &rules.toss.speed})
        speed(*pace);
    speed(rules.jump.fastest_fall, Fixed::one / 16);
    speed(rules.push.speed, 1);
    fixed(rules.stairs_speed, 0, limits::factor);
    for (Fixed* launch : {&rules.jump.launch, &rules.jump.ledge_launch, &rules.toss.launch})
        fixed(*launch, 0, limits::launch);
    for (Fixed* gravity : {&rules.jump.gravity, &rules.toss.gravity})
        fixed(*gravity, Fixed::one / 32, limits::launch);
}

}  // namespace lintel
