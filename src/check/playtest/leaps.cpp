// Getting over a hazard: by jumping, by hurrying over a narrow hole, or by being knocked.
#include "check/playtest/turn.hpp"
#include "check/reachability/abilities.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel::check::playing {
namespace {

/// Whether a plate of this map can do the hero any harm, so that he might want to jump over it.
bool has_harmful_plates(const Turn& turn) {
    return std::ranges::any_of(turn.model.things, [&](const Actor& thing) {
        const ActorProperties& properties = turn.model.properties(thing);
        if (properties.inputs.flags.empty()) return false;
        return thing.kind == ActorKind::gate ? !turn.scope.logic.opens_when_live(properties)
                                             : thing.solid;
    });
}

struct Leaper {
    Turn& turn;
    const World& world = turn.world;
    const Lattice& lattice = turn.layout.lattice;
    bool avoids_plates = turn.has(Use::jump) && has_harmful_plates(turn);
    std::vector<const Area::Border*> brinks;
    /// The most pixels that he may cross by his own power, and by a blow.
    int jump = 1;
    int knockback = 0;

    bool is_gap(Spot spot) const {
        const Actor hero = hero_at(world, spot);
        const auto is_under_him = [&](const Actor* plate) { return presses(hero, *plate); };
        return ground_under(world, hero).hazard != Hazard::none ||
               (avoids_plates && std::ranges::any_of(turn.model.plates, is_under_him));
    }

    void find_brinks() {
        bool has_hole = false;
        for (const Area::Border& border : turn.area.borders) {
            if (!border.beyond || !is_gap(*border.beyond)) continue;
            brinks.push_back(&border);
            has_hole |= ground_under(world, hero_at(world, *border.beyond)).hazard == Hazard::fall;
        }
        if (brinks.empty()) return;
        const int scramble = has_hole ? turn.jumps.scramble_pixels : 1;
        const bool can_be_hit =
            turn.has(Use::bomb) || can_be_knocked(turn.scope.logic, turn.model).is_always();
        jump = scramble;
        for (const Jumps::Jump& kind : turn.jumps.all) {
            if (kind.is_knockback) {
                if (can_be_hit) knockback = kind.pixels + scramble;
            } else if (turn.has(Use::jump) && (jump == scramble || turn.has(Use::boost))) {
                jump = kind.pixels + scramble;
            }
        }
    }

    const Area::Border& brink_nearest(Rect feet) const {
        return **std::ranges::min_element(brinks, {}, [&](const Area::Border* at) {
            return steps_between(turn.area.cells[at->cell].feet, feet);
        });
    }

    /// Holds the direction until he is past the gap, or in it.
    void leap_straight(const Area::Border& brink, Point toward) {
        const Stance stance = turn.area.cells[brink.cell].nearest_to(toward);
        Keys keys = keys_toward(brink.way);
        keys.set(Key::jump, true);
        Puppet puppet = turn.puppet_at(stance, brink.way);
        const auto is_over = [&] {
            const Actor& hero = puppet.world.hero();
            return hero.foot() != stance.foot() && !hero.is_airborne() &&
                   puppet.world.player().state != HeroState::slipping;
        };
        constexpr int longest = 200;
        puppet.hold(keys, longest, is_over);
        turn.finish(puppet, {});
    }

    /// Adds the ways of getting to a cell that he could stay in.
    void land_in(Rect feet, int z) {
        const Area::Border& brink = brink_nearest(feet);
        const Area::Cell& from = turn.area.cells[brink.cell];
        const int distance = steps_between(from.feet, feet);
        const Point foot = feet.nearest_to(from.feet.centre());
        if (distance <= jump && ground_ahead(from.feet, brink.way, distance).contains(foot))
            leap_straight(brink, foot);
        Puppet puppet =
            turn.puppet_at({{foot.x, foot.y, z}, brink.stance.pixels + distance}, brink.way);
        turn.finish(puppet, {},
                    about(distance <= jump ? Doubt::jump : Doubt::knockback, turn.model));
    }

    /// Floods the gaps, since a jump may bend as it likes.
    void run() {
        find_brinks();
        std::set<std::tuple<int, int, int>> seen;
        std::vector<Spot> waiting;
        const auto visit = [&](Spot spot) {
            if (!turn.model.foot_bounds.contains(Point{spot.x, spot.y})) {
                turn.open_end = about(Doubt::jump, turn.model);
                return;
            }
            const Point cell = lattice.cell_at({spot.x, spot.y});
            const Rect feet = lattice.rect_of(cell);
            turn.steps.spend(60 + 4 * std::ssize(brinks));
            if (turn.layout.area_at(spot) == turn.id ||
                !seen.emplace(cell.x, cell.y, spot.z).second)
                return;
            const int distance =
                steps_between(turn.area.cells[brink_nearest(feet).cell].feet, feet);
            if (distance > std::max(jump, knockback)) return;
            if (!is_gap(spot)) return land_in(feet, spot.z);
            waiting.push_back(spot);
            // A hole beyond the first may lead somewhere else.
            const auto patch = patch_under(world, hero_at(world, spot));
            if (distance > 1 && patch &&
                world.map().terrain.kind_of(*patch).ground.hazard == Hazard::fall &&
                landing_from(turn.model, *patch) && holes.insert(*patch).second)
                land_in(feet, spot.z);
        };
        for (const Area::Border* brink : brinks) visit(*brink->beyond);
        while (!waiting.empty()) {
            const Spot spot = waiting.back();
            waiting.pop_back();
            const Rect feet = lattice.rect_of(lattice.cell_at({spot.x, spot.y}));
            for (const Facing way : all_facings) {
                const Point edge =
                    feet.nearest_to(Point{spot.x, spot.y} + step_toward(way) * farthest_pixel);
                const Actor hero = placed_at(world.hero(), edge, spot.z);
                const Reach reach = reach_of(world, hero, way, 1);
                if (reach.pixels > 0) visit(moved_by(hero, way, reach).spot());
            }
        }
    }

    std::set<Patch> holes;  ///< That he has been dropped into.
};

}  // namespace

void add_leaps(Turn& turn) {
    if (turn.world.map().terrain.barriers.empty() && turn.model.plates.empty()) return;
    Leaper{turn}.run();
}

}  // namespace lintel::check::playing
