// Text as it is measured, wrapped and drawn, once any markup has been read.
#pragma once

#include <algorithm>
#include "content/font.hpp"

namespace lintel {

/// One piece of a text.
struct Letter {
    enum class Kind : std::uint8_t { glyph, icon, hint, pause };

    Kind kind = Kind::glyph;
    char32_t code = 0;  ///< Of a glyph or a hint.
    /// For a hint, only the room that is kept for it. That room must not depend on the player's
    /// bindings or device, since widths decide where pages break.
    Font::Glyph glyph;
    Point offset;                 ///< Of an icon's anchor, from the pen.
    int ticks = 0;                ///< Of a pause.
    std::optional<Pixel> colour;  ///< Premultiplied.
    /// An icon's name, or a hint's default key. It lasts as long as the content.
    std::string_view name;
};

using RichText = std::vector<Letter>;

// In a string, a hint is one letter from the end of Unicode's last area for private use.

inline constexpr char32_t first_hint_letter = 0x10ff00;
inline constexpr unsigned hint_letters_per_kind = 32;

constexpr char32_t letter_of(Hint hint) {
    return first_hint_letter + static_cast<unsigned>(hint.kind) * hint_letters_per_kind +
           static_cast<unsigned>(hint.key);
}

constexpr std::optional<Hint> hint_in(char32_t letter) {
    const unsigned kind = (letter - first_hint_letter) / hint_letters_per_kind;
    if (kind > static_cast<unsigned>(Hint::Kind::pad)) return std::nullopt;
    return Hint{static_cast<Key>(letter % hint_letters_per_kind), static_cast<Hint::Kind>(kind)};
}

inline bool has_menu_hint(std::u32string_view words) {
    return std::ranges::any_of(words, [](char32_t letter) {
        return hint_in(letter).value_or(Hint{}).kind == Hint::Kind::menu;
    });
}

/// How much larger than its font text is drawn.
struct TextSize {
    int percent = 100;

    constexpr int operator()(int length) const {
        return static_cast<int>(std::int64_t{length} * percent / 100);
    }
    /// The length in the font that takes up so many pixels.
    constexpr int undone(int pixels) const { return pixels * 100 / percent; }
    constexpr Transform transform() const {
        return {.scale = static_cast<std::uint16_t>((*this)(Transform::one))};
    }
    constexpr bool operator==(const TextSize&) const = default;
};

void append_letters(RichText& text, const Font& font, std::string_view utf8,
                    std::optional<Pixel> colour = {});

/// Breaks at each line feed; and else at the last space or East Asian break that fits, or within
/// the word.
std::vector<RichText> wrap(const RichText& text, int width);

int width_of(const RichText& line);
/// With each icon as its name in square brackets, and each hint as its default key.
std::u32string plain_letters_of(const RichText& text);
/// The same, but each hint stays one.
void append_words(std::u32string& words, const RichText& text);

/// Tells when each letter appears, as lines are typed one after another.
class Typewriter {
public:
    /// In letters a second. With 0, only pauses take time.
    explicit Typewriter(int speed) : speed_(speed) {}

    /// Goes on through a line, and returns how much of it shows after `ticks`.
    std::size_t type(const RichText& line, std::int64_t ticks);
    /// How long all those lines take.
    std::int64_t ticks() const;
    /// Whether one of them is in a pause at the ticks that it was given.
    bool is_pausing() const { return is_pausing_; }

private:
    int speed_;
    std::int64_t letters_ = 0;
    std::int64_t paused_ticks_ = 0;
    bool is_pausing_ = false;
};

/// How lines are drawn.
struct TextStyle {
    int room;              ///< In pixels. Hints may widen a line as far as this.
    Pixel colour = white;  ///< Of letters that have none. Its alpha applies to all.
    int alignment = 0;     ///< How many halves of a line lie left of the pen.
    TextSize size;
};

/// About how many marks a line takes, once its hints are filled.
std::size_t marks_in(const RichText& line);
/// Draws the first `shown` letters of a line, whose top is at `pen`.
void add_line(std::vector<Mark>& marks, const RichText& line, std::size_t shown, Point pen,
              const TextStyle& style);

}  // namespace lintel
