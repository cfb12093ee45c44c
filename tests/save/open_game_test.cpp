// Saves, rewinding and recordings, in a game that uses all that scripts can do.
#include "support/open_game.hpp"
#include "game/dev_tools.hpp"
#include "game/loader/open.hpp"
#include "game/replay.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

Image frame_of(Session& session) {
    session.renderer().gather(session.world(), session.camera().view);
    session.renderer().sort();
    return session.draw({});
}

TEST(OpenGame, GoesOnTheSameFromASaveOfAnyTick) {
    for_each_seed(6, [](Random& random) {
        Arena arena;
        const std::string path = save_open_game(random, arena);
        Session straight = open_session(path);
        Session resumed = open_session(path);
        OpenBot bot(random);
        for (int tick = 0; tick < 900; ++tick) {
            if (random.between(0, 150) == 0) {
                resumed = open_save(path, encoded(resumed.game().make_save()));
                ASSERT_EQ(frame_of(resumed), frame_of(straight)) << "at tick " << tick;
            }
            const PlayerInput input = bot.next(straight);
            straight.step_with(input);
            resumed.step_with(input);
            ASSERT_EQ(hash_of(resumed.world()), hash_of(straight.world())) << "at tick " << tick;
        }
        EXPECT_EQ(brief(straight.fault()), "");
    });
}

TEST(OpenGame, ASnapshotKeepsTheHerosAbilitiesAndHisFollower) {
    Scripted game(point("npc", "dog", 100, 64));
    Session before = game.open_session(R"(
        if flags.ready then return print(hero.speed, hero.can.spin, hero.hurt_box.y, hero.state, hero.animation, #map.all("dog"), map.find("dog").solid) end
        flags.ready, hero.speed, hero.can.spin, hero.hurt_box = true, 1.5, false, { x = 0, y = -7, width = 1, height = 1 }
        map.find("dog"):follow(hero)
        while true do hero:act("posing", { animation = "push" }, function() while true do wait() end end) wait() end)");
    hold(before, "none:9");
    open_save(game.files().path(), without_tail(before), game.options());
    EXPECT_THAT(game.take_output(), testing::EndsWith("1.5 false -7 walking nil 1 false"));
}

void play_astray(Session& session, RewindHistory& history, OpenBot& bot, int ticks) {
    for (; ticks > 0; --ticks) {
        session.step_with(bot.next(session));
        history.note(session);
    }
}

TEST(OpenGame, RewindsToAnyTickAndReplaysInAnotherProcess) {
    const char* other = std::getenv("LINTEL_OTHER_BUILD");
    for_each_seed(4, [&](Random& random) {
        Arena arena;
        const std::string path = save_open_game(random, arena);
        Session straight = open_session(path);
        Session rewound = start_session(path, {}, {.record = LaunchOptions::Record::fully}).value();
        RewindHistory history;
        history.note(rewound);
        OpenBot bot(random);
        OpenBot stray(random);
        for (std::uint32_t tick = 0; tick < 700; ++tick) {
            if (random.between(0, 80) == 0) {
                play_astray(rewound, history, stray, random.between(1, 120));
                history.rewind(rewound, tick);
                ASSERT_EQ(frame_of(rewound), frame_of(straight)) << "at tick " << tick;
            }
            const PlayerInput input = bot.next(straight);
            straight.step_with(input);
            rewound.step_with(input);
            history.note(rewound);
            ASSERT_EQ(hash_of(rewound.world()), hash_of(straight.world())) << "at tick " << tick;
        }
        const std::string file = arena.scene.files().path("bot.replay");
        ASSERT_TRUE(write_recording(file, rewound));
        const Outcome replayed =
            run({other != nullptr ? other : LINTEL_PROGRAM, "run", path, "--replay", file});
        EXPECT_THAT(replayed.out,
                    testing::HasSubstr(fmt::format("{:016x}", hash_of(straight.world()))))
            << replayed.err;
    });
}

}  // namespace
}  // namespace lintel::test
