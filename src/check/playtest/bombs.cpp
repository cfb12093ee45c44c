// Bombs, and running out of ammunition.
#include <unordered_set>
#include "check/playtest/turn.hpp"
#include "check/reachability/abilities.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel::check::playing {
namespace {

/// The things that a bomb presses, breaks or flips, as indexes of the actors.
using Affected = std::vector<ActorIndex>;

/// Lays one kind of bomb in each place where it has a different effect.
struct Bomber {
    Turn& turn;
    ItemId id;
    const World& world = turn.world;
    const Item& item = world.content().item(id);
    /// Each thing that it can affect, and from which foot points.
    std::vector<std::pair<ActorIndex, Rect>> targets;
    int distance = world.scaled(bomb_distance);
    Affected by_lit_bombs;
    std::set<Affected> tried;
    bool can_waste = false;

    void find_targets() {
        const Point middle = missile_at(world, {}).body().centre();
        for_each_thing(world, [&](ActorIndex index, const Actor& thing) {
            const bool is_spent = thing.is_on && world.actors.properties(index).stays_on;
            if (thing.kind == ActorKind::plate && !is_spent) {
                targets.emplace_back(index, thing.body().moved(-middle));
            } else if (thing.kind == ActorKind::pot ||
                       (thing.kind == ActorKind::lever && !is_spent)) {
                const Rect blast = Rect::around(middle, {item.blast, item.blast});
                targets.emplace_back(index, anchors_touching(thing.body(), blast));
            }
        });
        for_each_thing(world, [&](ActorIndex, const Actor& bomb) {
            if (!is_held_bomb(bomb)) return;
            for (const ActorIndex index : affected_by(bomb)) by_lit_bombs.push_back(index);
        });
    }

    Affected affected_by(Actor bomb) const {
        Affected found;
        bomb.flies = false;
        if (const Hazard hazard = ground_under(world, bomb).hazard; hazard != Hazard::none) {
            const auto below = hazard == Hazard::fall ? landing_below(world, bomb) : std::nullopt;
            if (!below) return found;
            bomb = placed_at(bomb, {below->x, below->y}, below->z);
        }
        const Rect blast = Rect::around(bomb.body().centre(), {item.blast, item.blast});
        for (const auto& [index, feet] : targets) {
            if (!feet.contains(bomb.foot())) continue;
            turn.steps.spend(100);
            const Actor& thing = world.actors.peek(index);
            if (thing.kind == ActorKind::plate ? presses(bomb, thing)
                                               : has_line_to(world, bomb, thing, blast))
                found.push_back(index);
        }
        return found;
    }

    /// Whether it makes a difference where the hero goes while the fuse burns.
    bool is_timed(ActorIndex index) const {
        const Actor& thing = world.actors.peek(index);
        const ActorProperties& properties = world.actors.properties(index);
        if (thing.kind == ActorKind::plate) return !properties.stays_on;
        const auto is_under_it = [&](const Actor* plate) { return presses(thing, *plate); };
        return turn.scope.logic.is_wired(properties.flag) ||
               std::ranges::any_of(turn.model.plates, is_under_it);
    }

    /// `thrown` is where it lands, if he picks it up and throws it.
    void lay(Stance stance, Facing way, const Affected& affected, std::optional<Spot> thrown = {}) {
        const auto is_taken = [&](ActorIndex at) {
            return std::ranges::count(by_lit_bombs, at) > 0;
        };
        if (affected.empty() || std::ranges::all_of(affected, is_taken) ||
            !tried.insert(affected).second)
            return;
        Puppet puppet = turn.puppet_at(stance, way);
        World& after = puppet.world;
        after.kit().chosen = id;
        puppet.press({Key::item});
        const ActorIndex bomb = after.actors.size() - 1;
        if (after.actors.peek(bomb).kind != ActorKind::bomb ||
            is_held_bomb(after.actors.peek(bomb))) {
            tried.erase(affected);
            return;
        }
        if (thrown) {
            after.actors[bomb].z = thrown->z;
            after.actors[bomb].motion = Motion::thrown;
            after.actors.place(bomb, FixedPoint::pixels({thrown->x, thrown->y}));
        }
        if (std::ranges::any_of(affected, [&](ActorIndex at) { return is_timed(at); }))
            puppet.hold_fuse(bomb);
        const Actor& first = world.actors.peek(affected.front());
        turn.finish(
            puppet,
            turn.deed(Deed::Kind::spends_ammunition,
                      fmt::format("lay a {} {}", in_quotes(item.name),
                                  first.kind == ActorKind::plate ? "on" : "by"),
                      first),
            thrown ? std::optional(about(Doubt::ammunition, turn.model, first)) : std::nullopt);
    }

    /// The ends of a cell's side, and the points at which a bomb laid `ahead` of him comes into
    /// range of a target or goes out of it.
    std::vector<int> samples(int first, int last, int ahead, int Rect::*low,
                             int Rect::*high) const {
        std::vector<int> found{first, last};
        for (const auto& [index, feet] : targets) {
            for (const int at : {feet.*low - 1, feet.*low, (feet.*low + feet.*high) / 2,
                                 feet.*high - 1, feet.*high}) {
                if (at - ahead > first && at - ahead < last) found.push_back(at - ahead);
            }
        }
        std::sort(found.begin(), found.end());
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

    void lay_from(const Area::Cell& cell, Facing way, std::unordered_set<std::uint64_t>& seen) {
        const Point ahead = step_toward(way) * distance;
        const Rect feet = cell.feet;
        const auto is_near = [&](const auto& target) {
            return target.second.overlaps(feet.grown(distance));
        };
        if (std::ranges::none_of(targets, is_near)) {
            can_waste = true;
            return;
        }
        const std::vector<int> xs =
            samples(feet.left, feet.right - 1, ahead.x, &Rect::left, &Rect::right);
        for (const int y : samples(feet.top, feet.bottom - 1, ahead.y, &Rect::top, &Rect::bottom)) {
            for (const int x : xs) {
                turn.steps.spend(30);
                const Stance stance = cell.nearest_to({x, y});
                Actor bomb = own_missile_at(world, stance.spot);
                bomb = moved_by(bomb, way, reach_of(world, bomb, way, distance));
                const Spot spot = bomb.spot();
                if (!seen.insert(Digest{}.add(spot.x, spot.y, spot.z).value).second) continue;
                const Affected affected = affected_by(bomb);
                can_waste = can_waste || affected.empty();
                lay(stance, way, affected);
            }
        }
    }

    void throw_over(const Area::Border& border) {
        const int stride = world.scaled(4);
        const Point step = step_toward(border.way) * stride;
        trace_flight(world, border.stance.spot, border.way, 2 * range_of_a_throw(world.rules()),
                     [&](Rect feet, int z) {
                         const Point end = feet.nearest_to(feet.corner() + step * farthest_pixel);
                         for (Point at = end; feet.contains(at); at = at - step) {
                             const Spot spot{at.x, at.y, z};
                             lay(border.stance, border.way,
                                 affected_by(own_missile_at(world, spot)), spot);
                         }
                     });
    }

    void run() {
        find_targets();
        std::unordered_set<std::uint64_t> seen;
        for (const Area::Cell& cell : turn.area.cells) {
            for (const Facing way : all_facings) lay_from(cell, way, seen);
        }
        if (targets.empty() || !turn.has(Use::lift)) return;
        for (const Area::Border& border : turn.area.borders) throw_over(border);
    }
};

}  // namespace

void add_bombs(Turn& turn) {
    const World& world = turn.world;
    const bool has_lit_bomb = held_fuse(world).has_value();
    for (const auto& [item, usable] : turn.scope.logic.tools) {
        const auto id = static_cast<ItemId>(item - world.content().items.data());
        if (!item->takes_the_key() || world.progress.count(id) == 0 ||
            (item->ammo != ItemId::none && world.progress.count(item->ammo) == 0) ||
            world.player().state != HeroState::walking)
            continue;
        Bomber bomber{turn, id};
        if (item->use == Use::bomb) bomber.run();
        // More ammunition is never worse, so of all the ways to waste some, only the worst is
        // tried.
        if (has_lit_bomb || item->ammo == ItemId::none || !turn.scope.matters(item->ammo) ||
            (item->use == Use::bomb && !bomber.can_waste))
            continue;
        Puppet puppet = turn.puppet();
        puppet.world.progress.set_count(item->ammo, 0);
        turn.finish(puppet,
                    {.kind = Deed::Kind::spends_ammunition,
                     .words = "use up every " + in_quotes(world.content().item(item->ammo).name)});
    }
    if (!has_lit_bomb) return;
    Puppet puppet = turn.puppet();
    puppet.wait_for_blast();
    turn.finish(puppet, {.kind = Deed::Kind::spends_ammunition, .words = "let the bomb go off"});
    // Waiting cannot fail.
    turn.outcomes.back().doubt.reset();
}

}  // namespace lintel::check::playing
