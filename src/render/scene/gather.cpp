#include "render/scene/gather.hpp"

#include "render/scene/particles.hpp"
#include "render/scene/player_colours.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

constexpr ActorIndex actors_to_prefetch = 24;

/// No less than anything but the hero ever rises.
int highest_flight(const Rules& rules) {
    const auto peak = [](std::int64_t launch, int gravity) {
        return static_cast<int>(std::min<std::int64_t>(
            launch * (launch + gravity) / (2 * gravity) / Fixed::one + 1, 1024));
    };
    return std::max(peak(rules.jump.ledge_launch.raw, rules.jump.gravity.raw),
                    rules.lift.height + 1 + peak(rules.toss.launch.raw, rules.toss.gravity.raw));
}

/// About what `reddened` does, for a picture that is a mark.
constexpr Pixel hurt_flash = premultiplied(rgba(255, 0, 0, 176));

/// From the middle of the hero to the middle of the blade, by eighths of a turn.
constexpr std::array<Point, 8> blade_offsets{
    {{3, -13}, {10, -9}, {13, 3}, {10, 11}, {-2, 13}, {-10, 11}, {-13, 3}, {-10, -9}}};
constexpr int blade_retraction = 3;

bool lies_flat(const Actor& actor) {
    return actor.is(trait::lies_flat) || (actor.kind == ActorKind::gate && actor.is_on);
}

/// A partner has his own colour, unless a script has given him one.
Pixel wash_over(const World& world, const Actor& actor) {
    if (actor.kind != ActorKind::hero) return 0;
    const Player& player = world.player_of(actor);
    return player.look.colour ? 0 : wash_of(player.number);
}

/// The pictures of actors and of what play leaves about, for one view.
struct ActorDrawer {
    const World& world;
    Rect view;
    std::vector<Upright>& floor;  ///< For what lies flat, but for shadows.
    std::vector<Upright>& shadows;
    std::vector<Upright>& standing;
    const UnevenGround& uneven_ground;
    std::span<const Upright> scenery;  ///< In view, and still to come.
    bool may_blink;
    const Content& content = world.content();
    bool all_have_shadows = content.presentation.shadows == ShadowMode::always;
    /// Of the actors that are still to come.
    std::span<const Looks::Entry> looks = world.looks.of_actors;
    /// No actor before this one has a look, or comes after any of `scenery`.
    ActorIndex next_special = 0;
    std::uint32_t clock = world.clock;

    /// Four ticks in every eight.
    bool blinks(int ticks) const { return ticks > 0 && (ticks / 4 % 2 == 1 || !may_blink); }
    bool has_marks = false;

    /// With all that is attached to it, in their inner order. Call it for the oldest first.
    [[gnu::always_inline]] void add_actor(ActorIndex index) {
        if (index >= next_special) [[unlikely]]
            return add_special(index);
        const Run* run = world.actors.run_of(index);
        if (run == nullptr || !run->is_plain) return add_unless_running(index);
        const PictureId picture = content.atlas.picture_at(run->clip, clock - run->pose_since);
        add_walker(index, world.actors.foot_of(index), run->z, picture);
    }

    /// The scenery that is newer than every actor.
    void add_last_scenery() { standing.insert(standing.end(), scenery.begin(), scenery.end()); }

    /// Effects, stubble and padlocks.
    void add_decorations() {
        const Map& map = world.map();
        const auto add_loose = [&](std::vector<Upright>& list, Point anchor, PictureId picture,
                                   int foot, int z) {
            add(list, {anchor, picture, foot, 0, static_cast<std::int8_t>(z),
                       foot == no_foot ? Source::floor_mark : Source::effect});
        };
        for (const Patch patch : world.level.cut) {
            add_loose(floor, map.terrain.rect_of(patch).centre(),
                      picture_of(content.builtin.stubble), no_foot,
                      map.terrain.layers[patch.layer].z);
        }
        const std::size_t first_padlock = standing.size();
        map.doors.for_each_in(view.grown(map.cell.height), [&](const Door& door) {
            const Point anchor{door.area.centre().x, door.area.bottom};
            const auto is_here = [&](const Upright& other) { return other.anchor == anchor; };
            if (door.shows_padlock && is_locked(world, door) &&
                std::none_of(standing.begin() + static_cast<std::ptrdiff_t>(first_padlock),
                             standing.end(), is_here)) {
                add_loose(standing, anchor, picture_of(content.builtin.padlock), anchor.y, door.z);
            }
        });
        world.scene.effects.for_each(world.clock, [&](const Effect& effect) {
            add_loose(standing, effect.foot - Point{0, effect.height},
                      content.atlas.picture_at(effect.clip, world.clock - effect.since),
                      effect.foot.y, effect.z);
        });
    }

    /// Particles, and what scripts have drawn in the world.
    void add_marks() {
        const auto add_mark = [&](const Mark& mark, std::size_t index, Source source) {
            if (!bounds_of(mark, content.atlas).overlaps(view)) return;
            has_marks = true;
            standing.push_back({mark.area.corner(), mark.picture, mark.foot,
                                static_cast<std::uint32_t>(index), mark.z, source, Tint::none,
                                true});
        };
        const std::vector<Burst>& bursts = world.looks.bursts;
        for (std::size_t index = 0; index < bursts.size(); ++index) {
            const Burst& burst = bursts[index];
            for (int number = 0; number < burst.count && !burst.is_over(world.clock); ++number)
                add_mark(particle_of(burst, number, world.clock, content.atlas),
                         index * Burst::max_count + number, Source::particle);
        }
        const std::vector<Mark>& canvas = world.scene.canvas;
        for (const Mark& mark : canvas) {
            if (mark.is_in_world) add_mark(mark, &mark - canvas.data(), Source::drawing);
        }
    }

    PictureId picture_of(const Actor& actor) const {
        const ClipId clip = actor.clip_in(content.sprite(actor.sprite));
        return content.atlas.picture_at(clip, world.clock - actor.pose_since);
    }

    PictureId picture_of(SpriteId sprite, Pose pose = Pose::idle,
                         Facing facing = Facing::down) const {
        return content.atlas.picture_at(content.sprite(sprite).clip(pose, facing), world.clock);
    }

    void add(std::vector<Upright>& list, const Upright& thing) {
        if (thing.is_mark) return add_as_mark(list, thing);
        if (content.atlas[thing.picture].bounds.moved(thing.anchor).overlaps(view))
            list.push_back(thing);
    }

    [[gnu::noinline]] void add_as_mark(std::vector<Upright>& list, const Upright& thing) {
        if (!picture_rect(world, thing).overlaps(view)) return;
        has_marks = true;
        list.push_back(thing);
    }

    /// Moves a piece of an actor's picture to where it goes once the whole is scaled and turned.
    /// `whole` is relative to `anchor`.
    void transform_with(Upright& piece, Rect whole, Point anchor) const {
        if (!piece.is_mark) return;
        piece.anchor =
            anchor_of_piece(content.atlas[piece.picture].bounds, piece.anchor, whole, anchor,
                            look_of(world, world.actors.peek(piece.index)).transform);
    }

    Upright body_of(const Actor& actor, ActorIndex index) const {
        return {actor.foot(),
                picture_of(actor),
                actor.foot().y,
                index,
                static_cast<std::int8_t>(actor.z),
                Source::actor,
                Tint::none,
                look_of(world, actor).changes_picture(world.tick) || wash_over(world, actor) != 0};
    }

    /// One who stands on even ground, and is nothing but its picture.
    [[gnu::always_inline]] void add_walker(ActorIndex index, Point foot, int z, PictureId picture) {
        if (all_have_shadows) add_shadow_at(foot, z);
        if (!content.atlas[picture].bounds.moved(foot).overlaps(view)) return;
        // Made in place: copying what was just written field by field would stall.
        Upright& body = standing.emplace_back();
        body.anchor = foot;
        body.picture = picture;
        body.foot = foot.y;
        body.index = index;
        body.z = static_cast<std::int8_t>(z);
        body.source = Source::actor;
    }

    [[gnu::noinline]] void add_special(ActorIndex index) {
        const auto id_of = [&](const Upright& thing) {
            return world.map().scenery[thing.index].id;
        };
        const ActorId id = world.actors.peek(index).id;
        for (; !scenery.empty() && id_of(scenery.front()) < id; scenery = scenery.subspan(1))
            standing.push_back(scenery.front());
        while (!looks.empty() && looks.front().actor <= id) looks = looks.subspan(1);
        ActorId next{std::numeric_limits<std::uint32_t>::max()};
        if (!scenery.empty()) next = id_of(scenery.front());
        if (!looks.empty()) next = std::min(next, looks.front().actor);
        next_special = world.actors.first_from(next);
        add_in_full(index);
    }

    [[gnu::noinline, gnu::flatten]] void add_unless_running(ActorIndex index) {
        const Actor& actor = world.actors.peek(index);
        const Point foot = world.actors.foot_of(index);
        if (!actor.is(trait::walker) || actor.motion != Motion::free ||
            actor.invincible_ticks > 0 || actor.flies || actor.hidden ||
            actor.sprite == SpriteId::invisible || uneven_ground.may_hold(actor, foot)) {
            return add_in_full(index);
        }
        add_walker(index, foot, actor.z, picture_of(actor));
    }

    [[gnu::noinline]] void add_in_full(ActorIndex index) {
        const Actor& actor = world.actors[index];
        if (actor.hidden || actor.motion == Motion::carried) return;
        const Sprite& sprite = content.sprite(actor.sprite);
        if (actor.kind == ActorKind::gate && actor.is_on &&
            sprite.clip(Pose::on, actor.facing) == sprite.clip(Pose::idle, actor.facing))
            return;  // It has no picture for being open.
        Upright body = body_of(actor, index);
        body.z = static_cast<std::int8_t>(drawn_floor(world.map(), actor));
        body.anchor.y -= actor.altitude.ceil();
        if (blinks(actor.invincible_ticks)) body.tint = Tint::hurt;
        if (lies_flat(actor)) body.foot = no_foot;
        std::vector<Upright>& list = lies_flat(actor) ? floor : standing;
        if (world.actors.properties(index).repeats) return add_repeated(body, actor, list);

        add_shadow(actor, body.z);
        if (actor.kind == ActorKind::hero) return add_hero(body, world.player_of(actor));
        add(list, body);
        add_wading(body, actor);
    }

    void add_hero(const Upright& body, const Player& player) {
        const Actor& hero = world.hero(player);
        if (player.state == HeroState::falling && hero.motion_ticks < world.rules().fall.hidden)
            return;
        const auto blade =
            content.sprite(hero.sprite).has_own_weapon ? std::nullopt : blade_of(world, player);
        Upright sword_picture = body;
        if (blade) {
            const Facing facing = all_facings[blade->eighth / 2];
            const bool is_charged = player.state == HeroState::charging &&
                                    player.state_ticks >= world.rules().sword.charge;
            sword_picture.source = Source::attachment;
            sword_picture.picture = picture_of(
                content.builtin.blade, blade->eighth % 2 == 0 ? Pose::idle : Pose::slant, facing);
            sword_picture.anchor =
                body.anchor + around_hero(world, hero, blade_offsets[blade->eighth]) -
                step_toward(facing) * (blade->is_retracted ? world.scaled(blade_retraction) : 0);
            sword_picture.tint = is_charged && blinks(player.state_ticks) ? Tint::hurt : Tint::none;
            transform_with(sword_picture, content.atlas[body.picture].bounds, body.anchor);
        }
        const bool blade_is_behind = blade && blade_offsets[blade->eighth].y < 0;
        if (blade_is_behind) add(standing, sword_picture);
        add(standing, body);
        add_wading(body, hero);
        if (blade && !blade_is_behind) add(standing, sword_picture);

        const auto load = load_of(world, player);
        if (!load) return;
        Upright held = body_of(world.actors.peek(*load), *load);
        constexpr int ticks_per_bob = 6;
        const bool bobs = player.state == HeroState::carrying && is_horizontal(hero.facing) &&
                          (world.clock - hero.pose_since) / ticks_per_bob % 2 == 1;
        const int lift = world.actors[*load].altitude.ceil() + (bobs ? world.scaled(1) : 0);
        held.anchor = body.anchor - Point{0, lift * player.look.transform.scale / Transform::one};
        held.foot = body.foot;
        held.z = body.z;
        add(standing, held);
    }

    void add_repeated(Upright body, const Actor& actor, std::vector<Upright>& list) {
        const Rect picture = content.atlas[body.picture].bounds;
        const Rect box = actor.body().moved({0, -actor.altitude.ceil()});
        if (picture.empty()) return;
        const Point foot = body.anchor;
        const Size copies{std::max(ceil_div(box.width(), picture.width()), 1),
                          std::max(ceil_div(box.height(), picture.height()), 1)};
        // The last copy of each line is pulled back to end with the box.
        const auto start = [](int copy, int count, int each, int length) {
            return count == 1 ? (length - each) / 2 : std::min(copy * each, length - each);
        };
        for (int y = 0; y < copies.height; ++y) {
            for (int x = 0; x < copies.width; ++x) {
                const int top = copies.height == 1
                                    ? box.height() - picture.height()
                                    : start(y, copies.height, picture.height(), box.height());
                body.anchor = box.corner() - picture.corner() +
                              Point{start(x, copies.width, picture.width(), box.width()), top};
                transform_with(body, box.moved(-foot), foot);
                const std::size_t before = list.size();
                add(list, body);
                if (list.size() > before) body.source = Source::attachment;
            }
        }
    }

    void add_shadow(const Actor& actor, int z) {
        const ShadowMode mode = content.presentation.shadows;
        const bool is_creature = actor.is(trait::creature) && actor.sprite != SpriteId::invisible;
        const bool is_aloft = actor.altitude.raw > 0 || (is_creature && actor.flies);
        const bool is_grounded = ground_under(world, actor).hazard == Hazard::none;
        if (mode == ShadowMode::never ||
            !(is_aloft || (mode == ShadowMode::always && is_creature && is_grounded)))
            return;
        // Past the edge of its floor, it falls on the one that the hop leads to.
        if (actor.motion == Motion::hopping &&
            world.map().floors[actor.z].blocks(Rect::pixel(actor.sole())))
            z = int{actor.landing_z};
        add_shadow_at(actor.foot(), z);
    }

    [[gnu::noinline]] void add_shadow_at(Point foot, int z) {
        add(shadows, {.anchor = foot,
                      .picture = picture_of(content.builtin.shadow),
                      .z = static_cast<std::int8_t>(z),
                      .source = Source::floor_mark});
    }

    void add_wading(const Upright& body, const Actor& actor) {
        if (!actor.is(trait::creature) || actor.sprite == SpriteId::invisible) return;
        const SpriteId wading = ground_under(world, actor).wading;
        if (wading == SpriteId::invisible) return;
        const ClipId clip = content.sprite(wading).clip(Pose::idle, Facing::down);
        const PictureId picture = content.atlas.picture_at(
            clip, actor.pose == Pose::idle && !actor.is_animated_by_script() ? 0 : world.clock);
        add(standing, {body.anchor, picture, body.foot, body.index, body.z, Source::attachment});
    }
};

}  // namespace

Mark mark_of(const World& world, const Upright& thing) {
    if (thing.source == Source::drawing) return world.scene.canvas[thing.index];
    if (thing.source == Source::particle)
        return particle_of(world.looks.bursts[thing.index / Burst::max_count],
                           static_cast<int>(thing.index % Burst::max_count), world.clock,
                           world.content().atlas);
    const Actor& actor = world.actors.peek(thing.index);
    const Look& look = look_of(world, actor);
    Pixel flash = look.flash_at(world.tick);
    if (flash == 0) flash = thing.tint == Tint::hurt ? hurt_flash : wash_over(world, actor);
    // Its area is empty, or an actor with no picture would be a rectangle.
    return {Rect::at(thing.anchor, {}), premultiplied(look.colour.value_or(white)), thing.picture,
            flash, look.transform};
}

void Gatherer::gather(const World& world, Rect view, std::vector<Upright>& seen) {
    const Atlas& atlas = world.content().atlas;
    const std::vector<Scenery>& scenery = world.map().scenery;
    const auto collect = [&](std::uint32_t index) { ids_.insert(index); };
    ids_.reserve(std::max<std::size_t>(scenery.size(), world.actors.size()));

    scenery_.clear();
    world.map().scenery_index.near(view, collect);
    ids_.drain([&](std::uint32_t index) {
        const Scenery& thing = scenery[index];
        const PictureId picture = atlas.picture_at(thing.clip, world.clock);
        if (!atlas[picture].bounds.moved(thing.anchor).overlaps(view)) return;
        scenery_.push_back(
            {thing.anchor, picture, thing.foot, index, static_cast<std::int8_t>(thing.z)});
    });

    seen.clear();
    floor_.clear();
    shadows_.clear();
    ActorDrawer actor_drawer{world, view,           floor_,   shadows_,
                             seen,  uneven_ground_, scenery_, may_blink};
    // With much of the map in view, trying everyone is quicker than asking who is there.
    if (area(view.clipped(world.map().bounds).size()) * 3 > area(world.map().bounds.size())) {
        uneven_ground_.survey(world, world.map().bounds);
        const auto count = world.actors.size();
        for (ActorIndex index = 0; index < count; ++index) {
            world.actors.prefetch(std::min<ActorIndex>(index + actors_to_prefetch, count - 1));
            actor_drawer.add_actor(index);
        }
    } else {
        // A picture may be lifted well above its foot, and a shadow may lie just outside it.
        constexpr int margin = 8;
        Rect near = view.grown(world.scaled(margin));
        near.bottom += highest_flight(world.rules());
        uneven_ground_.survey(world, near);
        world.actors.units().actors_with_picture_near(near, collect);
        for (const Player& player : world.party()) collect(world.hero_index(player));
        // The unit map knows only the size that a picture was drawn at.
        for (const auto& [id, look] : world.looks.of_actors) {
            if (look.transform == Transform{}) continue;
            if (const auto index = world.actors.find(id)) collect(*index);
        }
        ids_.drain([&](ActorIndex index) { actor_drawer.add_actor(index); });
    }
    actor_drawer.add_last_scenery();
    actor_drawer.add_decorations();
    actor_drawer.add_marks();
    has_marks_ = actor_drawer.has_marks;
    floor_.insert(floor_.end(), shadows_.begin(), shadows_.end());
    seen.insert(seen.begin(), floor_.begin(), floor_.end());
}

}  // namespace lintel
