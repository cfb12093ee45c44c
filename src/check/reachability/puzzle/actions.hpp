#pragma once

#include "check/reachability/puzzle/links.hpp"

namespace lintel::check {

/// Lists what the hero can do in one map, and links its doors.
class ActionLister {
public:
    ActionLister(const MapModel& model, Wires& wires, Space& space, Linker& linker, Puzzle& puzzle);

    void list();

private:
    Action deed_for(const ObjectNote& object, std::string_view verb) const;
    /// Each returns what the hero does with the object, whether or not that changes anything.
    Action handle_thing(const ObjectNote& object);
    Action handle_door(const ObjectNote& object);
    Action handle_room(const ObjectNote& object);
    /// Whether it is worth the work of finding ways to it.
    bool has_a_part(const ObjectNote& object) const;
    Condition to_be_there(const ObjectNote& object);
    void take_key(Action& action, ItemId key) const;
    void give(Action& action, const std::vector<Loot>& loot, bool comes_back) const;
    void add_declared(const ObjectNote& object, const Action& handling);
    void add_trap(const ObjectNote& object, const Room& room);
    Ways ways_to_press(const Actor& plate);
    /// Notes when something can be left on each plate.
    void add_weights();
    void add_grass();
    /// Sets a slot as soon as `when` holds and the hero has one of `ways`.
    void add_eager(Slot slot, const Condition& when, Ways ways = {{.is_anywhere = true}});

    const MapModel& model_;
    Wires& wires_;
    Space& space_;
    Linker& linker_;
    Puzzle& puzzle_;
    const Content& content_;
    Approaches approaches_;
    std::map<ActorId, Slot> beatable_;  ///< For the enemies of rooms.
};

/// The whole game as a puzzle, condensed. Unset if the hero has nowhere to stand.
std::optional<Puzzle> make_puzzle(const std::deque<MapModel>& models, Wires& wires, Space& space,
                                  const Destination& start);

}  // namespace lintel::check
