#include "render/scene/hud.hpp"

#include "content/marks.hpp"

namespace lintel {

void add_notice(const World& world, std::string_view text, Edge side, Pixel colour,
                std::vector<Mark>& marks) {
    constexpr int padding = 5;
    const Size view = world.content().view;
    const Font& font = world.language().font;
    const std::vector<std::u32string> lines = font.wrap(letters_of(text), view.width - 2 * padding);
    int width = 0;
    for (const std::u32string& line : lines) width = std::max(width, font.width_of(line));
    const Size size{width + 2 * padding,
                    static_cast<int>(lines.size()) * font.height + 2 * padding - 2};
    const Rect panel = Rect::at({(view.width - size.width) / 2,
                                 side == Edge::top ? 0 : std::max(view.height - size.height, 0)},
                                size);
    add_panel(marks, panel);
    Point pen = panel.corner() + Point{padding, padding - 2};
    for (const std::u32string& line : lines) {
        add_text(marks, font, line, pen, colour);
        pen.y += font.height;
    }
}

void add_loading_screen(const World& world, double progress, std::vector<Mark>& marks) {
    const Size view = world.content().view;
    const Font& font = world.language().font;
    const std::u32string word = letters_of(world.language().translated("Loading"));
    const Rect bar = Rect::at({view.width / 4, view.height / 2}, {view.width / 2, 12});
    Rect filled = bar.grown(-4);
    filled.right = filled.left + static_cast<int>(std::max(filled.width(), 0) * progress);
    marks.push_back({Rect::at({}, view), black});
    add_text(marks, font, word,
             {(view.width - font.width_of(word)) / 2, bar.top - font.height - 2});
    add_panel(marks, bar);
    marks.push_back({filled, border_colour});
}

}  // namespace lintel
