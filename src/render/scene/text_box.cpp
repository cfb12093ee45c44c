#include "render/scene/text_box.hpp"

#include "content/hints.hpp"
#include "sim/dialogue.hpp"
#include "sim/dialogue_layout.hpp"

namespace lintel {
namespace {

constexpr Pixel speaker_colour = rgba(254, 231, 97);
constexpr Pixel hint_plate_colour = rgba(24, 20, 37);

struct TextBoxPainter {
    const World& world;
    Rect view;
    std::vector<Mark>& marks;

    const Content& content = world.content();
    const Font& font = world.language().font;
    const Dialogue& dialogue = world.dialogue;
    DialogueLayout layout{world, view};
    int unit = layout.unit;
    int padding = layout.padding;
    int margin = Dialogue::margin * unit;

    void add_frame(Rect box) { add_panel(marks, box, content.builtin.panel, world.rules().scale); }

    /// A small triangle whose base has its middle at `base`.
    void add_pointer(Point base, Facing way) {
        for (int step = 0; step < 3 * unit; ++step) {
            const Point middle = base + step_toward(way) * step;
            const Point half = step_toward(clockwise(way)) * (3 * unit - 1 - step);
            marks.push_back(
                {Rect::pixel(middle - half).united(Rect::pixel(middle + half)), border_colour});
        }
    }

    void add_page() {
        add_frame(layout.box);
        Point pen{margin, layout.box.top + padding};
        if (dialogue.speech.portrait != SpriteId::invisible) {
            const Sprite& portrait = content.sprite(dialogue.speech.portrait);
            const int spare = layout.box.height() - 2 * padding - portrait.reach.height();
            marks.push_back(
                {Rect::pixel(pen + Point{0, spare / 2} - portrait.reach.corner()), white,
                 content.atlas.picture_at(portrait.clip(Pose::idle, Facing::down), world.tick)});
        }
        std::size_t to_show = dialogue.is_typed_out ? std::u32string::npos : letters_shown(world);
        const TextStyle style{.room = view.width() - 2 * margin - dialogue.indent,
                              .size = dialogue.size};
        for (const RichText& line : dialogue.rich_lines_of_page()) {
            add_line(marks, line, to_show, pen + Point{dialogue.indent, 0}, style);
            to_show -= std::min(to_show, line.size());
            pen.y += layout.line;
        }
    }

    void add_speaker() {
        RichText name;
        append_letters(name, font, dialogue.speech.speaker);
        if (name.empty()) return;
        const Rect plate = layout.beside_box(
            layout.box.left, {dialogue.size(width_of(name)) + 2 * padding, layout.line + 4 * unit});
        add_frame(plate);
        add_line(marks, name, name.size(), plate.corner() + Point{padding, unit},
                 {.room = 0, .colour = speaker_colour, .size = dialogue.size});
    }

    void add_choices() {
        const Rect panel = layout.choices;
        add_frame(panel);
        for (int row = 0; row < layout.choices_shown; ++row) {
            const int top =
                row * layout.choice_pitch + (layout.choice_pitch - layout.choice_line) / 2;
            const Point pen = panel.corner() + Point{padding + unit, padding + top};
            if (layout.first_choice + row == dialogue.choice)
                add_pointer(pen + Point{0, layout.choice_line / 2}, Facing::right);
            const RichText& choice = dialogue.rich_choices[layout.first_choice + row];
            add_line(marks, choice, choice.size(), pen + Point{7 * unit, 0},
                     {.room = 0, .size = layout.choice_size});
        }
        const int arrows = panel.right - padding - 3 * unit;
        if (layout.first_choice > 0)
            add_pointer({arrows, panel.top + padding + 3 * unit}, Facing::up);
        if (layout.first_choice + layout.choices_shown < std::ssize(dialogue.choices))
            add_pointer({arrows, panel.bottom - padding - 3 * unit}, Facing::down);
    }

    /// What goes on, on the box's lower edge. Beneath a high box, the choices are at its right.
    void add_hints() {
        RichText hints;
        if (dialogue.is_asking()) {
            for (const Key key : {Key::up, Key::down})
                hints.push_back(letter_for(content.controls, font, {key, Hint::Kind::menu}));
            append_letters(hints, font, " ");
        }
        hints.push_back(letter_for(content.controls, font, {Key::action}));
        const int width = width_of(hints) + 2 * unit;
        const int right =
            !layout.is_low && dialogue.is_asking() ? layout.choices.left : view.width() - margin;
        const int top = std::min(layout.box.bottom - 6 * unit, view.height() - font.height);
        const Rect plate =
            Rect::at({std::max(right - 6 * unit - width, 0), top}, {width, font.height});
        marks.push_back({plate, hint_plate_colour});
        add_line(marks, hints, hints.size(), {plate.centre().x, top},
                 {.room = 0, .colour = speaker_colour, .alignment = 1});
    }
};

}  // namespace

void add_text_box(const World& world, Rect view, std::vector<Mark>& marks) {
    TextBoxPainter painter{world, view, marks};
    const Dialogue& dialogue = world.dialogue;
    painter.add_page();
    painter.add_speaker();
    if (!dialogue.is_typed_out) return;
    if (!dialogue.is_on_last_page())
        painter.add_pointer(
            {view.width() - painter.margin, painter.layout.box.bottom - 6 * painter.unit},
            Facing::down);
    if (dialogue.is_asking()) painter.add_choices();
    painter.add_hints();
}

}  // namespace lintel
