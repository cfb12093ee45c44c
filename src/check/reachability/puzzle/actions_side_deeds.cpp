// The part of `DeedLister` that is about what no one object does: weights, traps and grass.

#include "check/reachability/puzzle/actions.hpp"
#include "check/reachability/space/leaps_blocks.hpp"

namespace lintel::check {
namespace {

bool lies_on(const Actor& thing, const Actor& plate) {
    const bool has_weight = !thing.flies &&
                            (thing.role <= Role::enemy || is_furniture(thing.role)) &&
                            thing.role != Role::gate;
    return has_weight && thing.z == plate.z && plate.body().contains(thing.body().centre());
}

/// Whether he could run from a plate to anything that it acts on.
bool acts_within(const Site& site, const Actor& plate, int pixels) {
    const Rect near = plate.body().grown(pixels);
    const auto is_near = [&](const Inputs& inputs, Rect area) {
        return area.overlaps(near) &&
               std::count(inputs.flags.begin(), inputs.flags.end(), site.details(plate).flag) > 0;
    };
    const auto doors = site.map().doors.all();
    return std::any_of(doors.begin(), doors.end(),
                       [&](const Door& door) { return is_near(door.inputs, door.area); }) ||
           std::any_of(site.things.begin(), site.things.end(), [&](const Actor& thing) {
               return is_near(site.details(thing).inputs, thing.body());
           });
}

}  // namespace

Ways DeedLister::ways_to_press(const Actor& plate) {
    Ways ways = approaches_.to_stand_on(plate.body(), plate.z);
    approaches_.add_thrown_bombs(ways, plate);
    // Or something else does it for him.
    const FlagId flag = site_.details(plate).flag;
    ways.push_back({.takes = Condition::has(wires_.weighed_down(flag)), .is_anywhere = true});
    return ways;
}

void DeedLister::add_weights() {
    const std::vector<Actor>& things = site_.things;
    std::vector<std::size_t> plates;
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (things[index].role == Role::plate) plates.push_back(index);
    }
    if (plates.empty()) return;
    const auto slot_of = [&](std::size_t plate) {
        return wires_.weighed_down(site_.details(things[plate]).flag);
    };
    for (const Actor& thing : things) {
        space_.steps().spend(std::ssize(plates));
        const Condition is_there = wires_.has_been_live(site_.details(thing).inputs);
        for (const std::size_t plate : plates) {
            const bool may_walk_on =
                roams(thing) && !thing.flies && approaches_.may_come_to(thing, things[plate]);
            if (lies_on(thing, things[plate]) || may_walk_on) add_eager(slot_of(plate), is_there);
        }
        if (thing.role != Role::block) continue;
        for (const std::size_t plate : plates_within_reach(site_, thing, plates, space_.steps()))
            add_eager(slot_of(plate), is_there, approaches_.to_handle(thing));
    }
    for (std::size_t index = 1; index < content_.items.size(); ++index) {
        const Item& item = content_.items[index];
        if (item.use != Use::bomb) continue;
        constexpr int head_start = 32;
        const int run = content_.rules.speed.ceil() * std::min(item.ticks, 1 << 12) + head_start;
        for (const std::size_t plate : plates) {
            space_.steps().spend(std::ssize(things));
            if (!acts_within(site_, things[plate], run)) continue;
            add_eager(slot_of(plate), wires_.can_use(static_cast<ItemId>(index)),
                      approaches_.to_touch(things[plate].body(), things[plate].z));
        }
    }
}

void DeedLister::add_trap(const ObjectNote& object, const Room& room) {
    const Slot sprung = wires_.slot_of(room.calm);
    const Slot cleared = wires_.slot_of(room.cleared);
    const Size cell = site_.map().cell;
    const Rect around = room.area.grown(std::max(cell.width, cell.height));
    Way inside;
    Way outside;
    space_.steps().spend(20 * std::ssize(space_.regions()));
    for (RegionId id = 0; id < space_.regions().size(); ++id) {
        const Region& region = space_.regions()[id];
        const bool is_inside =
            region.map == site_.world.map_index() && around.contains(region.bounds);
        if (!is_inside) outside.zones.push_back(id);
        if (is_inside && !region.has_barrier &&
            region.bounds.overlaps(room.area.grown(-cell.width)))
            inside.zones.push_back(id);
    }
    Deed spring = deed_for(object, "walk into the trap of");
    spring.when = Condition::lacks(cleared);
    spring.ways = {inside};
    spring.effects = {{sprung}};
    puzzle_.deeds.push_back(std::move(spring));

    add_eager(sprung, Condition::has(cleared));
    puzzle_.deeds.back().effects.front().amount = -1;
    add_eager(sprung, Condition::always(), Ways{outside});
    puzzle_.deeds.back().effects.front().amount = -1;
}

void DeedLister::add_grass() {
    const Terrain& terrain = site_.map().terrain;
    for (const TerrainLayer& layer : terrain.layers) {
        std::map<std::uint32_t, Rect> lawns;
        layer.kinds.for_each([&](Point cell, std::uint32_t kind) {
            const Ground& ground = terrain.kinds[kind].ground;
            if (ground.cuts && !ground.drops.empty())
                lawns[kind] = lawns[kind].united(layer.rect_of(cell));
        });
        for (const auto& [kind, lawn] : lawns) {
            Deed deed{.map = site_.world.map_index(), .is_eager = true};
            give(deed, terrain.kinds[kind].ground.drops, true);
            if (deed.effects.empty()) continue;
            deed.when = wires_.can(Use::sword) | wires_.can(Use::bomb);
            deed.ways = approaches_.to_touch(lawn, layer.z);
            puzzle_.deeds.push_back(std::move(deed));
        }
    }
}

}  // namespace lintel::check
