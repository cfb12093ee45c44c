#include "support/property.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

/// It stands just below the hero, dies of one blow and stays dead.
std::string boss(const Props& more = {}) {
    Props props{{"health", "1"}, {"once", "true"}, {"damage", "0"}};
    props.insert(more.begin(), more.end());
    return point("enemy", "boss", 80, 82, props);
}

constexpr const char* sword_only = "hero.items = ['sword']\n";

bool has_thing(const World& world, std::string_view name) {
    return std::ranges::any_of(world.actors, [&](const Actor& actor) {
        return !actor.removed && world.actors.name_of(actor) == name;
    });
}

/// Each is a way to pay one key for the boss, some time after it dies.
const std::vector<std::string> late_rewards{
    R"(local boss = map.find('boss') if boss then while not boss.gone do wait(10) end wait(700) items.give('key') end)",
    R"(on('died', 'boss', function() wait(90) map.go('map.tmx') items.give('key') end))",
    R"(on('died', 'boss', function() wait(120) items.give('key') end))",
    R"(on('died', 'boss', function() after(5000, function() items.give('key') end) end))",
    R"(on('died', 'boss', function() wait(90) say('Take it.') wait(30) items.give('key') end))",
    R"(on('died', 'boss', function() for _ = 1, 150 do draw.rect(0, 0, 320, 180) wait(1) end items.give('key') end))",
    R"(on('died', 'boss', function() local n = 99 while n > 0 do n = n - 1 wait(2) end items.give('key') end))",
    R"(on('died', 'boss', function() wait(90) map.spawn({class = 'pickup', item = 'key', x = 200, y = 200}) end))",
    R"(on('died', 'boss', function() screen.darken(0.5, 150) system.save(2) items.give('key') end))",
    R"(local boss = map.find('boss') if boss then wait(function() return boss.gone end) wait(120) items.give('key') end)",
    R"(local boss = map.find('boss') if boss then while not boss.gone do wait(1) end wait(120) items.give('key') end)",
    R"(local boss = map.find('boss') every(7, function() if boss and boss.gone then boss = nil wait(120) items.give('key') end end))",
};

TEST(Snapshots, HoldACauseAndItsRewardTogetherOrNeither) {
    for (const std::string& script : late_rewards) {
        Scripted game(boss(), sword_only);
        Session session = game.open_session(script);
        Session loaded = game.open_session(script);
        hold(session, "attack:1");
        for (const int ticks : {5, 20, 40, 60, 60, 100, 5000, 60}) {
            hold(session, fmt::format("none:{} action:1", ticks));
            load(loaded, without_tail(session));
            EXPECT_EQ(count_of(loaded, "key") + lying(loaded.world(), "key"),
                      has_thing(loaded.world(), "boss") ? 0 : 1)
                << script << " at " << session.world().tick;
        }
        EXPECT_FALSE(has_thing(loaded.world(), "boss")) << script;
    }
}

TEST(Snapshots, HoldADropOnceWhileItsTextIsRead) {
    Scripted game(boss({{"drops", "key"}}), sword_only);
    const char* script = "on('take', function() say('A key!') end)";
    Session session = game.open_session(script);
    Session loaded = game.open_session(script);
    hold(session, "attack:1");
    for (int tick = 0; tick < 120; ++tick) {
        session.step(tick < 40 ? Keys{} : Keys{Key::down});
        load(loaded, without_tail(session));
        ASSERT_EQ(count_of(loaded, "key") + lying(loaded.world(), "key") +
                      has_thing(loaded.world(), "boss"),
                  1)
            << tick;
    }
    EXPECT_TRUE(session.world().dialogue.is_open());
}

TEST(Snapshots, AreFromBeforeASceneThatSavesItself) {
    Scripted game(point("npc", "elder", 80, 78), sword_only);
    const char* script =
        "on('talk', 'elder', function() if flags.met then return end flags.met = true "
        "system.save(1) "
        "say('Take this.') items.give('key') end)";
    game.run(script, "none:3 action:1 none:5");
    GameOptions options = game.options();
    options.load = "1";
    Session loaded = open_session(game.save(std::string(script) + " math.random()"), options);
    hold(loaded, "none:2 action:1 none:3 action:1 none:3");
    EXPECT_EQ(count_of(loaded, "key"), 1);
}

TEST(Snapshots, KeepABombUntilItHasGoneOff) {
    Scripted game("", "hero.items = ['bomb']");
    Session session = game.open_session("");
    hold(session, "none:2 item:1 up:30");
    EXPECT_EQ(count_of(session, "bomb"), 0);
    EXPECT_EQ(count_of(open_save(game.files().path(), without_tail(session)), "bomb"), 1);
    hold(session, "none:300");
    EXPECT_EQ(count_of(open_save(game.files().path(), without_tail(session)), "bomb"), 0);
}

TEST(Snapshots, KeepWhatATitleChose) {
    Scripted game("", "game.title_screen = true");
    game.with("scripts/menus/title.lua", "return function() wait(5) flags.is_hard = true end");
    Session session =
        game.open_session("if not flags.began then say('Once...') flags.began = true end");
    hold(session, "none:20");
    Session loaded = open_save(game.files().path(), without_tail(session));
    EXPECT_TRUE(loaded.world().progress.script_flags().contains("is_hard"));
    EXPECT_EQ(question_in(loaded), "Once... ");
}

TEST(Snapshots, AreNotHeldBackByEndlessTasks) {
    for (const char* script :
         {"while true do flags.time = system.ticks() wait(7) end",
          "repeat flags.time = system.ticks() wait(7) until false",
          "every(7, function() flags.time = system.ticks() end)",
          "on('tick', function() flags.time = system.ticks() wait(7) end)",
          "on('take', function() while true do for _ = 1, 3 do wait(7) break end end end)",
          "flags.seen = true after(36000, function() end) wait(function() return hero.x > 999 end)",
          "flags.seen = true while true do after(20, function() end) wait(7) end",
          "while hero.health > 0 do wait(7) end", "local function loop() after(7, loop) end loop()",
          "every(1, function() items.give('coin') end) every(7, table.pack) every(11, table.pack)",
          "map.find('elder'):behave(function() flags.time = system.ticks() wait(7) end)"}) {
        Scripted game(
            point("pickup", "", 100, 64, {{"item", "key"}}) + point("npc", "elder", 20, 200),
            sword_only);
        Session session = game.open_session(script);
        hold(session, "right:60");
        Session loaded = open_save(game.files().path(), without_tail(session));
        EXPECT_EQ(count_of(loaded, "key"), 1) << script;
        EXPECT_EQ(loaded.world().tick, 60U) << script;
    }
}

TEST(Snapshots, NorForOverAMinuteByATaskThatMayNeverEnd) {
    for (const char* body :
         {"while hero.health > 0 do flags.time = system.ticks() wait(30) end",
          "while hero.health > 0 do wait(60) end", "wait(function() return false end)",
          "local function loop() after(30, loop) end loop()"}) {
        Scripted game(boss(), sword_only);
        Session session = game.open_session(fmt::format("on('died', function() {} end)", body));
        hold(session, "attack:1 none:600");
        EXPECT_LT(session.game().visit().snapshot.tick, 60U) << body;
        hold(session, "none:3400");
        EXPECT_GT(session.game().visit().snapshot.tick, 3900U) << body;
    }
}

TEST(Leaving, AMapWhileAHandlerWaitsStillPaysItsReward) {
    for (const std::string& script : late_rewards) {
        Scripted game(boss(), sword_only);
        Session session = with_cave(game).open_session(script);
        hold(session, "attack:1 none:30 up:70");
        if (session.world().dialogue.is_open()) hold(session, "action:1");
        hold(session, "none:20");
        EXPECT_EQ(brief(session.fault()), "");
        EXPECT_EQ(session.world().map().name, "cave.tmx") << script;
        EXPECT_EQ(count_of(session, "key") + lying(session.world(), "key"), 1) << script;
    }
}

TEST(Leaving, OverABorderOrByDyingDoesToo) {
    const std::string script =
        "on('died', 'boss', function() wait(900) say('Yours.') items.give('key') end)";
    Scripted game(boss(), sword_only);
    game.with(
            "north.tmx",
            R"(<map orientation="orthogonal" width="20" height="15" tilewidth="16" tileheight="16"/>)")
        .with(
            "all.world",
            R"({"maps": [{"fileName": "map.tmx", "x": 0, "y": 240}, {"fileName": "north.tmx", "x": 0, "y": 0}]})");
    Session walker = game.open_session(script);
    hold(walker, "attack:1 none:30 up:90");
    EXPECT_EQ(question_in(walker), "Yours. ");
    hold(walker, "action:1");
    EXPECT_EQ(walker.world().map().name, "north.tmx");
    EXPECT_EQ(count_of(walker, "key"), 1);

    Session loser =
        game.open_session(script + " if map.find('boss') then wait(60) hero.health = 0 end");
    hold(loser, "attack:1 none:700 action:1 none:60");
    EXPECT_GT(loser.world().hero().health, 0);
    EXPECT_EQ(count_of(loser, "key"), 1);
}

TEST(Leaving, IsNeitherPunishedNorPreventedByWhatStillWaits) {
    for (const char* rest :
         {"wait(600) hero.health = 0", "wait(600) map.go('cave.tmx#entry') flags.failed = true",
          "wait(600) hero:place(200, 200)", "after(600, system.restart)",
          "wait(600) system.quit() flags.failed = true", "wait(function() return false end)",
          "while hero.health > 0 do wait(600) say('Hurry!') end",
          "wait(600) if not map.is_leaving then flags.failed = true end"}) {
        Scripted game(boss(), sword_only);
        Session session = with_cave(game).open_session(
            fmt::format("on('died', 'boss', function() {} end)", rest));
        hold(session, "attack:1 none:30 up:40 none:20");
        for (int text = 0; text < 5; ++text) hold(session, "action:1 none:8");
        EXPECT_EQ(session.world().map().name, "cave.tmx") << rest;
        EXPECT_EQ(session.world().hero().foot(), (Point{64, 64})) << rest;
        EXPECT_EQ(session.world().hero().health, 12) << rest;
        EXPECT_THAT(session.world().progress.script_flags(), IsEmpty()) << rest;
    }
}

TEST(Leaving, ShowsEachTextOfALoopThatEnds) {
    Scripted game(boss(), sword_only);
    Session session = with_cave(game).open_session(
        "on('died', function() local n = 0 while n < 3 do wait(120) n = n + 1 say('' .. n) end "
        "items.give('key') end)");
    hold(session, "attack:1 none:30 up:70");
    for (const char* text : {"1 ", "2 ", "3 "}) {
        EXPECT_EQ(question_in(session), text);
        hold(session, "action:1 none:2");
    }
    EXPECT_EQ(count_of(session, "key"), 1);
}

TEST(Leaving, LosesAPickupThatIsNotToBeKept) {
    Scripted game(boss(), sword_only);
    Session session = with_cave(game).open_session(
        "on('died', function() map.spawn({class = 'pickup', item = 'key', x = 200, y = 200, keep = "
        "false}) end)");
    hold(session, "attack:1 none:30");
    EXPECT_EQ(lying(session.world(), "key"), 1);
    hold(session, "up:70");
    EXPECT_EQ(lying(session.world(), "key"), 0);
}

TEST(Leaving, APickupThatEachVisitSpawnsIsNotDoubled) {
    Scripted game(boss(), sword_only);
    Session session = with_cave(game).open_session(R"(
        local function offer() map.spawn({ class = "pickup", item = "key", x = 200, y = 200 }) end
        on("died", "boss", offer)
        flags.visits = (flags.visits or 0) + 1
        if not map.find("boss") then offer() end)");
    hold(session, "attack:1 none:30");
    for (int visit = 0; visit < 3; ++visit) {
        hold(session, "up:40 none:40 down:30 none:40");
        ASSERT_EQ(session.world().map().name, "map.tmx");
        EXPECT_EQ(lying(session.world(), "key"), 1);
    }
}

/// The hero starts west of a wall with one gap, at y = 48 to 64, and ends east of it.
Point place_after_reset(const std::string& in_the_gap, const std::string& script,
                        const char* keys) {
    Scripted game(box("wall", {112, 0, 128, 48}) + box("wall", {112, 64, 128, 240}) + in_the_gap,
                  sword_only);
    game.with("out.tmx", Scene().objects(point("hero", "", 40, 40)).text());
    Session session = game.open_session(script);
    hold(session, keys);
    EXPECT_GT(session.world().hero().foot().x, 133) << in_the_gap;
    const Point place = open_save(game.files().path(), without_tail(session)).world().hero().foot();
    return place == session.world().hero().foot() ? Point{} : place;
}

TEST(Snapshots, PutTheHeroWhereHeEnteredOnlyIfTheResetCouldShutHimIn) {
    const Point entry{80, 64};
    const Point stays{};
    const std::string gate = box("gate", {112, 48, 128, 64}, "gate");
    const std::string sign = point("sign", "", 200, 150);
    // A block that would shut him in is not reset.
    EXPECT_EQ(place_after_reset(point("block", "", 120, 64), "", "right:300 none:9"), stays);
    EXPECT_EQ(
        place_after_reset(gate, "if not flags.x then flags.x = 1 map.find('gate').on = true end",
                          "right:80"),
        entry);
    EXPECT_EQ(place_after_reset(gate, "map.find('gate').on = true", "right:80"), stays);
    EXPECT_EQ(place_after_reset(gate + point("switch", "", 80, 82, {{"target", "gate"}}), "",
                                "attack:1 none:30 right:80"),
              stays);
    EXPECT_EQ(
        place_after_reset(point("bush", "", 120, 64), "", "right:40 attack:1 none:30 right:60"),
        stays);
    EXPECT_EQ(place_after_reset(sign + box("ledge", {112, 48, 128, 64}, "", {{"facing", "right"}}),
                                "", "right:120 none:30"),
              stays);
}

TEST(Snapshots, LeaveTheHeroWhereHeStoodIfOnlyThatHasAWayOut) {
    const std::string pot_and_door =
        point("pot", "", 120, 64) + box("door", {280, 200, 312, 232}, "", {{"to", "out.tmx"}});
    const char* script = "if not flags.x then flags.x = 1 map.find('pot'):remove() end";
    EXPECT_EQ(place_after_reset(pot_and_door, script, "right:80"), Point{});
}

TEST(Snapshots, DoNotLeaveTheHeroInsideWallsThatAnUpdateBuilt) {
    Scripted before;
    Session session = before.open_session("");
    hold(session, "right:100");
    Scripted after(box("wall", {150, 30, 210, 40}) + box("wall", {150, 80, 210, 90}) +
                   box("wall", {150, 30, 160, 90}) + box("wall", {200, 30, 210, 90}));
    Session loaded = open_save(after.save(""), encoded(session.game().make_save()));
    EXPECT_EQ(loaded.world().hero().foot(), (Point{80, 64}));
    const Image unsaid = [&] {
        Game game = open_game(after.files().path());
        return screenshot(game);
    }();
    Game game = std::move(loaded).as_game();
    EXPECT_NE(screenshot(game), unsaid) << "the player is told";
    hold(game, "none:400");
    EXPECT_EQ(screenshot(game), unsaid);
}

/// A game in which each cause has a handler that waits in random ways, and pays once. Its first
/// switch opens a vault, for that visit only.
class QuestGame {
public:
    static constexpr int count = 8;
    static constexpr Rect vault{240, 0, 320, 240};

    explicit QuestGame(Random& random) : random_(random) {
        std::string objects = box("wall", {224, 0, 240, 100}) + box("wall", {224, 132, 240, 240}) +
                              box("gate", {224, 100, 240, 132}, "vault");
        std::string settings = sword_only;
        for (int index = 0; index < count; ++index) {
            objects += add_quest(index, {40 + index % 4 * 48, 120 + index / 4 * 60});
            settings += fmt::format("items.r{}.most = 9\n", index);
        }
        script_ += R"(
            every(25, function()
                local x, y = 40 + math.random(0, 3) * 48, 100 + math.random(0, 1) * 60
                if map.find("vault").on and math.random(3) == 1 then x = 280 end
                if math.random(12) == 1 then x, y = 80, 52 end
                if math.random(2) == 1 then hero:place(x, y) hero.facing = "down" end
            end)
            while true do flags.time = system.ticks() wait(11) end)";
        path = with_cave(game_.emplace(objects, settings)).save(script_);
    }

    /// Returns how many of the causes have happened.
    static int expect_whole(const Session& session) {
        const World& world = session.world();
        const Map& map = world.content().maps[world.content().start_map];
        int done = 0;
        for (const auto& [def, id] : map.actors) {
            const std::string name = map.label(def.name).name;
            if (!name.starts_with('r')) continue;
            const Progress::ScriptFlags& flags = world.progress.script_flags();
            const bool is_done = def.kind == ActorKind::npc
                                     ? flags.contains("met_" + name)
                                     : world.progress[world.content().properties_of(def).flag];
            EXPECT_EQ(count_of(session, name) + lying(world, name), is_done ? 1 : 0) << name;
            EXPECT_EQ(flags.contains("paid_" + name), is_done) << name;
            done += is_done ? 1 : 0;
        }
        return done;
    }

    std::string path;

private:
    std::string any_wait() {
        const int ticks = random_.between(1, 90);
        switch (random_.between(0, 4)) {
            case 0: return "say('Wait for it.') ";
            case 1: return fmt::format("for _ = 1, {} do wait(1) end ", ticks);
            case 2: return fmt::format("cutscene(function() screen.fade(0.5, {}) end) ", ticks / 4);
            case 3: return "";
            default: return fmt::format("wait({}) ", ticks);
        }
    }

    std::string add_quest(int index, Point at) {
        const std::string name = fmt::format("r{}", index);
        const std::string pay =
            random_.percent(70)
                ? fmt::format("items.give('{}') ", name)
                : fmt::format("map.spawn({{class = 'pickup', item = '{}', x = {}, y = 225}}) ",
                              name, at.x);
        const std::string note = fmt::format("flags.paid_{} = true ", name);
        std::string body =
            any_wait() + (random_.percent(50) ? pay + any_wait() + note : note + any_wait() + pay);
        if (random_.percent(30))
            body = fmt::format("after({}, function() {} end) ", random_.between(0, 60), body);
        if (index == 0) body = "map.find('vault').on = true " + body;
        const auto handle = [&](const char* event, const std::string& guard = "") {
            script_ +=
                fmt::format("on('{}', '{}', function() {} {} end)\n", event, name, guard, body);
        };
        switch (index == 0 ? 0 : random_.between(0, 2)) {
            case 0:
                handle("switch");
                return point("switch", name, at.x, at.y, {{"stays", "true"}, {"once", "true"}});
            case 1:
                handle("died");
                return point("enemy", name, at.x, at.y,
                             {{"health", "1"}, {"once", "true"}, {"damage", "0"}});
            default:
                handle("talk",
                       fmt::format("if flags.met_{0} then return end flags.met_{0} = true", name));
                return point("npc", name, at.x, at.y - 5);
        }
    }

    Random& random_;
    std::string script_;
    std::optional<Scripted> game_;
};

/// Strikes and talks at random, and takes a door when it is near one.
void play_two_ticks(Session& session, Random& random, int turn) {
    const Key verb = turn / 12 % 2 == 0 ? Key::attack : Key::action;
    const Key way =
        turn / 200 % 2 == 0 && session.world().hero().foot().y < 60 ? Key::up : Key::down;
    const bool walks = session.world().map().name == "cave.tmx" || way == Key::up;
    session.step(walks ? Keys{way} : Keys{});
    session.step(random.percent(20) ? Keys{verb} : walks ? Keys{way} : Keys{});
}

TEST(Snapshots, OfGeneratedGamesLoseAndDoubleNothingAndTheirTailsAreExact) {
    int done = 0;
    int in_vault = 0;
    int elsewhere = 0;
    for_each_seed(12, [&](Random& random) {
        const QuestGame quests(random);
        Session straight = open_session(quests.path);
        Session loaded = open_session(quests.path);
        for (int tick = 0; tick < 2400 && !testing::Test::HasFailure(); ++tick) {
            play_two_ticks(straight, random, tick);
            ASSERT_EQ(brief(straight.fault()), "");
            if (random.between(0, 150) != 0) continue;
            SCOPED_TRACE(straight.world().tick);
            load(loaded, encoded(straight.game().make_save()));
            ASSERT_EQ(hash_of(loaded.world()), hash_of(straight.world()));
            load(loaded, without_tail(straight));
            done += QuestGame::expect_whole(loaded);
            EXPECT_TRUE(can_reach_a_way_out(loaded.world()));
            in_vault +=
                QuestGame::vault.contains(straight.game().visit().snapshot.place.foot) ? 1 : 0;
            elsewhere += straight.game().visit().map_entry->kind == MapEntry::Kind::fade ? 1 : 0;
        }
    });
    EXPECT_GT(done, 200);
    EXPECT_GT(in_vault, 0);
    EXPECT_GT(elsewhere, 10);
}

}  // namespace
}  // namespace lintel::test
