#include "content/markup.hpp"

#include <fmt/format.h>
#include "content/hints.hpp"
#include "core/diagnostics.hpp"

namespace lintel {
namespace {

/// Around the pixels of a picture that have any alpha. Its `ink` may be wider.
Rect visible_ink_of(const Atlas& atlas, PictureId id) {
    const Picture& picture = atlas[id];
    Rect ink = picture.ink;
    const auto has_last_column = [&] {
        for (int y = ink.top; y < ink.bottom; ++y) {
            if (picture.pixels[offset_in(picture.ink, {ink.right - 1, y})] != 0) return true;
        }
        return false;
    };
    while (!ink.empty() && !has_last_column()) --ink.right;
    return ink;
}

class MarkupReader {
public:
    MarkupReader(const Content& content, const Font& font) : content_(content), font_(font) {}

    MarkedUpText read(std::string_view text) && {
        for (std::size_t at = content_.has_markup ? text.find('{') : std::string_view::npos;
             at != std::string_view::npos; at = text.find('{')) {
            add(text.substr(0, at));
            text.remove_prefix(at);
            text.remove_prefix(read_brace(text));
        }
        add(text);
        return std::move(result_);
    }

private:
    std::optional<Pixel> colour() const {
        return colours_.empty() ? std::nullopt : std::optional(colours_.back());
    }

    /// It may hold what `keys.hint` has given.
    void add(std::string_view letters) {
        const std::size_t first = result_.text.size();
        append_letters(result_.text, font_, letters, colour());
        for (Letter& letter : std::span(result_.text).subspan(first)) {
            const std::optional<Hint> hint = hint_in(letter.code);
            if (hint && content_.controls.has(hint->key)) letter = letter_for_hint(*hint);
        }
    }

    Letter letter_for_hint(Hint hint) const {
        Letter letter = letter_for(content_.controls, font_, hint);
        letter.colour = colour();
        return letter;
    }

    /// Returns false. Only the first fault is described, since that takes time.
    bool refuse(const std::function<std::string()>& describe) {
        if (result_.fault.empty()) result_.fault = describe();
        return false;
    }

    /// Returns how many bytes it has taken.
    std::size_t read_brace(std::string_view text) {
        const std::size_t end = std::min(text.find_first_of("{}", 1), text.size());
        const bool is_closed = text.substr(end).starts_with('}');
        const bool is_doubled = text.starts_with("{{");
        if (is_closed && !is_placeholder(text, 0) && read_tag(text.substr(1, end - 1)))
            return end + 1;
        if (!is_closed && !is_doubled)
            refuse([&] {
                return fmt::format("the tag {} has no '}}'; close it, or write {{{{ for a brace",
                                   in_quotes(text.substr(0, end)));
            });
        add("{");
        return is_doubled ? 2 : 1;
    }

    bool read_tag(std::string_view tag) {
        const std::size_t colon = std::min(tag.find(':'), tag.size());
        const std::string name = lower(trim(tag.substr(0, colon)));
        const std::string value = lower(trim(tag.substr(std::min(colon + 1, tag.size()))));
        if (name == "color") return begin_colour(value);
        if (name == "/color") return end_colour();
        if (name == "pause") return add_pause(value);
        if (name == "icon") return add_icon(value);
        if (name == "key") return add_key(value);
        return refuse([&] {
            return fmt::format(
                "there is no tag {}{}; use color, /color, pause, icon or key, or write {{{{ for a "
                "brace",
                in_quotes(name), did_you_mean(name, {"color", "/color", "pause", "icon", "key"}));
        });
    }

    bool begin_colour(const std::string& value) {
        const auto parsed = parse_colour(value, AlphaDigits::last);
        if (!parsed || !value.starts_with('#'))
            return refuse([&] {
                return fmt::format("the color in a tag is {}; write it as #rrggbb or #rrggbbaa",
                                   in_quotes(value));
            });
        colours_.push_back(premultiplied(*parsed));
        return true;
    }

    bool end_colour() {
        if (colours_.empty())
            return refuse(
                [] { return "the tag {/color} ends no color; begin one with {color:#rrggbb}"; });
        colours_.pop_back();
        return true;
    }

    bool add_pause(const std::string& value) {
        const auto ticks = parse_int(value, 0, limits::ticks);
        if (!ticks)
            return refuse([&] {
                return fmt::format(
                    "the pause in a tag is {}; make it a number of ticks from 0 to {}",
                    in_quotes(value), limits::ticks);
            });
        result_.text.push_back({.kind = Letter::Kind::pause, .ticks = *ticks});
        return true;
    }

    bool add_icon(const std::string& name) {
        if (const auto item = content_.item_called(name))
            return add_icon(content_.item(*item).name, content_.item(*item).sprite);
        if (const auto found = content_.sprite_names.find(name);
            found != content_.sprite_names.end())
            return add_icon(found->first, found->second);
        return refuse([&] {
            std::vector<std::string_view> known;
            for (const Item& item : content_.items) known.emplace_back(item.name);
            for (const auto& entry : content_.sprite_names) known.emplace_back(entry.first);
            return fmt::format(
                "there is no icon {}{}; name an item, or a sprite under [sprites] in lintel.toml",
                in_quotes(name), did_you_mean(name, known));
        });
    }

    bool add_icon(std::string_view name, SpriteId sprite) {
        const ClipId clip = content_.sprite(sprite).clip(Pose::idle, Facing::down);
        const PictureId picture = content_.atlas[clip].first_picture;
        const Rect ink = visible_ink_of(content_.atlas, picture);
        result_.text.push_back(
            {.kind = Letter::Kind::icon,
             .glyph = {picture, ink.width() + content_.rules.scale.whole(), true, true},
             .offset = Point{0, floor_div(font_.height - ink.height() + 1, 2)} - ink.corner(),
             .colour = white,
             .name = name});
        return true;
    }

    bool add_key(const std::string& name) {
        const Control* control = content_.controls.find(name);
        if (control == nullptr) {
            return refuse([&] {
                std::vector<std::string_view> known;
                for (const Control& other : content_.controls.all()) known.emplace_back(other.name);
                return fmt::format("there is no key {}{}; use one of: {}", in_quotes(name),
                                   did_you_mean(name, known), fmt::join(known, ", "));
            });
        }
        result_.text.push_back(letter_for_hint({control->id}));
        return true;
    }

    const Content& content_;
    const Font& font_;
    MarkedUpText result_;
    std::vector<Pixel> colours_;
};

}  // namespace

MarkedUpText read_markup(const Content& content, const Font& font, std::string_view text) {
    return MarkupReader(content, font).read(text);
}

std::string fault_in_markup(const Content& content, std::string_view text) {
    if (!content.has_markup) return {};
    // A tag whose value is an argument, as in {icon:{1}}, is taken on trust.
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool takes_argument =
            text[at] == ':' && is_placeholder(text, at + 1) && text.substr(at + 4).starts_with('}');
        const std::size_t open = takes_argument ? filled.find_last_of("{}") : std::string::npos;
        if (open == std::string::npos || filled[open] != '{') {
            filled += text[at];
            continue;
        }
        filled.replace(open, filled.size(),
                       lower(filled.substr(open)) == "{color" ? "{color:#ffffff" : "{pause:0");
        at += 3;
    }
    return read_markup(content, Font{}, filled).fault;
}

std::vector<std::string> icons_named_in(std::string_view text) {
    constexpr std::string_view opening = "{icon:";
    const std::string lowered = lower(text);
    std::vector<std::string> names;
    for (std::size_t at = lowered.find(opening); at != std::string::npos;
         at = lowered.find(opening, at)) {
        at += opening.size();
        names.emplace_back(
            trim(std::string_view(lowered).substr(at, lowered.find_first_of("{}", at) - at)));
    }
    return names;
}

}  // namespace lintel
