#include <fmt/format.h>
#include <cstdlib>
#include <set>
#include "sim/collision/collision.hpp"
#include "sim/state_hash.hpp"
#include "support/examples.hpp"
#include "support/open_game.hpp"
#include "support/playground.hpp"
#include "support/property.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

// Under the sanitizers, a million ticks would take ten minutes.
#ifdef __SANITIZE_ADDRESS__
constexpr bool is_in_full = false;
#else
constexpr bool is_in_full = true;
#endif
constexpr int ticks_per_game = is_in_full ? 10'000 : 1'000;

/// Worked out a pixel at a time, apart from the engine's own account of stairs.
bool stands_on_its_floor(const World& world, const Actor& actor) {
    const Map& map = world.map();
    const Rect footing =
        actor.kind == ActorKind::hero ? actor.footing().clipped(map.bounds) : actor.footing();
    if (!map.floors[actor.z].blocks(footing)) return !footing.empty();
    const auto is_fine = [&](Point pixel) {
        return std::any_of(map.stairs.all().begin(), map.stairs.all().end(),
                           [&](const Stairs& stairs) {
                               if (!stairs.joins(actor.z) || !stairs.area.overlaps(footing))
                                   return false;
                               const bool is_past_top =
                                   gap_between(stairs.area, Rect::pixel(pixel), stairs.rises) >= 0;
                               return stairs.area.contains(pixel) ||
                                      !map.floors[is_past_top ? stairs.top_z : stairs.z].blocks(
                                          Rect::pixel(pixel));
                           });
    };
    for (int y = footing.top; y < footing.bottom; ++y) {
        for (int x = footing.left; x < footing.right; ++x) {
            if (!is_fine({x, y})) return false;
        }
    }
    return true;
}

/// Watches a game, tick by tick, for what must never happen.
class Referee {
public:
    static inline std::set<HeroState> modes_seen;
    static inline std::set<Motion> motions_seen;

    std::string fault_in(const World& world) {
        const bool has_travelled = world.map_index() != map_ ||
                                   world.transition.kind == Transition::Kind::fading_in ||
                                   world.player().state == HeroState::recovering;
        if (has_travelled) records_.clear();
        // One who is brought to a partner takes his floor.
        for (const Player& player : world.players) {
            if (world.players.size() > 1) records_.erase(world.hero(player).id);
        }
        map_ = world.map_index();
        for (const Actor& actor : world.actors) {
            // A script puts these where it likes.
            const bool is_placed_freely =
                actor.is(trait::walker) && world.map().placed(actor.id) == nullptr;
            // He is where his leader is, who may be in the middle of a hop.
            const bool follows = actor.kind == ActorKind::hero &&
                                 world.player_of(actor).state == HeroState::following;
            const char* fault = actor.is_present() && !is_placed_freely && !follows
                                    ? fault_of(world, actor)
                                    : nullptr;
            if (fault != nullptr) {
                return fmt::format("{} at {},{},{} {} at tick {}", world.actors.name_of(actor),
                                   actor.foot().x, actor.foot().y, actor.z, fault, world.tick);
            }
        }
        for (const Player& player : world.players) {
            if (!player.is_present) last_at_ease_[player.number] = world.tick;
            if (std::string fault = player.is_present ? fault_of_hero(world, player) : "";
                !fault.empty())
                return fmt::format("player {}: {} at tick {}", player.number + 1, fault,
                                   world.tick);
        }
        return "";
    }

private:
    struct Record {
        int z = 0;
        Rect footing;
        Motion motion = Motion::free;
        std::uint32_t since = 0;
    };

    const char* fault_of(const World& world, const Actor& actor) {
        const bool is_fixture = actor.motion == Motion::free && !actor.is(trait::creature) &&
                                actor.kind != ActorKind::block && actor.kind != ActorKind::bomb;
        if (is_fixture) return nullptr;
        const Record now{actor.z, actor.footing(), actor.motion, world.clock};
        Record& record = records_.try_emplace(actor.id, now).first->second;
        const Record before = std::exchange(record, now);
        if (actor.motion == before.motion && actor.invincible_ticks == 0)
            record.since = before.since;
        if (actor.motion != before.motion) motions_seen.insert(actor.motion);
        if (actor.motion == Motion::carried || actor.motion == Motion::hopping) {
            return actor.motion == Motion::hopping && world.clock - record.since > 200
                       ? "never lands"
                       : nullptr;
        }
        if (!stands_on_its_floor(world, actor)) return "is in a wall or off its floor";
        const bool passed_stairs =
            world.map().stairs.first_in(before.footing.united(now.footing).grown(12),
                                        [](const Stairs&) { return true; }) != nullptr;
        const bool has_fallen =
            actor.z < before.z && has_hazard(world.map(), before.footing.grown(12), before.z);
        const ActorDef* placed = world.map().placed(actor.id);
        const bool is_reset = placed != nullptr && placed->position == actor.position;
        if (actor.z != before.z && !is_reset && !passed_stairs && !has_fallen &&
            before.motion != Motion::hopping && before.motion != Motion::carried)
            return "changed floor by no stairs, ledge or hole";
        return actor.motion != Motion::free && world.clock - record.since > 600
                   ? "is stuck in its motion"
                   : nullptr;
    }

    std::string fault_of_hero(const World& world, const Player& player) {
        const Actor& hero = world.hero(player);
        std::uint32_t& last_at_ease = last_at_ease_[player.number];
        // As for one hero, the camera follows a hop into the next room only once he has landed.
        const bool hops_out = player.state == HeroState::hopping &&
                              !world.level.camera_bounds.contains(hero.footing().centre());
        const bool is_framed =
            world.transition.kind == Transition::Kind::none && !world.scene.focus && !hops_out;
        if (world.has_party() && is_framed && !steady_view(world).grown(1).overlaps(hero.body()))
            return "the hero is out of view";
        modes_seen.insert(player.state);
        // These last for as long as the player likes.
        const bool is_at_ease =
            player.state == HeroState::walking || player.state == HeroState::carrying ||
            player.state == HeroState::swimming || player.state == HeroState::charging ||
            player.state_name() == "shielding";
        const bool is_playing = world.transition.kind == Transition::Kind::none;
        if (is_at_ease && is_playing && !hero.is_airborne()) last_at_ease = world.tick;
        if (world.tick - last_at_ease > 1500)
            return fmt::format("the hero has had no control since tick {}", last_at_ease);
        // The fallen wait for a partner to reach firm ground, or for the last to fall.
        const int longest =
            world.players.size() > 1 && player.state == HeroState::dying ? 900 : 200;
        if (!is_at_ease && player.state_ticks > longest)
            return fmt::format("the hero is stuck in mode {}", static_cast<int>(player.state));
        if (hero.health > world.progress.max_health || (hero.health == 0 && is_at_ease))
            return "the hero's health is wrong";
        if ((hero.motion == Motion::hopping) != (player.state == HeroState::hopping))
            return "the hero's hop was cut short";
        return "";
    }

    std::map<ActorId, Record> records_;
    std::uint32_t map_ = 0;
    std::array<std::uint32_t, max_players> last_at_ease_{};
};

std::string first_fault(Session& session, Random& random) {
    Bot bot(random);
    Referee referee;
    for (int tick = 0; tick < ticks_per_game; ++tick) {
        session.step(bot.next(session.world().scene.menus > 0));
        if (std::string fault = referee.fault_in(session.world()); !fault.empty()) return fault;
        if (tick % 500 != 0) continue;
        session.renderer().gather(session.world(), session.camera().view);
        session.renderer().sort();
        session.draw({});
    }
    return "";
}

Settings any_settings(Random& random) {
    Settings settings{random.percent(50) ? "rules.preset=oracle" : "rules.preset=classic"};
    for (const char* setting :
         {"rules.speed=1.7", "camera.mode=rooms", "camera.room=160x128",
          "hero.items=sword,gloves,bomb:99", "hero.health=99", "rules.respawn=ground",
          "view.fade_roofs=true", "view.silhouette=true", "rules.hurt.speed=9"}) {
        if (random.percent(25)) settings.emplace_back(setting);
    }
    return settings;
}

// 100 games of 10,000 ticks. LINTEL_BOT_GAMES asks for more.
TEST(Bot, AMillionRandomTicksLeaveNobodyInAWallOffAFloorOrStuck) {
    const char* asked = std::getenv("LINTEL_BOT_GAMES");
    for_each_seed(asked != nullptr ? std::atoi(asked) : 100, [](Random& random) {
        Arena arena;
        build_playground(random, arena);
        Session session = arena.open_session({160, 140}, any_settings(random));
        EXPECT_EQ(first_fault(session, random), "");
    });
    if (!is_in_full) return;
    Referee::modes_seen.erase(HeroState::acting);
    Referee::modes_seen.erase(HeroState::following);
    EXPECT_EQ(Referee::modes_seen.size(), hero_states.size() - 2);
    EXPECT_EQ(Referee::motions_seen.size(), static_cast<int>(Motion::sliding) + 1);
}

TEST(Bot, NorInAGameThatUsesAllThatScriptsCanDo) {
    std::set<std::string, std::less<>> states;
    for_each_seed(12, [&](Random& random) {
        Arena arena;
        Session session = open_session(save_open_game(random, arena));
        OpenBot bot(random);
        Referee referee;
        for (int tick = 0; tick < ticks_per_game / 2 && !session.fault(); ++tick) {
            session.step_with(bot.next(session));
            ASSERT_EQ(referee.fault_in(session.world()), "");
            states.emplace(session.world().player().state_name());
        }
        EXPECT_EQ(brief(session.fault()), "");
    });
    if (!is_in_full) return;
    EXPECT_THAT(states,
                testing::IsSupersetOf({"rolling", "dashing", "shielding", "hooking", "pulled"}));
}

/// Four bots, who now and then leave for a moment.
std::string first_fault_of_four(Session& session, Random& random, int ticks) {
    std::vector<OpenBot> bots(max_players, OpenBot(random));
    std::array<int, max_players> away{};
    Referee referee;
    for (int tick = 0; tick < ticks && !session.fault(); ++tick) {
        Partners partners;
        for (int number = 1; number < max_players; ++number) {
            if (random.between(0, 2000) == 0) away[number] = random.between(1, 100);
            if (away[number]-- <= 0) partners[number - 1] = bots[number].next(session);
        }
        session.step_together(bots[0].next(session), partners);
        if (std::string fault = referee.fault_in(session.world()); !fault.empty()) return fault;
        if (tick % 500 != 0) continue;
        session.gather();
        session.renderer().sort();
        session.draw({.overlay = tick % 1000 == 0});
    }
    return brief(session.fault());
}

// In views much smaller than the map, so that the heroes are always pulling at each other.
TEST(Bot, FourPlayAMillionTicksWithNobodyStuckInAWallOrOutOfView) {
    const char* asked = std::getenv("LINTEL_BOT_GAMES");
    for_each_seed(asked != nullptr ? std::atoi(asked) : 100, [](Random& random) {
        Arena arena;
        build_playground(random, arena);
        Settings settings = any_settings(random);
        for (const char* setting : {"rules.party.collide=true", "rules.party.harm=true"}) {
            if (random.percent(20)) settings.emplace_back(setting);
        }
        const Size view{random.between(120, 240), random.between(100, 180)};
        Session session = open_session(
            arena.save(),
            {.spawn = Spot{160, 140}, .view = view, .settings = settings, .players = 4});
        EXPECT_EQ(first_fault_of_four(session, random, ticks_per_game), "");
    });
    if (!is_in_full) return;
    Referee::modes_seen.erase(HeroState::acting);
    EXPECT_EQ(Referee::modes_seen.size(), hero_states.size() - 1);
}

TEST(Bot, NorDoFourInGamesWithScriptsAndManyMaps) {
    const GameOptions four{.settings = {"game.players=4", "game.title_screen=false"},
                           .print = [](std::string_view) {},
                           .players = 4};
    for_each_seed(8, [&](Random& random) {
        Arena arena;
        Session session = open_session(save_open_game(random, arena), four);
        EXPECT_EQ(first_fault_of_four(session, random, ticks_per_game / 2), "");
    });
    Random random(1);
    for (const auto& game : example_games()) {
        Session session = open_session(game, four);
        EXPECT_EQ(first_fault_of_four(session, random, ticks_per_game / 2), "") << game;
    }
}

TEST(Bot, FindsNoFaultInAnyExample) {
    Random random(1);
    for (const auto& game : example_games()) {
        for (const char* preset : {"rules.preset=classic", "rules.preset=oracle"}) {
            Session session = open_session(game, {.settings = {preset}});
            EXPECT_EQ(first_fault(session, random), "") << game << ' ' << preset;
        }
    }
}

// Every build runs this with the same number, so they all agree. It changes only with the rules.
TEST(Bot, GivesThePinnedHashAndSoDoesACopyOfTheWorld) {
    std::uint64_t digest = 0;
    for_each_seed(6, [&](Random& random) {
        Arena arena;
        build_playground(random, arena);
        Session session = arena.open_session({160, 140}, any_settings(random));
        const auto play_on = [&] {
            Random keys(7);
            Bot bot(keys);
            for (int tick = 0; tick < 700; ++tick)
                session.step(bot.next(session.world().scene.menus > 0));
            return hash_of(session.world());
        };
        play_on();
        const World saved = session.world();
        digest = digest * 31 + play_on();
        const std::uint64_t first = hash_of(session.world());
        session.world() = saved;
        EXPECT_EQ(play_on(), first);
    });
    EXPECT_EQ(fmt::format("{:016x}", digest), "e07c1268ba07ab36");
}

}  // namespace
}  // namespace lintel::test
