#pragma once

#include <array>
#include <string_view>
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

constexpr Keys keys_of(unsigned bits) {
    Keys keys;
    for (unsigned key = 0; key < key_names.size(); ++key)
        keys.set(static_cast<Key>(key), (bits >> key & 1U) != 0);
    return keys;
}

}  // namespace lintel
