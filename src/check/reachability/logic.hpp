// The player's progress as state variables, and the game's rules as conditions on them.
#pragma once

#include <set>
#include "check/assumption.hpp"
#include "check/reachability/interned.hpp"

namespace lintel::check {

/// The index of a number in the state: the count of an item, or 1 for a fact that holds.
using Variable = std::uint32_t;

/// `variable >= least`, or the opposite.
struct Literal {
    Variable variable = 0;
    int least = 1;
    bool is_negated = false;
    bool is_assumed = false;  ///< If so, `variable` is an index of the game's assumptions.

    auto operator<=>(const Literal&) const = default;
};

/// In disjunctive normal form: it holds if all the literals of any one term do.
struct Condition {
    std::vector<std::vector<Literal>> terms;

    static Condition always() { return {std::vector<std::vector<Literal>>(1)}; }
    static Condition never() { return {}; }
    static Condition constant(bool value) { return value ? always() : never(); }
    static Condition has(Variable variable, int least = 1) {
        return {{{Literal{variable, least}}}};
    }
    static Condition lacks(Variable variable) { return {{{Literal{variable, 1, true}}}}; }

    bool is_always() const { return terms.size() == 1 && terms.front().empty(); }
    bool is_never() const { return terms.empty(); }
    bool holds(const std::vector<std::int16_t>& values) const {
        const auto is_true = [&](Literal at) {
            return (values[at.variable] >= at.least) != at.is_negated;
        };
        return std::ranges::any_of(
            terms, [&](const auto& term) { return std::ranges::all_of(term, is_true); });
    }

    Condition& operator|=(const Condition& other);
    Condition& operator&=(const Condition& other);
    Condition operator|(const Condition& other) const { return Condition(*this) |= other; }
    Condition operator&(const Condition& other) const { return Condition(*this) &= other; }
    auto operator<=>(const Condition&) const = default;
};

/// A gate, a door or anything else that may be in the hero's way.
struct Barrier {
    Condition open;
    /// Plates so near that he is through before it shuts, and what it takes when he runs from one.
    std::vector<const Actor*> plates;
    Condition open_from_plate;

    auto operator<=>(const Barrier&) const = default;
};

/// Hands out a game's state variables, and turns its items and wires into conditions.
class Logic {
public:
    /// It lists in `its_assumptions` each that a condition is asked for.
    Logic(const MapModels& its_models, Interned<Assumption>& its_assumptions);

    static Variable variable_of(ItemId item) { return static_cast<Variable>(item); }
    /// For a plate that does not stay: that it has been trodden on. For a room's `exits_open`: that
    /// its trap has sprung.
    Variable variable_of(FlagId flag) const { return first_flag_ + static_cast<Variable>(flag); }
    Variable new_variable() { return variable_count_++; }
    Variable variable_count() const { return variable_count_; }
    /// That something can be left on this plate.
    Variable weighed_down(const Actor& plate) const { return weighed_down_.at(&plate); }
    /// That a script has opened or removed this, which a declaration names.
    Variable opened(const MapModel& model, const ObjectNote& target) const {
        return opened_.at({&model, target.kind, target.index});
    }
    /// The same as a condition, which never holds if no declaration names it.
    Condition is_opened(const MapModel& model, ObjectKind kind, std::size_t index) const;

    /// That what is in doubt helps the hero. `resolved` settles whether it does.
    template <typename... Subject>
    Condition luck(Doubt doubt, const MapModel& model, const Subject&... subject) const {
        const Variable index = assumptions.id_of(about(doubt, model, subject...));
        return {{{Literal{.variable = index, .is_assumed = true}}}};
    }

    /// Whether the game has more of a key than the hero can hold.
    bool may_overflow(ItemId item) const;
    bool is_key(ItemId item) const { return keys_.contains(item); }
    bool is_wired(FlagId flag) const { return wired_.contains(flag); }
    /// Whether getting more of it could open any way.
    bool matters(ItemId item) const;
    /// Whether a thing is a goal, has a declaration, works a wire or gives an item that matters.
    bool matters(const MapModel& model, const Actor& thing) const;
    Condition holds(ItemId item, int amount = 1) const;
    /// That he can use any item of this sort.
    Condition can(Use use) const { return can_.contains(use) ? can_.at(use) : Condition::never(); }
    /// That the game lets him use a verb. It takes luck if a script has a say in that.
    Condition can(Verb verb) const { return verbs_[static_cast<std::size_t>(verb)]; }
    bool has_scripted_verbs() const { return has_scripted_verbs_; }
    /// That he can do what an item is declared to do.
    Condition can_use(const ItemNote& note, const MapModel& model) const;
    /// That he has an item that is declared to break this class.
    Condition can_break(std::string_view name, const MapModel& model) const;
    /// That he has not used up the item's ammunition, if it has any.
    Condition has_spares(const Item& item, const MapModel& model) const;
    /// That he can pick up one of this map's pots, or bring one.
    Condition can_throw(const MapModel& model) const;
    Condition can_fight(const MapModel& model) const {
        return is_armed_ | can_throw(model) | can_break("enemy", model);
    }

    /// That the wires have been live, if only while he stood on a plate. Always, with no wires.
    Condition has_been_live(const Inputs& inputs) const;
    /// Whether live wires open a gate. If not, they shut it.
    bool opens_when_live(const ActorProperties& gate) const {
        return !is_gate_open(no_flags_, gate);
    }
    /// Whether a wired gate or door can go from open to shut.
    bool can_shut(const Inputs& inputs, bool opens_when_live) const;
    /// Whether it can shut with the hero beyond it, and not by a switch that he can flip back.
    bool shuts_unasked(const ActorProperties& gate) const;
    bool is_exit_of_trap(const Inputs& inputs) const;
    /// Whether the hero may be unable to go back the way that he came, within one map.
    bool has_one_way_routes(const MapModel& model) const { return one_way_maps_.contains(&model); }
    /// That he has had the chance to pass a gate, for one that may then stay open for him.
    std::optional<Variable> has_been_open(const Actor& gate) const;
    /// That the wires are live, or can be left dead. `pressed` are plates that he stands on.
    Condition wires_are(bool live, const Inputs& inputs,
                        const std::set<FlagId>& pressed = {}) const;
    /// That the wires of what lies at `area` are live, with partners on any plates within its view.
    Condition live_with_partners(const MapModel& model, const Inputs& inputs, Rect area,
                                 const std::set<FlagId>& pressed) const;
    Barrier gate(const MapModel& model, std::size_t thing) const;
    /// With `as_unlocked`, only its wires count.
    Barrier door(const MapModel& model, std::size_t index, bool as_unlocked = false) const;

    const MapModels& models;
    const Content& content;
    Interned<Assumption>& assumptions;
    int players = 1;
    /// Each item of the game that has a use, and that he has it and has found its ammunition.
    std::vector<std::pair<const Item*, Condition>> tools;

private:
    void read(const MapModel& model);
    void read_verbs();
    void read_items();
    /// That the verbs which an item needs are on.
    Condition allows(const Item& item) const;
    void add_supply(const std::vector<Loot>& list);
    void find_one_way_routes(const MapModel& model);
    /// Open if its wires are as `live` says and it is `unlocked`, or else if it is `forced`.
    Barrier barrier(const MapModel& model, const Inputs& inputs, bool live, Rect area,
                    const Condition& unlocked, const Condition& forced) const;

    Progress no_flags_;  ///< With every wire dead.
    Variable first_flag_;
    Variable variable_count_;
    std::set<ItemId> keys_;
    std::set<ItemId> needed_;           ///< By declarations.
    std::vector<int> always_held_;      ///< Of each item: he starts with so many, and keeps them.
    std::vector<std::int64_t> supply_;  ///< Of each item, in the whole game.
    bool has_scripts_ = false;          ///< Undeclared ones, which may give him any item.
    std::vector<Condition> verbs_;
    bool has_scripted_verbs_ = false;
    std::map<Use, Condition> can_;
    Condition is_armed_;
    std::set<const MapModel*> with_pots_;
    std::set<FlagId> wired_;
    std::set<FlagId> room_exits_;
    std::map<const Actor*, Variable> weighed_down_;
    /// Those that do not stay down.
    std::map<FlagId, std::pair<const MapModel*, const Actor*>> momentary_plates_;
    std::set<FlagId> levers_;
    std::set<FlagId> two_way_levers_;
    std::map<const Actor*, Variable> been_open_;
    std::set<const MapModel*> one_way_maps_;
    std::map<std::tuple<const MapModel*, ObjectKind, std::size_t>, Variable> opened_;
};

}  // namespace lintel::check
