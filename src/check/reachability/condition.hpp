#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <vector>

namespace lintel::check {

/// One number of the player's progress: how many he has of an item, or 1 for a fact that holds.
using Slot = std::uint32_t;

struct Test {
    Slot slot = 0;
    int least = 1;
    bool is_negated = false;

    auto operator<=>(const Test&) const = default;
};

/// Holds if all the tests of any one option do.
struct Condition {
    std::vector<std::vector<Test>> options;

    static Condition always() { return {std::vector<std::vector<Test>>(1)}; }
    static Condition never() { return {}; }
    static Condition has(Slot slot, int least = 1) { return {{{Test{slot, least}}}}; }
    static Condition lacks(Slot slot) { return {{{Test{slot, 1, true}}}}; }

    bool is_always() const { return options.size() == 1 && options.front().empty(); }
    bool is_never() const { return options.empty(); }

    template <typename Values>
    bool holds(const Values& values) const {
        for (const std::vector<Test>& option : options) {
            bool all = true;
            for (const Test& test : option)
                all = all && (values[test.slot] >= test.least) != test.is_negated;
            if (all) return true;
        }
        return false;
    }

    bool operator==(const Condition&) const = default;
    bool operator<(const Condition& other) const { return options < other.options; }
};

Condition operator|(Condition a, const Condition& b);
Condition operator&(const Condition& a, const Condition& b);

/// Gives equal values one number, counting from 0.
template <typename Value>
class Interned {
public:
    std::uint32_t id_of(const Value& value) {
        const auto [entry, is_new] = ids_.try_emplace(value, values_.size());
        if (is_new) values_.push_back(&entry->first);
        return entry->second;
    }
    const Value& operator[](std::uint32_t id) const { return *values_[id]; }
    std::size_t size() const { return values_.size(); }

private:
    std::map<Value, std::uint32_t> ids_;
    std::vector<const Value*> values_;
};

}  // namespace lintel::check
