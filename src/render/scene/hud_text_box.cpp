#include "render/scene/hud_text_box.hpp"

#include "content/marks.hpp"

namespace lintel {
namespace {

constexpr int box_padding = 5;
constexpr int box_inset = Dialogue::margin - box_padding - 1;
/// Leaves the heads-up display clear.
constexpr int top_of_high_box = 25;
constexpr Pixel speaker_colour = rgba(254, 231, 97);

/// A small triangle whose base has its middle at `base`.
void add_pointer(std::vector<Mark>& marks, Point base, Facing way) {
    for (int step = 0; step < 3; ++step) {
        const Point middle = base + step_toward(way) * step;
        const Point half = step_toward(clockwise(way)) * (2 - step);
        marks.push_back(
            {Rect::pixel(middle - half).united(Rect::pixel(middle + half)), border_colour});
    }
}

/// A panel of that height, touching the side of `box` that has the room.
Rect beside(Rect box, bool is_low, int left, Size size) {
    return Rect::at({left, is_low ? box.top - size.height : box.bottom}, size);
}

void add_choices(const World& world, Rect box, bool is_low, int room, std::vector<Mark>& marks) {
    constexpr int pointer_width = 7;
    const Dialogue& dialogue = world.dialogue;
    const Font& font = world.language().font;
    const auto count = static_cast<int>(dialogue.choices.size());
    const int shown = std::clamp((room - 2 * box_padding) / font.height, 1, count);
    const int first = std::clamp(dialogue.choice - shown / 2, 0, count - shown);
    int width = 0;
    for (const std::u32string& choice : dialogue.choices)
        width = std::max(width, font.width_of(choice));
    const Size size{std::min(width + pointer_width + 2 * box_padding + 2, box.width()),
                    shown * font.height + 2 * box_padding};
    const Rect panel = beside(box, is_low, box.right - size.width, size);
    add_panel(marks, panel);
    for (int row = 0; row < shown; ++row) {
        const Point pen = panel.corner() + Point{box_padding + 1, box_padding + row * font.height};
        if (first + row == dialogue.choice)
            add_pointer(marks, pen + Point{0, font.height / 2}, Facing::right);
        add_text(marks, font, dialogue.choices[first + row], pen + Point{pointer_width, 0});
    }
}

}  // namespace

void add_text_box(const World& world, Rect view, std::vector<Mark>& marks) {
    const Dialogue& dialogue = world.dialogue;
    const Font& font = world.language().font;
    const Sprite& portrait = world.content().sprite(dialogue.portrait);
    const int inside = std::max(Dialogue::lines_per_page * font.height, portrait.reach.height());
    const int height = inside + 2 * box_padding;
    const int low_top = view.height() - box_inset - height;
    const bool is_low =
        world.hero().foot().y - view.top < low_top || !view.contains(world.hero().sole());
    const Rect box = Rect::at({box_inset, is_low ? low_top : top_of_high_box},
                              {view.width() - 2 * box_inset, height});
    add_panel(marks, box);

    Point pen{Dialogue::margin, box.top + box_padding};
    if (dialogue.portrait != SpriteId::invisible) {
        const Point anchor =
            pen + Point{0, (inside - portrait.reach.height()) / 2} - portrait.reach.corner();
        marks.push_back({Rect::pixel(anchor), white,
                         world.content().atlas.picture_at(portrait.clip(Pose::idle, Facing::down),
                                                          world.tick)});
    }
    std::size_t letters = dialogue.is_whole ? std::u32string::npos : letters_shown(world);
    for (const std::u32string_view line : dialogue.lines_of_page()) {
        add_text(marks, font, line.substr(0, letters), pen + Point{dialogue.indent, 0});
        letters -= std::min(letters, line.size());
        pen.y += font.height;
    }
    if (!dialogue.speaker.empty()) {
        const Rect plate =
            beside(box, is_low, box.left,
                   {font.width_of(dialogue.speaker) + 2 * box_padding, font.height + 4});
        add_panel(marks, plate);
        add_text(marks, font, dialogue.speaker, plate.corner() + Point{box_padding, 1},
                 speaker_colour);
    }
    if (!dialogue.is_whole) return;
    if (!dialogue.is_on_last_page()) {
        add_pointer(marks, {view.width() - Dialogue::margin, box.bottom - 6}, Facing::down);
    } else if (!dialogue.choices.empty()) {
        add_choices(world, box, is_low, is_low ? box.top : view.height() - box.bottom, marks);
    }
}

}  // namespace lintel
