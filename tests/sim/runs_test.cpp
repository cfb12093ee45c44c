#include "sim/state_hash.hpp"
#include "support/arena.hpp"
#include "support/property.hpp"
#include "support/random_scene.hpp"

namespace lintel::test {
namespace {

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
                    {{"behavior", "march"},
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
            for (const ActorIndex index : walking.world.awake()) walking.world.end_run(index);
            // Hashing looks at everyone, so between hashes they coast unseen.
            if (tick % 23 != 0) continue;
            ASSERT_EQ(hash_of(running.world), hash_of(walking.world)) << "at tick " << tick;
        }
    });
}

}  // namespace
}  // namespace lintel::test
