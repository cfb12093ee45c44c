#include "check/playtest/playtest.hpp"

#include <deque>
#include <unordered_set>
#include "check/playtest/state_graph.hpp"
#include "check/reachability/abilities.hpp"
#include "sim/maps/maps.hpp"
#include "sim/objects/kind_logic.hpp"

namespace lintel::check {
namespace playing {
namespace {

bool has_reached(const World& world, const Area& area, const MapModel& model,
                 const ObjectNote& goal) {
    const auto can_touch = [&](Rect region, const auto& counts) {
        const auto stances =
            area.stances_in(anchors_touching(region, model.hero.body()), region.centre());
        return std::ranges::any_of(stances,
                                   [&](Stance at) { return counts(hero_at(world, at.spot)); });
    };
    if (goal.kind == ObjectKind::actor) {
        const auto index = world.actors.find(model.things[goal.index].id);
        if (!index) return model.things[goal.index].is(trait::consumable);
        const Actor& thing = world.actors.peek(*index);
        const bool is_bare_gate =
            thing.kind == ActorKind::gate && world.actors.properties(*index).key == ItemId::none;
        if (thing.hidden || thing.is(trait::consumable)) return false;
        if (thing.is(trait::switchable) && !is_bare_gate) return thing.is_on;
        const bool is_spoken_to = thing.kind == ActorKind::npc || thing.kind == ActorKind::sign;
        if (is_spoken_to && !world.can(world.player(), Verb::action)) return false;
        return can_touch(thing.body().grown(world.scaled(arm_length)), [&](const Actor& hero) {
            return !is_swimming(world, hero) && has_line_to(world, hero, thing) &&
                   std::ranges::any_of(all_facings, [&](Facing way) {
                       return ground_ahead(hero.body(), way, world.scaled(arm_length))
                           .overlaps(thing.body());
                   });
        });
    }
    if (goal.kind == ObjectKind::door && model.map().doors.all()[goal.index].to) return false;
    if (goal.kind == ObjectKind::room) {
        const FlagId cleared = model.map().rooms.all()[goal.index].cleared;
        if (cleared != FlagId::none) return world.progress[cleared];
    }
    return can_touch(goal.area.grown(goal.kind == ObjectKind::room ? 0 : 1),
                     [&](const Actor& hero) {
                         const Stairs* stairs = stairs_under(world.map(), hero.footing(), hero.z);
                         return hero.z == goal.z || (stairs != nullptr && stairs->joins(goal.z));
                     });
}

class Search {
public:
    Search(const Logic& logic, const RegionGraph& regions, const Limits& limits)
        : scope_(logic),
          regions_(regions),
          steps_{limits.play_steps},
          all_steps_(limits.play_steps),
          memory_{limits.search_bytes},
          lattices_(logic.models.size()),
          goals_(logic.models.size()) {
        for (const MapModel& model : logic.models) {
            for (const ObjectNote& object : model.notes.objects) {
                if (!object.declared.is_goal || !object.declared.needs.empty()) continue;
                goals_[model.world.map_index()].push_back(&object);
                if (object.kind == ObjectKind::door)
                    goal_doors_.insert(&model.map().doors.all()[object.index]);
            }
        }
    }

    Playtest run(World start) {
        const MapModels& models = scope_.logic.models;
        try {
            scope_.prepare(start, steps_);
            Puppet puppet(start, scope_, steps_);
            puppet.settle();
            add(std::move(puppet.world), true);
            bool goes_deep = false;
            for (std::size_t count = 1, next_look = 128; waiting() > 0; ++count) {
                expand(take_next(goes_deep));
                if (is_hopeless(count)) break;
                if (count < next_look) continue;
                next_look += next_look / 4;
                steps_.spend(30 * std::ssize(graph_.edges));
                Playtest so_far = graph_.conclude(models, scope_.has_had_more());
                if (is_firm(so_far.verdict) && !is_worth_shortening(so_far)) return so_far;
                goes_deep = so_far.has_won && so_far.dead_ends.empty();
            }
        } catch (const OverBudget&) {
            if (graph_.states.empty()) return {};
        }
        return graph_.conclude(models, scope_.has_had_more());
    }

private:
    /// A state whose moves are still to be tried.
    struct Pending {
        AreaId id = 0;
        bool is_sure = false;
        World world;
        const Layout* layout = nullptr;
        Area area;
    };

    static std::int64_t bytes_of(const Pending& pending) {
        return static_cast<std::int64_t>(pending.world.bytes()) +
               50 * std::ssize(pending.area.cells) + 40 * std::ssize(pending.area.borders);
    }

    /// Whether the states that are waiting already, never mind those that they lead to, would take
    /// much of the budget. To stop then keeps the check of a large game quick.
    bool is_hopeless(std::size_t expanded) const {
        const std::int64_t spent = all_steps_ - steps_.left;
        return spent > all_steps_ / 20 &&
               spent / static_cast<std::int64_t>(expanded) * waiting() > all_steps_ / 3;
    }

    /// Going deep finds long ways to a dead end. A little more search may find short ones.
    bool is_worth_shortening(const Playtest& result) const {
        constexpr std::size_t few_steps = 8;
        const auto is_long = [](const Claim& at) { return at.steps.size() > few_steps; };
        return all_steps_ - steps_.left < all_steps_ / 5 &&
               std::ranges::any_of(result.dead_ends, is_long);
    }

    std::int64_t waiting() const {
        return std::ssize(fresh_) + std::ssize(stale_) + std::ssize(fleeting_);
    }

    /// Fresh states come first, to find a win soon. After that, going deep finds a dead end soon.
    Pending take_next(bool goes_deep) {
        std::deque<Pending>& first = goes_deep ? stale_ : fresh_;
        std::deque<Pending>& second = goes_deep ? fresh_ : stale_;
        std::deque<Pending>& from = !first.empty() ? first : !second.empty() ? second : fleeting_;
        Pending next = std::move(goes_deep ? from.back() : from.front());
        goes_deep ? from.pop_back() : from.pop_front();
        return next;
    }

    /// Whether the hero or a block is somewhere that it has not been with these flags set.
    bool is_fresh(const World& world, const Area& area) {
        Digest flags;
        for (std::size_t flag = 1; flag < world.content().flag_names.size(); ++flag) {
            if (world.progress[static_cast<FlagId>(flag)]) flags.add(flag);
        }
        const std::size_t known = seen_.size();
        const Point place = area.cells.front().feet.centre();
        const int tile = world.scaled(Scale::tile);
        seen_.insert(Digest{flags}.add(world.map_index(), place.x / tile, place.y / tile).value);
        if (held_fuse(world)) return seen_.size() > known;
        for_each_thing(world, [&](ActorIndex, const Actor& thing) {
            if (thing.kind == ActorKind::block)
                seen_.insert(Digest{flags}.add(thing.name).add(world.place_of(thing)).value);
        });
        return seen_.size() > known;
    }

    Layout& layout_of(const World& world) {
        const std::uint64_t key = scope_.key_of(world);
        if (const auto found = layouts_.find(key); found != layouts_.end()) return found->second;
        std::optional<Lattice>& of_map = lattices_[world.map_index()];
        if (!of_map) of_map = Lattice::of(scope_.model_of(world), scope_.logic.models, regions_);
        Layout& layout = layouts_.try_emplace(key, world, scope_, *of_map).first->second;
        steps_.spend(layout.bytes() / 8);
        memory_.spend(layout.bytes());
        return layout;
    }

    /// `is_sure` says whether only sure moves led here.
    AreaId add(World world, bool is_sure) {
        const auto id = static_cast<AreaId>(graph_.states.size());
        Layout& layout = layout_of(world);
        const AreaId known = layout.area_at(world.hero().spot());
        // It is worth trying a state again with a fuse that has this many ticks more to burn.
        constexpr int head_start = 8;
        const int fuse = held_fuse(world).value_or(0);
        if (known != no_area && fuse < graph_.states[known].fuse + head_start) return known;
        StateGraph::State& state = graph_.states.emplace_back(StateGraph::State{.fuse = fuse});
        Area area(world, layout, id, steps_);
        const MapModel& model = scope_.model_of(world);
        state.is_won = std::ranges::any_of(goals_[world.map_index()], [&](const ObjectNote* goal) {
            return has_reached(world, area, model, *goal);
        });
        state.open_end = scope_.obstacle_in(world);
        if (is_rough(ground_under(world, world.hero())))
            state.open_end = about(Doubt::rough_ground, model);
        if (state.open_end) state.is_won = false;
        if (state.is_won || state.open_end) return id;
        std::deque<Pending>& queue = is_sure && is_fresh(world, area) ? fresh_
                                     : held_fuse(world)               ? fleeting_
                                                                      : stale_;
        queue.push_back({id, is_sure, std::move(world), &layout, std::move(area)});
        memory_.spend(bytes_of(queue.back()));
        return id;
    }

    AreaId add_win() {
        graph_.states.push_back({.is_won = true});
        return static_cast<AreaId>(graph_.states.size() - 1);
    }

    void expand(const Pending& from) {
        Turn turn{from.world, *from.layout, from.area, from.id, scope_, regions_.jumps, steps_};
        for (const auto add_moves :
             {add_steps, add_pushes, add_uses, add_leaps, add_strikes, add_bombs})
            add_moves(turn);
        add_plenty(turn);
        if (scope_.has_unplayable_item(from.world))
            turn.open_end = about(Doubt::crossing, turn.model);
        for (Outcome& outcome : turn.outcomes) {
            const std::size_t known = graph_.states.size();
            std::optional<Assumption> race;
            if (held_fuse(outcome.world)) race = race_in(outcome.world, turn.model);
            const AreaId to = goal_doors_.contains(outcome.door)
                                  ? add_win()
                                  : add(std::move(outcome.world), from.is_sure && !outcome.doubt);
            if (to == from.id) continue;
            // The fuse may have less left than it had when he first came to that state.
            if (to < known && !outcome.doubt) outcome.doubt = race;
            memory_.spend(2 * sizeof(StateGraph::Edge));
            graph_.edges.push_back({from.id, to, std::move(outcome.deed), outcome.doubt});
        }
        graph_.states[from.id].is_expanded = true;
        graph_.states[from.id].open_end = turn.open_end;
        memory_.spend(-bytes_of(from));
    }

    /// With plenty of ammunition, he may have just as much after he has used some.
    void add_plenty(Turn& turn) const {
        for (const ItemId ammo : scope_.ammunition()) {
            if (turn.world.progress.count(ammo) < scope_.plenty()) continue;
            for (std::size_t index = turn.outcomes.size(); index-- > 0;) {
                if (turn.outcomes[index].world.progress.count(ammo) != scope_.plenty() - 1)
                    continue;
                Outcome again = turn.outcomes[index];
                again.world.progress.set_count(ammo, scope_.plenty());
                again.doubt = about(Doubt::ammunition, turn.model, again.deed.object);
                turn.outcomes.push_back(std::move(again));
            }
        }
    }

    Scope scope_;
    const RegionGraph& regions_;
    Budget steps_;
    std::int64_t all_steps_;
    Budget memory_;
    std::vector<std::optional<Lattice>> lattices_;       ///< For each map.
    std::vector<std::vector<const ObjectNote*>> goals_;  ///< Likewise.
    std::set<const Door*> goal_doors_;
    std::unordered_map<std::uint64_t, Layout> layouts_;
    std::unordered_set<std::uint64_t> seen_;  ///< By `is_fresh`.
    std::deque<Pending> fresh_;
    std::deque<Pending> stale_;
    std::deque<Pending>
        fleeting_;  ///< Stale, with a bomb lit. There are many, and they seldom matter.
    StateGraph graph_;
};

}  // namespace
}  // namespace playing

Playtest playtest(const Logic& logic, const RegionGraph& graph, const Limits& limits) {
    std::int64_t steps = 0;
    for (const MapModel& model : logic.models) steps += playing::steps_to_study(model);
    if (steps > limits.play_steps) return {};
    Warnings ignored;
    Result<World> start = start_world(logic.content, std::nullopt, ignored);
    return start ? playing::Search(logic, graph, limits).run(std::move(*start)) : Playtest{};
}

}  // namespace lintel::check
