#include "sim/maps/neighbours.hpp"

#include "sim/maps/maps.hpp"

namespace lintel {
namespace {

bool is_camera_catching_up(const World& world) {
    return world.scene.glide || world.transition.kind == Transition::Kind::scrolling;
}

Rect bounds_among_maps(const Map& map) {
    return map.bounds.moved(map.origin);
}

/// So that nobody walks on the spot.
void halt_walkers(World& world) {
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        if (world.actors.peek(index).pose == Pose::walk)
            world.actors[index].set_pose(Pose::idle, world.clock);
    }
}

/// The hero's picture may lie across the border, so both maps draw him.
void mirror_hero(const World& world, World& other) {
    other.tick = world.tick;
    other.clock = world.clock;
    Actor hero = world.hero();
    hero.position = hero.position + FixedPoint::pixels(world.map().origin - other.map().origin);
    // These mean something only in their own world.
    hero.id = other.hero().id;
    hero.name = other.hero().name;
    hero.properties = other.hero().properties;
    const auto load = world.player().load ? other.player().load : std::nullopt;

    const ActorIndex index = other.actors.hero_index(0);
    other.actors.place(index, hero.position);
    other.actors.reshape(index, [&](Actor& copy) { copy = hero; });
    other.player() = world.player();
    other.player().load = load;
}

}  // namespace

void Neighbours::enter(const World& world, std::optional<World> left) {
    if (!is_camera_catching_up(world)) {
        *this = {};
        return;
    }
    std::erase_if(worlds_,
                  [&](const World& other) { return other.map_index() == world.map_index(); });
    if (!last_view_) last_view_ = left ? camera_goal(*left).moved(left->map().origin) : Rect{};
    if (left) halt_walkers(worlds_.emplace_back(std::move(*left)));
}

void Neighbours::update(const World& world) {
    if (worlds_.empty() && !last_view_) return;
    const Rect view = camera_view(world).moved(world.map().origin);
    std::erase_if(worlds_, [&](const World& other) {
        return !bounds_among_maps(other.map()).overlaps(view);
    });
    if (!is_camera_catching_up(world)) last_view_.reset();
    if (last_view_) {
        add_maps_passed_over(world, view);
        last_view_ = view;
    }
    for (World& other : worlds_) mirror_hero(world, other);
}

void Neighbours::add_maps_passed_over(const World& world, Rect view) {
    const std::vector<Map>& maps = world.content().maps;
    const Rect goal = camera_goal(world).moved(world.map().origin);
    for (std::uint32_t index = 0; index < maps.size(); ++index) {
        const Rect bounds = bounds_among_maps(maps[index]);
        if (index == world.map_index() || maps[index].region != world.map().region ||
            !bounds.overlaps(view) || std::ranges::count(worlds_, index, &World::map_index) > 0)
            continue;
        // The margins around a small map stay empty, as they are while the camera is at rest.
        const bool is_in_margin = bounds.overlaps(*last_view_) || bounds.overlaps(goal);
        if (!is_in_margin || bounds.contains(view.centre()))
            worlds_.push_back(preview_of(world, index));
    }
}

std::size_t Neighbours::bytes() const {
    std::size_t total = 0;
    for (const World& other : worlds_) total += other.bytes();
    return total;
}

}  // namespace lintel
