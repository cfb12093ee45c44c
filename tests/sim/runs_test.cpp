#include <set>

#include "sim/state_hash.hpp"
#include "support/property.hpp"
#include "support/random_scene.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

/// Of those that go on runs.
const char* any_behavior(Random& random) {
    return std::array{"march", "march", "wander", "chase"}.at(random.between(0, 3));
}

TEST(Runs, ChangeNothingButTheTimeTaken) {
    for_each_seed(40, [](Random& random) {
        Arena arena;
        const bool has_furniture = random.percent(40);
        arena.floor(1, {2, 2, 12, 5})
            .add(box("stairs", {64, 80, 96, 96}) + box("ledge", {200, 120, 280, 128}));
        for (int count = 0; count < 50; ++count) {
            const Point at{random.between(8, 310), random.between(20, 236)};
            const char* type =
                std::array{"npc", "npc", "enemy", "enemy", "solid", "pot", "block"}.at(
                    random.between(0, count % 2 == 0 || !has_furniture ? 4 : 6));
            arena.add(
                box(type, Rect::standing_on(at, {16, 16}), "",
                    {{"behavior", any_behavior(random)},
                     {"damage", "0"},
                     {"facing", std::string(facing_names.at(random.between(0, 3)))},
                     {"solid", random.percent(60) ? "true" : "false"},
                     {"z", at.y < 90 && random.percent(50) ? "1" : "0"},
                     {"speed",
                      random.percent(50) ? "" : std::to_string(random.between(1, 40) / 7.0)}}));
        }
        Session running = arena.open_session({160, 140});
        Session walking = arena.open_session({160, 140});
        RandomPlayer player(random);
        for (int tick = 0; tick < 400; ++tick) {
            Keys keys = player.next();
            keys.set(Key::attack, tick % 40 == 0);
            running.step(keys);
            walking.step(keys);
            walking.world().actors.end_all_runs();
            // Hashing looks at everyone, so between hashes they coast unseen.
            if (tick % 23 != 0) continue;
            ASSERT_EQ(hash_of(running.world()), hash_of(walking.world())) << "at tick " << tick;
        }
    });
}

/// Does all that a script can to furniture, and now and then to a walker.
constexpr const char* meddling_script = R"(
    local function spot() return math.random(-8, 328), math.random(0, 250) end
    local changes = {
        function(it) it:move(math.random(-40, 40), math.random(-40, 40)) end,
        function(it) it:behave(function(self) self:step_toward(160, 120, 1.5) end) end,
        function(it) it:place(spot()) end,
        function(it) it:place(it.x, it.y, 1 - it.z) end,
        function(it) it.width = math.random(70) end,
        function(it) it.height = math.random(70) end,
        function(it) it.solid = not it.solid end,
        function(it) it.hidden = true after(math.random(30), function()
            if not it.gone then it.hidden = false end
        end) end,
        function(it) local x, y = spot() map.spawn({ like = it, x = x, y = y }) end,
        function(it) it:remove() end,
    }
    local function any(name)
        local all = map.all(name)
        return all[math.random(math.max(#all, 1))]
    end
    every(3, function()
        local it = any(math.random(6) == 1 and "walker" or "piece")
        if it then changes[math.random(#changes)](it) end
    end)
    every(11, function()
        local it = any(math.random(2) == 1 and "lever" or "loose")
        it.on = not it.on
    end)
    -- Something for the hero to lift or push.
    every(50, function()
        local ahead = ({ up = { 0, -12 }, right = { 16, 0 }, down = { 0, 16 }, left = { -16, 0 } })[hero.facing]
        map.spawn({ class = math.random(3) == 1 and "pot" or "block", name = "piece",
                    x = hero.x + ahead[1], y = hero.y + ahead[2] })
    end))";

void furnish(Scripted& game, Random& random) {
    game.with("lintel.toml",
              fmt::format("game.start = 'map.tmx'\nrules.push.delay = 2\nrules.seed = {}",
                          random.between(1, 9999)));
    const auto spot = [&](Size size) {
        return Rect::standing_on({random.between(8, 310), random.between(20, 236)}, size);
    };
    Arena& arena = game.arena.floor(1, {12, 2, 18, 5})
                       .add(box("stairs", {224, 80, 256, 96}) + box("ledge", {40, 160, 120, 168}));
    for (int count = 0; count < 80; ++count) {
        arena.add(box("npc", spot({16, 16}), "walker",
                      {{"behavior", any_behavior(random)},
                       {"facing", std::string(facing_names.at(random.between(0, 3)))},
                       {"solid", random.percent(15) ? "true" : "false"},
                       {"speed", std::to_string(random.between(1, 24) / 7.0)}}));
    }
    for (int count = random.between(0, 16); count > 0; --count) {
        arena.add(box(std::array{"pot", "block", "chest", "sign"}.at(random.between(0, 3)),
                      spot({16, 16}), "piece"));
    }
    arena.add(box("switch", spot({16, 16}), "lever", {{"target", "wired"}}) +
              box("gate", spot({8, 16}), "wired") + box("gate", spot({16, 8}), "wired") +
              box("chest", spot({16, 16}), "wired") + box("gate", spot({120, 8}), "loose") +
              box("gate", spot({8, 90}), "loose"));
}

/// Plays, and calls `after_tick` with the world. Returns some of the hashes on the way.
std::vector<std::uint64_t> play_meddled(Scripted& game, Random random,
                                        const std::function<void(World&)>& after_tick) {
    Session session = game.open_session(meddling_script);
    RandomPlayer player(random);
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick < 600; ++tick) {
        Keys keys = player.next();
        keys.set(Key::action, tick % 25 == 2);
        session.step(keys);
        after_tick(session.world());
        if (tick % 23 == 0) hashes.push_back(hash_of(session.world()));
    }
    EXPECT_EQ(brief(session.fault()), "");
    return hashes;
}

TEST(Runs, ChangeNothingWhileFurnitureChanges) {
    std::set<Motion> motions;
    for_each_seed(40, [&](Random& random) {
        Scripted game;
        furnish(game, random);
        const auto running = play_meddled(game, random, [](World&) {});
        const auto walking = play_meddled(game, random, [&](World& world) {
            world.actors.end_all_runs();
            for (const Actor& actor : world.actors) {
                if (actor.is(trait::furniture)) motions.insert(actor.motion);
            }
        });
        ASSERT_EQ(running, walking);
    });
    for (const Motion motion : {Motion::carried, Motion::thrown, Motion::sliding})
        EXPECT_TRUE(motions.contains(motion)) << static_cast<int>(motion);
}

/// Play with and without runs shares the indexes, so they are held to a look at every actor.
void expect_obstacles_in(const World& world, Rect region) {
    std::set<ActorIndex> found;
    world.actors.furniture().for_each_in(region, [&](ActorIndex index, Rect body) {
        EXPECT_EQ(body, world.actors[index].body());
        found.insert(index);
    });
    world.actors.units().solid_actors_near(region, [&](ActorIndex index) {
        if (world.actors[index].body().overlaps(region)) found.insert(index);
    });
    std::set<ActorIndex> expected;
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        const Actor& actor = world.actors[index];
        if (actor.solid && actor.is_present() && actor.body().overlaps(region))
            expected.insert(index);
    }
    EXPECT_EQ(found, expected) << "at tick " << world.tick;
}

TEST(Obstacles, AreIndexedExactlyWhileTheyChange) {
    for_each_seed(10, [](Random& random) {
        Scripted game;
        furnish(game, random);
        play_meddled(game, random, [&](const World& world) {
            if (::testing::Test::HasFailure()) return;
            expect_obstacles_in(world, world.map().bounds.grown(100));
            expect_obstacles_in(world,
                                Rect::at({random.between(-20, 320), random.between(-20, 240)},
                                         {random.between(1, 60), random.between(1, 60)}));
        });
    });
}

TEST(Obstacles, APotHiddenAsItIsLiftedStaysOutOfTheIndexes) {
    Scripted game(point("pot", "", 80, 80));
    Session session = game.open_session("after(3, function() map.find('pot').hidden = true end)");
    hold(session, "action:1 none:40 right:60");
    const World& world = session.world();
    ASSERT_EQ(world.player().state, HeroState::carrying);
    std::vector<ActorIndex> listed;
    world.actors.for_each_in(world.map().bounds,
                             [&](ActorIndex index) { listed.push_back(index); });
    EXPECT_EQ(listed, std::vector{world.actors.hero_index(0)});
}

TEST(Runs, SpareWanderersAndChasersMostOfTheirTurns) {
    for (const char* behavior : {"wander", "chase"}) {
        Arena arena;
        arena.add(point("npc", "", 24, 30, {{"behavior", behavior}, {"solid", "false"}}));
        Session session = arena.open_session({300, 230});
        const ActorStore& actors = session.world().actors;
        int coasted = 0;
        for (int tick = 0; tick < 200; ++tick) {
            session.step({});
            coasted += actors.is_coasting(actors.awake().front()) ? 1 : 0;
        }
        EXPECT_GT(coasted, 140) << behavior;
    }
}

TEST(Runs, OneThatIsCutShortGetsItsTurnInThatVeryTick) {
    TurnSchedule turns;
    turns.add(200);
    for (const ActorIndex index : {3, 70, 130, 200}) turns.join(index);
    for (const ActorIndex index : {3, 130, 200}) turns.set_wait(index, 5);
    std::vector<ActorIndex> taken;
    const auto nothing = [](ActorIndex) {};
    turns.run(nothing, nothing, [&](ActorIndex index) {
        taken.push_back(index);
        if (index != 70) return;
        EXPECT_EQ(std::pair(turns.wait_of(3), turns.wait_of(200)), std::pair(4, 5));
        turns.end_wait(3);
        turns.end_wait(130);
    });
    EXPECT_EQ(taken, (std::vector<ActorIndex>{70, 130}));
    EXPECT_EQ(turns.wait_of(200), 4);
}

TEST(Runs, CoastRightUpToAPot) {
    Arena arena;
    arena.add(point("pot", "", 250, 100) +
              point("npc", "", 24, 100,
                    {{"behavior", "march"}, {"facing", "right"}, {"solid", "false"}}));
    Session session = arena.open_session({160, 200});
    World& world = session.world();
    const ActorIndex marcher = world.actors.awake().front();
    int coasted = 0;
    for (int tick = 0; tick < 300 && world.actors.peek(marcher).facing == Facing::right; ++tick) {
        coasted += world.actors.is_coasting(marcher) ? 1 : 0;
        session.step({});
    }
    EXPECT_EQ(world.actors[marcher].body().right, 242);
    // Of its 210 steps, only the first and those into a new bucket need a look.
    EXPECT_GE(coasted, 200);
}

}  // namespace
}  // namespace lintel::test
