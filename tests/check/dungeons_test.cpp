#include "sim/collision/collision.hpp"
#include "support/checking.hpp"
#include "support/dungeon.hpp"
#include "support/examples.hpp"
#include "support/property.hpp"

namespace lintel::test {
namespace {

/// Tries everything that a player could do, a room at a time. It knows nothing of the checker.
class BruteForce {
public:
    explicit BruteForce(const Dungeon& dungeon) : dungeon_(dungeon) {
        std::vector<Play> waiting{Play{}};
        before_[Play{}];
        while (!waiting.empty()) {
            const Play now = waiting.back();
            waiting.pop_back();
            for (const Play next : plays_after(now)) {
                if (!before_.contains(next)) waiting.push_back(next);
                before_[next].push_back(now);
            }
        }
    }

    Verdict verdict() const {
        std::set<Play> hopeful;
        std::vector<Play> waiting;
        for (const auto& [play, earlier] : before_) {
            if (play.has(0)) waiting.push_back(play);
        }
        while (!waiting.empty()) {
            const Play now = waiting.back();
            waiting.pop_back();
            if (hopeful.insert(now).second)
                waiting.insert(waiting.end(), before_.at(now).begin(), before_.at(now).end());
        }
        if (hopeful.empty()) return Verdict::unwinnable;
        return hopeful.size() == before_.size() ? Verdict::winnable : Verdict::can_strand;
    }

    /// The names of the things and locks that no play uses.
    std::set<std::string> missed() const {
        Play ever;
        for (const auto& [play, earlier] : before_) {
            ever.things |= play.things;
            ever.locks |= play.locks;
        }
        std::set<std::string> names;
        for (std::size_t index = 0; index < dungeon_.things.size(); ++index) {
            if (!ever.has(index)) names.insert(fmt::format("thing{}", index));
        }
        for (std::size_t index = 0; index < dungeon_.passages.size(); ++index) {
            const Bar bar = dungeon_.passages[index].bar;
            if ((bar == Bar::lock || bar == Bar::red_lock) && !ever.has_unlocked(index))
                names.insert(fmt::format("bar{}", index));
        }
        return names;
    }

private:
    using Bar = Dungeon::Bar;
    using Kind = Dungeon::Kind;

    struct Play {
        int room = 0;
        unsigned things = 0;  ///< Taken, or on.
        unsigned locks = 0;

        bool has(std::size_t thing) const { return (things >> thing & 1U) != 0; }
        bool has_unlocked(std::size_t passage) const { return (locks >> passage & 1U) != 0; }
        auto operator<=>(const Play&) const = default;
    };

    int held(Play play, Kind kind) const {
        int count = 0;
        for (std::size_t index = 0; index < dungeon_.things.size(); ++index)
            count += play.has(index) && dungeon_.things[index].kind == kind ? 1 : 0;
        for (std::size_t index = 0; index < dungeon_.passages.size(); ++index)
            count -= play.has_unlocked(index) && key_for(dungeon_.passages[index]) == kind ? 1 : 0;
        return count;
    }

    static std::optional<Kind> key_for(const Dungeon::Passage& passage) {
        if (passage.bar == Bar::lock) return Kind::key;
        return passage.bar == Bar::red_lock ? std::optional(Kind::red_key) : std::nullopt;
    }

    bool can_pass(Play play, std::size_t index) const {
        const Dungeon::Passage& passage = dungeon_.passages[index];
        switch (passage.bar) {
            case Bar::wall: return false;
            case Bar::lock:
            case Bar::red_lock: return play.has_unlocked(index);
            case Bar::gate: return play.has(passage.lever);
            case Bar::shut_gate: return !play.has(passage.lever);
            case Bar::ledge: return play.room == passage.from;
            case Bar::hole: return held(play, Kind::boots) > 0;
            case Bar::moat: return held(play, Kind::fins) > 0;
            case Bar::pot: return held(play, Kind::gloves) > 0;
            default: return true;
        }
    }

    std::vector<Play> plays_after(Play now) const {
        std::vector<Play> plays;
        for (std::size_t index = 0; index < dungeon_.things.size(); ++index) {
            const Dungeon::Thing& thing = dungeon_.things[index];
            if (thing.room == now.room && (!now.has(index) || thing.kind == Kind::lever))
                plays.push_back({now.room, now.things ^ 1U << index, now.locks});
        }
        for (std::size_t index = 0; index < dungeon_.passages.size(); ++index) {
            const Dungeon::Passage& passage = dungeon_.passages[index];
            if (passage.from != now.room && passage.to != now.room) continue;
            const auto key = key_for(passage);
            if (can_pass(now, index)) {
                plays.push_back({passage.from + passage.to - now.room, now.things, now.locks});
            } else if (key && held(now, *key) > 0) {
                plays.push_back({now.room, now.things, now.locks | 1U << index});
            }
        }
        return plays;
    }

    const Dungeon& dungeon_;
    std::map<Play, std::vector<Play>> before_;
};

std::set<std::string> names_missed_in(const check::Report& report) {
    std::set<std::string> names;
    for (const check::Finding& finding : report.findings) {
        const std::string& message = finding.what.message;
        const std::size_t start = message.find('\'') + 1;
        if (finding.steps.empty())
            names.insert(message.substr(start, message.find('\'', start) - start));
    }
    return names;
}

TEST(CheckDungeons, VerdictsAgreeWithABruteForceSearch) {
    const char* wanted = std::getenv("LINTEL_DUNGEONS");
    std::map<Verdict, int> verdicts;
    for_each_seed(wanted != nullptr ? std::stoi(wanted) : 200, [&](Random& random) {
        const Dungeon dungeon = random_dungeon(random);
        Arena arena(dungeon_cells);
        build_dungeon(dungeon, arena);
        // So that a fall takes him nowhere, and no pot is thrown into the next room.
        const check::Report report =
            check_with(arena.save(), "", {"rules.respawn=ground", "rules.throw.speed=0"});
        const BruteForce truth(dungeon);
        const std::string lines = testing::PrintToString(lines_of(report));
        EXPECT_EQ(report.verdict, truth.verdict()) << lines;
        EXPECT_EQ(names_missed_in(report), truth.missed()) << lines;
        EXPECT_EQ(report.count(check::FindingSeverity::error) == 0,
                  truth.verdict() == Verdict::winnable);
        ++verdicts[truth.verdict()];
    });
    for (const Verdict verdict : {Verdict::winnable, Verdict::can_strand, Verdict::unwinnable})
        EXPECT_GE(verdicts[verdict], 20) << verdict;
}

/// Whatever the engine lets him do, the checker must have allowed.
void wander_within_coverage(const std::string& path, const Settings& settings, Random& random) {
    const check::Report report = check::check_game(path, {settings});
    Session session = open_session(path, {.settings = settings});
    for (int turn = 0; turn < 150; ++turn) {
        Keys keys;
        for (int key = 0; key < static_cast<int>(Key::pause); ++key)
            keys.set(static_cast<Key>(key), random.percent(key < 4 ? 35 : 15));
        for (int tick = random.between(5, 60); tick > 0; --tick) session.step(keys);
        const World& world = session.world();
        const Actor& hero = world.hero();
        if (world.player().state != HeroState::walking ||
            has_hazard(world.map(), hero.body(), hero.z) ||
            world.transition.kind != Transition::Kind::none)
            continue;
        const check::Coverage& coverage = report.coverage[world.map_index()];
        const std::vector<Rect>& covered = hero.z > 0 ? coverage.raised : coverage.ground;
        const Rect footing = hero.footing();
        const bool is_in_doorway =
            world.map().doors.first_in(footing, [](auto&) { return true; }) != nullptr;
        ASSERT_TRUE(is_in_doorway || std::any_of(covered.begin(), covered.end(),
                                                 [&](Rect at) { return at.contains(footing); }))
            << path << ": " << footing << " on floor " << hero.z;
    }
}

TEST(CheckDungeons, ARandomPlayerStaysWithinWhatWasFoundReachable) {
    for_each_seed(20, [](Random& random) {
        Arena arena(dungeon_cells);
        build_dungeon(random_dungeon(random), arena);
        wander_within_coverage(
            arena.save(), {random.percent(50) ? "hero.items=" : "rules.preset=oracle"}, random);
    });
    Random random(1);
    for (const auto& game : example_games()) wander_within_coverage(game, {}, random);
}

}  // namespace
}  // namespace lintel::test
