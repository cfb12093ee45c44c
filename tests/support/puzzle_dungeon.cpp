#include "support/puzzle_dungeon.hpp"

#include <fmt/format.h>
#include <set>

namespace lintel::test {
namespace {

/// A chamber is 3x3 cells, with one cell of wall between it and the next.
constexpr int pitch = 4;
constexpr Size puzzle_cells{2 * pitch + 1, 2 * pitch + 1};
constexpr std::array<Point, 4> chamber_corners{{{1, 1}, {5, 1}, {5, 5}, {1, 5}}};
constexpr std::array<const char*, 2> map_files{"map.tmx", "lower.tmx"};

struct Sketch {
    std::array<std::string, puzzle_cells.height> picture;
    std::string objects;
    std::vector<Cell> holes;

    Sketch() { picture.fill(std::string(puzzle_cells.width, '#')); }
    char& at(Point cell) { return picture[cell.y][cell.x]; }
};

struct Designer {
    Random& random;
    int chambers = random.between(2, 4);
    std::array<Sketch, 2> maps;
    std::array<int, 4> map_of{};  ///< For each chamber.
    std::set<std::string> items;
    int bombs = 0;
    int names = 0;

    template <typename... T>
    auto pick(T... choices) {
        return std::array{choices...}[random.between(0, sizeof...(choices) - 1)];
    }

    void put(int map, Point cell, std::string_view type, const Props& props = {},
             std::string name = "") {
        maps[map].at(cell) = type == "plate" ? '_' : type == "block" ? 'B' : type.front();
        if (name.empty()) name = fmt::format("{}{}", type, ++names);
        maps[map].objects += box(type, pixels_of(Rect::pixel(cell), {16, 16}), name, props);
    }

    /// Unset if the chamber is all but full.
    std::optional<Point> free_cell(int chamber) {
        for (int tries = 0; tries < 12; ++tries) {
            const Point cell =
                chamber_corners[chamber] + Point{random.between(0, 2), random.between(0, 2)};
            if (maps[map_of[chamber]].at(cell) == '.') return cell;
        }
        return std::nullopt;
    }

    void scatter(int chamber, std::string_view type, const Props& props = {}) {
        if (const auto cell = free_cell(chamber)) put(map_of[chamber], *cell, type, props);
    }

    /// Mostly in the middle, from where it can be pushed any way.
    void add_block(int chamber) {
        const Point middle = chamber_corners[chamber] + Point{1, 1};
        if (maps[map_of[chamber]].at(middle) != '.' || random.percent(30))
            return scatter(chamber, "block");
        put(map_of[chamber], middle, "block");
    }

    void dig(int map, Point cell) {
        maps[map].at(cell) = 'O';
        maps[map].holes.push_back({cell.x, cell.y, 0});
    }

    /// Hides an item, nearly always no further on than `chamber`.
    void supply(const std::string& item, int chamber) {
        if (random.percent(8)) return;
        chamber = random.between(0, chamber);
        const std::string_view source =
            pick("pickup", "pickup", "pickup", "chest", "bush", "bush", "pot", "rock", "enemy");
        if (source == "pickup" || source == "chest")
            return scatter(chamber, source, {{"item", item}});
        scatter(chamber, source,
                source == "enemy" ? Props{{"drops", item}, {"health", "1"}, {"damage", "0"}}
                                  : Props{{"drops", item}});
        if (source == "rock") ++bombs;
        if (source != "rock") items.insert(source == "pot" ? "gloves" : "sword");
    }

    void add_gate(int chamber, Point cell) {
        const std::string name = fmt::format("gate{}", ++names);
        const bool starts_open = random.percent(15);
        put(map_of[chamber], cell, "gate", {{"open", starts_open ? "true" : "false"}}, name);
        const std::string_view source =
            pick("weight", "weight", "weight", "weights", "plate", "switch", "switch");
        if (source == "plate" || source == "switch")
            return scatter(chamber, source,
                           {{"target", name},
                            {"stays", source == "plate" || random.percent(30) ? "true" : "false"}});
        for (int plates = source == "weights" ? 2 : 1; plates > 0; --plates) {
            if (random.percent(80)) add_block(chamber);
            scatter(chamber, "plate", {{"target", name}});
        }
    }

    /// Bars the cell of wall between two chambers of one map.
    void add_bar(int chamber, Point cell, Facing way) {
        const int map = map_of[chamber];
        maps[map].at(cell) = '.';
        const std::string_view bar = pick("lock", "lock", "lock", "gate", "gate", "gate", "gate",
                                          "rock", "rock", "ledge", "block", "hole", "open");
        if (bar == "gate") return add_gate(chamber, cell);
        if (bar == "ledge") return put(map, cell, bar, {{"facing", std::string(name_of(way))}});
        if (bar == "hole") {
            dig(map, cell);
            return supply("boots", chamber);
        }
        if (bar != "open") put(map, cell, bar);
        if (bar == "lock") supply("key", chamber);
        if (bar == "rock" && random.percent(50))
            ++bombs;
        else if (bar == "rock")
            supply(pick("bomb", "bomb:2"), chamber);
    }

    /// Joins the two maps by a pair of doors, or by a hole.
    void add_way_down(int chamber, Point cell, Facing way) {
        const Point step = step_toward(way);
        for (const int map : {0, 1}) {
            const Point arrival = map == 0 ? cell - step : cell + step;
            if (maps[map].at(arrival) == '.') maps[map].at(arrival) = ',';
            maps[map].objects += point("", "arrival", arrival.x * 16 + 8, arrival.y * 16 + 13);
        }
        Props down{{"to", "lower.tmx#arrival"}};
        const bool falls = random.percent(25);
        if (falls) down["falls"] = "true";
        if (!falls && random.percent(30)) down["key"] = "true";
        put(0, cell, "door", down);
        if (falls) return dig(0, cell);
        put(1, cell, "door", {{"to", "map.tmx#arrival"}});
        if (down.contains("key")) supply("key", chamber);
    }

    void design() {
        const int first_below = random.percent(35) ? random.between(1, chambers - 1) : chambers;
        for (int chamber = 0; chamber < chambers; ++chamber) {
            map_of[chamber] = chamber < first_below ? 0 : 1;
            for (int at = 0; at < 9; ++at)
                maps[map_of[chamber]].at(chamber_corners[chamber] + Point{at % 3, at / 3}) = '.';
        }
        const auto way_out = [](int chamber) {
            return facing_toward(chamber_corners[(chamber + 1) % 4] - chamber_corners[chamber]);
        };
        const auto wall_after = [&](int chamber) {
            const Facing way = way_out(chamber);
            return chamber_corners[chamber] + Point{1, 1} + step_toward(way) * 2 +
                   step_toward(clockwise(way)) * random.between(-1, 1);
        };
        if (first_below < chambers)
            add_way_down(first_below - 1, wall_after(first_below - 1), way_out(first_below - 1));
        const Point start = free_cell(0).value_or(chamber_corners[0]);
        maps[0].at(start) = '@';
        maps[0].objects += point("hero", "", start.x * 16 + 8, start.y * 16 + 13);
        const int last = chambers - 1;
        put(map_of[last], free_cell(last).value_or(chamber_corners[last] + Point{1, 1}), "chest",
            {{"item", "coin"}, {"goal", "true"}}, "prize");
        for (int chamber = 0; chamber < (chambers == 4 && random.percent(50) ? 4 : last);
             ++chamber) {
            if (map_of[chamber] == map_of[(chamber + 1) % 4])
                add_bar(chamber, wall_after(chamber), way_out(chamber));
        }
        // What the player does not need, and may waste things on or be hindered by.
        const auto anywhere = [&] { return random.between(0, last); };
        if (random.percent(25)) supply("key", anywhere());
        if (random.percent(15)) scatter(anywhere(), "lock");
        if (random.percent(15)) scatter(anywhere(), "rock");
        if (random.percent(25)) add_block(anywhere());
        if (random.percent(12)) ++bombs;
        if (random.percent(25)) items.insert(pick("sword", "sword", "gloves"));
        if (const auto cell = free_cell(0); cell && random.percent(12)) dig(0, *cell);
    }
};

}  // namespace

PuzzleDungeon::PuzzleDungeon(Random& random) : scenes_{Scene(puzzle_cells), Scene(puzzle_cells)} {
    Designer designer{random};
    designer.design();
    for (int map = designer.map_of[designer.chambers - 1]; map >= 0; --map) {
        Sketch& sketch = designer.maps[map];
        Scene& scene = scenes_[map];
        const Gid wall = scene.plain_tile(blue);
        const Gid hole = scene.plain_tile(green, properties({{"terrain", "hole"}}));
        std::vector<Cell> walls = cells_of(Rect::at({}, puzzle_cells), wall);
        std::erase_if(walls, [&](Cell at) { return sketch.at({at.x, at.y}) != '#'; });
        for (Cell& cell : sketch.holes) cell.gid = hole;
        scene.layer("Terrain", sketch.holes).layer("Collision", walls).objects(sketch.objects);
        path = scenes_[0].files().write(map_files[map], scene.text());
        description = fmt::format("{}:\n{}\n{}{}", map_files[map], fmt::join(sketch.picture, "\n"),
                                  sketch.objects, description);
    }
    if (designer.bombs > 0) designer.items.insert(fmt::format("bomb:{}", designer.bombs));
    settings = {fmt::format("hero.items={}", fmt::join(designer.items, ",")),
                fmt::format("items.key.most={}", designer.pick(1, 1, 2, 99)),
                fmt::format("items.bomb.most={}", designer.pick(2, 3, 3)),
                fmt::format("items.bomb.ticks={}", designer.pick(50, 80, 120)),
                fmt::format("rules.respawn={}", designer.pick("entry", "entry", "ground"))};
    if (random.percent(25))
        settings.insert(settings.end(), {"camera.mode=rooms", "camera.room=72x72"});
    description += fmt::format("{}\n", fmt::join(settings, " "));
}

}  // namespace lintel::test
