#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include "core/geometry.hpp"

namespace lintel {

/// Whether a diagonal keeps full speed on both axes, or covers ground as fast as a straight line.
enum class DiagonalRule : std::uint8_t { full, even };

/// Whether left beats right and up beats down, or opposite keys count as no keys at all.
enum class OppositeKeysRule : std::uint8_t { left_up, cancel };

/// On a diagonal, whether the hero faces the earlier key or keeps any facing that fits.
enum class FacingRule : std::uint8_t { first_key, keep };

/// Whether what stands south of something raised is drawn over it, or floors never mix.
enum class DepthRule : std::uint8_t { natural, strict };

/// Whether the hero meets walls with his whole box, or feels for them with eight probes.
enum class WallRule : std::uint8_t { box, probes };

/// Whether a fall takes the hero back to where he came in, or to the last firm ground.
enum class RespawnRule : std::uint8_t { entry, ground };

/// The ticks for which a blow makes its victim invincible, and knocks it back.
struct HitReaction {
    int invincible = 0;
    int knockback = 0;
};

/// The figures of play, in pixels, ticks and quarter hearts. The defaults are the `classic` preset.
struct Rules {
    Fixed speed = Fixed::pixels(1);  ///< The hero's, each tick.
    int corner_slide = 5;
    Size hero_box{10, 12};
    Size actor_box{16, 12};
    DiagonalRule diagonal = DiagonalRule::full;
    OppositeKeysRule opposite_keys = OppositeKeysRule::left_up;
    FacingRule facing = FacingRule::first_key;
    WallRule walls = WallRule::box;
    Fixed stairs_speed = Fixed::pixels(1);  ///< A factor.
    DepthRule depth = DepthRule::natural;
    int floor_height = 16;
    int seed = 0;
    RespawnRule respawn = RespawnRule::entry;
    int fade = 16;
    int chase_budget = 256;

    struct {
        Fixed launch{480};
        Fixed ledge_launch{448};
        Fixed gravity{32};
        Fixed fastest_fall{768};
        int steers_from = 15;
        int clears = 7;
    } jump;
    struct {
        int swing = 17;
        int charge = 41;
        int poke = 12;
        int spin = 23;
        std::array<int, 3> damage{2, 3, 5};  ///< By level.
    } sword;
    struct {
        HitReaction normal{34, 15};
        HitReaction ground{40, 10};
        Fixed speed{320};
        int death = 60;
    } hurt;
    struct {
        int health = 4;
        int damage = 2;
        HitReaction light{16, 8};
        HitReaction heavy{21, 11};
        HitReaction spin{26, 15};
        Fixed knockback_speed = Fixed::pixels(2);
    } enemy;
    struct {
        int grip = 16;
        int ticks = 36;
        int drowning = 22;
        int hidden = 2;
        int frozen = 16;
        int invincible = 60;
        int damage = 2;
    } fall;
    struct {
        int entry = 10;
        int stroke = 25;
        Fixed stroke_speed = Fixed::pixels(1);
        int dive = 120;
    } swim;
    struct {
        int pull = 11;
        int raise = 13;
        int height = 13;
    } lift;
    struct {
        int pose = 8;
        Fixed speed{384};
        Fixed launch{240};
        Fixed gravity{28};
        int damage = 3;
    } toss;
    struct {
        int delay = 20;
        Fixed speed{128};
    } push;

    static constexpr Rules oracle() {
        return {.hero_box = {12, 12},
                .actor_box = {12, 12},
                .diagonal = DiagonalRule::even,
                .opposite_keys = OppositeKeysRule::cancel,
                .facing = FacingRule::keep,
                .walls = WallRule::probes,
                .stairs_speed = {128}};
    }
};

enum class CameraMode : std::uint8_t { follow, rooms };

struct CameraSettings {
    CameraMode mode = CameraMode::follow;
    std::optional<Size> room;  ///< Where no `room` object lies. Unset means the view's size.
    int scroll = 4;            ///< Pixels a tick; 0 cuts.
    int drift = 12;            ///< Pixels that the hero is walked on during a scroll.
};

enum class ShadowMode : std::uint8_t { airborne, always, never };

/// How a game looks. None of it changes play.
struct Presentation {
    bool shows_hud = true;
    bool fades_roofs = false;
    bool shows_silhouette = false;
    ShadowMode shadows = ShadowMode::airborne;
};

}  // namespace lintel
