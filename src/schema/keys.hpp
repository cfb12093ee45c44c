#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include "core/text.hpp"
#include "lintel/keys.hpp"

namespace lintel {

/// In the order of `Key`.
inline constexpr std::array<std::string_view, 9> key_names{
    "left", "right", "up", "down", "attack", "action", "jump", "item", "pause"};

/// A bit for each key, in that order.
constexpr unsigned bits_of(Keys keys) {
    unsigned bits = 0;
    for (unsigned key = 0; key < key_names.size(); ++key)
        bits |= keys.has(static_cast<Key>(key)) ? 1U << key : 0;
    return bits;
}

/// The keys that are named in `names`, between spaces. Other words are skipped.
inline Keys keys_called(std::string_view names) {
    Keys keys;
    for (const std::string_view name : split(names, " ")) {
        const auto found = std::find(key_names.begin(), key_names.end(), name);
        if (found != key_names.end()) keys.set(static_cast<Key>(found - key_names.begin()), true);
    }
    return keys;
}

}  // namespace lintel
