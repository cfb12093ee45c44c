// The settings of lintel.toml and `--set`. The importer, the pack and the manual all loop over the
// tables here, so a new setting needs only a field and a row.
#pragma once

#include "lintel/input.hpp"
#include "schema/values.hpp"
#include "schema/verbs.hpp"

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

enum class Preset : std::uint8_t { classic, oracle };

/// The rules of play, in pixels, ticks and quarter hearts. The defaults are the `classic` preset.
struct Rules {
    /// The lengths and speeds below already have it. The engine applies it to its other ones.
    Scale scale;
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
        int insist = 30;
        Fixed speed{128};
    } push;
    struct {
        bool collides = false;
        bool harms = false;
        int down = 180;
        int tug = 60;
    } party;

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
inline constexpr std::array<std::string_view, 2> camera_mode_names{"follow", "rooms"};

struct CameraSettings {
    CameraMode mode = CameraMode::follow;
    std::optional<Size> room;  ///< Where no `room` object lies. Unset means the view's size.
    bool separates_rooms = true;
    int scroll = 4;  ///< Pixels a tick; 0 cuts.
    int drift = 12;  ///< Pixels that the hero is walked on during a scroll.
};

enum class ShadowMode : std::uint8_t { airborne, always, never };

/// How a game looks. None of it changes play.
struct Presentation {
    bool shows_hud = true;
    bool fades_roofs = false;
    bool shows_silhouette = false;
    ShadowMode shadows = ShadowMode::airborne;
};

struct GameSettings {
    std::string title;
    std::string game_id;  ///< Empty unless the maker has given one.
    std::string version = "1.0";
    bool autosaves = true;
    bool has_title = false;
    bool offers_rewind = false;
    int players = 1;  ///< The most that it allows.
    Size view{320, 180};
    Presentation presentation;
    CameraSettings camera;
    int text_speed = 0;
    bool has_markup = false;
    std::string written_in = "en";
    int hero_health = 12;
    std::string hero_cannot;  ///< Names of verbs.
    Preset preset = Preset::classic;
    Rules rules;
};

/// Calls `row(field, setting)` for each, in the order of the manual.
template <typename Row>
void for_each_setting(GameSettings& game, Row row) {
    using namespace types;
    constexpr ValueType pixels = length(integer(0, limits::box_side));
    constexpr ValueType launch = speed(0, limits::launch);
    constexpr ValueType gravity =
        length(number("pixels a tick, each tick", 1.0 / 32, limits::launch));
    constexpr ValueType reaction =
        list("the ticks invincible and knocked back, such as [34, 15]", 0, limits::ticks);
    constexpr ValueType by_level =
        list("a damage for each level, such as [2, 3, 5]", 0, limits::health);
    Rules& rules = game.rules;
    Reference reference;
    // clang-format off
    row(game.title, {"game.title", text, "The window's title", Setting::live, "The first map's file name"});
    row(game.game_id, {"game.id", text, "Keeps this game's [saves](saves.md#where-they-are) apart from those of other games", Setting::baked, "The title"});
    row(game.version, {"game.version", text, "What [a game for Windows](shipping.md#the-windows-folder) shows as its version", Setting::baked});
    row(reference, {"game.icon", text, "A square picture, for the window, the Windows program and [a phone's home screen](web.md#on-a-phone)", Setting::baked, "The hero"});
    row(game.autosaves, {"game.autosave", flag, "Whether the game [saves automatically](saves.md)"});
    row(game.has_title, {"game.title_screen", flag, "Whether the game opens with the [title menu](text.md#menus)"});
    row(game.offers_rewind, {"game.rewind", flag, "Whether players get a control that [rewinds play](testing.md#in-the-window)"});
    row(game.players, {"game.players", integer(1, max_players), "The most who can [play together](together.md), from 1 to 4", Setting::live, "1, but 4 for a bare map"});
    row(reference, {"game.start", text, "The Tiled map, Tiled world or LDtk project in which the game starts", Setting::baked, "Required"});
    row(reference, {"game.level", text, "The level, map or world within `game.start` in which the game starts", Setting::baked, "The first that has a `hero` object"});
    row(game.view, {"view.size", size(longest_view_side), "The size of the view in map pixels, up to 8,192 on each side"});
    row(game.presentation.shows_hud, {"view.hud", flag, "Whether the heads-up display is shown", Setting::live, "`true`, but `false` for a bare map"});
    row(game.presentation.fades_roofs, {"view.fade_roofs", flag, "Whether a roof or a higher floor fades while it [hides the hero](depth.md#a-hidden-hero)"});
    row(game.presentation.shows_silhouette, {"view.silhouette", flag, "Whether the [hidden part of the hero](depth.md#a-hidden-hero) is drawn as a silhouette"});
    row(game.presentation.shadows, {"view.shadows", one_of({"airborne", "always", "never"}), R"(What has a shadow. `"airborne"`: things in the air. `"always"`: creatures on the ground too. `"never"`: nothing)"});
    row(game.camera.mode, {"camera.mode", one_of(camera_mode_names), R"(`"follow"` follows the hero across the whole map. [`"rooms"`](rules.md#the-camera) stays within one room at a time)", Setting::baked});
    row(game.camera.room, {"camera.room", size(longest_view_side), "The size of a room, in parts of the map that no `room` object covers", Setting::live, "The size of the view"});
    row(game.camera.separates_rooms, {"camera.separate_rooms", flag, "With the room camera: whether enemies wait in their rooms, and blocks [go back](rules.md#rooms) when a room is left"});
    row(game.camera.scroll, {"camera.scroll", length(integer(0, limits::speed)), "The speed of scrolling between rooms, in pixels per tick. With 0, the view cuts to the next room"});
    row(game.camera.drift, {"camera.drift", pixels, "How many pixels the hero walks into the next room while the view scrolls"});
    row(game.text_speed, {"text.speed", integer(0, limits::text_speed), "Letters per second in the text box. With 0, a whole page appears at once"});
    row(game.has_markup, {"text.markup", flag, "Whether text may have [tags](text.md#markup) for colours, pauses, icons and keys", Setting::baked});
    row(reference, {"text.panel", text, "A [nine-slice picture](text.md#panels) for the text box and the menus", Setting::baked, "The built-in look"});
    row(game.written_in, {"text.written_in", text, "The code of the [language](text.md#translations) in which the game's text is written", Setting::baked});
    row(reference, {"text.language", text, "The code of the language in which the game starts", Setting::live, "The value of `text.written_in`"});
    row(game.hero_health, {"hero.health", health(1), "The hero's health, in quarter hearts", Setting::baked});
    row(reference, {"hero.items", text, "The items that the hero starts with", Setting::baked, "A [full kit](hero.md#items)"});
    row(game.hero_cannot, {"hero.cannot", some_of(verb_names), "The built-in [verbs](hero.md#verbs) that are turned off, such as `[\"spin\", \"push\"]`", Setting::live, "None"});
    row(reference, {"hero.sprite", text, "The hero's [sprite](sprites.md)", Setting::baked, "The built-in sprite"});

    row(game.preset, {"rules.preset", one_of({"classic", "oracle"}), R"(The set of [movement rules](rules.md): `"classic"` or `"oracle"`. The defaults below are those of `"classic"`)", Setting::baked});
    row(rules.scale.factor, {"rules.scale", number("the width of a tile divided by 16", 0.5, limits::scale), "Fits the engine to [tiles of another size](rules.md#scale): the width of a tile divided by 16, from 0.5 to 8. It multiplies every default that is in pixels", Setting::baked, "1; for a bare map outside any game, the width of its tiles divided by 16"});
    row(rules.depth, {"rules.depth", one_of({"natural", "strict"}), R"(`"natural"` lets tall things [be drawn in front of things on a higher floor](depth.md#in-front-of-raised-things). `"strict"` always draws a higher floor over a lower one)"});
    row(rules.floor_height, {"rules.floor_height", pixels, "How much higher on screen each floor appears than the floor below it, in pixels"});
    row(rules.speed, {"rules.speed", speed(), "The hero's walking speed in pixels per tick, from 0 to 256"});
    row(rules.diagonal, {"rules.diagonal", one_of({"full", "even"}), R"(The speed of a diagonal walk. `"full"`: full speed on both axes. `"even"`: the same overall speed as a straight walk)"});
    row(rules.opposite_keys, {"rules.opposite_keys", one_of({"left_up", "cancel"}), R"(What happens when opposite keys are held. `"left_up"`: left beats right, and up beats down. `"cancel"`: the keys cancel out)"});
    row(rules.facing, {"rules.facing", one_of({"first_key", "keep"}), R"(Which way the hero faces on a diagonal. `"first_key"`: toward the key pressed first. `"keep"`: the way he already faces, if that is one of the two directions)"});
    row(rules.corner_slide, {"rules.corner_slide", pixels, "The hero slides around a corner that he overlaps by up to this many pixels. 0 turns sliding off"});
    row(rules.walls, {"rules.walls", one_of({"box", "probes"}), R"(How the hero collides with walls: with his whole `"box"`, or with [`"probes"`](rules.md#the-oracle-preset))", Setting::baked});
    row(rules.stairs_speed, {"rules.stairs_speed", factor, "Multiplies walking speed on `stairs` objects"});
    row(rules.hero_box, {"rules.hero_box", size(limits::box_side), "The size of the hero's collision box, up to 256 on each side", Setting::baked});
    row(rules.actor_box, {"rules.actor_box", size(limits::box_side), "The size of every other actor's collision box", Setting::baked});
    row(rules.seed, {"rules.seed", integer(0), "The seed for all random choices"});
    row(rules.respawn, {"rules.respawn", one_of({"entry", "ground"}), R"(Where the hero returns after a fall. `"entry"`: where he entered the map or room. `"ground"`: the last safe ground that he stood on)"});
    row(rules.fade, {"rules.fade", ticks(), "The length of a door's fade out, and of its fade in, in ticks"});
    row(rules.chase_budget, {"rules.chase_budget", integer(2, limits::chase_budget), "How many cells the path search for chasing actors may visit per tick"});

    row(rules.jump.launch, {"rules.jump.launch", launch, "The upward speed at the start of a jump. With the defaults, a jump is 15 pixels high and lands on tick 31"});
    row(rules.jump.gravity, {"rules.jump.gravity", gravity, "The upward speed that is lost on each tick"});
    row(rules.jump.fastest_fall, {"rules.jump.fastest_fall", speed(1.0 / 16), "The highest falling speed"});
    row(rules.jump.steers_from, {"rules.jump.steers_from", ticks(), "The tick of a jump from which the hero can steer"});
    row(rules.jump.clears, {"rules.jump.clears", length(integer(1, limits::box_side)), "The height, in pixels, at which he passes over enemies and shots"});
    row(rules.jump.ledge_launch, {"rules.jump.ledge_launch", launch, "The upward speed at the start of a hop over a ledge"});
    row(rules.sword.swing, {"rules.sword.swing", ticks(1), "The length of a swing"});
    row(rules.sword.charge, {"rules.sword.charge", ticks(), "How long the sword must be held out to charge a spin attack"});
    row(rules.sword.poke, {"rules.sword.poke", ticks(1), "The length of a poke at a wall"});
    row(rules.sword.spin, {"rules.sword.spin", ticks(1), "The length of a spin attack"});
    row(rules.sword.damage, {"rules.sword.damage", by_level, "The damage at each sword level. A spin attack does double"});
    row(rules.hurt.normal, {"rules.hurt.daze", reaction, "The hero's daze after a hit"});
    row(rules.hurt.ground, {"rules.hurt.ground_daze", reaction, "His daze after damage from terrain, such as spikes"});
    row(rules.hurt.speed, {"rules.hurt.speed", speed(), "The speed at which he is knocked back"});
    row(rules.hurt.death, {"rules.hurt.death", ticks(), "How long after dying the player can continue. After three times as long, the game continues by itself"});
    row(rules.enemy.health, {"rules.enemy.health", health(1), "An enemy's default health", Setting::baked});
    row(rules.enemy.damage, {"rules.enemy.damage", health(), "An enemy's default damage"});
    row(rules.enemy.knockback_speed, {"rules.enemy.speed", speed(), "The speed at which an enemy is knocked back"});
    row(rules.enemy.light, {"rules.enemy.light_daze", reaction, "An enemy's daze after a hit from a level 1 sword, a sword that is held out, or a shot"});
    row(rules.enemy.heavy, {"rules.enemy.heavy_daze", reaction, "An enemy's daze after a hit from a sword of a higher level, or from a pot"});
    row(rules.enemy.spin, {"rules.enemy.spin_daze", reaction, "An enemy's daze after a spin attack or an explosion"});
    row(rules.fall.grip, {"rules.fall.grip", ticks(), "How long the hero can still walk once he is over a hole"});
    row(rules.fall.ticks, {"rules.fall.ticks", ticks(), "The length of a fall into a hole"});
    row(rules.fall.drowning, {"rules.fall.drowning", ticks(), "How long he takes to drown or sink"});
    row(rules.fall.hidden, {"rules.fall.hidden", ticks(), "How long he is out of sight before he reappears"});
    row(rules.fall.frozen, {"rules.fall.frozen", ticks(), "How long he cannot move after he reappears"});
    row(rules.fall.invincible, {"rules.fall.invincible", ticks(), "How long he is invincible after he reappears"});
    row(rules.fall.damage, {"rules.fall.damage", health(), "The damage from falling or drowning"});
    row(rules.swim.entry, {"rules.swim.entry", ticks(), "How long he cannot steer after he enters deep water"});
    row(rules.swim.stroke, {"rules.swim.stroke", ticks(), "The length of a stroke"});
    row(rules.swim.stroke_speed, {"rules.swim.stroke_speed", speed(), "His top speed during a stroke"});
    row(rules.swim.dive, {"rules.swim.dive", ticks(), "The longest that a dive lasts"});
    row(rules.lift.pull, {"rules.lift.pull", ticks(), "How long he pulls at a thing before it comes loose"});
    row(rules.lift.raise, {"rules.lift.raise", ticks(1), "How long he then takes to raise it"});
    row(rules.lift.height, {"rules.lift.height", pixels, "The height at which he carries it, in pixels"});
    row(rules.toss.pose, {"rules.throw.pose", ticks(), "How long he stands still after he throws, shoots or places something"});
    row(rules.toss.speed, {"rules.throw.speed", speed(), "The forward speed of a thrown thing"});
    row(rules.toss.launch, {"rules.throw.launch", launch, "Its upward speed at the start of the throw"});
    row(rules.toss.gravity, {"rules.throw.gravity", gravity, "The upward speed that it loses on each tick"});
    row(rules.toss.damage, {"rules.throw.damage", health(), "The damage that a thrown pot does. It can hit at any point of its arc"});
    row(rules.push.delay, {"rules.push.delay", ticks(1), "How long he must push a block before it moves"});
    row(rules.push.insist, {"rules.push.insist", ticks(1), "How long he must push before a person gives way, or a gate [lets him back out](things.md#never-shut-in)"});
    row(rules.push.speed, {"rules.push.speed", speed(1.0 / Fixed::one), "The speed at which a pushed block slides"});
    row(rules.party.collides, {"rules.party.collide", flag, "Whether heroes who [play together](together.md) block each other"});
    row(rules.party.harms, {"rules.party.harm", flag, "Whether their swords, shots and bombs hurt each other"});
    row(rules.party.down, {"rules.party.down", ticks(), "How long a fallen hero lies before he returns beside a partner"});
    row(rules.party.tug, {"rules.party.tug", ticks(), "How long a hero must push at the edge of the view to bring along those who hold him back. With 0, he never does"});
    // clang-format on
}

/// The keys of a font, in `[text]` or a translation.
struct FontOptions {
    std::optional<int> size;
    Size frame{8, 12};
    std::string letters;
};

template <typename Row>
void for_each_setting(FontOptions& font, Row row) {
    using namespace types;
    Reference reference;
    // clang-format off
    row(reference, {"font", text, "A TrueType, OpenType, BDF or PCF file; or a picture of white letters in a grid"});
    row(font.size, {"font_size", integer(4, 256), "For an outline font: the size in pixels. Lintel does no hinting, so a pixel font is sharp at the size that it was designed for", Setting::live, "12, times `rules.scale` rounded down"});
    row(font.frame, {"font_frame", size(256), "For a picture: the size of one cell of the grid. A letter's width is that of its visible pixels, plus one"});
    row(font.letters, {"font_letters", text, "For a picture: the letters in its cells, row by row. For a font file: more letters to keep, such as those that players may type"});
    // clang-format on
}

}  // namespace lintel
