#pragma once

#include <deque>
#include <set>

#include "check/map_model.hpp"
#include "check/reachability/condition.hpp"

namespace lintel::check {

/// What may be in the hero's way, or may take him somewhere.
struct Barrier {
    Condition open;
    /// Plates so near that he is through before it shuts, and what it takes when he runs from one.
    std::vector<std::size_t> plates;
    Condition open_from_plate;

    bool operator<(const Barrier& other) const {
        return std::tie(open, plates, open_from_plate) <
               std::tie(other.open, other.plates, other.open_from_plate);
    }
};

/// Turns a game's items, flags and wires into conditions on slots.
class Wires {
public:
    Wires(const Content& content, const std::deque<MapModel>& models);

    static Slot slot_of(ItemId item) { return static_cast<Slot>(item); }
    /// For a plate that does not stay: that it has been trodden on. For a room's `calm`: that its
    /// trap has sprung.
    Slot slot_of(FlagId flag) const { return first_flag_ + static_cast<Slot>(flag); }
    Slot new_slot() { return slot_count_++; }
    Slot slot_count() const { return slot_count_; }
    /// That something can be left on this plate.
    Slot weighed_down(FlagId plate) const { return weighed_.at(plate); }
    /// That a script has opened or removed this; unset if none is said to.
    std::optional<Slot> opened(const MapModel& model, ObjectNote::Kind kind,
                               std::size_t index) const;

    bool is_key(ItemId item) const { return keys_.contains(item); }
    /// Whether getting more of it could open any way.
    bool matters(ItemId item) const;
    bool is_wired(FlagId flag) const { return wired_.contains(flag); }
    Condition holds(ItemId item, int amount = 1) const;
    /// With its ammunition, which is taken never to run out.
    Condition can_use(ItemId item) const;
    Condition can(Use use) const;
    Condition can_break(const ActorProperties& pot) const;
    /// That he can pick up one of this map's pots, or bring one.
    Condition can_throw(const MapModel& model) const;
    Condition can_fight(const MapModel& model) const;

    /// That the wires have been live, if only while he stood on a plate. Always, with no wires.
    Condition has_been_live(const Inputs& inputs) const;
    /// That its wires leave a gate shut.
    Condition is_shut(const ActorProperties& gate) const;
    Barrier gate(const MapModel& model, std::size_t thing) const;
    /// With `as_unlocked`, only its wires count.
    Barrier door(const MapModel& model, std::size_t index, bool as_unlocked = false) const;

private:
    void read(const MapModel& model);
    /// That the wires are live, or can be left dead. `pressed` are plates that he stands on.
    Condition wired(const Inputs& inputs, bool live, const std::set<FlagId>& pressed) const;
    Barrier barrier(const MapModel& model, const Inputs& inputs, bool live, Rect area) const;

    const Content& content_;
    Slot first_flag_;
    Slot slot_count_;
    std::set<ItemId> keys_;
    std::set<ItemId> asked_for_;  ///< By declarations.
    std::set<FlagId> wired_;
    std::vector<int> held_for_good_;
    std::array<Condition, static_cast<std::size_t>(Use::script) + 1> abilities_;
    Condition armed_;
    std::set<const MapModel*> with_pots_;
    std::map<FlagId, Slot> weighed_;
    std::map<FlagId, std::size_t> plate_things_;  ///< Of those that do not stay.
    std::set<FlagId> calms_;
    std::map<std::tuple<const MapModel*, ObjectNote::Kind, std::size_t>, Slot> opened_;
};

}  // namespace lintel::check
