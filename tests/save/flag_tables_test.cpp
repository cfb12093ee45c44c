#include "apps/common/play/flags_json.hpp"
#include "game/dev_tools.hpp"
#include "save/flag_records.hpp"
#include "sim/state_hash.hpp"
#include "support/playground.hpp"
#include "support/property.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

std::string flags_in(const Session& session) {
    return json_of_flags(session.world().progress).dump();
}

/// Changes tables in every way, through variables that it keeps from tick to tick.
constexpr const char* table_churn = R"(
    flags.lists = flags.lists or { {}, {} }
    local held = flags.lists[1]
    every(3, function()
        local lists = flags.lists
        local list, roll = lists[math.random(#lists)], math.random(9)
        if roll == 1 and #lists < 6 then table.insert(lists, 1, { { n = 0.5 } })
        elseif roll == 2 and #lists > 1 then held = table.remove(lists, math.random(#lists))
        elseif roll == 3 then flags.alias = held
        elseif roll == 4 then table.sort(list, function(a, b) return a.n < b.n end)
        elseif roll == 5 and #list > 0 then table.insert(held, table.remove(list, 1))
        elseif roll == 6 and #held > 0 then held[#held].n = hero.x
        elseif roll == 7 then flags.alias = #held
        else table.insert(list, { n = math.random(99), [map.name] = true }) end
    end))";

TEST(FlagTables, BehaveAsPlainTablesDo) {
    Session session = Scripted().open_session(R"(
        flags.quests = flags.quests or {}
        flags.quests.well = "done"
        local log = {}
        flags.log = log
        for _, word in ipairs({ "c", "a", "b", "d" }) do table.insert(log, word) end
        table.remove(flags.log)
        table.sort(flags.log)
        assert(#flags.log == 3 and rawlen(log) == 3 and rawget(log, 1) == "a" and next(log) == 1 and flags.log == log)
        assert(getmetatable(log) == nil and next(flags) == "log" and log[hero] == nil)
        rawset(flags.quests, 2.0, false)
        flags.old = { inner = { 1 } }
        local old, inner = flags.old, flags.old.inner
        flags.old = 7
        old.f, inner[2] = print, 2
        assert(old.inner == inner and #inner == 2)
        local moving = { a = 1, b = 2, c = 3 }
        for key in pairs(moving) do flags.moving = moving moving[key] = 0 end)");
    EXPECT_EQ(brief(session.fault()), "");
    EXPECT_EQ(flags_in(session), R"({"log":["a","b","c"],"moving":{"a":0,"b":0,"c":0},"old":7,)"
                                 R"("quests":{"2":false,"well":"done"}})");
}

TEST(FlagTables, RefuseWhatCannotBeKeptAndChangeNothing) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"flags.t = { a = { 1, print } }", "'t.a[2]', which is a function"},
        {"flags.t.who = hero", "'who', which is a thing"},
        {"flags.t[hero] = 1", "has a thing as a key"},
        {"flags.t.u = { [0.5] = 1 }", "'u', which has a fraction as a key"},
        {"flags.t.n = 0 / 0", "is nan"},
        {"flags.t.v = setmetatable({}, {})", "has a metatable"},
        {"setmetatable(flags.t, {})", "cannot have a metatable"},
        {"flags.t.u.up = { flags.t }", "'up[1]', which is a table that holds itself"},
        {"local a = {} a.b = { a } flags.a = a", "'a.b[1]', which is a table that holds itself"},
        {"flags.all = flags", "holds itself"},
        {"flags.t.s = ('x'):rep(1025)", "limit of 1024 bytes"},
        {"local t = {} for _ = 1, 30 do t = { t } end flags.t.u.deep = t", "over 32 tables deep"},
        {"local t = flags.t for _ = 1, 31 do t = { t } end flags.deep = t", "over 32 tables deep"},
        {"local t = {} for at = 1, 1e5 do t[at] = at end flags.big = t", "limit of 100000 values"},
        {"local t = {} for at = 1, 5e3 do t[at] = ('x'):rep(1e3) end flags.big = t", "4 MiB"}};
    for (const auto& [statement, message] : cases) {
        Scripted game;
        const Session session = game.open_session(
            fmt::format("flags.t = {{ u = {{}} }} print(pcall(function() {} end))", statement));
        EXPECT_THAT(game.take_output(), HasSubstr(message));
        EXPECT_EQ(flags_in(session), R"({"t":{"u":[]}})") << statement;
    }
}

TEST(FlagTables, StayOneTableWhereverTheyAreHeld) {
    Scripted game;
    // Written out in full, the last would have 2^31 tables.
    const std::string path = with_cave(game).save(R"(
        if flags.a then flags.a.n = flags.a.n + 1 print(flags.b[1].n) return end
        flags.a = { n = 1 }
        flags.b = { flags.a }
        local wide = {}
        for _ = 1, 31 do wide = { wide, wide } end
        flags.wide = wide)");
    Session session = open_session(path, game.options());
    hold(session, to_cave_and_back);
    open_save(path, without_tail(session), game.options());
    EXPECT_THAT(game.take_output(), testing::StartsWith("2|3"));
    EXPECT_NE(hash_of_gains(session.world().progress), 0U);
}

TEST(FlagTables, AreHashedByWhatTheyHold) {
    const auto hash_after = [](const char* script) {
        Session session = Scripted().open_session(script);
        hash_of(session.world());
        hold(session, "none:2");
        return hash_of(session.world());
    };
    EXPECT_EQ(hash_after("flags.t = { {} } wait() flags.t = nil"), hash_after(""));
    EXPECT_EQ(hash_after("flags.u = {} flags.t = { { 0 } } wait() flags.t[1][1], flags.u = 1"),
              hash_after("flags.t = { { 1 } }"));
    std::set<std::uint64_t> hashes;
    for (const char* value :
         {"nil", "{}", "{ {} }", "{ 0 }", "{ 0.0 }", "{ false }", "{ '' }", "{ ['1'] = 0 }",
          "{ 1, 2 }", "{ 2, 1 }", "{ { 1 }, {} }", "{ {}, { 1 } }"})
        EXPECT_TRUE(hashes.insert(hash_after(fmt::format("flags.t = {}", value).c_str())).second)
            << value;
}

TEST(FlagTables, AreSharedWithSnapshotsUntilTheyChange) {
    Session session = Scripted().open_session(
        "flags.idle, flags.busy = { 1 }, {} every(1, function() flags.busy.n = system.ticks() "
        "end)");
    const auto entries_of = [&](const char* name) {
        const FlagTables& tables = session.world().progress.flag_tables();
        return tables.find(*tables.find(FlagTables::root)->at(name).table);
    };
    const Progress first = session.world().progress;
    const auto* idle = entries_of("idle");
    const auto* busy = entries_of("busy");
    hold(session, "none:5");
    EXPECT_EQ(entries_of("idle"), idle);
    EXPECT_TRUE(busy->empty() && !entries_of("busy")->empty());
}

TEST(FlagTables, ANestedWriteHoldsBackSnapshotsAsAFlatOneDoes) {
    const auto saved_midway = [](const char* write) {
        Session session = Scripted().open_session(fmt::format(
            "flags.q = {{ step = 0 }} wait(700) {} wait(700) flags.q.paid = true", write));
        hold(session, "none:800");
        return session.game().make_save().snapshot.tick;
    };
    EXPECT_LE(saved_midway("flags.q.step = 1"), 700U);
    EXPECT_EQ(saved_midway("flags.q.step = 1"), saved_midway("flags.step = 1"));
    EXPECT_EQ(saved_midway("flags.q.step, flags.q = 0, flags.q"), 800U);
}

TEST(FlagTables, SurviveSavesAndRewindingAtAnyTick) {
    Scripted game;
    const std::string path = with_cave(game).with("scripts/game.lua", table_churn).save("");
    for_each_seed(4, [&](Random& random) {
        Session straight = game.open_session("");
        Session rewound = game.open_session("", {.record = LaunchOptions::Record::fully});
        straight.services().saves() = {};
        rewound.services().saves() = {};
        RewindHistory history;
        history.note(rewound);
        Bot bot(random);
        for (std::uint32_t tick = 0; tick < 500; ++tick) {
            if (random.between(0, 80) == 0) {
                for (int astray = random.between(1, 90); astray > 0; --astray) {
                    rewound.step({Key::up});
                    history.note(rewound);
                }
                history.rewind(rewound, tick);
                const Save save = straight.game().make_save();
                const Session loaded = open_save(path, encoded(save));
                ASSERT_EQ(hash_of(loaded.world()), hash_of(straight.world()));
                const Progress read =
                    decode_save(straight.content(), without_tail(straight))->snapshot.progress;
                ASSERT_EQ(json_of_flags(read), json_of_flags(save.snapshot.progress));
                ASSERT_EQ(read.flag_tables().digest(),
                          save.snapshot.progress.flag_tables().digest());
                ASSERT_EQ(read.flag_tables().size().entries,
                          save.snapshot.progress.flag_tables().size().entries);
            }
            ASSERT_EQ(hash_of(rewound.world()), hash_of(straight.world())) << "at tick " << tick;
            const Keys keys =
                tick < 45 ? Keys{Key::up} : bot.next(straight.world().scene.menus > 0);
            straight.step(keys);
            rewound.step(keys);
            history.note(rewound);
        }
        EXPECT_EQ(brief(straight.fault()), "");
        EXPECT_EQ(flags_in(rewound), flags_in(straight));
        EXPECT_GT(straight.world().progress.flag_tables().size().entries, 5);
    });
}

TEST(FlagTables, ThatAreDamagedInASaveAreRefused) {
    const Session session = Scripted().open_session("");
    const auto table = [](Value key, Value value, std::int64_t place) {
        const Field entry{"", {}, {{"key", key}, {"value", value}, {"table", place}}};
        return Field{"", {}, {{"entries", {}, {entry}}}};
    };
    const auto is_read = [&](std::vector<Field> tables) {
        const Field tree{"", {}, {{"flag_tables", {}, std::move(tables)}}};
        Record record = Record::reading(tree);
        Progress progress = session.world().progress;
        try {
            serialize_flag_tables(record, progress);
        } catch (const MalformedData&) {
            return false;
        }
        return true;
    };
    EXPECT_TRUE(is_read({table("x", true, 0), table("t", {}, 1)}));
    EXPECT_FALSE(is_read({table("x", {}, 1), table("t", {}, 1)})) << "it holds itself";
    EXPECT_FALSE(is_read({table(0.5, true, 0), table("t", {}, 1)}));
    EXPECT_FALSE(is_read({table("flat", true, 0)}));
    std::vector<Field> deep{table("x", true, 0)};
    for (int place = 1; place <= FlagTables::max_depth + 1; ++place)
        deep.push_back(table("x", {}, place));
    EXPECT_FALSE(is_read(deep));
}

}  // namespace
}  // namespace lintel::test
