// The sword, shots and thrown pots.
#include "check/playtest/turn.hpp"
#include "check/reachability/abilities.hpp"
#include "sim/objects/kind_logic.hpp"
#include "sim/player/hero.hpp"

namespace lintel::check::playing {
namespace {

struct Aim {
    Stance stance;
    Facing way = Facing::up;
};

/// Tries each weapon on one thing.
struct Striker {
    Turn& turn;
    const Actor& target;
    const World& world = turn.world;
    Rect body = target.body();

    Deed deed(Deed::Kind kind = Deed::Kind::uses) const {
        return turn.deed(kind, actor_kinds[target.kind].verb, target);
    }

    /// Where he has a line to it, of the foot points at which `reach` covers it.
    std::optional<Stance> stance_within(Rect reach) const {
        const Rect feet = anchors_touching(body, reach);
        for (const Point ideal : {target.foot(), feet.corner(), Point{feet.right, feet.top},
                                  Point{feet.left, feet.bottom}, Point{feet.right, feet.bottom}}) {
            for (const Stance stance : turn.area.stances_in(feet, ideal)) {
                turn.steps.spend(200);
                const Actor hero = hero_at(world, stance.spot);
                if (!is_swimming(world, hero) && has_line_to(world, hero, target)) return stance;
            }
        }
        return std::nullopt;
    }

    /// Where a missile with that box would fly straight to it from.
    std::optional<Aim> aim_with(Size box, int range) const {
        const Rect hits = anchors_touching(body, Rect::standing_on({}, box).grown(1));
        std::optional<Aim> found;
        for (const Facing way : all_facings) {
            const Rect lanes = hits.united(ground_ahead(hits, opposite(way), range));
            for (const Area::Cell& cell : turn.area.cells) {
                const Rect part = cell.feet.clipped(lanes);
                if (part.empty()) continue;
                for_each_pixel(ground_ahead(part, way, 1), [&](Point ahead) {
                    const Stance stance = cell.nearest_to(ahead - step_toward(way));
                    const bool can_go_nearer =
                        lanes.contains(ahead) && turn.model.foot_bounds.contains(ahead) &&
                        turn.layout.area_at({ahead.x, ahead.y, stance.spot.z}) == turn.id;
                    if (found || can_go_nearer) return;
                    turn.steps.spend(60);
                    trace_flight(world, stance.spot, way, range, [&](Rect feet, int z) {
                        if (z != target.z || !feet.overlaps(hits)) return;
                        const Point near = feet.nearest_to(hits.centre());
                        if (has_line_to(world, own_missile_at(world, {near.x, near.y, z}), target))
                            found = {stance, way};
                    });
                });
            }
        }
        return found;
    }

    /// Does to it what a hit would, with no stroke or shot played.
    void hit_directly(std::optional<Assumption> doubt) {
        Puppet puppet = turn.puppet();
        World& after = puppet.world;
        const ActorIndex index = *after.actors.find(target.id);
        if (target.kind == ActorKind::lever || target.kind == ActorKind::pickup) {
            kind_logic[target.kind].on_strike(after, index, after.hero(), {});
        } else {
            destroy(after, index, after.builtin().puff);
        }
        after.actors.flush();
        turn.finish(puppet, deed(), doubt);
    }

    /// Returns whether that hit it.
    bool try_stroke(Stance stance, Facing way, int ticks_held) {
        Puppet puppet = turn.puppet_at(stance, way);
        puppet.hold({Key::attack}, ticks_held, [] { return false; });
        if (!puppet.settle() || !turn.has_changed(puppet.world, target)) return false;
        turn.finish(puppet, deed());
        return true;
    }

    Rect reach_of_sword() const {
        // A bush is cut only by the tip, at one of eight points.
        return target.kind == ActorKind::pot ? cutting_reach(world, turn.model.hero)
                                             : reach_of_blade(turn.model);
    }

    void use_sword() {
        const auto stance = stance_within(reach_of_sword());
        if (!stance) return;
        const Facing toward =
            facing_toward(body.centre() - hero_at(world, stance->spot).body().centre());
        const auto& sword = world.rules().sword;
        if (try_stroke(*stance, toward, 1) || try_stroke(*stance, clockwise(toward), 1) ||
            try_stroke(*stance, opposite(clockwise(toward)), 1) ||
            try_stroke(*stance, toward, sword.swing + sword.charge + 2))
            return;
        hit_directly(about(Doubt::aim, turn.model, target));
    }

    void shoot(ItemId id, const Item& item) {
        const auto aim = aim_with(world.scaled(missile_box), item.range + item.speed.ceil());
        if (aim && !turn.can_change(target)) {
            Puppet puppet = turn.puppet_at(aim->stance, aim->way);
            puppet.world.kit().chosen = id;
            puppet.press({Key::item});
            const World& after = turn.finish(
                puppet,
                deed(item.ammo == ItemId::none ? Deed::Kind::uses : Deed::Kind::spends_ammunition));
            if (!turn.has_changed(after, target))
                hit_directly(about(Doubt::aim, turn.model, target));
        }
        if (aim && target.kind == ActorKind::lever) race_with_shot();
        if (item.use == Use::boomerang && !turn.can_change(target) &&
            stance_within(Rect::pixel({}).grown(item.range + world.scaled(missile_box.width))))
            hit_directly(about(Doubt::trick_shot, turn.model, target));
    }

    /// While a shot flies, he may run into a gate that its switch will shut.
    void race_with_shot() {
        hit_directly(about(Doubt::aim, turn.model, target));
        const std::size_t flip = turn.outcomes.size() - 1;
        Rect area;
        for (const Area::Cell& cell : turn.area.cells) area = area.united(cell.feet);
        turn.add_races(area, 1);
        turn.outcomes.erase(turn.outcomes.begin() + static_cast<std::ptrdiff_t>(flip));
    }

    template <typename Visit>
    void for_each_weapon(Visit visit) const {
        for (const auto& [item, usable] : turn.scope.logic.tools) {
            const auto id = static_cast<ItemId>(item - world.content().items.data());
            if (item->takes_the_key() && world.progress.count(id) > 0 &&
                (item->ammo == ItemId::none || world.progress.count(item->ammo) > 0))
                visit(id, *item);
        }
    }

    /// Pots are not carried about, so he is taken to have one whenever he could.
    bool may_throw() const {
        return turn.has(Use::lift) && !turn.scope.logic.can_throw(turn.model).is_never();
    }

    void strike_thing() {
        const bool is_lever = target.kind == ActorKind::lever;
        if (turn.has(Use::sword) && !turn.can_change(target)) use_sword();
        if (target.kind == ActorKind::pot) return;
        for_each_weapon([&](ItemId id, const Item& item) {
            if (item.use == Use::boomerang || (item.use == Use::shoot && is_lever)) shoot(id, item);
        });
        if (is_lever && may_throw() && !turn.can_change(target) &&
            aim_with(world.scaled(largest_pot), range_of_a_throw(world.rules())))
            hit_directly(about(Doubt::aim, turn.model, target));
    }

    /// A fight is not played. With a sword, and room to follow the enemy, he is sure to win it.
    void fight() {
        const MapModel& model = turn.model;
        const Actor& placed = *std::ranges::find(model.things, target.id, &Actor::id);
        if (turn.has(Use::sword) && !waits_for_hero(world, target) &&
            can_be_followed(turn.scope.logic, model, placed) &&
            stance_within(model.hero.body().grown(1)))
            return hit_directly(std::nullopt);
        int range = turn.has(Use::sword) ? reach_of_blade(model).width() / 2 : 0;
        const int throw_range = turn.has(Use::lift) ? 2 * range_of_a_throw(world.rules()) : 0;
        if (may_throw()) range = std::max(range, throw_range);
        for_each_weapon([&](ItemId, const Item& item) {
            if (item.damage == 0) return;
            range = std::max(range, item.use == Use::bomb
                                        ? item.blast + world.scaled(bomb_distance) + throw_range
                                        : item.range);
        });
        if (range > 0 && (placed.roams() || aim_with(world.scaled(largest_pot), range) ||
                          stance_within(model.hero.body().grown(range))))
            hit_directly(about(Doubt::fight, model, target));
    }
};

}  // namespace

void add_strikes(Turn& turn) {
    const World& world = turn.world;
    for_each_thing(world, [&](ActorIndex index, const Actor& thing) {
        const ActorProperties& properties = world.actors.properties(index);
        const bool can_flip = thing.kind == ActorKind::lever && turn.scope.matters(world, thing) &&
                              (!thing.is_on || !properties.stays_on);
        if (thing.kind == ActorKind::enemy) {
            // One that bars the way into its room may be hit from outside.
            if (thing.solid || !waits_for_hero(world, thing)) Striker{turn, thing}.fight();
        } else if (can_flip || thing.kind == ActorKind::pickup || properties.cuts) {
            Striker{turn, thing}.strike_thing();
        }
    });
}

}  // namespace lintel::check::playing
