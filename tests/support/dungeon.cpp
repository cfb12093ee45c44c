#include "support/dungeon.hpp"

#include <set>

#include "support/arena.hpp"

namespace lintel::test {
namespace {

using Bar = Dungeon::Bar;

/// A room is 3x3 cells, and a passage 5 long.
Point middle_of_room(int room) {
    return {room % Dungeon::columns * 8 + 2, room / Dungeon::columns * 8 + 2};
}

Dungeon::Passage random_passage(Random& random, const Dungeon& dungeon, int one, int other) {
    if (random.percent(50)) std::swap(one, other);
    if (dungeon.floors[one] != dungeon.floors[other]) {
        if (dungeon.floors[one] > dungeon.floors[other]) std::swap(one, other);
        if (random.percent(30)) return {other, one, Bar::ledge};
        return {one, other, random.percent(75) ? Bar::stairs : Bar::wall};
    }
    using enum Dungeon::Bar;
    constexpr std::array bars{wall, wall,     wall, open, open,      open,  open, open, lock, lock,
                              lock, red_lock, gate, gate, shut_gate, ledge, hole, moat, pot};
    return {one, other, bars[random.between(0, bars.size() - 1)], random.between(1, 2)};
}

std::string object_for(const Dungeon& dungeon, int index) {
    const Dungeon::Thing& thing = dungeon.things[index];
    const Point cell =
        middle_of_room(thing.room) + Point{thing.corner % 2 * 2 - 1, thing.corner / 2 * 2 - 1};
    Props props{{"z", std::to_string(dungeon.floors[thing.room])}};
    std::string type = index % 2 == 0 ? "pickup" : "chest";
    if (thing.kind == Dungeon::Kind::goal) {
        props["goal"] = "true";
    } else if (thing.kind >= Dungeon::Kind::lever) {
        type = "switch";
        props["stays"] = thing.kind == Dungeon::Kind::sticky_lever ? "true" : "false";
        for (std::size_t at = 0; at < dungeon.passages.size(); ++at) {
            const auto [from, to, bar, lever] = dungeon.passages[at];
            if ((bar == Bar::gate || bar == Bar::shut_gate) && lever == index)
                props["target"] += fmt::format("bar{},", at);
        }
    } else {
        constexpr std::array items{"", "key", "red_key", "boots", "fins", "gloves"};
        props["item"] = items[static_cast<int>(thing.kind)];
    }
    return box(type, pixels_of(Rect::pixel(cell), {16, 16}), fmt::format("thing{}", index), props);
}

std::string bar_for(const Dungeon::Passage& passage, int z, Point cell, Facing way, int index) {
    Props props{{"z", std::to_string(z)}};
    const auto object = [&](std::string_view type, const Props& more = {}) {
        props.insert(more.begin(), more.end());
        return box(type, pixels_of(Rect::pixel(cell), {16, 16}), fmt::format("bar{}", index),
                   props);
    };
    switch (passage.bar) {
        case Bar::lock: return object("lock");
        case Bar::red_lock: return object("lock", {{"key", "red_key"}});
        // With `traps`, a gate never lets him back.
        case Bar::gate: return object("gate", {{"traps", "true"}});
        case Bar::shut_gate: return object("gate", {{"open", "true"}, {"traps", "true"}});
        case Bar::ledge: return object("ledge", {{"facing", std::string(name_of(way))}});
        case Bar::stairs: return object("stairs", {{"rises", std::string(name_of(way))}});
        case Bar::pot: return object("pot");
        default: return "";
    }
}

}  // namespace

Dungeon random_dungeon(Random& random) {
    constexpr int rooms = Dungeon::columns * Dungeon::rows;
    Dungeon dungeon;
    for (int room = 0; room < rooms; ++room) dungeon.floors.push_back(random.percent(15) ? 1 : 0);
    for (int room = 0; room < rooms; ++room) {
        if ((room + 1) % Dungeon::columns != 0)
            dungeon.passages.push_back(random_passage(random, dungeon, room, room + 1));
        if (room + Dungeon::columns < rooms)
            dungeon.passages.push_back(
                random_passage(random, dungeon, room, room + Dungeon::columns));
    }
    using enum Dungeon::Kind;
    std::set<std::pair<int, int>> taken;
    const auto place = [&](Dungeon::Kind kind, int first_room, int last_room) {
        Dungeon::Thing thing{kind};
        do {
            thing = {kind, random.between(first_room, last_room), random.between(0, 3)};
        } while (!taken.emplace(thing.room, thing.corner).second);
        dungeon.things.push_back(thing);
    };
    place(goal, rooms / 2, rooms - 1);
    place(lever, 0, rooms - 1);
    place(random.percent(50) ? lever : sticky_lever, 0, rooms - 1);
    place(key, 0, 1);
    for (const Dungeon::Kind kind : {key, red_key, boots, fins, gloves}) {
        if (random.percent(55)) place(kind, 0, rooms - 1);
    }
    return dungeon;
}

void build_dungeon(const Dungeon& dungeon, Arena& arena) {
    std::array<std::set<std::pair<int, int>>, 2> open;
    const auto carve = [&](int z, Point cell) { open[z].emplace(cell.x, cell.y); };
    for (std::size_t room = 0; room < dungeon.floors.size(); ++room) {
        for (int at = 0; at < 9; ++at)
            carve(dungeon.floors[room], middle_of_room(room) + Point{at % 3 - 1, at / 3 - 1});
    }
    for (std::size_t index = 0; index < dungeon.passages.size(); ++index) {
        const Dungeon::Passage& passage = dungeon.passages[index];
        if (passage.bar == Bar::wall) continue;
        const Facing way = facing_toward(middle_of_room(passage.to) - middle_of_room(passage.from));
        const Point step = step_toward(way);
        const Point cell = middle_of_room(passage.from) + step * 4;
        const int z = dungeon.floors[passage.from];
        for (int along = -2; along <= 2; ++along)
            carve(along > 0 ? dungeon.floors[passage.to] : z, cell + step * along);
        arena.add(bar_for(passage, z, cell, way, index));
        if (passage.bar == Bar::hole) arena.terrain("hole", Rect::pixel(cell), z);
        if (passage.bar == Bar::moat)
            arena.terrain("water", Rect::pixel(cell - step).united(Rect::pixel(cell + step)), z);
    }
    const Gid tile = arena.scene.plain_tile(blue);
    std::vector<Cell> walls = cells_of(Rect::at({}, dungeon_cells), tile);
    std::vector<Cell> deck = walls;
    std::erase_if(walls, [&](Cell at) { return open[0].contains({at.x, at.y}); });
    std::erase_if(deck, [&](Cell at) { return !open[1].contains({at.x, at.y}); });
    arena.scene.layer("Collision", walls).layer("Deck", deck, {{"z", "1"}});
    arena.add(point("hero", "", 40, 46, {{"z", std::to_string(dungeon.floors.front())}}));
    for (std::size_t index = 0; index < dungeon.things.size(); ++index)
        arena.add(object_for(dungeon, index));
}

}  // namespace lintel::test
