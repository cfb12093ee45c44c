#include "sim/dialogue_layout.hpp"

namespace lintel {

DialogueLayout::DialogueLayout(const World& world, Rect view)
    : unit(world.rules().scale.whole()),
      padding(5 * unit),
      line(std::max(world.dialogue.size(world.language().font.height), 1)) {
    place_box(world, view);
    if (!world.dialogue.choices.empty()) place_choices(world, view.size());
}

void DialogueLayout::place_box(const World& world, Rect view) {
    const Dialogue& dialogue = world.dialogue;
    const Sprite& portrait = world.content().sprite(dialogue.speech.portrait);
    const int height =
        std::max(Dialogue::lines_per_page * line, portrait.reach.height()) + 2 * padding;
    const int inset = Dialogue::margin * unit - padding - unit;
    const int low_top = view.height() - inset - height;
    // Below the display, unless that leaves no room for two choices.
    const int two_choices = dialogue.choices.empty() ? 0 : 2 * (line + padding);
    const int high_top =
        std::min(bottom_of_items(world) + world.rules().scale(5), low_top - two_choices);
    const Actor& reader = world.actors.hero(dialogue.player);
    const Rect hero = reader.body().moved(-view.corner());
    is_low = hero.bottom < low_top || !view.contains(reader.sole());
    int top = is_low ? low_top : high_top;
    // In a small view both places may hide him, so it goes to the edge that is further off.
    if (!is_low && high_top + height > hero.top) {
        is_low = hero.centre().y <= view.height() / 2;
        top = is_low ? view.height() - height : 0;
    }
    box = Rect::at({inset, std::max(top, 0)}, {view.width() - 2 * inset, height});
}

void DialogueLayout::place_choices(const World& world, Size view) {
    const Dialogue& dialogue = world.dialogue;
    const int cursor_width = 7 * unit;
    const int frame_width = cursor_width + 2 * (padding + unit);
    int widest = 0;
    for (const RichText& choice : dialogue.rich_choices)
        widest = std::max(widest, width_of(choice));
    choice_size = dialogue.size;
    while (choice_size != TextSize{} &&
           choice_size(widest) + frame_width + cursor_width > box.width())
        choice_size.percent -= text_size_step;
    choice_line = std::max(choice_size(world.language().font.height), 1);

    const int room = (is_low ? box.top : view.height - box.bottom) - 2 * padding;
    const auto count = static_cast<int>(dialogue.choices.size());
    choices_shown = std::clamp(room / choice_line, std::min(count, 2), count);
    first_choice = std::clamp(dialogue.middle_choice - choices_shown / 2, 0, count - choices_shown);
    // Where there is room, they stand further apart, for fingers.
    choice_pitch = std::clamp(room / count, choice_line, choice_line + 5 * unit);
    const int width =
        choice_size(widest) + frame_width + (choices_shown < count ? cursor_width : 0);
    const Size size{std::min(width, box.width()), choices_shown * choice_pitch + 2 * padding};
    choices = beside_box(box.right - size.width, size);
    // Better to cover a corner of the text than to be cut off.
    choices = choices.moved({0, std::max(-choices.top, std::min(view.height - choices.bottom, 0))});
    if (choices_shown < count)
        arrows = {choices.right - padding - cursor_width, choices.top, choices.right,
                  choices.bottom};
}

std::optional<int> DialogueLayout::choice_at(Point pixel) const {
    if (!choices.contains(pixel) || arrows.contains(pixel)) return std::nullopt;
    return first_choice +
           std::clamp((pixel.y - choices.top - padding) / choice_pitch, 0, choices_shown - 1);
}

}  // namespace lintel
