#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Text has a size of 100 percent, or so many more.
inline constexpr int text_size_step = 50;

/// Where the built-in text box and its choices are, in pixels of the view.
struct DialogueLayout {
    /// At the bottom of the view, unless that would hide the hero.
    DialogueLayout(const World& world, Rect view);

    int unit;
    int padding;
    int line;  ///< The height of a line of text.
    Rect box;
    bool is_low = true;

    Rect choices;
    TextSize choice_size;  ///< Less than the text's, if the longest would not fit.
    int choice_line = 1;
    int choice_pitch = 1;
    int first_choice = 0;
    int choices_shown = 0;
    /// The strip of `choices` that has arrows to scroll them. Empty if all are shown.
    Rect arrows;

    /// A panel that touches the side of the box that has the room.
    Rect beside_box(int left, Size size) const {
        return Rect::at({left, is_low ? box.top - size.height : box.bottom}, size);
    }
    std::optional<int> choice_at(Point pixel) const;

private:
    void place_box(const World& world, Rect view);
    void place_choices(const World& world, Size view);
};

/// How far down the heads-up display's row of items reaches.
inline int bottom_of_items(const World& world) {
    const Scale scale = world.rules().scale;
    return scale(3) + std::max(scale(16), world.language().font.height) + scale.whole();
}

}  // namespace lintel
