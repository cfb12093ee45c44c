#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "lintel/keys.hpp"
#include "lintel/space.hpp"

namespace lintel {

/// How far a pad's right stick leans, in hundredths: from -100, which is left or up, to 100.
struct Stick {
    static constexpr int full = 100;

    int x = 0;
    int y = 0;
    constexpr bool operator==(const Stick&) const = default;
};

/// What is typed in one tick, in UTF-8. Backspace is `\b`, and Enter is `\n`.
class TypedText {
public:
    static constexpr std::size_t capacity = 32;  ///< In bytes.

    /// Adds as many whole letters as fit. Returns the rest, to be given to the next tick.
    constexpr std::string_view append(std::string_view text) {
        std::size_t count = text.size() < capacity - size_ ? text.size() : capacity - size_;
        // A letter has up to three bytes after its first.
        for (int back = 0; back < 3 && count > 0 && count < text.size(); ++back) {
            if ((static_cast<unsigned char>(text[count]) & 0xc0U) == 0x80U) --count;
        }
        for (const char byte : text.substr(0, count)) bytes_[size_++] = byte;
        return text.substr(count);
    }
    /// It points into this object.
    constexpr std::string_view view() const { return {bytes_.data(), size_}; }
    constexpr bool operator==(const TypedText&) const = default;

private:
    std::array<char, capacity> bytes_{};
    std::uint8_t size_ = 0;
};

/// All that one player gives one tick. A game ignores the parts that its scripts never read.
struct PlayerInput {
    Keys keys;
    /// The mouse or a finger, in pixels of the view. Unset, it stays where it was.
    std::optional<Point> pointer;
    Stick stick;
    TypedText text;

    constexpr bool operator==(const PlayerInput&) const = default;
};

/// The most who can play together.
inline constexpr int max_players = 4;

/// What the second, third and fourth players give one tick. Whoever gives nothing is not playing:
/// his hero joins when he begins to, and leaves when he stops.
using Partners = std::array<std::optional<PlayerInput>, max_players - 1>;

/// A shaking of the player's pad. It replaces any that is under way.
struct Rumble {
    int percent = 0;  ///< Of full strength.
    int ticks = 0;
    constexpr bool operator==(const Rumble&) const = default;
};

}  // namespace lintel
