#include "support/playground.hpp"

#include <fmt/format.h>

namespace lintel::test {
namespace {

std::string one_of(Random& random, std::initializer_list<const char*> options) {
    return *(options.begin() + random.between(0, static_cast<int>(options.size()) - 1));
}

Point any_spot(Random& random) {
    return {random.between(10, 310), random.between(16, 236)};
}

Rect some_cells(Random& random) {
    // Compilers differ in the order in which they work out arguments.
    const Size size{random.between(1, 3), random.between(1, 3)};
    return Rect::at({random.between(0, 17), random.between(0, 12)}, size);
}

/// A plateau with a tower on it, a bridge to a second plateau, and ways up and down.
void raise_floors(Random& random, Arena& arena) {
    arena.floor(1, {1, 1, 8, 6})
        .floor(1, {8, 2, 14, 4})
        .floor(1, {14, 1, 19, 5})
        .floor(2, {1, 1, 4, 3});
    arena.add(box("solid", {16, 16, 128, 112}) + box("solid", {224, 16, 304, 80}) +
              box("solid", {16, 16, 64, 48}, "", {{"z", "1"}}));
    const int left = random.between(16, 40);
    arena.add(box("stairs", {left, 96, left + random.between(16, 24), 112}) +
              box("stairs", {208, 64, 224, 80}, "", {{"rises", "right"}}) +
              box("stairs", {64, 20, 84, 40}, "", {{"z", "1"}, {"rises", "left"}}) +
              box("ledge", {80, 92, 128, 96}, "", {{"z", "1"}}) +
              box("ledge", {16, 44, 64, 48}, "", {{"z", "2"}}) +
              box("ledge", {240, 76, 304, 80}, "", {{"z", "1"}}));
    for (int count = 0; count < 3; ++count) {
        const Point at = any_spot(random);
        const std::string facing = one_of(random, {"up", "down", "left", "right"});
        arena.add(box(
            count == 0 ? "solid" : "ledge",
            Rect::at({at.x, std::max(at.y, 130)}, {random.between(2, 40), random.between(2, 24)}),
            "", {{"facing", facing}}));
    }
}

void add_things(Random& random, Arena& arena) {
    for (const char* type : {"pot", "pot", "pot", "bush", "bush", "rock", "block", "block", "block",
                             "chest", "sign", "switch", "plate", "gate", "lock", "key", "pickup"}) {
        const Point at = any_spot(random);
        const bool is_up = Rect{24, 60, 120, 92}.contains(at);
        arena.add(
            point(type, type, at.x, at.y,
                  {{"z", is_up ? "1" : "0"},
                   {"drops", "heart 50%, bomb:3 25%"},
                   {"item", "tonic:3, arrow:9"},
                   {"says", type[0] == 's' ? "Hello" : ""},
                   {"target",
                    type == std::string("switch") || type == std::string("plate") ? "gate" : ""},
                   {"needs", "any"}}));
    }
    const Point from = any_spot(random);
    const Point to = any_spot(random);
    arena.add(polyline("platform", "raft", fmt::format("{},{} {},{}", from.x, from.y, to.x, to.y)) +
              polyline("", "beat", fmt::format("{},{} {},{} 160,200", to.x, to.y, from.x, from.y)));
}

void add_creatures(Random& random, Arena& arena) {
    const bool has_chasers = random.percent(33);
    for (const char* behavior :
         {"chase", "march", "wander", "flee, wander", "shoot", "patrol", "patrol, chase, shoot"}) {
        // Chasers take most of the time.
        if (!has_chasers && std::string_view(behavior).find("chase") != std::string_view::npos)
            continue;
        const Point at = any_spot(random);
        const char* type = random.percent(80) ? "enemy" : "npc";
        arena.add(point(type, behavior, at.x, at.y,
                        {{"behavior", behavior},
                         {"path", "beat"},
                         {"z", at.y < 100 ? one_of(random, {"0", "1"}) : "0"},
                         {"solid", one_of(random, {"true", "false"})},
                         {"flies", one_of(random, {"true", "false", "false"})},
                         {"speed", one_of(random, {"", "", "0.3", "2.5"})},
                         {"damage", one_of(random, {"0", "1", "2"})},
                         {"health", "9"},
                         {"drops", "heart"}}));
    }
}

}  // namespace

void build_playground(Random& random, Arena& arena) {
    for (const char* name :
         {"grass", "shallow_water", "deep_water", "current_left", "ice", "hole", "lava", "spikes",
          "conveyor_up", "conveyor_right", "one_way_left", "one_way_down"}) {
        arena.terrain(name, some_cells(random));
    }
    raise_floors(random, arena);
    arena.terrain(one_of(random, {"ice", "hole", "conveyor_down", "grass"}), {5, 3, 7, 4}, 1);
    add_things(random, arena);
    add_creatures(random, arena);
    for (const char* name : {"east", "west"}) {
        arena.add(box("door", Rect::at(any_spot(random), {16, 16}), name,
                      {{"to", name[0] == 'e' ? "#west" : "#tower"}}));
    }
    arena.add(point("", "tower", 40, 36, {{"z", "2"}}) +
              box("room", {160, 120, 320, 240}, "", {{"target", "gate"}, {"traps", "true"}}));
}

Keys Bot::next(bool is_paused) {
    if (random_->percent(4)) {
        const Point way{random_->between(-1, 1), random_->between(-1, 1)};
        held_.set(Key::left, way.x < 0);
        held_.set(Key::right, way.x > 0 || random_->percent(5));
        held_.set(Key::up, way.y < 0);
        held_.set(Key::down, way.y > 0);
    }
    const auto now_and_then = [&](Key key, int presses, int releases) {
        if (random_->between(0, 999) < (held_.has(key) ? releases : presses))
            held_.set(key, !held_.has(key));
    };
    now_and_then(Key::attack, 4, 25);
    now_and_then(Key::action, 60, 300);
    now_and_then(Key::jump, 8, 300);
    now_and_then(Key::item, 5, 300);
    // A pause is short, since nothing else is tried meanwhile.
    now_and_then(Key::pause, is_paused ? 200 : 1, 500);
    return held_;
}

}  // namespace lintel::test
