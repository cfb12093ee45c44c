#include "content/hints.hpp"

#include <algorithm>
#include "schema/buttons.hpp"

namespace lintel {
namespace {

/// A key or button as it is shown.
struct ShownButton {
    std::u32string label;
    std::u32string short_label;
    std::string_view symbol;
};

using ShownButtons = std::vector<ShownButton>;

constexpr std::u32string_view between_buttons = U", ";

/// "Left Shift" gives "LShift".
std::u32string abbreviated(std::u32string label) {
    if (const std::size_t space = label.find(U' '); space != std::u32string::npos && space > 0)
        label.erase(1, space);
    return label;
}

ShownButton shown_as(std::string_view label, std::string_view short_label = "",
                     std::string_view symbol = "") {
    return {letters_of(label),
            short_label.empty() ? abbreviated(letters_of(label)) : letters_of(short_label), symbol};
}

ShownButton shown_button(const HintWriter& writer, DeviceKind device, std::string_view name) {
    const auto table = device == &Control::pad
                           ? std::span<const ButtonInfo>(pad_buttons)
                           : std::span<const ButtonInfo>(renamed_keyboard_buttons);
    for (const ButtonInfo& row : table) {
        if (lower(row.name) == lower(name))
            return shown_as(writer.language.translated(row.label), row.short_label, row.symbol);
    }
    // A French keyboard has its digits in the usual places, though they need Shift.
    const auto legend = writer.hand.legends.find(name);
    if (device == &Control::pad || legend == writer.hand.legends.end() || name.size() != 1 ||
        parse_int(name, 0, 9))
        return shown_as(name);
    std::u32string letters = letters_of(legend->second);
    for (char32_t& letter : letters) {
        if ((letter >= U'a' && letter <= U'z') ||
            (letter >= U'à' && letter <= U'þ' && letter != U'÷'))
            letter -= U'a' - U'A';
    }
    // Keyboards for other alphabets have the Latin letters printed on them too.
    const bool is_legible = letters.size() == 1 && !writer.language.font.first_missing(letters);
    return is_legible ? ShownButton{letters, letters} : shown_as(name);
}

ShownButtons bound_buttons(const HintWriter& writer, const Control& control, DeviceKind device) {
    const Bindings& bindings = device == &Control::pad ? writer.hand.pad : writer.hand.keyboard;
    const auto found = bindings.find(control.name);
    ShownButtons buttons;
    for (const std::string& name : found == bindings.end() ? control.*device : found->second)
        buttons.push_back(shown_button(writer, device, name));
    return buttons;
}

/// Never empty.
ShownButtons buttons_for(const HintWriter& writer, Hint hint) {
    const Control& control = writer.controls[hint.key];
    if (hint.kind == Hint::Kind::keyboard || hint.kind == Hint::Kind::pad) {
        const ShownButtons all = bound_buttons(
            writer, control, hint.kind == Hint::Kind::pad ? &Control::pad : &Control::keyboard);
        return all.empty() ? ShownButtons{shown_as("-")} : all;
    }
    const std::span rows(menu_buttons);
    const auto fixed = std::ranges::find(rows, hint.key, &MenuButton::key);
    const bool is_fixed = hint.kind == Hint::Kind::menu && fixed != rows.end();
    if (writer.hand.device == Device::touch) {
        // Of the buttons that go back, a screen is sure to have only that one.
        const Control& button =
            is_fixed && hint.key == Key::jump ? writer.controls[Key::pause] : control;
        return {shown_as(writer.language.translated(button.label), "", button.symbol())};
    }
    const bool has_pad = writer.hand.device == Device::pad;
    if (is_fixed)
        return {has_pad ? shown_button(writer, &Control::pad, fixed->pad)
                        : shown_button(writer, &Control::keyboard, fixed->keyboard)};
    for (const DeviceKind device :
         {has_pad ? &Control::pad : &Control::keyboard, &Control::keyboard}) {
        if (const ShownButtons all = bound_buttons(writer, control, device); !all.empty())
            return {all.front()};
    }
    return {shown_as(writer.language.translated(control.label))};
}

/// Of a symbol's cell. The built-in font's line is 12 of them high.
int cell_of(const Font& font) {
    return std::max(font.height / 12, 1);
}

int width_of(const Font& font, const ShownButtons& buttons) {
    int width = font.width_of(between_buttons) * (static_cast<int>(buttons.size()) - 1);
    for (const ShownButton& button : buttons)
        width += button.symbol.empty() ? font.width_of(button.label)
                                       : (symbol::side + 1) * cell_of(font);
    return width;
}

/// Shortens the labels, then leaves buttons out, and at last cuts the label that is left.
void fit(const Font& font, ShownButtons& buttons, int room) {
    if (width_of(font, buttons) <= room) return;
    for (ShownButton& button : buttons) button.label = button.short_label;
    while (buttons.size() > 1 && width_of(font, buttons) > room) buttons.pop_back();
    std::u32string& label = buttons.front().label;
    while (label.size() > 1 && width_of(font, buttons) > room) label.pop_back();
}

/// Draws buttons in the place, colour and size of a slot.
struct HintPen {
    const Font& font;
    const Mark& slot;
    std::vector<Mark>& marks;
    TextSize size{slot.transform.scale * 100 / Transform::one};
    int used = 0;

    Mark& add(Rect area) {
        Mark& mark = marks.emplace_back(slot);
        mark.shape = Shape::rectangle;
        mark.area =
            Rect{size(used + area.left), size(area.top), size(used + area.right), size(area.bottom)}
                .moved(slot.area.corner());
        return mark;
    }

    void add_letters(std::u32string_view letters) {
        for (const char32_t letter : letters) {
            const Font::Glyph glyph = font.glyph(letter);
            if (glyph.picture != PictureId::none) add(Rect::pixel({})).picture = glyph.picture;
            used += glyph.advance;
        }
    }

    void add_symbol(std::string_view cells) {
        const int cell = cell_of(font);
        const int top = (font.height - symbol::side * cell) / 2 / cell * cell;
        const Pixel dim = multiplied(slot.colour, rgba(110, 110, 110, 110));
        for (int y = 0; y < symbol::side; ++y) {
            const std::string_view row = cells.substr(y * std::size_t{symbol::side}, symbol::side);
            for (int x = 0, end = 0; x < symbol::side; x = end) {
                end = static_cast<int>(std::min(row.find_first_not_of(row[x], x), row.size()));
                if (row[x] == '.') continue;
                add({x * cell, top + y * cell, end * cell, top + (y + 1) * cell}).colour =
                    row[x] == '#' ? slot.colour : dim;
            }
        }
        used += (symbol::side + 1) * cell;
    }

    void add_buttons(const ShownButtons& buttons) {
        for (const ShownButton& button : buttons) {
            if (&button != buttons.data()) add_letters(between_buttons);
            button.symbol.empty() ? add_letters(button.label) : add_symbol(button.symbol);
        }
    }
};

/// `first` is the first of the line's slots.
void add_filled_line(const HintWriter& writer, std::span<const Mark> line, HintSlot first,
                     std::vector<Mark>& marks) {
    const std::size_t start = marks.size();
    int growth = 0;
    for (Mark mark : line) {
        mark.area = mark.area.moved({growth, 0});
        if (mark.shape != Shape::hint) {
            marks.push_back(mark);
            continue;
        }
        HintPen pen{writer.language.font, mark, marks};
        ShownButtons buttons = buttons_for(writer, mark.slot.hint);
        fit(pen.font, buttons, pen.size.undone(mark.area.width() + first.spare - growth + 1));
        pen.add_buttons(buttons);
        growth += pen.size(pen.used) - mark.area.width();
    }
    for (Mark& mark : std::span(marks).subspan(start))
        mark.area = mark.area.moved({-growth * first.alignment / 2, 0});
}

}  // namespace

Letter letter_for(const GameControls& controls, const Font& font, Hint hint) {
    const Control& control = controls[hint.key];
    const std::string_view name =
        control.keyboard.empty() ? control.label : control.keyboard.front();
    const Hand usual;
    const Language untranslated;
    const HintWriter writer{controls, untranslated, usual};
    int room = width_of(font, buttons_for(writer, hint));
    if (hint.kind == Hint::Kind::in_hand) room = std::max(room, font.width_of(U"Space"));
    return {
        .kind = Letter::Kind::hint,
        .code = letter_of(hint),
        .glyph = {PictureId::none, std::max(room, (symbol::side + 1) * cell_of(font)), true, true},
        .name = name};
}

void HintWriter::fill(std::vector<Mark>& marks) const {
    if (std::ranges::count(marks, Shape::hint, &Mark::shape) == 0) return;
    const std::vector<Mark> blind = marks;
    marks.clear();
    std::size_t done = 0;
    for (std::size_t at = 0; at < blind.size(); at = std::max(at + 1, done)) {
        if (blind[at].shape != Shape::hint) continue;
        const HintSlot slot = blind[at].slot;
        const std::size_t start = at - std::min<std::size_t>(slot.before, at - done);
        const std::size_t end = std::min(at + slot.after + 1, blind.size());
        while (done < start) marks.push_back(blind[done++]);
        add_filled_line(*this, std::span(blind).subspan(start, end - start), slot, marks);
        done = end;
    }
    while (done < blind.size()) marks.push_back(blind[done++]);
}

std::string HintWriter::spelt_out(std::u32string_view words) const {
    std::u32string letters;
    for (const char32_t letter : words) {
        const std::optional<Hint> hint = hint_in(letter);
        if (!hint || !controls.has(hint->key)) {
            letters += letter;
            continue;
        }
        std::u32string_view gap;
        for (const ShownButton& button : buttons_for(*this, *hint))
            letters.append(std::exchange(gap, between_buttons)).append(button.label);
    }
    return utf8_of(letters);
}

}  // namespace lintel
