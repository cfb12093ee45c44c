#include "sim/collision/flood_fill.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel {
namespace {

using MovedThings = std::vector<MovedThing>;

/// Where it belongs now, since the platform that it stood on may have moved.
Actor at_home(const World& world, const MovedThing& moved) {
    const auto platform = moved.platform ? world.actors.find(*moved.platform) : std::nullopt;
    return shifted({moved.home},
                   platform ? world.actors.peek(*platform).foot() - moved.platform_foot : Point{});
}

/// Leaves out each whose place is taken, by the hero or by a block that is not going back.
MovedThings those_with_room(const World& world, MovedThings due) {
    const auto stays_at = [&](const Actor& home, const MovedThing& other) {
        const auto index = other.is_lost ? std::nullopt : world.actors.find(other.id);
        return index && world.actors.peek(*index).z == home.z &&
               world.actors.peek(*index).body().overlaps(home.body()) &&
               std::ranges::find(due, other.id, &MovedThing::id) == due.end();
    };
    const auto has_no_room = [&](const MovedThing& moved) {
        const Actor home = at_home(world, moved);
        const auto stands_there = [&](const Player& player) {
            const Actor& hero = world.hero(player);
            return hero.z == home.z && hero.body().overlaps(home.body());
        };
        return std::ranges::any_of(world.party(), stands_there) ||
               std::ranges::any_of(world.level.moved,
                                   [&](const MovedThing& other) { return stays_at(home, other); });
    };
    for (auto at = due.begin(); (at = std::ranges::find_if(due, has_no_room)) != due.end();)
        due.erase(at);
    return due;
}

void put_back(World& world, const MovedThings& due) {
    for (const MovedThing& moved : due) {
        const Actor home = at_home(world, moved);
        if (const auto index = world.actors.find(moved.id)) {
            const bool stays_hidden = world.actors[*index].hidden && !moved.is_lost;
            world.actors.set_hidden(*index, true);
            Actor& thing = world.actors[*index];
            thing.position = home.position;
            thing.z = home.z;
            thing.motion = Motion::free;
            thing.altitude = thing.climb = {};
            thing.set_pose(Pose::idle, world.clock);
            world.actors.set_hidden(*index, stays_hidden);
        } else if (moved.is_lost) {
            world.spawn(home);
        }
        std::erase_if(world.level.moved, [&](const MovedThing& at) { return at.id == moved.id; });
    }
    world.actors.flush();
}

/// A copy of the world once those are back, and its plates and gates have caught up.
World with_things_back(World world, const MovedThings& due) {
    put_back(world, due);
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        const Actor& actor = world.actors.peek(index);
        if (actor.kind == ActorKind::plate && actor.is_present()) step_plate(world, index);
    }
    step_triggers(world);
    return world;
}

/// Whether he could still walk everywhere that he now can, with those back.
bool loses_no_ground(const World& world, const MovedThings& due) {
    const World before = with_things_back(world, {});
    const World after = with_things_back(world, due);
    const FloodFill later(after, world.hero().spot(), Passes::hazards);
    std::vector<Rect> homes;
    for (const MovedThing& moved : due) homes.push_back(at_home(world, moved).body());
    return !later.is_too_large() &&
           !FloodFill(before, world.hero().spot(), Passes::hazards).exceeds(later, homes);
}

/// If he could get to where he stood when he first moved one, he can do again all that he has done
/// since.
bool can_get_to(const World& world, Spot then) {
    const Spot now = world.hero().spot();
    const FloodFill fill(world, now, Passes::nothing, FloodFill::goal_at(world, then));
    if (!fill.is_too_large()) return fill.has_goal();
    // From the other end, the search may be short enough to finish.
    const FloodFill back(world, then, Passes::nothing, FloodFill::goal_at(world, now));
    return back.has_goal() || back.is_too_large();
}

/// As many of `due` as can go back without shutting the hero in.
MovedThings those_safe_to_reset(const World& world, const MovedThings& due) {
    constexpr std::ptrdiff_t most_tries = 8;
    const auto is_safe = [&](const MovedThings& tried) {
        return !tried.empty() && can_get_to(with_things_back(world, tried), tried.front().hero);
    };
    MovedThings safe = those_with_room(world, due);
    if (safe.empty() || is_safe(safe) || loses_no_ground(world, safe)) return safe;
    // Then all that he moved after some point, and after those, each earlier one that it can.
    safe.clear();
    auto first = due.begin();
    while (safe.empty() && ++first != due.end() && first - due.begin() < most_tries) {
        MovedThings tried = those_with_room(world, {first, due.end()});
        if (is_safe(tried)) safe = std::move(tried);
    }
    while (due.size() > 1 && first != due.begin()) {
        MovedThings tried = safe;
        tried.insert(tried.begin(), *--first);
        if (those_with_room(world, tried).size() == tried.size() && is_safe(tried))
            safe = std::move(tried);
    }
    return safe;
}

/// Whether a plate's wires have set anything working.
bool is_at_work(const World& world, ActorIndex plate) {
    const auto is_worked = [&](const Inputs& inputs) {
        return std::ranges::count(inputs.flags, world.actors.properties(plate).flag) > 0 &&
               world.progress.powers(inputs);
    };
    const Map& map = world.map();
    return std::ranges::any_of(map.doors.all(), is_worked, &Door::inputs) ||
           std::ranges::any_of(map.wired, [&](ActorId id) {
               return is_worked(world.content().properties_of(*map.placed(id)).inputs);
           });
}

/// A room is solved when all its plates are down, and a block is on one of them. In any room, a
/// block stays on a plate that is at work.
bool is_where_it_should_be(const World& world, const Actor& block) {
    const Rect room = room_at(world, block.body().centre());
    bool is_any_up = false;
    bool is_any_held = false;
    bool holds_one_at_work = false;
    world.actors.for_each_in(room, [&](ActorIndex index) {
        const Actor& plate = world.actors.peek(index);
        if (plate.kind != ActorKind::plate || room_at(world, plate.body().centre()) != room) return;
        is_any_up |= !plate.is_on;
        world.actors.for_each_in(plate.body(), [&](ActorIndex at) {
            const Actor& other = world.actors.peek(at);
            if (other.kind != ActorKind::block || !presses(other, plate)) return;
            is_any_held = true;
            holds_one_at_work |= other.id == block.id && is_at_work(world, index);
        });
    });
    return holds_one_at_work || (is_any_held && !is_any_up);
}

}  // namespace

void note_move(World& world, ActorIndex index) {
    const Actor& thing = world.actors.peek(index);
    MovedThings& moved = world.level.moved;
    if (std::ranges::find(moved, thing.id, &MovedThing::id) != moved.end()) return;
    moved.push_back({thing.id, static_cast<const ActorDef&>(thing), world.hero().spot()});
    if (const auto platform = platform_under(world, thing)) {
        moved.back().platform = world.actors.peek(*platform).id;
        moved.back().platform_foot = world.actors.peek(*platform).foot();
    }
}

void note_loss(World& world, ActorIndex index) {
    const Actor& thing = world.actors.peek(index);
    const ActorProperties& properties = world.actors.properties(index);
    if (thing.kind == ActorKind::pot && thing.solid && properties.flag == FlagId::none) {
        // He can clear most pots again, but not from across a border.
        const Size box = world.hero().box;
        const Rect around = thing.body().grown(std::max(box.width, box.height));
        if (!can_clear(world, properties) || !world.map().bounds.contains(around))
            note_move(world, index);
    }
    if (!thing.is(trait::furniture)) return;
    const auto noted = std::ranges::find(world.level.moved, thing.id, &MovedThing::id);
    if (noted != world.level.moved.end()) noted->is_lost = true;
}

void note_displacements(const World& world, Progress& progress) {
    for (const MovedThing& moved : world.level.moved) {
        if (moved.platform) continue;
        Displacement& noted = progress.displacements.emplace_back(
            Displacement{world.place_of({moved.home}), moved.hero});
        noted.home.facing.reset();
        const auto index = moved.is_lost ? std::nullopt : world.actors.find(moved.id);
        if (!index) continue;
        const Actor& thing = world.actors.peek(*index);
        noted.now = thing.motion == Motion::hopping
                        ? Spot{thing.goal.x, thing.goal.y, thing.landing_z}
                        : thing.spot();
    }
}

void recall_displacements(World& world) {
    const auto is_here = [&](const Displacement& at) { return at.home.map == world.map_index(); };
    MovedThings& moved = world.level.moved;
    // All are found before any moves, since one may have taken the place of another.
    std::vector<std::pair<ActorIndex, std::optional<Spot>>> changes;
    for (const Displacement& noted : world.progress.displacements) {
        if (!is_here(noted)) continue;
        const std::size_t before = changes.size();
        world.actors.for_each_in(Rect::pixel(noted.home.foot - Point{0, 1}), [&](ActorIndex index) {
            const Actor& thing = world.actors.peek(index);
            const bool can_move = thing.kind == ActorKind::block || thing.kind == ActorKind::pot;
            if (changes.size() > before || !can_move || !world.place_of(thing).is_at(noted.home) ||
                std::ranges::find(moved, thing.id, &MovedThing::id) != moved.end())
                return;
            moved.push_back(
                {thing.id, static_cast<const ActorDef&>(thing), noted.hero, !noted.now});
            changes.emplace_back(index, noted.now);
        });
    }
    for (const auto& [index, now] : changes) {
        if (!now) {
            world.actors.set_hidden(index, true);
            continue;
        }
        const Actor there = placed_at(world.actors[index], {now->x, now->y}, now->z);
        // The maker may have built a wall there since.
        if (!is_clear_of_walls(world.map(), there.footing(), there.z)) continue;
        world.actors[index].z = there.z;
        world.actors.place(index, there.position);
    }
    std::erase_if(world.progress.displacements, is_here);
}

bool reset_map(World& world) {
    if (world.level.moved.empty()) return false;
    const MovedThings due = those_safe_to_reset(world, world.level.moved);
    put_back(world, due);
    for (const MovedThing& moved : world.level.moved) {
        const auto index = moved.is_lost ? world.actors.find(moved.id) : std::nullopt;
        if (index) world.actors.despawn(*index);
    }
    world.actors.flush();
    return !due.empty();
}

void reset_other_rooms(World& world) {
    MovedThings due;
    for (const MovedThing& moved : world.level.moved) {
        const auto index = world.actors.find(moved.id);
        if (moved.home.kind != ActorKind::block || (!index && !moved.is_lost)) continue;
        const Actor block = index ? world.actors.peek(*index) : at_home(world, moved);
        if (is_in_other_room(world, block) && !is_where_it_should_be(world, block))
            due.push_back(moved);
    }
    put_back(world, those_safe_to_reset(world, due));
}

}  // namespace lintel
