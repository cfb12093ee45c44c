#pragma once

#include <cstdint>
#include <initializer_list>

namespace lintel {

/// A button of the game, whatever key or pad stands behind it. A game's own keys follow these;
/// `Game::key_called` finds them.
enum class Key : std::uint8_t {
    left,
    right,
    up,
    down,
    attack,
    action,
    jump,
    item,
    pause,
    item2,
    click
};

/// The keys held during one tick: `Keys{Key::right, Key::up}`.
class Keys {
public:
    /// With none held.
    constexpr Keys() = default;
    /// With just these held.
    constexpr Keys(std::initializer_list<Key> keys) {
        for (const Key key : keys) set(key, true);
    }

    /// Whether it is held.
    constexpr bool has(Key key) const { return (bits_ & bit(key)) != 0; }
    /// Holds it or lets it go.
    constexpr void set(Key key, bool held) { bits_ = held ? bits_ | bit(key) : bits_ & ~bit(key); }
    constexpr bool operator==(const Keys&) const = default;

private:
    static constexpr std::uint32_t bit(Key key) { return 1U << static_cast<unsigned>(key); }

    std::uint32_t bits_ = 0;
};

}  // namespace lintel
