// How two players share one keyboard: each has the bindings that lie on his side of it.
#pragma once

#include "core/text.hpp"
#include "save/bindings.hpp"
#include "schema/buttons.hpp"

namespace lintel {

enum class Half : std::uint8_t { left, right };

inline Half half_of(std::string_view key) {
    constexpr std::string_view left =
        "|`|1|2|3|4|5|q|w|e|r|t|a|s|d|f|g|z|x|c|v|b|space|tab|capslock|escape|left shift|left ctrl|"
        "left alt|";
    return left.find('|' + lower(key) + '|') != std::string_view::npos ? Half::left : Half::right;
}

inline bool is_bound(const Bindings& bindings, std::string_view key) {
    return std::ranges::any_of(bindings, [&](const auto& control) {
        return std::ranges::count(control.second, lower(key), lower) > 0;
    });
}

/// A control with no key on that side gets the next that is spare, in the order of the menu.
inline Bindings bindings_of_half(const Content& content, const Bindings& whole, Half half) {
    std::vector<std::string_view> spare =
        split(half == Half::left ? "Q F G T B 1 3 4 5" : "M N O I U H Y , . / 7 8 9 0", " ");
    std::erase_if(spare, [&](std::string_view key) { return is_bound(whole, key); });
    auto next = spare.begin();
    Bindings own = whole;
    for (const Control* control : offered_controls(content)) {
        ButtonNames& keys = own[control->name];
        const bool had_any = !keys.empty();
        std::erase_if(keys, [&](const std::string& key) {
            return is_mouse_button(key) || half_of(key) != half;
        });
        if (had_any && keys.empty() && next != spare.end() && control->id != Key::click)
            keys.emplace_back(*next++);
    }
    return own;
}

}  // namespace lintel
