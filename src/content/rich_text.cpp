#include "content/rich_text.hpp"

#include <algorithm>
#include "core/text.hpp"

namespace lintel {
namespace {

/// Whether it belongs to writing that has no spaces between words. Korean has them.
bool is_unspaced(char32_t letter) {
    return (letter >= 0x2e80 && letter < 0xac00 && (letter < 0x3130 || letter >= 0x3190)) ||
           (letter >= 0xf900 && letter < 0xfb00) ||
           (letter >= 0xfe30 && letter < 0xfff0 && letter != 0xfeff) ||
           (letter >= 0x20000 && letter < 0x40000);
}

bool may_break_between(const Letter& before, const Letter& after) {
    constexpr char32_t zero_width_space = 0x200b;
    return before.code == zero_width_space ||
           (before.glyph.breaks_after && after.glyph.breaks_before &&
            (is_unspaced(before.code) || is_unspaced(after.code)));
}

struct LineBreak {
    std::size_t end;   ///< Of the line.
    std::size_t next;  ///< Past any space or line feed there.
};

/// Unset if the whole text is one line.
std::optional<LineBreak> first_break(std::span<const Letter> text, int width) {
    std::optional<LineBreak> latest;
    const Letter* before = nullptr;
    int used = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const Letter& letter = text[at];
        if (letter.kind == Letter::Kind::pause) continue;
        if (letter.code == U'\n') return LineBreak{at, at + 1};
        if (letter.code == U' ') {
            latest = {at, at + 1};
        } else if (before != nullptr && before->code != U' ' &&
                   may_break_between(*before, letter)) {
            latest = {at, at};
        }
        used += letter.glyph.advance;
        if (used > width && before != nullptr) return latest.value_or(LineBreak{at, at});
        before = &letter;
    }
    return std::nullopt;
}

}  // namespace

void append_letters(RichText& text, const Font& font, std::string_view utf8,
                    std::optional<Pixel> colour) {
    const std::u32string letters = letters_of(utf8);
    if (text.empty()) text.reserve(letters.size());
    for (const char32_t code : letters)
        text.push_back({.code = code, .glyph = font.glyph(code), .colour = colour});
}

std::vector<RichText> wrap(const RichText& text, int width) {
    std::vector<RichText> lines;
    std::span<const Letter> rest = text;
    while (const auto found = first_break(rest, width)) {
        lines.emplace_back(rest.begin(), rest.first(found->end).end());
        rest = rest.subspan(found->next);
    }
    lines.emplace_back(rest.begin(), rest.end());
    return lines;
}

int width_of(const RichText& line) {
    constexpr int widest_counted = 1 << 24;
    int width = 0;
    for (const Letter& letter : line)
        width = std::min(width + letter.glyph.advance, widest_counted);
    return width;
}

std::u32string plain_letters_of(const RichText& text) {
    std::u32string plain;
    for (const Letter& letter : text) {
        if (letter.kind == Letter::Kind::glyph) plain += letter.code;
        if (letter.kind == Letter::Kind::icon) plain += U'[' + letters_of(letter.name) + U']';
        if (letter.kind == Letter::Kind::hint) plain += letters_of(letter.name);
    }
    return plain;
}

void append_words(std::u32string& words, const RichText& text) {
    for (const Letter& letter : text) {
        if (letter.code != 0) words += letter.code;
        if (letter.kind == Letter::Kind::icon) words += U'[' + letters_of(letter.name) + U']';
    }
}

std::size_t Typewriter::type(const RichText& line, std::int64_t ticks) {
    std::size_t shown = 0;
    for (const Letter& letter : line) {
        const bool has_begun = this->ticks() <= ticks;
        const bool is_pause = letter.kind == Letter::Kind::pause;
        letters_ += is_pause ? 0 : 1;
        paused_ticks_ += letter.ticks;
        if (this->ticks() <= ticks) {
            ++shown;
        } else if (is_pause && has_begun) {
            is_pausing_ = true;
        }
    }
    return shown;
}

std::int64_t Typewriter::ticks() const {
    return paused_ticks_ + (speed_ == 0 ? 0 : (letters_ * ticks_per_second + speed_ - 1) / speed_);
}

std::size_t marks_in(const RichText& line) {
    constexpr std::size_t marks_per_hint = 16;
    return line.size() +
           marks_per_hint * std::ranges::count(line, Letter::Kind::hint, &Letter::kind);
}

void add_line(std::vector<Mark>& marks, const RichText& line, std::size_t shown, Point pen,
              const TextStyle& style) {
    const TextSize size = style.size;
    const int width = size(width_of(line));
    const std::size_t first = marks.size();
    pen.x -= width * style.alignment / 2;
    const Pixel faded = premultiplied(rgba(255, 255, 255, alpha_of(style.colour)));
    int used = 0;
    for (const Letter& letter : std::span(line).first(std::min(shown, line.size()))) {
        const Point at = pen + Point{size(used + letter.offset.x), size(letter.offset.y)};
        Mark mark{.area = Rect::pixel(at),
                  .colour = letter.colour ? multiplied(*letter.colour, faded) : style.colour,
                  .picture = letter.glyph.picture,
                  .transform = size.transform()};
        if (letter.kind == Letter::Kind::hint) {
            mark.area = Rect::at(at, {size(letter.glyph.advance), 0});
            mark.shape = Shape::hint;
            mark.slot.hint = hint_in(letter.code).value_or(Hint{});
        }
        if (mark.picture != PictureId::none || mark.shape == Shape::hint) marks.push_back(mark);
        used += letter.glyph.advance;
    }
    const auto narrowed = [](std::integral auto count) {
        return static_cast<std::uint16_t>(std::clamp<std::int64_t>(count, 0, 0xffff));
    };
    for (std::size_t at = first; at < marks.size(); ++at) {
        if (marks[at].shape != Shape::hint) continue;
        marks[at].slot = {marks[at].slot.hint, static_cast<std::uint8_t>(style.alignment),
                          narrowed(at - first), narrowed(marks.size() - at - 1),
                          narrowed(style.room - width)};
    }
}

}  // namespace lintel
