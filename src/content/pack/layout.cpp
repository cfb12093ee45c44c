#include "content/pack/layout.hpp"

#include "content/content.hpp"

namespace lintel {

void PackLayout::serialize(int version) {
    Content& game = content_;
    counts_ = {game.sprites.size(),  game.items.size(),      game.properties.size(),
               game.messages.size(), game.flag_names.size(), game.sounds.size(),
               game.maps.size()};
    for (std::size_t* count : {&counts_.sprites, &counts_.properties, &counts_.messages,
                               &counts_.flags, &counts_.sounds})
        archive_.number(*count, 1, std::numeric_limits<int>::max());
    archive_.number(counts_.items, 1, std::numeric_limits<std::uint16_t>::max());
    archive_.number(counts_.maps, 1, limits::maps);

    settings();
    pictures();
    clips();
    table(game.sprites, counts_.sprites, [&](Sprite& one) { sprite(one); });
    table(game.sounds, counts_.sounds, [&](Sound& one) { sound(one); });
    builtin(game.builtin);
    std::size_t languages = game.languages.size();
    archive_.number(languages, 1, std::numeric_limits<std::uint16_t>::max());
    table(game.languages, languages, [&](Language& one) { language(one); });
    index(game.first_language, languages);

    table(game.items, counts_.items, [&](Item& one) { item(one); });
    loot(game.starting_items);
    table(game.properties, counts_.properties, [&](ActorProperties& one) { properties(one); });
    table(game.messages, counts_.messages, [&](std::string& one) { archive_.text(one); });
    table(game.flag_names, counts_.flags, [&](FlagName& one) {
        index(one.map, counts_.maps);
        archive_.text(one.object);
    });

    const auto by_name = [&](auto& entries, auto each) {
        dictionary(entries, [&](std::string& name, auto& value) {
            archive_.text(name);
            each(value);
        });
    };
    by_name(game.modules, [&](Script& one) { script(one); });
    by_name(game.sprite_names, [&](SpriteId& one) { id(one); });
    by_name(game.sound_names, [&](SoundId& one) { id(one); });
    by_name(game.map_names, [&](std::uint32_t& one) { index(one, counts_.maps); });
    table(game.maps, counts_.maps, [&](Map& one) { map(one); });
    index(game.start_map, counts_.maps);
    if (version >= 2) {
        save_settings();
    } else if (game.save_name != game.title) {
        game.game_id = game.save_name;
    }
    sign_flags(game);
}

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
    for (HitReaction* reaction : {&rules.hurt.normal, &rules.hurt.ground, &rules.enemy.light,
                                  &rules.enemy.heavy, &rules.enemy.spin})
        within(0, limits::ticks, reaction->invincible, reaction->knockback);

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

void PackLayout::pictures() {
    Atlas& atlas = content_.atlas;
    std::size_t count = atlas.picture_count();
    archive_.number(count, 1, std::numeric_limits<int>::max());
    for (std::size_t number = 1; number < count; ++number) {
        Picture picture = archive_.is_reading() ? Picture{} : atlas[static_cast<PictureId>(number)];
        std::vector<Pixel> ink(atlas.pixels(picture),
                               atlas.pixels(picture) + area(picture.ink.size()));
        rect(picture.bounds);
        rect(picture.ink);
        archive_.number(picture.coverage, Coverage::empty, Coverage::blended);
        block(ink);
        if (!archive_.is_reading()) continue;
        const Size stored = picture.ink.size();
        archive_.require(
            stored.width >= 0 && stored.height >= 0 && area(stored) == std::ssize(ink) &&
            ink.empty() == (picture.coverage == Coverage::empty) &&
            (picture.coverage == Coverage::opaque || stored.width % Atlas::row_multiple == 0) &&
            picture.bounds.width() >= 0 && picture.bounds.height() >= 0);
        atlas.add_ready_picture(picture, ink);
    }
}

void PackLayout::clips() {
    Atlas& atlas = content_.atlas;
    std::size_t count = atlas.clip_count();
    archive_.number(count, 1, std::numeric_limits<int>::max());
    for (std::size_t number = 1; number < count; ++number) {
        std::vector<ClipFrame> frames;
        if (!archive_.is_reading()) frames = atlas.frames_of(static_cast<ClipId>(number));
        archive_.list(frames, [&](ClipFrame& frame) {
            id(frame.picture);
            archive_.number(frame.duration_ms);
        });
        archive_.require(!frames.empty());
        if (archive_.is_reading()) atlas.add_clip(frames);
    }
}

void PackLayout::sprite(Sprite& sprite) {
    const auto by_facing = [&](std::array<ClipId, 4>& four) {
        for (ClipId& clip : four) id(clip);
    };
    for (auto& pose : sprite.clips) by_facing(pose);
    archive_.list(sprite.animations, [&](auto& animation) {
        archive_.text(animation.first);
        by_facing(animation.second);
    });
    rect(sprite.reach);
    archive_.optional(sprite.box, [&](Size& box) { size(box, limits::thing_side); });
    dictionary(sprite.hit_boxes_by_picture, [&](PictureId& picture, std::vector<Rect>& boxes) {
        id(picture);
        archive_.list(boxes, [&](Rect& box) { rect(box); });
    });
    flags(sprite.has_own_weapon);
}

void PackLayout::sound(Sound& sound) {
    archive_.text(sound.name);
    within(0, std::numeric_limits<int>::max(), sound.frames);
    if (sound.frames == 0) return;
    within(limits::lowest_sound_rate, limits::highest_sound_rate, sound.rate);
    within(1, 2, sound.channels);
    within(0, sound.frames - 1, sound.loop_start);
    within(sound.loop_start + 1, sound.frames, sound.loop_end);
    block(sound.samples);
    archive_.text(sound.ogg);
    archive_.require(std::ssize(sound.samples) ==
                     (sound.ogg.empty() ? std::int64_t{sound.frames} * sound.channels : 0));
}

void PackLayout::language(Language& language) {
    archive_.text(language.code);
    archive_.text(language.name);
    dictionary(language.translations, [&](std::string& from, std::string& to) {
        archive_.text(from);
        archive_.text(to);
    });
    within(0, limits::image_side, language.font.height);
    dictionary(language.font.glyphs, [&](char32_t& letter, Font::Glyph& glyph) {
        archive_.number(letter);
        id(glyph.picture);
        within(0, limits::image_side, glyph.advance);
    });
}

void PackLayout::builtin(BuiltinAssets& builtin) {
    ids(builtin.blade, builtin.shadow, builtin.puff, builtin.leaves, builtin.splash, builtin.spark,
        builtin.blast, builtin.stubble, builtin.padlock);
    archive_.list(builtin.hearts, [&](PictureId& heart) { id(heart); });
    for (SoundId& builtin_sound : builtin.sounds) id(builtin_sound);
}

}  // namespace lintel
