#pragma once

#include "check/budget.hpp"
#include "check/reachability/logic.hpp"

namespace lintel::check::playing {

/// A hash of numbers, in the order in which they are added.
struct Digest {
    std::uint64_t value = 0;

    template <typename... Numbers>
    Digest& add(Numbers... numbers) {
        ((value = Random(value + static_cast<std::uint64_t>(numbers)).next()), ...);
        return *this;
    }
    Digest& add(const Destination& at) { return add(at.map, at.foot.x, at.foot.y, at.z); }
};

/// What in a game bears on winning it. The rest is taken out of play, to keep the worlds few.
class Scope {
public:
    explicit Scope(const Logic& its_logic);

    const MapModel& model_of(const World& world) const { return logic.models[world.map_index()]; }
    /// Whether to open, take, break or beat a thing could make a difference, besides clearing the
    /// way.
    bool matters(const World& world, const Actor& thing) const;
    /// Whether the number that the hero has of an item could.
    bool matters(ItemId item) const { return items_[static_cast<std::size_t>(item)]; }
    const std::vector<ItemId>& ammunition() const { return ammunition_; }
    /// A count of ammunition that stands for any larger one too.
    int plenty() const { return plenty_; }
    /// Whether he has had more than that, in any world so far.
    bool has_had_more() const { return has_had_more_; }
    /// What keeps the world's map from being played through faithfully, if anything does.
    const std::optional<Assumption>& obstacle_in(const World& world) const {
        return obstacles_[world.map_index()];
    }
    /// Whether the hero has an item of this sort, and the verb for it.
    bool has(const World& world, Use use) const {
        return world.progress.count(use) > 0 && !logic.can(use).is_never();
    }
    /// Whether he has an item whose Lua may take him further than play can.
    bool has_unplayable_item(const World& world) const;
    bool can_shut(const ActorProperties& gate) const;

    /// For a map that the hero has just entered. Nothing hurts him, and nobody else moves.
    void prepare(World& world, Budget& steps) const;
    /// For a world that has come to rest.
    void tidy(World& world) const;
    /// Equal for worlds that differ only in where the hero stands, and in what does not matter.
    std::uint64_t key_of(const World& world) const;

    const Logic& logic;

private:
    bool matters(const MapModel& model, const Actor& thing) const;
    std::optional<Assumption> find_obstacle(const MapModel& model) const;
    std::optional<Doubt> find_obstacle(const MapModel& model, std::size_t index) const;

    std::vector<bool> items_;
    std::vector<ItemId> ammunition_;
    int plenty_ = 0;
    mutable bool has_had_more_ = false;
    std::vector<std::optional<Assumption>> obstacles_;
};

/// What it costs a `Scope` to compare each thing of a map with each other.
inline std::int64_t steps_to_study(const MapModel& model) {
    return std::ssize(model.things) * std::ssize(model.things);
}

/// Calls `visit(index, actor)` for each that is present, but the hero.
template <typename Visit>
void for_each_thing(const World& world, Visit visit) {
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        const Actor& actor = world.actors.peek(index);
        if (actor.is_present() && actor.kind != ActorKind::hero) visit(index, actor);
    }
}

}  // namespace lintel::check::playing
