// The kit's Lua items, items that declare what they do, and verbs that are off or scripted.
#include "content/pack/pack.hpp"
#include "sim/collision/collision.hpp"
#include "sim/player/hero.hpp"
#include "support/checking.hpp"
#include "support/property.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

/// A hall with a pit so many cells wide, from x = 64.
class Pit : public Hall {
public:
    explicit Pit(int cells, const std::string& name = "hole") {
        if (cells > 0) terrain(name, {4, 0, 4 + cells, 5});
    }

    void write(std::string_view name, std::string_view text) const {
        scene.files().write(name, text);
    }

    check::Report report(const std::string& items, const std::string& toml = "") {
        save();
        return check_with(scene.files().write("lintel.toml", "game.start = 'map.tmx'\n" + toml),
                          items);
    }
    Verdict judged(const std::string& items, const std::string& toml = "") {
        return report(items, toml).verdict;
    }
};

std::string assumed(const check::Report& report) {
    std::string all;
    for (const Diagnostic& assumption : report.assumptions) all += assumption.message + '\n';
    return all;
}

TEST(CheckKit, TheHookshotNeedsAnAnchorInRangeAndInSight) {
    Pit pit(5);
    pit.add(in_cell("sign", {10, 2}));
    EXPECT_EQ(pit.judged("hookshot"), Verdict::winnable);
    EXPECT_EQ(pit.judged(""), Verdict::unwinnable);
    EXPECT_EQ(pit.judged("hookshot", "items.hookshot.range = 80"), Verdict::unwinnable);
    EXPECT_EQ(pit.judged("hookshot", "hero.cannot = ['item']"), Verdict::unwinnable);
    pit.add(box("solid", {150, 28, 151, 52}));
    EXPECT_EQ(pit.judged("hookshot"), Verdict::unwinnable);
}

TEST(CheckKit, PlayingDoesNotIgnoreAnItemThatHeFinds) {
    for (const std::string item : {"hookshot", "dash"}) {
        Pit pit(2);
        pit.add(in_cell("sign", {8, 2}) + in_cell("chest", {0, 0}, "", {{"item", item}}));
        EXPECT_EQ(pit.judged(""), Verdict::winnable) << item;
        // The survey cannot settle a rock, so the game is played.
        pit.wall(14, in_cell("rock", {14, 2}));
        EXPECT_EQ(pit.judged("bomb:1"), Verdict::likely_winnable) << item;
    }
}

TEST(CheckKit, APullIsOneWay) {
    Pit pit(5);
    pit.add(in_cell("sign", {10, 2}) + in_cell("key", {0, 4}));
    pit.wall(14, in_cell("lock", {14, 2}));
    EXPECT_EQ(pit.judged("hookshot", "rules.respawn = 'ground'"), Verdict::can_strand);
    EXPECT_EQ(pit.judged("hookshot"), Verdict::likely_winnable) << "a fall takes him back";
    pit.add(in_cell("sign", {2, 0}));
    EXPECT_EQ(pit.judged("hookshot", "rules.respawn = 'ground'"), Verdict::winnable);
}

TEST(CheckKit, AnAnchorThatHeCanMoveIsAssumedToStay) {
    Pit pit(5);
    pit.add(in_cell("pot", {10, 2}, "jar"));
    EXPECT_EQ(pit.judged("hookshot"), Verdict::winnable);
    EXPECT_THAT(assumed(pit.report("hookshot,gloves")), HasSubstr("pot 'jar' is in its place"));
}

TEST(CheckKit, TheHookshotFlipsAndFetchesButAShutGateStopsIt) {
    for (const bool has_bars : {false, true}) {
        Pit pit(0);
        pit.terrain("hole", {4, 0, 10, 2}).add(over_cells("solid", {4, 2, 11, 3}));
        pit.add(over_cells("solid", {10, 0, 11, 2}) +
                in_cell("switch", {9, 0}, "", {{"target", "way"}}) + in_cell("key", {9, 1}));
        if (has_bars) pit.add(over_cells("gate", {6, 0, 7, 2}));
        pit.add(over_cells("gate", {12, 0, 13, 5}, "way") + over_cells("lock", {15, 0, 16, 5}));
        EXPECT_EQ(pit.judged("hookshot"), has_bars ? Verdict::unwinnable : Verdict::winnable);
    }
}

TEST(CheckKit, TheDashGoesItsRangeAndTakesWhatItPasses) {
    EXPECT_EQ(Pit(2, "lava").judged("dash"), Verdict::winnable);
    EXPECT_EQ(Pit(3).judged("dash"), Verdict::likely_winnable) << "he must scramble out";
    EXPECT_EQ(Pit(4).judged("dash"), Verdict::unwinnable);
    Pit pit(0);
    pit.terrain("lava", {4, 0, 14, 3}).add(in_cell("key", {9, 0}));
    pit.add(over_cells("lock", {16, 0, 17, 5}));
    EXPECT_EQ(pit.judged("dash"), Verdict::likely_winnable);
}

TEST(CheckKit, AShieldMayBumpAnEnemyIntoAHole) {
    Pit pit(0);
    EXPECT_EQ(pit.judged("shield"), Verdict::winnable);
    pit.terrain("hole", {6, 0, 8, 2}).add(in_cell("enemy", {5, 0}, "imp", {{"target", "way"}}));
    pit.wall(12, in_cell("gate", {12, 2}, "way"));
    EXPECT_EQ(pit.judged(""), Verdict::unwinnable);
    EXPECT_THAT(assumed(pit.report("shield")), HasSubstr("shield bumps enemy 'imp'"));
}

/// A corridor three cells wide that runs any way, with a pit across it and the goal at its far end.
class RandomPit {
public:
    RandomPit(Random& random, const std::string& item)
        : way_(all_facings[random.between(0, 3)]),
          arena_(turned({0, 0, length, 3}, length).size()) {
        const int cells = random.between(2, item == "dash" ? 4 : 6);
        far_bank_ = (3 + cells) * 16;
        arena_.terrain(random.percent(60) ? "hole" : "lava", turned({3, 0, 3 + cells, 3}, length));
        add("hero", {16, 16, 32, 32});
        add("", {length * 16 - 8, 0, length * 16, 48}, {{"goal", "true"}});
        const std::array types{"sign", "chest", "pot", "rock", "switch"};
        add(types[random.between(0, 4)],
            Rect::at({far_bank_ + random.between(0, 30), random.between(0, 32)}, {16, 16}));
        for (int walls = random.between(0, 2); walls > 0; --walls)
            add(random.percent(75) ? "solid" : "npc",
                Rect::at({random.between(60, far_bank_ - 12), random.between(0, 36)},
                         {random.between(1, 8), random.between(2, 12)}));
        settings_ = {"hero.items=" + item, "maps.walls=[]",
                     fmt::format("items.{}.range={}", item, cells * 16 + random.between(-20, 40))};
        path_ = arena_.save();
    }

    Verdict verdict() const { return check::check_game(path_, {settings_}).verdict; }

    /// From each point of the brink, he uses the item and then stands, or scrambles to either side.
    bool can_be_crossed() const {
        Session session = open_session(path_, {.settings = settings_});
        for (int lane = 0; lane <= 48; ++lane) {
            for (const std::optional<Facing> side :
                 {std::optional<Facing>(), {clockwise(way_)}, {opposite(clockwise(way_))}}) {
                if (try_from(session, lane, side)) return true;
            }
        }
        return false;
    }

private:
    static constexpr int length = 14;

    /// From a corridor that runs to the right, and is so long.
    Rect turned(Rect rect, int size) const {
        if (way_ == Facing::left || way_ == Facing::up)
            rect = {size - rect.right, rect.top, size - rect.left, rect.bottom};
        return is_horizontal(way_) ? rect : Rect{rect.top, rect.left, rect.bottom, rect.right};
    }

    void add(std::string_view type, Rect rect, const Props& props = {}) {
        arena_.add(box(type, turned(rect, length * 16), "", props));
    }

    bool try_from(Session& session, int lane, std::optional<Facing> side) const {
        World& world = session.world();
        const Point sole = turned(Rect::pixel({47, lane}), length * 16).corner();
        const Point foot = sole + world.hero().foot() - world.hero().sole();
        if (!has_room(world, placed_at(world.hero(), foot, 0))) return false;
        put_hero_at(world, world.player(), {0, foot, 0, way_});
        world.player().enter(HeroState::walking);
        hold(session, "item:1");
        const std::string keys =
            side ? fmt::format("{}+{}:1", name_of(way_), name_of(*side)) : "none:1";
        const Rect far_bank = turned({far_bank_, 0, length * 16, 49}, length * 16);
        // He is free for a tick between the throw and the pull.
        for (int ticks = 0, free_ticks = 0; ticks < 400 && !session.fault(); ++ticks) {
            hold(session, world.player().state_name() == "hooking" ? "none:1" : keys);
            const HeroState state = world.player().state;
            free_ticks = state == HeroState::walking ? free_ticks + 1 : 0;
            if (free_ticks > 0 && far_bank.contains(world.hero().sole())) return true;
            if (free_ticks == 3 || state == HeroState::falling) return false;
        }
        ADD_FAILURE() << "he is stuck " << world.player().state_name() << brief(session.fault());
        return true;
    }

    Facing way_;
    Arena arena_;
    int far_bank_ = 0;
    Settings settings_;
    std::string path_;
};

TEST(CheckKit, FirmVerdictsAgreeWithTheRealItems) {
    for (const std::string item : {"dash", "hookshot"}) {
        std::map<Verdict, int> verdicts;
        for_each_seed(100, [&](Random& random) {
            const RandomPit pit(random, item);
            const Verdict verdict = pit.verdict();
            ++verdicts[verdict];
            if (check::is_firm(verdict)) {
                EXPECT_EQ(pit.can_be_crossed(), verdict != Verdict::unwinnable) << item;
            }
        });
        EXPECT_GE(verdicts[Verdict::winnable], 15) << item;
        EXPECT_GE(verdicts[Verdict::unwinnable], 15) << item;
    }
}

TEST(CheckOwnItems, CrossesOnlyWhatItNamesAsFarAsItsRange) {
    const std::string cape = "[items.cape]\ncrosses = ['pit', 'Deep Water', 'current']\n";
    for (const char* name : {"hole", "water", "deep_water"})
        EXPECT_EQ(Pit(9, name).judged("cape", cape), Verdict::winnable) << name;
    EXPECT_EQ(Pit(9, "current_up").judged("cape", cape), Verdict::likely_winnable);
    EXPECT_EQ(Pit(4, "lava").judged("cape", cape), Verdict::unwinnable);
    EXPECT_EQ(Pit(4).judged("", cape), Verdict::unwinnable);
    EXPECT_EQ(Pit(4).judged("cape", cape + "range = 64"), Verdict::winnable);
    EXPECT_EQ(Pit(5).judged("cape", cape + "range = 64"), Verdict::unwinnable);
    EXPECT_EQ(Pit(4).judged("cape,arrow", cape + "ammo = 'arrow'"), Verdict::likely_winnable);
    EXPECT_EQ(Pit(4, "acid").judged("cape",
                                    "terrain.acid.hazard = 'sink'\nitems.cape.crosses = ['acid']"),
              Verdict::winnable);
}

TEST(CheckOwnItems, ACrossingMayBend) {
    Pit pit(0);
    pit.terrain("lava", {4, 0, 7, 5});
    pit.add(over_cells("solid", {3, 0, 4, 3}) + over_cells("solid", {7, 2, 8, 5}));
    EXPECT_EQ(pit.judged("cape", "[items.cape]\ncrosses = ['lava']\nrange = 80"),
              Verdict::likely_winnable);
}

TEST(CheckOwnItems, BreaksOnlyWhatItNames) {
    for (const std::string type : {"rock", "bush", "pot", "enemy"}) {
        Pit pit(0);
        pit.wall(8, in_cell(type, {8, 2}, "", {{"solid", "true"}}));
        EXPECT_EQ(pit.judged("maul", "items.maul.breaks = ['" + type + "']"), Verdict::winnable);
        EXPECT_EQ(pit.judged("maul", "items.maul.breaks = ['switch']"), Verdict::unwinnable);
    }
    Pit pit(0);
    pit.terrain("lava", {4, 0, 11, 2}).add(over_cells("solid", {4, 2, 12, 3}));
    pit.add(over_cells("solid", {11, 0, 12, 2}) + over_cells("gate", {14, 0, 15, 5}, "way") +
            in_cell("switch", {10, 0}, "", {{"target", "way"}}));
    const std::string wand = "[items.wand]\nbreaks = ['switch']\n";
    EXPECT_EQ(pit.judged("wand", wand), Verdict::unwinnable);
    EXPECT_EQ(pit.judged("wand", wand + "range = 60"), Verdict::unwinnable);
    EXPECT_EQ(pit.judged("wand", wand + "range = 120"), Verdict::winnable);
}

TEST(CheckOwnItems, ASwordlessHeroWithVerbsOfHisOwnCanWin) {
    const std::string toml =
        "hero.cannot = ['sword', 'item']\n[items.cape]\ncrosses = ['hole']\nbreaks = ['rock']\n";
    Pit pit(4);
    pit.wall(12, in_cell("rock", {12, 2})).add(in_cell("npc", {0, 0}, "", {{"gives", "cape"}}));
    pit.write("scripts/game.lua", "on('press', 'jump', print)");
    EXPECT_EQ(pit.judged("sword", toml), Verdict::cannot_tell);
    pit.scene.raw(properties({{"declared", "true"}}));
    const check::Report report = pit.report("sword", toml);
    EXPECT_EQ(report.verdict, Verdict::winnable);
    EXPECT_THAT(lines_of(report), IsEmpty());

    const Content packed = read_pack(write_pack(*report.content).value(), "").value();
    const Item& cape = *std::ranges::find(packed.items, "cape", &Item::name);
    EXPECT_EQ(cape.crosses + ' ' + cape.breaks, "hole rock");
}

TEST(CheckOwnItems, AScriptedItemThatDeclaresMakesNoMapScripted) {
    Pit pit(4);
    pit.write("scripts/items/cape.lua", "return function() end");
    EXPECT_EQ(pit.judged("cape"), Verdict::cannot_tell);
    EXPECT_EQ(pit.judged("cape", "items.cape.breaks = []"), Verdict::unwinnable);
    EXPECT_EQ(pit.judged("cape", "items.cape.crosses = ['hole']"), Verdict::winnable);
}

TEST(CheckOwnItems, UnknownNamesAreErrors) {
    EXPECT_THAT(lines_of(Pit(0).report(
                    "", "[items.cape]\ncrosses = ['lvaa', 'one_way_up']\nbreaks = ['rokc']")),
                ElementsAre(HasSubstr(":3: error: 'crosses' names 'lvaa' (did you mean 'lava'?)"),
                            HasSubstr(":3: error: 'crosses' names 'one_way_up', but"),
                            HasSubstr(":4: error: 'breaks' names 'rokc' (did you mean 'rock'?)")));
}

/// Puts something in the hall that he needs this verb for, and returns the items that he needs too.
std::string needing(Pit& pit, const std::string& verb) {
    if (verb == "sword") pit.wall(8, in_cell("bush", {8, 2}));
    if (verb == "lift") pit.wall(8, in_cell("pot", {8, 2}));
    if (verb == "push") pit.wall(8, in_cell("block", {8, 2}));
    if (verb == "action") pit.wall(8, in_cell("lock", {8, 2}));
    if (verb == "item") pit.wall(8, in_cell("rock", {8, 2}));
    if (verb == "jump") pit.terrain("lava", {8, 0, 9, 5});
    if (verb == "swim") pit.terrain("deep_water", {6, 0, 12, 5});
    if (verb == "hop") pit.add(over_cells("ledge", {8, 0, 9, 5}, "", {{"facing", "right"}}));
    const std::map<std::string, std::string> items{{"sword", "sword"}, {"lift", "gloves"},
                                                   {"action", "key"},  {"item", "bomb:1"},
                                                   {"jump", "boots"},  {"swim", "fins"}};
    return items.contains(verb) ? items.at(verb) : "";
}

constexpr std::array needed_verbs{"sword", "lift", "push", "action", "item", "jump", "swim", "hop"};

TEST(CheckVerbs, OneThatIsOffIsNotCountedOn) {
    for (const std::string verb : needed_verbs) {
        Pit pit(0);
        const std::string items = needing(pit, verb);
        EXPECT_EQ(pit.judged(items), verb == "item" ? Verdict::can_strand : Verdict::winnable)
            << verb;
        EXPECT_EQ(pit.judged(items, "hero.cannot = ['" + verb + "']"), Verdict::unwinnable) << verb;
    }
}

TEST(CheckVerbs, OneThatAScriptDecidesGivesNoFirmVerdict) {
    for (const std::string verb : needed_verbs) {
        SCOPED_TRACE(verb);
        Pit pit(0);
        const std::string items = needing(pit, verb);
        const std::string off = "hero.cannot = ['" + verb + "']";
        pit.scene.raw(properties({{"declared", "true"}}));
        pit.write("map.lua", "hero.can." + verb + " = true");
        EXPECT_EQ(pit.judged(items, off), Verdict::likely_winnable);
        pit.write("map.lua", "hero.can." + verb + " = false");
        EXPECT_EQ(pit.judged(items), Verdict::likely_winnable);
        EXPECT_EQ(pit.judged(items, off), Verdict::unwinnable);
        pit.write("map.lua", "local can = hero.can");
        EXPECT_EQ(pit.judged(items), Verdict::likely_winnable);
        pit.write("map.lua", "");
        pit.write("scripts/verbs/" + verb + ".lua", "return function() end");
        EXPECT_EQ(pit.judged(items), Verdict::likely_winnable);
    }
    Pit pit(0);
    pit.write("scripts/verbs/spin.lua", "return function() end");
    EXPECT_EQ(pit.judged(""), Verdict::cannot_tell) << "the map counts as scripted";
}

}  // namespace
}  // namespace lintel::test
