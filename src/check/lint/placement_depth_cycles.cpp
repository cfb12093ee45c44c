#include "check/lint/placement_depth_cycles.hpp"

#include "render/scene/elevation_sorter.hpp"
#include "render/scene/gather_depth_sort.hpp"
#include "render/scene/gather_gather.hpp"
#include "render/scene/inspector_cycle_warning.hpp"
#include "sim/maps/start.hpp"

namespace lintel::check {
namespace {

bool has_several_floors(const Map& map) {
    std::set<int> floors;
    for (const Layer& layer : map.layers) floors.insert(layer.z);
    for (const Scenery& thing : map.scenery) floors.insert(thing.z);
    for (const PlacedActor& actor : map.actors) floors.insert(actor.def.z);
    return floors.size() > 1;
}

}  // namespace

void find_depth_cycles(const Site& site, Findings& findings) {
    const Map& map = site.map();
    const Content& content = site.world.content();
    if (content.rules.depth == DepthRule::strict || !has_several_floors(map)) return;
    Warnings unheard;
    World world(content, site.world.map_index(),
                map.places_hero ? map.hero.def : ActorDef{.role = Role::hero});
    begin_visit(world, unheard);

    Gatherer gatherer;
    DepthSorter sorter;
    Composer composer;
    FloorMixer mixer;
    std::vector<Upright> uprights;
    DrawList list;
    // Each view tells of one cycle, so they are small; and they overlap, so that none is cut in
    // two.
    constexpr int stride = 128;
    for (int y = map.bounds.top; y < map.bounds.bottom; y += stride) {
        for (int x = map.bounds.left; x < map.bounds.right; x += stride) {
            const Rect view = Rect::at({x, y}, {stride, stride}).grown(stride / 4);
            gatherer.gather(world, view, uprights);
            if (uprights.empty()) continue;
            sorter.sort(uprights);
            composer.compose(content.atlas, map, uprights, {view, view.centre()}, list);
            const auto caught = mixer.mix(world, view, composer.runs(), uprights, list);
            if (const auto warning = warning_of_cycle(world, caught)) findings.warn(*warning);
        }
    }
}

}  // namespace lintel::check
