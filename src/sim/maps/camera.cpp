#include "sim/maps/maps.hpp"

namespace lintel {
namespace {

constexpr int glide_pixels_per_tick = 8;

int view_start(int target, int length, int map_start, int map_end) {
    const int spare = map_end - map_start - length;
    if (spare < 0) return map_start + spare / 2;
    return std::clamp(target - length / 2, map_start, map_start + spare);
}

Point shake_offset(const World& world) {
    const SceneState& scene = world.scene;
    if (scene.shake_ticks == 0) return {};
    Random random(scene.shake_ticks / 2);
    const int x = random.between(-scene.shake_pixels, scene.shake_pixels);
    return {x, scene.shake_ticks / 2 % 2 == 0 ? scene.shake_pixels : -scene.shake_pixels};
}

/// The view at `corner`, moved as little as it takes to show the heroes that it follows.
Rect view_with_hero(const World& world, Point corner) {
    Rect view = Rect::at(corner, world.content().view);
    if (world.scene.focus) return view;
    for (const Player& player : world.party()) {
        const Point middle = world.hero(player).footing().centre();
        view = view.moved(middle - view.nearest_to(middle));
    }
    return view;
}

/// How many pixels of `view` show some map.
std::int64_t mapped_area(const World& world, Rect view) {
    std::int64_t pixels = 0;
    for (const Map& map : world.content().maps) {
        const Rect shown = map.bounds.moved(map.origin - world.map().origin).clipped(view);
        if (map.region == world.map().region && !shown.empty()) pixels += area(shown.size());
    }
    return std::min(pixels, area(view.size()));
}

}  // namespace

Rect camera_goal(const World& world) {
    const Size view = world.content().view;
    const Point target = world.scene.focus.value_or(world.has_party() ? party_span(world).centre()
                                                                      : world.hero().foot());
    const Rect room = world.scene.focus && !world.level.camera_bounds.contains(target)
                          ? world.map().bounds
                          : world.level.camera_bounds;
    return Rect::at({view_start(target.x, view.width, room.left, room.right),
                     view_start(target.y, view.height, room.top, room.bottom)},
                    view);
}

Rect camera_view(const World& world) {
    const bool scrolls = !world.scene.glide && world.transition.kind == Transition::Kind::scrolling;
    return steady_view(world).moved(scrolls ? Point{} : shake_offset(world));
}

Rect steady_view(const World& world) {
    if (world.scene.glide) return view_with_hero(world, *world.scene.glide);
    const Rect goal = camera_goal(world);
    const Transition& scroll = world.transition;
    if (scroll.kind != Transition::Kind::scrolling) return goal;
    const auto between = [&](int from, int to) {
        return from + static_cast<int>(std::int64_t{to - from} * scroll.ticks / scroll.length);
    };
    return Rect::at(
        {between(scroll.camera_from.x, goal.left), between(scroll.camera_from.y, goal.top)},
        goal.size());
}

void step_glide(World& world) {
    std::optional<Point>& glide = world.scene.glide;
    if (!glide) return;
    const Rect body = world.hero().body();
    // It must gain on a hero of any speed.
    const Point stride = body.corner() - world.player().body_before.corner();
    const int speed = std::max(
        {world.scaled(glide_pixels_per_tick), 2 * std::abs(stride.x), 2 * std::abs(stride.y)});
    const Point goal = camera_goal(world).corner();
    const Point move{std::clamp(goal.x - glide->x, -speed, speed),
                     std::clamp(goal.y - glide->y, -speed, speed)};
    Rect next = view_with_hero(world, *glide + move);
    // Where maps are out of line, going along one axis first can keep the view on them.
    for (const Point straight : {Point{move.x, 0}, Point{0, move.y}}) {
        const Rect other = Rect::at(*glide + straight, next.size());
        if (straight != Point{} && other.contains(body) &&
            mapped_area(world, other) > mapped_area(world, next))
            next = other;
    }
    glide = next.corner();
    // The goal need not show the hero's middle, if the view is smaller than he is.
    if (next == view_with_hero(world, goal)) glide.reset();
}

}  // namespace lintel
