// Every kind of actor, in every way that it can arrive, against every kind of place.
#include <fmt/format.h>

#include "apps/common/play/play.hpp"
#include "support/arena.hpp"

namespace lintel::test::matrix {
namespace {

/// Those that every place treats alike. They are the columns of `places`.
enum class Traveller : std::uint8_t {
    hero,
    drifting_hero,
    knocked_hero,
    riding_hero,
    load,
    walker,
    drifting_walker,
    knocked_enemy,
    flier,
    knocked_flier,
    shot,
    boomerang,
    thrown,
    block,
    drifting_pickup,
    drifting_bomb,
    rider,
    riding_block,
    fixture,
};

enum Fate : char {
    passes = '.',  ///< It gets there, and is none the worse.
    stops = '|',   ///< It never gets there.
    stops_enemies = 'e',
    is_lost = 'x',  ///< It falls or sinks. The hero comes back, hurt.
    is_hurt = '!',
    swims = '~',
    goes_up = '^',    ///< To the next floor.
    goes_down = 'v',  ///< Likewise.
    leaves = '>',     ///< The room or the map.
};

/// A square map with a line across it. The traveller comes from before the line, and the place
/// lies beyond it. Everything is written for one who goes right, with the line at x = 0.
class Course {
public:
    static constexpr int side = 256;

    Course(Facing way, bool ends_at_line, int z)
        : way(way), z(z), line_(ends_at_line ? side : side / 2) {}

    /// From `from` to `to` along the way, and `breadth` across it.
    Rect band(int from, int to, int breadth = 2 * side) const {
        Rect rect = Rect{line_ + from, lane - breadth / 2, line_ + to, lane + breadth / 2};
        for (Facing turn = Facing::right; turn != way; turn = clockwise(turn))
            rect = {side - rect.bottom, rect.left, side - rect.top, rect.right};
        return rect.clipped({0, 0, side, side});
    }
    Rect beyond() const { return band(0, side); }
    bool is_past_line(Point pixel) const {
        return gap_between(band(-1, 0), Rect::pixel(pixel), way) >= 0;
    }
    Rect cells(int from, int to) const { return cells_under(band(from, to), {16, 16}); }

    /// `{way}` in a name or in keys stands for the way.
    std::string turned(std::string_view text, std::optional<Facing> to = {}) const {
        const std::string_view name = name_of(to.value_or(way));
        return fmt::format(fmt::runtime(text), fmt::arg("way", name));
    }
    void ground(std::string_view name, std::optional<Facing> to = {}) {
        arena.terrain(turned(name, to), cells(0, side), z);
    }
    void zone(std::string_view type, Rect area, Props props = {}) {
        props.try_emplace("z", std::to_string(z));
        arena.add(box(type, area, "", props));
    }
    /// With its middle at `along`.
    void put(std::string_view type, std::string_view name, int along, Props props = {}) {
        const bool is_creature = type == "hero" || type == "npc" || type == "enemy";
        const Point middle = band(along - 8, along + 8, 16).centre();
        props.insert({{"z", std::to_string(z)}, {"facing", turned("{way}")}});
        arena.add(point(type, name, middle.x, middle.y + (is_creature || type == "pickup" ? 6 : 8),
                        props));
    }
    void ferry() {
        const Point end = step_toward(way) * 128;
        zone("platform", band(-40, -8, 32), {{"path", "route"}, {"speed", "0.375"}});
        arena.add(polyline("", "route", fmt::format("0,0 {},{}", end.x, end.y)));
    }

    Arena arena{{16, 16}};
    Settings settings;
    std::string items = "gloves,boots";
    const Facing way;
    const int z;

private:
    static constexpr int lane = 136;
    int line_;
};

struct Place {
    const char* name;
    /// A `Fate` for each `Traveller`, with spaces between.
    std::string_view fates;
    void (*build)(Course&);
    int z = 0;  ///< Of the ground before the line.
    bool is_border = false;
};

void add_door(Course& course, const Props& props) {
    course.zone("door", course.band(0, 16, 48), props);
}

void add_stairs(Course& course, Facing rises) {
    course.zone("stairs", course.band(0, 16, 48),
                {{"z", "0"}, {"rises", std::string(name_of(rises))}});
}

void add_ledge(Course& course, Facing facing) {
    course.zone("ledge", course.band(0, 16),
                {{"z", "1"}, {"facing", std::string(name_of(facing))}});
}

// clang-format off
const Place places[] = {
    //                            the hero: walking, drifting, knocked, riding; and his load
    //                            |         walkers: walking, drifting, knocked
    //                            |         |     fliers: flying, knocked
    //                            |         |     |   a shot, a boomerang, a thrown thing
    //                            |         |     |   |     a pushed block
    //                            |         |     |   |     | drifting: a pickup, a bomb
    //                            |         |     |   |     | |   riding: most things, a block, a fixture
    {"ground",                   ". . . . . . . . . . . . . . . . . . .", [](Course&) {}},
    {"grass",                    ". . . . . . . . . . . . . . . . . . .", [](Course& c) { c.ground("grass"); }},
    {"shallow water",            ". . . . . . . . . . . . . . . . . . .", [](Course& c) { c.ground("shallow_water"); }},
    {"vines",                    ". . . . . . . . . . . . . . . . . . .", [](Course& c) { c.ground("vines"); }},
    {"ice",                      ". . . . . . . . . . . . . . . . . . .", [](Course& c) { c.ground("ice"); }},
    {"a conveyor",               ". . . . . . . . . . . . . . . . . . .", [](Course& c) { c.ground("conveyor_{way}"); }},
    {"one-way ground",           ". . . . . . . . . . . . . . . . . . .", [](Course& c) { c.ground("one_way_{way}"); }},
    {"one-way ground, backward", "| | | . | | | | . . . . . | | | . . .", [](Course& c) { c.ground("one_way_{way}", opposite(c.way)); }},
    {"spikes",                   "! ! ! . . . . . . . . . . . . . . . .", [](Course& c) { c.ground("spikes"); }},
    {"deep water",               "x x x . x | | x . . . . x x . x . . .", [](Course& c) { c.ground("deep_water"); }},
    {"deep water, with fins",    "~ ~ ~ . x | | x . . . . x x . x . . .", [](Course& c) { c.ground("deep_water"); c.items += ",fins"; }},
    {"a current, with fins",     "~ ~ ~ . x | | x . . . . x x . x . . .", [](Course& c) { c.ground("current_{way}"); c.items += ",fins"; }},
    {"lava",                     "x x x . x | | x . . . . x x . x . . .", [](Course& c) { c.ground("lava"); }},
    {"a hole",                   "x x x . x | | x . . . . x x . x . . .", [](Course& c) { c.ground("hole"); }},
    {"a hole over a floor",      "v v v . v | | v . . . . v v . v . . .", [](Course& c) { c.ground("hole"); }, 1},
    {"a hole to another map",    "> > > . x | | x . . . . x x . x . . .", [](Course& c) { c.ground("hole"); c.zone("door", c.beyond(), {{"to", "other.tmx"}, {"falls", "true"}}); }},
    {"a platform over a hole",   ". . . . . | | . . . . . . . . . . . .", [](Course& c) { c.ground("hole"); c.zone("platform", c.beyond()); }},
    {"a wall",                   "| | | | | | | | | | | | | | | | | | .", [](Course& c) { c.zone("wall", c.band(0, 1)); }},
    {"a gate",                   "| | | | | | | | | | | | | | | | | | .", [](Course& c) { c.zone("gate", c.band(0, 16)); }},
    {"a gate that is not solid", ". . . . . . . . . . . . . . . . . . .", [](Course& c) { c.zone("gate", c.band(0, 16), {{"solid", "false"}}); }},
    {"stairs up",                "^ . ^ ^ ^ ^ . ^ ^ ^ ^ ^ ^ ^ . . ^ ^ .", [](Course& c) { add_stairs(c, c.way); c.arena.floor(1, c.cells(16, 128)); }},
    {"stairs down",              "v . v v v v . v v v v v v v . . v v .", [](Course& c) { add_stairs(c, opposite(c.way)); }, 1},
    {"the side of stairs",       "| | | | | | | | | | | | | | | | | | .", [](Course& c) { add_stairs(c, clockwise(c.way)); c.arena.floor(1, {0, 0, 1, 1}); }},
    {"the edge of a floor",      "| | | | | | | | | | | | | | | | | | .", [](Course&) {}, 1},
    {"a ledge",                  "v | | | v v | | v | v | v v | | | | .", [](Course& c) { add_ledge(c, c.way); }, 1},
    {"a door",                   "> > | > > . . . . . . . . | . . . | .", [](Course& c) { add_door(c, {{"to", "other.tmx#in"}}); }},
    {"a locked door",            "| | | | | . . . . . . . . | . . . | .", [](Course& c) { add_door(c, {{"to", "other.tmx#in"}, {"key", "true"}}); }},
    {"a border",                 "> > | > > | | | | | | | | | | | | | .", [](Course&) {}, 0, true},
    {"the edge of a room",       "> > | > > e e | | | . . . . . . . . .", [](Course& c) { c.zone("room", c.band(-128, 0)); c.zone("room", c.beyond()); c.settings.push_back("camera.mode=rooms"); }},
};
// clang-format on

enum class By : std::uint8_t { itself, conveyor, ferry };

struct Arrival {
    const char* name;
    Traveller traveller;
    ActorKind kind;  ///< Of the actor to watch.
    By by;
    int hero_at;
    const char* keys;
    void (*build)(Course&) = [](Course&) {};
};

constexpr int out_of_the_way = -104;

template <ActorKind kind, int along>
void put_one(Course& course) {
    course.put(actor_kinds[kind].name, "", along);
}

template <ActorKind kind, bool flies = false>
void put_marcher(Course& course) {
    course.put(actor_kinds[kind].name, "", -24,
               {{"behavior", "march"}, {"flies", flies ? "true" : "false"}});
}

template <bool flies>
void put_target(Course& course) {
    course.items += ",bow,arrow";
    course.put("enemy", "", -10, {{"health", "99"}, {"flies", flies ? "true" : "false"}});
}

/// It hits the hero from behind, once, and walks off.
void put_assailant(Course& course) {
    course.put("enemy", "", -16,
               {{"damage", "1"},
                {"behavior", "march"},
                {"speed", "0.4"},
                {"facing", course.turned("{way}", opposite(course.way))}});
}

void give_bomb(Course& course) {
    course.items += ",bomb";
}

const std::vector<Arrival> arrivals = [] {
    using enum ActorKind;
    using enum By;
    using T = Traveller;
    constexpr int away = out_of_the_way;
    // clang-format off
    return std::vector<Arrival>{
        {"hero walking", T::hero, hero, itself, -12, "{way}:75"},
        {"hero jumping", T::hero, hero, itself, -12, "{way}:2 {way}+jump:1 {way}:75"},
        {"hero on a conveyor", T::drifting_hero, hero, conveyor, -12, ""},
        {"hero knocked", T::knocked_hero, hero, itself, -8, "", put_assailant},
        {"hero riding", T::riding_hero, hero, ferry, -24, ""},
        {"pot carried", T::load, pot, itself, -24, "action:1 none:30 {way}:85", put_one<pot, -8>},
        {"bomb carried", T::load, bomb, itself, -30, "item:1 none:20 action:1 none:30 {way}:90", give_bomb},
        {"npc walking", T::walker, npc, itself, away, "", put_marcher<npc>},
        {"npc on a conveyor", T::drifting_walker, npc, conveyor, away, "", put_one<npc, -12>},
        {"enemy walking", T::walker, enemy, itself, away, "", put_marcher<enemy>},
        {"enemy on a conveyor", T::drifting_walker, enemy, conveyor, away, "", put_one<enemy, -12>},
        {"enemy knocked", T::knocked_enemy, enemy, itself, -60, "item:1", put_target<false>},
        {"flier flying", T::flier, enemy, itself, away, "", put_marcher<enemy, true>},
        {"flier knocked", T::knocked_flier, enemy, itself, -60, "item:1", put_target<true>},
        {"arrow", T::shot, shot, itself, -24, "item:1", [](Course& c) { c.items += ",bow,arrow"; }},
        {"boomerang", T::boomerang, shot, itself, -24, "item:1", [](Course& c) { c.items += ",boomerang"; }},
        {"pot thrown", T::thrown, pot, itself, -24, "action:1 none:30 {way}:10 {way}+action:1", put_one<pot, -8>},
        {"bomb thrown", T::thrown, bomb, itself, -30, "item:1 none:20 action:1 none:30 {way}:16 {way}+action:1", give_bomb},
        {"block pushed", T::block, block, itself, -24, "{way}:100", put_one<block, -8>},
        {"pickup on a conveyor", T::drifting_pickup, pickup, conveyor, away, "", put_one<pickup, -12>},
        {"bomb on a conveyor", T::drifting_bomb, bomb, conveyor, -38, "item:1", give_bomb},
        {"npc riding", T::rider, npc, ferry, away, "", put_one<npc, -24>},
        {"enemy riding", T::rider, enemy, ferry, away, "", put_one<enemy, -24>},
        {"pickup riding", T::rider, pickup, ferry, away, "", put_one<pickup, -24>},
        {"pot riding", T::rider, pot, ferry, away, "", put_one<pot, -24>},
        {"block riding", T::riding_block, block, ferry, away, "", put_one<block, -24>},
        {"chest riding", T::fixture, chest, ferry, away, "", put_one<chest, -24>},
        {"sign riding", T::fixture, sign, ferry, away, "", put_one<sign, -24>},
        {"switch riding", T::fixture, lever, ferry, away, "", put_one<lever, -24>},
        {"plate riding", T::fixture, plate, ferry, away, "", put_one<plate, -24>},
        {"gate riding", T::fixture, gate, ferry, away, "", put_one<gate, -24>},
        {"platform", T::fixture, platform, ferry, away, ""},
    };
    // clang-format on
}();

Session open_cell(Course& course, const Place& place, const Arrival& arrival) {
    if (place.z > 0) course.arena.floor(1, course.cells(-128, 0));
    // It runs on through any place that has no terrain of its own.
    if (arrival.by == By::conveyor)
        course.arena.terrain(course.turned("conveyor_{way}"),
                             course.cells(-32, place.z == 0 ? 48 : 0), place.z);
    course.put("hero", "", arrival.hero_at);
    arrival.build(course);
    if (arrival.by == By::ferry) course.ferry();
    place.build(course);

    const Scratch& files = course.arena.scene.files();
    std::string path = course.arena.save();
    files.write("other.tmx", Scene({16, 16}).objects(point("", "in", 99, 99)).text());
    if (place.is_border) {
        const Point next = step_toward(course.way) * Course::side;
        path = files.write("both.world",
                           fmt::format(R"({{"maps": [{{"fileName": "map.tmx", "x": 0, "y": 0}},
                                         {{"fileName": "other.tmx", "x": {}, "y": {}}}]}})",
                                       next.x, next.y));
    }
    course.settings.insert(course.settings.end(),
                           {"hero.items=" + course.items, "rules.hurt.speed=3",
                            "rules.enemy.speed=6", "items.bomb.ticks=999"});
    return open_session(path, {.settings = course.settings});
}

/// What became of one that has just gone; nothing, if it only broke or ran out.
std::optional<Fate> end_of(const World& world, const Actor& was) {
    std::optional<Fate> fate;
    world.scene.effects.for_each(world.clock, [&](const Effect& effect) {
        for (const SpriteId sign : {world.builtin().splash, world.builtin().puff}) {
            if (effect.clip == world.content().sprite(sign).clip(Pose::idle, Facing::down))
                fate = is_lost;
        }
        if (fate && effect.z < was.z) fate = goes_down;
    });
    return was.kind == ActorKind::shot ? std::nullopt : fate;
}

/// What has happened to one that is still there, if anything has.
std::optional<Fate> change_in(const World& world, const Actor& it, int z) {
    if (it.z != z) return it.z > z ? goes_up : goes_down;
    if (it.kind != ActorKind::hero) return std::nullopt;
    if (world.player().state == HeroState::swimming) return swims;
    if (world.player().state == HeroState::recovering) return is_lost;
    // The blow that knocks him costs 1.
    return it.health < world.progress.max_health - 1 ? std::optional(is_hurt) : std::nullopt;
}

void expect_clear_of_walls(const Map& map, const Actor& it) {
    EXPECT_TRUE(it.motion == Motion::hopping || it.motion == Motion::carried ||
                is_clear_of_walls(map, it.footing().clipped(map.bounds), it.z));
}

bool goes_with_hero(const World& world, const Arrival& arrival) {
    return arrival.traveller == Traveller::load ? world.player().load.has_value()
                                                : arrival.kind == ActorKind::hero;
}

/// Plays until something happens to the traveller, or for long enough that nothing will.
Fate fate_of(Session& session, const Course& course, const Arrival& arrival) {
    const KeyScript keys = KeyScript::parse(course.turned(arrival.keys)).value();
    // The ground acts as soon as a sole is on it.
    const bool goes_by_sole = arrival.traveller == Traveller::load || arrival.by == By::conveyor;
    const World& world = session.world();
    const auto place_of_hero = [&] {
        return std::pair(world.map_index(), world.level.camera_bounds);
    };
    const auto start = place_of_hero();
    std::optional<Actor> it;
    const auto is_it = [&](const Actor& at) {
        return !at.removed && (it ? at.id == it->id : at.kind == arrival.kind);
    };
    Fate fate = stops;
    for (std::uint32_t tick = 0; tick < 240; ++tick) {
        session.step(keys.after(tick));
        if (place_of_hero() != start) return goes_with_hero(world, arrival) ? leaves : fate;
        const auto found = std::ranges::find_if(world.actors, is_it);
        if (found == world.actors.end()) {
            if (it) return end_of(world, *it).value_or(fate);
            continue;
        }
        it = *found;
        if (arrival.traveller != Traveller::fixture) expect_clear_of_walls(world.map(), *it);
        if (const auto change = change_in(world, *it, course.z)) return *change;
        if (course.is_past_line(it->footing().centre()) ||
            (goes_by_sole && course.is_past_line(it->sole())))
            fate = passes;
    }
    EXPECT_TRUE(it) << "it never appeared";
    return fate;
}

TEST(Matrix, HasEveryKindOfActorAndAFateForEach) {
    for (const Place& place : places)
        EXPECT_EQ(place.fates.size() / 2, static_cast<std::size_t>(Traveller::fixture))
            << place.name;
    for (const KindInfo& kind : actor_kinds)
        EXPECT_GT(std::ranges::count(arrivals, kind.id, &Arrival::kind), 0) << kind.name;
}

/// Each row and each column meets all four directions under both presets.
TEST(Matrix, EveryPlaceDoesTheRightThingToEveryArrival) {
    for (std::size_t row = 0; row < std::size(places); ++row) {
        for (std::size_t column = 0; column < arrivals.size(); ++column) {
            const Place& place = places[row];
            const Arrival& arrival = arrivals[column];
            Course course(all_facings[(row + column) % 4], place.is_border, place.z);
            const char* preset = (row + column) / 4 % 2 == 0 ? "classic" : "oracle";
            course.settings.push_back(fmt::format("rules.preset={}", preset));
            SCOPED_TRACE(fmt::format("{}, going {} to {}, under the {} rules", arrival.name,
                                     name_of(course.way), place.name, preset));
            char right = place.fates[2 * static_cast<std::size_t>(arrival.traveller)];
            if (right == stops_enemies) right = arrival.kind == ActorKind::enemy ? stops : passes;
            Session session = open_cell(course, place, arrival);
            EXPECT_EQ(static_cast<char>(fate_of(session, course, arrival)), right);
        }
    }
}

}  // namespace
}  // namespace lintel::test::matrix
