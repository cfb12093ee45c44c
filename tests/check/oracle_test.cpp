// Compares the checker with a search that knows nothing of it, and only presses keys.
#include <fmt/format.h>
#include <deque>
#include <unordered_map>

#include "sim/maps/maps.hpp"
#include "support/checking.hpp"
#include "support/puzzle_dungeon.hpp"

namespace lintel::test {
namespace {

/// Plays a game in every way, with the hero stopping at every `stride` pixels. It is won when he
/// has a coin. As in the checker's verdicts, he does not die.
class KeySearch {
public:
    KeySearch(const Content& content, int stride)
        : stride_(stride), coin_(*content.item_called("coin")) {
        World world = start_world(content, std::nullopt, ignored_).value();
        come_to_rest(world);
        start_ = world;
        add(std::move(world));
    }

    Verdict verdict() {
        if (!can_win_from(0)) return Verdict::unwinnable;
        // The newest states are the furthest from the start, and the likeliest to be lost.
        while (!unjudged_.empty()) {
            const int id = unjudged_.back();
            unjudged_.pop_back();
            if (!can_win_from(id)) return Verdict::can_strand;
            expand(id);
        }
        return Verdict::winnable;
    }

    /// Presses keys at random, diagonals too, and then looks for a way to win from there.
    bool can_win_after_fooling(Random random, int ticks) {
        World world = *start_;
        while (ticks > 0 && world.progress.count(coin_) == 0) {
            Keys keys = arrow_key(all_facings[random.between(0, 3)]);
            for (const Key key : {Key::left, Key::right, Key::up, Key::down, Key::item})
                keys.set(key, keys.has(key) || random.percent(key == Key::item ? 2 : 8));
            for (const Key key : {Key::attack, Key::action, Key::jump})
                keys.set(key, random.percent(15));
            for (int held = random.between(1, 32); held > 0; --held, --ticks) press(world, keys);
        }
        wait_for_blast(world);
        line_up(world);
        return can_win_from(add(std::move(world)));
    }

private:
    struct State {
        std::unique_ptr<World> world;  ///< Until its moves have been tried.
        int fuse = 0;
        bool can_win = false;
        int last_search = -1;
        std::vector<int> next;
        std::vector<int> previous;
    };

    template <typename Test>
    static const Actor* find_thing(const World& world, Test test) {
        for (ActorIndex index = 0; index < world.actors.size(); ++index) {
            const Actor& actor = world.actors.peek(index);
            if (actor.is_present() && test(actor)) return &actor;
        }
        return nullptr;
    }

    static const Actor* lit_bomb(const World& world) {
        return find_thing(world, [](const Actor& at) { return at.kind == ActorKind::bomb; });
    }

    static Keys arrow_key(Facing way) {
        return {std::array{Key::up, Key::right, Key::down, Key::left}[static_cast<int>(way)]};
    }

    void press(World& world, Keys keys) {
        step(world, keys);
        if (world.transition.kind == Transition::Kind::fading_out) travel(world, ignored_);
        world.hero().health = world.progress.max_health;
    }

    void come_to_rest(World& world) {
        const auto is_busy = [](const Actor& at) {
            return (at.motion != Motion::free && at.motion != Motion::carried) ||
                   at.cooldown_ticks > 0;
        };
        // With a fuse burning, he has no time to lose.
        const bool may_hurry = lit_bomb(world) != nullptr &&
                               world.player().state == HeroState::walking && !world.is_paused() &&
                               find_thing(world, is_busy) == nullptr;
        for (int calm = 0; calm < 2 && !may_hurry;) {
            press(world, {});
            const HeroState state = world.player().state;
            const bool is_free = state == HeroState::walking || state == HeroState::carrying;
            calm = is_free && !world.is_paused() && find_thing(world, is_busy) == nullptr ? calm + 1
                                                                                          : 0;
        }
    }

    /// How far past a stopping place he is, toward the right and the bottom.
    Point offset_of(const World& world) const {
        const Point from_middle = world.hero().foot() - Point{8, 13} + Point{1024, 1024};
        return {from_middle.x % stride_, from_middle.y % stride_};
    }

    /// After a hop, a blow or a scroll, walks to the nearest stopping place if he can.
    void line_up(World& world) {
        const auto [right, down] = offset_of(world);
        const auto nearest = [&](int by) { return by <= stride_ / 2 ? -by : stride_ - by; };
        const Point middle = world.hero().footing().centre();
        if (room_at(world, middle + Point{nearest(right), nearest(down)}) != room_at(world, middle))
            return;
        for (int tick = 0; tick < 2 * stride_ && offset_of(world) != Point{}; ++tick) {
            const auto [x, y] = offset_of(world);
            const auto back = [&](int by) { return by == 0 ? 0 : by <= stride_ / 2 ? -1 : 1; };
            const Point before = world.hero().foot();
            press(world, arrow_key(facing_toward({back(x), x == 0 ? back(y) : 0})));
            if (x != 0 && y != 0 && world.hero().foot() == before)
                press(world, arrow_key(facing_toward({0, back(y)})));
            if (world.hero().foot() == before || world.is_paused() ||
                world.player().state != HeroState::walking)
                break;
        }
        come_to_rest(world);
    }

    /// Holds an arrow key until he is at the next stopping place, or something else happens.
    void walk(World& world, Facing way, bool jumps = false) {
        const int patience = world.rules().push.insist + 10;
        Keys keys = arrow_key(way);
        keys.set(Key::jump, jumps);
        for (int stuck = 0; stuck < patience;) {
            const Point before = world.hero().foot();
            press(world, keys);
            const Actor& hero = world.hero();
            const HeroState state = world.player().state;
            if (world.is_paused() || state == HeroState::hopping || state == HeroState::falling ||
                find_thing(world, [](const Actor& at) {
                    return at.kind == ActorKind::block && at.motion != Motion::free;
                }))
                break;
            if (hero.foot() != before) {
                const Point offset = offset_of(world);
                if (!hero.is_airborne() && (is_horizontal(way) ? offset.x : offset.y) == 0) break;
                continue;
            }
            const Rect ahead = ground_ahead(hero.body(), way, 1);
            const bool may_give = find_thing(world, [&](const Actor& at) {
                return (at.kind == ActorKind::block || at.kind == ActorKind::gate) &&
                       at.body().overlaps(ahead);
            });
            // One more tick shows whether it is a ledge or a door.
            stuck += may_give || hero.is_airborne() ? 1 : patience / 2 + 1;
        }
        come_to_rest(world);
    }

    /// Turns that way, and presses a key. To throw, he must be walking.
    void act(World& world, Facing way, Key key) {
        press(world, arrow_key(way));
        Keys keys = world.player().load ? arrow_key(way) : Keys{};
        keys.set(key, true);
        press(world, keys);
        come_to_rest(world);
    }

    void wait_for_blast(World& world) {
        while (lit_bomb(world) != nullptr) press(world, {});
        come_to_rest(world);
    }

    std::uint64_t key_of(const World& world) const {
        std::uint64_t key = 0;
        const auto add = [&](auto... numbers) {
            ((key = Random(key + static_cast<std::uint64_t>(numbers)).next()), ...);
        };
        const Progress& progress = world.progress;
        add(world.map_index(), world.hero().foot().x, world.hero().foot().y,
            world.player().load.has_value(), world.level.yielding_gate.has_value());
        for (std::size_t at = 0; at < world.content().flag_names.size(); ++at)
            add(progress[static_cast<FlagId>(at)]);
        for (std::size_t at = 0; at < world.content().items.size(); ++at)
            add(progress.count(static_cast<ItemId>(at)));
        find_thing(world, [&](const Actor& at) {
            const Point middle = at.body().centre();
            add(at.kind, at.name, at.item, at.is_on, middle.x / stride_, middle.y / stride_);
            return false;
        });
        const bool can_reset = world.content().maps.size() > 1 || world.level.separates_rooms;
        for (const MovedThing& moved : world.level.moved) {
            if (can_reset) add(moved.home.name, moved.hero.x / 16, moved.hero.y / 16);
        }
        for (const auto& [home, hero, now] : progress.displacements)
            add(home.foot.x, home.foot.y, hero.x / 16, hero.y / 16, now ? now->x : 0,
                now ? now->y : 0);
        for (const PersistentDrop& drop : progress.persistent_drops)
            add(drop.foot.x / 16, drop.foot.y / 16, drop.loot.item);
        for (const Destination& gate : progress.passed_gates)
            add(gate.foot.x, gate.foot.y, *gate.facing);
        if (!world.map().terrain.barriers.empty() && world.rules().respawn == RespawnRule::entry)
            add(progress.respawn.foot.x / 16, progress.respawn.foot.y / 16);
        return key;
    }

    int add(World world) {
        const Actor* bomb = lit_bomb(world);
        const int fuse = bomb != nullptr ? bomb->fuse_ticks : 0;
        const int id = static_cast<int>(states_.size());
        const auto [known, is_new] = ids_.try_emplace(key_of(world), id);
        if (!is_new && states_[known->second].fuse >= fuse) return known->second;
        known->second = id;
        const bool has_won = world.progress.count(coin_) > 0;
        states_.push_back(
            {has_won ? nullptr : std::make_unique<World>(std::move(world)), fuse, has_won});
        unjudged_.push_back(id);
        return id;
    }

    void note_win(int id) {
        for (std::vector waiting{id}; !waiting.empty();) {
            State& state = states_[waiting.back()];
            waiting.pop_back();
            if (!std::exchange(state.can_win, true))
                waiting.insert(waiting.end(), state.previous.begin(), state.previous.end());
        }
    }

    /// Calls `play(world)` on a copy of a state's world, and notes where that leads.
    template <typename Play>
    void try_move(int id, const World& from, Play play) {
        World world = from;
        play(world);
        if (offset_of(world) != Point{}) line_up(world);
        const int next = add(std::move(world));
        states_[id].next.push_back(next);
        states_[next].previous.push_back(id);
        if (states_[next].can_win) note_win(id);
    }

    template <typename... Kinds>
    static bool has_any(const World& world, Rect area, Kinds... kinds) {
        return find_thing(world, [&](const Actor& at) {
                   return ((at.kind == kinds) || ...) && at.body().overlaps(area);
               }) != nullptr;
    }

    void try_bomb(int id, const World& from, Facing way) {
        using enum ActorKind;
        const Rect body = from.hero().body();
        const Rect blast = body.moved(step_toward(way) * 10).grown(24);
        // He runs about while the fuse burns only if the bomb could work a gate.
        const bool may_work_gate = has_any(from, blast, lever) ||
                                   has_any(from, ground_ahead(body, way, 10).united(body), plate);
        if (!may_work_gate && way != Facing::up && !has_any(from, blast, pot, enemy)) return;
        try_move(id, from, [&](World& world) {
            act(world, way, Key::item);
            if (!may_work_gate) wait_for_blast(world);
        });
    }

    void try_keys(int id, const World& from, Facing way) {
        using enum ActorKind;
        const Progress& progress = from.progress;
        const Rect body = from.hero().body();
        const Rect ahead = ground_ahead(body, way, 6);
        const bool is_loaded = from.player().load.has_value();
        if (stride_ < 16 || !from.map().floors[0].blocks(ground_ahead(body, way, 5)) ||
            from.map().ledges.first_in(ahead, [](const Ledge&) { return true; }) != nullptr)
            try_move(id, from, [&](World& world) { walk(world, way); });
        if (progress.count(Use::jump) > 0 && !from.map().terrain.barriers.empty())
            try_move(id, from, [&](World& world) { walk(world, way, true); });
        if (is_loaded || has_any(from, ahead, chest, gate, lever, pot, bomb))
            try_move(id, from, [&](World& world) { act(world, way, Key::action); });
        if (is_loaded) return;
        if (progress.count(Use::sword) > 0 &&
            has_any(from, body.grown(24), lever, pot, enemy, pickup))
            try_move(id, from, [&](World& world) { act(world, way, Key::attack); });
        if (progress.count(Use::bomb) > 0) try_bomb(id, from, way);
    }

    void expand(int id) {
        const std::unique_ptr<World> from = std::move(states_[id].world);
        if (from == nullptr) return;
        for (const Facing way : all_facings) try_keys(id, *from, way);
        if (lit_bomb(*from) != nullptr)
            try_move(id, *from, [&](World& world) { wait_for_blast(world); });
    }

    bool can_win_from(int start) {
        for (std::deque waiting{start}; !waiting.empty() && !states_[start].can_win;
             waiting.pop_front()) {
            expand(waiting.front());
            for (const int next : states_[waiting.front()].next) {
                if (std::exchange(states_[next].last_search, start) != start)
                    waiting.push_back(next);
            }
        }
        return states_[start].can_win;
    }

    int stride_;
    ItemId coin_;
    Warnings ignored_;
    std::optional<World> start_;
    std::deque<State> states_;
    std::unordered_map<std::uint64_t, int> ids_;
    std::vector<int> unjudged_;
};

int number_from_environment(const char* name, int otherwise) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoi(text) : otherwise;
}

TEST(CheckOracle, NoFirmVerdictDisagreesWithRealPlay) {
    const int first = number_from_environment("LINTEL_FIRST_PUZZLE", 0);
    const int count = number_from_environment("LINTEL_PUZZLES", 36);
    std::map<Verdict, int> verdicts;
    int looked_closer = 0;
    for (int seed = first; seed < first + count; ++seed) {
        Random random(seed);
        const PuzzleDungeon dungeon(random);
        const check::Report report = check::check_game(dungeon.path, {dungeon.settings});
        ++verdicts[report.verdict];
        SCOPED_TRACE(fmt::format("seed {}\n{}{}", seed, dungeon.description,
                                 fmt::join(lines_of(report), "\n")));
        ASSERT_TRUE(report.content);
        const bool stops_pack = report.count(check::FindingSeverity::error) > 0;
        // To waste ample ammunition gets only a warning.
        if (report.verdict != Verdict::can_strand) {
            EXPECT_EQ(stops_pack, report.verdict == Verdict::unwinnable);
        }
        EXPECT_EQ(report.assumptions.empty(), check::is_firm(report.verdict));
        if (!check::is_firm(report.verdict)) continue;
        const auto agrees_at = [&](int stride) {
            KeySearch search(*report.content, stride);
            if (search.verdict() != report.verdict) return false;
            // No play, however odd, may change whether such a game can be won.
            for (int round = 0; round < 4 && report.verdict != Verdict::can_strand; ++round) {
                if (search.can_win_after_fooling(Random(seed * 4 + round), 500 << round) !=
                    (report.verdict == Verdict::winnable))
                    return false;
            }
            return true;
        };
        // From the middles of cells, he cannot do all that he can from between them.
        const bool agrees = agrees_at(16);
        looked_closer += agrees ? 0 : 1;
        EXPECT_TRUE(agrees || agrees_at(8)) << report.verdict;
    }
    const int firm =
        verdicts[Verdict::winnable] + verdicts[Verdict::can_strand] + verdicts[Verdict::unwinnable];
    fmt::print(
        "{} of {} verdicts are firm ({}%): {} winnable, {} can_strand, {} unwinnable. {} took a "
        "finer search.\n",
        firm, count, 100 * firm / count, verdicts[Verdict::winnable], verdicts[Verdict::can_strand],
        verdicts[Verdict::unwinnable], looked_closer);
    EXPECT_GE(firm, count * 85 / 100);
    for (const Verdict verdict : {Verdict::winnable, Verdict::can_strand, Verdict::unwinnable})
        EXPECT_GE(verdicts[verdict], count / 10) << verdict;
}

}  // namespace
}  // namespace lintel::test
