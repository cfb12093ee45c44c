// Text as it is measured, wrapped and drawn, once any markup has been read.
#pragma once

#include <functional>
#include "content/font.hpp"

namespace lintel {

/// One piece of a text.
struct Letter {
    enum class Kind : std::uint8_t { glyph, icon, key, pause };

    Kind kind = Kind::glyph;
    char32_t code = 0;  ///< Of a glyph.
    /// For a key, only the room that is kept for its label. That room must not depend on the
    /// player's bindings, since widths decide where pages break.
    Font::Glyph glyph;
    Point offset;                 ///< Of an icon's anchor, from the pen.
    int ticks = 0;                ///< Of a pause.
    std::optional<Pixel> colour;  ///< Premultiplied.
    std::string_view name;        ///< Of an icon or a key. It lasts as long as the content.
    std::string_view label;       ///< Of a key, under its default binding.
};

using RichText = std::vector<Letter>;

/// Gives what the player presses for a control, or else an empty string for its default. It may
/// itself be empty.
using BoundKeys = std::function<std::string(std::string_view control)>;

void append_letters(RichText& text, const Font& font, std::string_view utf8,
                    std::optional<Pixel> colour = {});

/// Breaks at each line feed; and else at the last space or East Asian break that fits, or within
/// the word.
std::vector<RichText> wrap(const RichText& text, int width);

int width_of(const RichText& line);
/// With each icon as its name in square brackets, and each key as its default label.
std::u32string plain_letters_of(const RichText& text);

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
    const Font& font;
    const BoundKeys& bound;
    int room;              ///< The width in which a key's label must leave the line.
    Pixel colour = white;  ///< Of letters that have none. Its alpha applies to all.
    int alignment = 0;     ///< How many halves of a line lie left of the pen.
};

/// The most marks that a line takes.
std::size_t marks_in(const RichText& line);
/// Draws the first `shown` letters of a line, whose top is at `pen`.
void add_line(std::vector<Mark>& marks, const RichText& line, std::size_t shown, Point pen,
              const TextStyle& style);

}  // namespace lintel
