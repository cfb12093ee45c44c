#include "sim/ai/ai.hpp"
#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

constexpr int longest_hop = 128;

/// Of a cell of the search: half a tile.
int side_in(const World& world) {
    return world.scaled(8);
}

Point cell_of(const World& world, Point foot) {
    const int side = side_in(world);
    return {floor_div(foot.x + side / 2, side), floor_div(foot.y + side / 2, side)};
}

/// Stairs are a level of their own, since a cell at their top may also hold the ground beneath.
int level_of(const Map& map, const Actor& walker) {
    const Stairs* stairs = stairs_under(map, walker.footing(), walker.z);
    return stairs != nullptr ? 2 * stairs->z + 1 : 2 * walker.z;
}

bool can_rest(const World& world, const Actor& walker) {
    return has_room(world, walker, Obstacles::resting) &&
           (walker.flies || !has_hazard(world.map(), walker.footing(), walker.z));
}

/// The way to `goal` along one axis and then the other, if there is one that ends on `level`.
std::optional<Leg> leg_to(const World& world, const Actor& actor, Point goal, std::uint32_t round,
                          std::optional<int> level = {}) {
    for (const bool x_first : {true, false}) {
        Actor walker = actor;
        const auto walks_to = [&](Point to) {
            const Point line = to - walker.foot();
            const Facing way = facing_toward(line);
            if (const int length = extent_toward(line, way); length > 0)
                walker =
                    moved_by(walker, way, reach_of(world, walker, way, length, Obstacles::resting));
            return walker.foot() == to;
        };
        const Point corner =
            x_first ? Point{goal.x, actor.foot().y} : Point{actor.foot().x, goal.y};
        if (walks_to(corner) && walks_to(goal) &&
            (!level || level_of(world.map(), walker) == level))
            return Leg{.goal = goal, .goes_x_first = x_first, .round = round};
    }
    return std::nullopt;
}

constexpr int near_steps = 1024;  ///< The size of the near field.
// In ticks. A chaser asks again well within `max_idle_ticks`.
constexpr std::uint32_t max_idle_ticks = 128;
constexpr std::uint32_t shortest_round = 16;
constexpr std::uint32_t longest_rest = 128;
// A round is followed by a rest, so that small searches average no more steps a tick than this.
constexpr int default_steps = 32;

void add_mark(FlowField& field, const World& world, const Actor& walker, Point onward,
              std::optional<Facing> hop = {}) {
    const int level = level_of(world.map(), walker);
    const int side = side_in(world);
    const Point foot = walker.foot();
    const Point cell = cell_of(world, foot);
    if (field.is_marked(level, cell)) return;
    const Rect cells = cells_under(world.map().bounds, {side, side}).grown(2);
    auto& grid = field.levels.try_emplace(level, cells).first->second;
    if (!cells.contains(cell)) return;
    const auto small = [](int value) { return static_cast<std::int8_t>(value); };
    const Point within = foot - cell * side;
    grid.set(cell, {field.round, small(within.x), small(within.y), small(onward.x - foot.x),
                    small(onward.y - foot.y), hop});
    field.queue.push_back(walker.spot());
}

void restart(FlowField& field) {
    ++field.round;
    field.steps = 0;
    field.queue.clear();
    field.next = 0;
}

// The walker's box is not the target's, and may fit only beside where that stands.
void add_target(FlowField& field, const World& world, const Actor& walker, const Actor& target,
                int margin) {
    bool is_reached = false;
    const Stairs* stairs = stairs_under(world.map(), target.footing(), target.z);
    const auto seed = [&](Point offset) {
        for (const int z :
             {stairs != nullptr ? stairs->z : target.z, drawn_floor(world.map(), target)}) {
            const Actor there = placed_at(walker, target.foot() + offset, z);
            if (!can_rest(world, there) || !are_level(world.map(), there, target)) continue;
            add_mark(field, world, there, there.foot());
            is_reached = true;
        }
    };
    const int reach =
        std::max({walker.box.width, walker.box.height, target.box.height}) / 2 + margin;
    for (int ring = 0; ring <= reach && !is_reached; ++ring) {
        for (const Facing way : all_facings) {
            for (const int along : {0, ring / 2, -ring / 2, ring})
                seed(step_toward(way) * ring + step_toward(clockwise(way)) * along);
        }
    }
}

void visit_neighbour(FlowField& field, const World& world, const Actor& walker, Facing way) {
    const int side = side_in(world);
    const Point foot = walker.foot();
    const Point cell = cell_of(world, foot);
    const Point next_cell = cell + step_toward(way);
    const bool is_near_stairs =
        stairs_under(world.map(), walker.footing().grown(side + side / 2), walker.z) != nullptr;
    if (!is_near_stairs && field.is_marked(2 * walker.z, next_cell)) return;
    const int distance = extent_toward(next_cell * side - foot, way);
    const auto go_on_from = [&](const Actor& start) {
        const Actor end =
            moved_by(start, way, reach_from(world, start, way, distance, Obstacles::resting));
        const bool has_left = extent_toward(cell_of(world, end.foot()) - cell, way) > 0;
        if (has_left) add_mark(field, world, end, foot);
        return has_left;
    };
    if (go_on_from(walker)) return;
    // A gap may lie between this line of cells and the next.
    const int least = distance - side / 2;
    for (const Facing aside : {clockwise(way), opposite(clockwise(way))}) {
        for (int shift = 1; shift < side; ++shift) {
            // Along a plain wall, this cheap test is all that is needed.
            const Rect footing = walker.footing().moved(step_toward(aside) * shift);
            if (!is_near_stairs &&
                world.map().floors[walker.z].blocks(ground_ahead(footing, way, std::max(least, 1))))
                continue;
            const Reach reach = reach_from(world, walker, aside, shift, Obstacles::resting);
            if (reach.pixels < shift || go_on_from(moved_by(walker, aside, reach))) break;
        }
    }
}

// The search runs against the way that a chaser goes, so it goes up ledges.
int climb_ledges(FlowField& field, const World& world, const Actor& walker) {
    const Map& map = world.map();
    int hops_tried = 0;
    map.ledges.for_each_in(
        walker.footing().grown(world.scaled(longest_hop)), [&](const Ledge& ledge) {
            const Facing way = ledge.facing;
            if (ledge.to_z != walker.z || gap_between(ledge.area, walker.footing(), way) < 0)
                return;
            const int back = gap_between(walker.footing(), ledge.area, way);
            const Actor top = placed_at(walker, walker.foot() + step_toward(way) * back, ledge.z);
            if (!ground_ahead(top.footing(), way, 1).overlaps(ledge.area) ||
                field.is_marked(2 * ledge.z, cell_of(world, top.foot())) || !can_rest(world, top)) {
                return;
            }
            ++hops_tried;
            const auto landing = plan_hop(world, top, way);
            if (landing && std::abs(landing->pixels + back) < side_in(world))
                add_mark(field, world, top, top.foot(), way);
        });
    return hops_tried;
}

/// Takes up to `budget` steps, and returns how many it took.
int spread(FlowField& field, const World& world, const Actor& walker, int budget) {
    int taken = 0;
    while (taken < budget && !field.is_exhausted()) {
        const Spot spot = field.queue[field.next++];
        const Actor here = placed_at(walker, {spot.x, spot.y}, spot.z);
        for (const Facing way : all_facings) visit_neighbour(field, world, here, way);
        taken += 1 + climb_ledges(field, world, here);
    }
    if (field.next > field.queue.size() / 2) {
        field.queue.erase(field.queue.begin(),
                          field.queue.begin() + static_cast<std::ptrdiff_t>(field.next));
        field.next = 0;
    }
    field.steps += taken;
    return taken;
}

/// Where the field sends an actor next. Marks from before `oldest_round` are ignored.
std::optional<Leg> leg_for(const FlowField& field, const World& world, const Actor& actor,
                           std::uint32_t oldest_round) {
    const Point cell = cell_of(world, actor.foot());
    const int level = level_of(world.map(), actor);
    const auto spot_of = [&](Point at, FlowField::Mark mark) {
        return at * side_in(world) + Point{mark.x, mark.y};
    };
    if (const FlowField::Mark own = field.mark_at(level, cell); own.round >= oldest_round) {
        const Point spot = spot_of(cell, own);
        if (spot == actor.foot() && own.hop)
            return Leg{.goal = spot, .hop = own.hop, .round = own.round};
        auto leg = leg_to(world, actor, spot + Point{own.onward_x, own.onward_y}, own.round);
        if (!leg && spot != actor.foot()) leg = leg_to(world, actor, spot, own.round);
        if (leg) return leg;
    }
    std::optional<Leg> best;
    for (const auto& entry : field.levels) {
        const int other_level = entry.first;
        entry.second.for_each(
            Rect::pixel(cell).grown(1), {1, 1}, [&](Point at, FlowField::Mark mark) {
                if (mark.round < (best ? best->round + 1 : oldest_round) ||
                    spot_of(at, mark) == actor.foot())
                    return;
                if (const auto leg =
                        leg_to(world, actor, spot_of(at, mark), mark.round, other_level))
                    best = leg;
            });
    }
    return best;
}

/// Starts a new round, once the last has had its rest.
void restart_if_due(const World& world, const Actor& walker, FlowField& field) {
    const std::int64_t slack = side_in(world) / 2;
    const bool has_moved = std::ranges::any_of(world.party(), [&](const Player& player) {
        const Actor& hero = world.hero(player);
        const Spot was = field.heroes[player.number];
        return squared_distance(hero.foot(), {was.x, was.y}) > slack * slack || hero.z != was.z;
    });
    // Even with the hero still, a gate may have opened.
    const std::uint32_t wait = has_moved ? std::clamp<std::uint32_t>(field.steps / default_steps,
                                                                     shortest_round, longest_rest)
                                         : longest_rest;
    if (field.round > 0 && world.clock - field.began < wait) return;
    restart(field);
    field.began = world.clock;
    // Spreading from them all, it leads each chaser to the nearest whom it can reach.
    for (const Player& player : world.party()) {
        const Actor& hero = world.hero(player);
        field.heroes[player.number] = hero.spot();
        if (hero.health > 0 || first_standing(world) == nullptr)
            add_target(field, world, walker, hero, world.scaled(4));
    }
}

/// Shares `budget` between the near field and the far one. Returns the steps taken.
int run_search(const World& world, PathSearch& search, int budget) {
    FlowField& near = search.near;
    FlowField& far = search.far;
    if (near.is_exhausted() || near.steps >= near_steps) {
        search.is_all_near = near.round > 0 && near.is_exhausted() && near.steps > 0;
        restart_if_due(world, search.walker, near);
    }
    const bool wants_far = !search.is_all_near && search.asked_from_afar &&
                           world.clock - *search.asked_from_afar < max_idle_ticks;
    const int share = std::min(near_steps - near.steps, wants_far ? (budget + 1) / 2 : budget);
    const int taken = spread(near, world, search.walker, share);
    if (!wants_far) return taken;

    const bool has_reached_all =
        world.clock - std::max(search.missed, far.began) > 2 * shortest_round;
    if (far.is_exhausted() || has_reached_all) restart_if_due(world, search.walker, far);
    return taken + spread(far, world, search.walker, budget - taken);
}

/// Walks a leg, and notes where it turns and ends. Returns false if it leads nowhere.
bool trace(const World& world, Actor& walker, const Leg& leg, std::vector<Spot>& route) {
    const Point from = walker.foot();
    const auto go = [&](Facing way, Reach reach) {
        if (reach.pixels == 0) return;
        if (!route.empty() && walker.facing == way) route.pop_back();
        walker = moved_by(walker, way, reach);
        walker.facing = way;
        route.push_back(walker.spot());
    };
    if (leg.hop) {
        go(*leg.hop, plan_hop(world, walker, *leg.hop).value_or(Reach{}));
        return walker.foot() != from;
    }
    const Point corner = leg.goes_x_first ? Point{leg.goal.x, from.y} : Point{from.x, leg.goal.y};
    for (const Point to : {corner, leg.goal}) {
        const Facing way = facing_toward(to - walker.foot());
        go(way, reach_of(world, walker, way, extent_toward(to - walker.foot(), way),
                         Obstacles::resting));
    }
    return walker.foot() != from;
}

}  // namespace

void search_paths(World& world) {
    PathSearches& paths = world.paths;
    for (std::size_t tried = 0; tried < paths.all.size(); ++tried) {
        PathSearch& search = paths.all[paths.turn++ % paths.all.size()];
        if (world.clock - search.asked >= max_idle_ticks) continue;
        paths.steps_taken += run_search(world, search, world.rules().chase_budget);
        return;
    }
}

std::optional<Leg> next_leg(World& world, const Actor& actor) {
    PathSearches& paths = world.paths;
    auto search = std::ranges::find_if(paths.all, [&](const PathSearch& at) {
        return at.walker.box == actor.box && at.walker.solid == actor.solid &&
               at.walker.flies == actor.flies &&
               keeps_to_room(world, at.walker) == keeps_to_room(world, actor);
    });
    if (search == paths.all.end())
        search = paths.all.insert(paths.all.end(), PathSearch{.walker = actor});
    search->asked = world.clock;

    const FlowField& near = search->near;
    if (auto leg = leg_for(near, world, actor, std::max(near.round, 2U) - 1)) return leg;
    search->asked_from_afar = world.clock;
    const auto leg = leg_for(search->far, world, actor, 1);
    if (!leg || leg->round != search->far.round) search->missed = world.clock;
    return leg;
}

std::optional<std::vector<Spot>> find_route(const World& world, const Actor& actor, Spot goal,
                                            const std::function<void(int)>& spend) {
    constexpr int steps_at_once = 64;
    FlowField field;
    restart(field);
    add_target(field, world, actor, placed_at(actor, {goal.x, goal.y}, goal.z), world.scaled(24));
    const int level = level_of(world.map(), actor);
    while (!field.is_exhausted() && !field.is_marked(level, cell_of(world, actor.foot())))
        spend(spread(field, world, actor, steps_at_once));
    // Its own cell may have been reached from the far side of a thin wall.
    while (!field.is_exhausted() && !leg_for(field, world, actor, field.round))
        spend(spread(field, world, actor, steps_at_once));

    std::vector<Spot> route;
    Actor walker = actor;
    for (int legs = 0; legs <= 2 * field.steps + 2; ++legs) {
        const auto leg = leg_for(field, world, walker, field.round);
        if (!leg) break;
        if (!trace(world, walker, *leg, route)) return route;
    }
    return std::nullopt;
}

}  // namespace lintel
