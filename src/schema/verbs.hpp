// The hero's built-in verbs, each of which a game can turn off or replace.
#pragma once

#include <cstdint>
#include "core/text.hpp"
#include "schema/table.hpp"

namespace lintel {

enum class Verb : std::uint8_t { sword, spin, jump, lift, push, action, item, swim, dive, hop };

struct VerbInfo {
    Verb id;
    std::string_view name;
    std::string_view begins;  ///< For the manual.
};

inline constexpr auto verb_table = table<VerbInfo>({
    {Verb::sword, "sword", "He has a sword, and `attack` is pressed"},
    {Verb::spin, "spin", "He has charged the sword, and `attack` is released"},
    {Verb::jump, "jump", "He has boots, and `jump` is pressed"},
    {Verb::lift, "lift", "He has gloves, and `action` is pressed at a pot or a bomb"},
    {Verb::push, "push", "He has leant on a block for long enough"},
    {Verb::action, "action", "`action` is pressed, to talk, read, open, flip or lift"},
    {Verb::item, "item", "An item key is pressed"},
    {Verb::swim, "swim", "He has fins, and is in deep water"},
    {Verb::dive, "dive", "He swims, and `action` is pressed"},
    {Verb::hop, "hop", "He walks off a ledge"},
});
inline constexpr auto verb_names = verb_table.names();

class VerbSet {
public:
    /// Of the verbs that are named between spaces or commas. Other words are skipped.
    static VerbSet called(std::string_view names) {
        VerbSet verbs;
        for (const std::string_view name : split(names, " ,")) {
            if (const auto verb = verb_table.find(lower(name))) verbs.set(*verb, true);
        }
        return verbs;
    }

    bool has(Verb verb) const { return (bits_ & bit(verb)) != 0; }
    void set(Verb verb, bool is_in) { bits_ = is_in ? bits_ | bit(verb) : bits_ & ~bit(verb); }
    /// With a space after each.
    std::string names() const {
        std::string all;
        for (const VerbInfo& verb : verb_table) {
            if (has(verb.id)) all.append(verb.name).append(" ");
        }
        return all;
    }
    bool operator==(const VerbSet&) const = default;

private:
    static unsigned bit(Verb verb) { return 1U << static_cast<unsigned>(verb); }

    unsigned bits_ = 0;
};

}  // namespace lintel
