#include "render/scene/hud.hpp"

#include "sim/dialogue.hpp"

namespace lintel {
namespace {

constexpr int quarters_per_heart = 4;
constexpr int hearts_per_row = 10;
constexpr int max_hearts_shown = 30;
constexpr Pixel badge_colour = premultiplied(rgba(24, 20, 37, 150));
constexpr Pixel speaker_colour = rgba(254, 231, 97);

/// A panel of that height, touching the side of `box` that has the room.
Rect beside(Rect box, bool is_low, int left, Size size) {
    return Rect::at({left, is_low ? box.top - size.height : box.bottom}, size);
}

/// Lays out the display and the text box for one view.
struct Display {
    const World& world;
    Rect view;
    std::vector<Mark>& marks;
    const BoundKeys& bound;

    const Content& content = world.content();
    const Font& font = world.language().font;
    const Dialogue& dialogue = world.dialogue;
    Scale scale = world.rules().scale;
    int unit = scale.whole();  ///< What goes with text grows as the text does.
    int edge = scale(3);
    int badge_height = std::max(scale(16), font.height) + unit;
    int padding = 5 * unit;
    int margin = Dialogue::margin * unit;

    void add_hearts() {
        const std::vector<PictureId>& hearts = world.builtin().hearts;
        if (hearts.empty()) return;
        const Size size = content.atlas[hearts.front()].bounds.size();
        const int count =
            std::min(ceil_div(world.progress.max_health, quarters_per_heart), max_hearts_shown);
        for (int heart = 0; heart < count; ++heart) {
            const int quarters =
                std::clamp(world.hero().health - heart * quarters_per_heart, 0, quarters_per_heart);
            const Point corner{edge + heart % hearts_per_row * (size.width + unit),
                               edge + heart / hearts_per_row * (size.height + unit)};
            marks.push_back({Rect::pixel(corner), white,
                             hearts[quarters * (hearts.size() - 1) / quarters_per_heart]});
        }
    }

    /// From the right: the chosen item, then all that is counted.
    void add_inventory() {
        const Progress& progress = world.progress;
        const int icon_side = scale(16);
        int right = view.width() - edge;
        const auto add_item = [&](ItemId item, ItemId counted) {
            const std::u32string number =
                counted == ItemId::none ? U"" : letters_of(std::to_string(progress.count(counted)));
            const int width = icon_side + font.width_of(number) + (number.empty() ? 0 : 2 * unit);
            const Rect plate{right - width, edge, right, edge + badge_height};
            const ClipId clip =
                content.sprite(content.item(item).sprite).clip(Pose::idle, Facing::down);
            const PictureId icon = content.atlas[clip].first_picture;
            const Point centre = plate.corner() + Point{icon_side / 2, (badge_height - unit) / 2};
            marks.push_back({plate, badge_colour});
            marks.push_back(
                {Rect::pixel(centre - content.atlas[icon].bounds.centre()), white, icon});
            add_text(marks, font, number,
                     {plate.left + icon_side + unit, plate.bottom - font.height - unit});
            right = plate.left - 2 * unit;
        };
        for (const ItemId item : {progress.chosen, progress.second_chosen}) {
            if (item != ItemId::none && world.can(world.player(), Verb::item))
                add_item(item, content.item(item).ammo);
        }
        for (std::size_t index = 1; index < content.items.size(); ++index) {
            const auto item = static_cast<ItemId>(index);
            if (content.item(item).counted && progress.count(item) > 0)
                add_item(item, content.item(item).max_count > 1 ? item : ItemId::none);
        }
    }

    void add_continue_prompt() {
        const std::u32string text = letters_of(world.language().translated("Continue?"));
        const int width = font.width_of(text);
        const Rect panel = Rect::around({view.width() / 2, view.height() / 4},
                                        {width / 2 + 6 * unit, font.height / 2 + 3 * unit});
        add_panel(marks, panel, content.builtin.panel, scale);
        add_text(marks, font, text, {panel.centre().x - width / 2, panel.top + 2 * unit});
    }

    /// A small triangle whose base has its middle at `base`.
    void add_pointer(Point base, Facing way) {
        for (int step = 0; step < 3 * unit; ++step) {
            const Point middle = base + step_toward(way) * step;
            const Point half = step_toward(clockwise(way)) * (3 * unit - 1 - step);
            marks.push_back(
                {Rect::pixel(middle - half).united(Rect::pixel(middle + half)), border_colour});
        }
    }

    void add_choices(Rect box, bool is_low) {
        const int pointer_width = 7 * unit;
        const int room = is_low ? box.top : view.height() - box.bottom;
        const auto count = static_cast<int>(dialogue.choices.size());
        const int shown = std::clamp((room - 2 * padding) / font.height, std::min(count, 2), count);
        const int first = std::clamp(dialogue.choice - shown / 2, 0, count - shown);
        int width = 0;
        for (const RichText& choice : dialogue.rich_choices)
            width = std::max(width, width_of(choice));
        if (shown < count) width += pointer_width;
        const Size size{std::min(width + pointer_width + 2 * (padding + unit), box.width()),
                        shown * font.height + 2 * padding};
        Rect panel = beside(box, is_low, box.right - size.width, size);
        // Better to cover a corner of the text than to be cut off.
        panel = panel.moved({0, std::max(-panel.top, std::min(view.height() - panel.bottom, 0))});
        add_panel(marks, panel, content.builtin.panel, scale);
        for (int row = 0; row < shown; ++row) {
            const Point pen = panel.corner() + Point{padding + unit, padding + row * font.height};
            if (first + row == dialogue.choice)
                add_pointer(pen + Point{0, font.height / 2}, Facing::right);
            const RichText& choice = dialogue.rich_choices[first + row];
            add_line(marks, choice, choice.size(), pen + Point{pointer_width, 0},
                     {font, bound, width_of(choice)});
        }
        const int arrows = panel.right - padding - 3 * unit;
        if (first > 0) add_pointer({arrows, panel.top + padding + 3 * unit}, Facing::up);
        if (first + shown < count)
            add_pointer({arrows, panel.bottom - padding - 3 * unit}, Facing::down);
    }

    /// At the bottom of the view, unless that would hide the hero.
    void add_text_box() {
        const Sprite& portrait = content.sprite(dialogue.speech.portrait);
        const int inside =
            std::max(Dialogue::lines_per_page * font.height, portrait.reach.height());
        const int height = inside + 2 * padding;
        const int inset = margin - padding - unit;
        const int low_top = view.height() - inset - height;
        // Below the display, unless that leaves no room for two choices.
        const int choices = dialogue.choices.empty() ? 0 : 2 * (font.height + padding);
        const int high_top = std::min(edge + badge_height + scale(5), low_top - choices);
        const Rect hero = world.hero().body().moved(-view.corner());
        bool is_low = hero.bottom < low_top || !view.contains(world.hero().sole());
        int top = is_low ? low_top : high_top;
        // In a small view both places may hide him, so it goes to the edge that is further off.
        if (!is_low && high_top + height > hero.top) {
            is_low = hero.centre().y <= view.height() / 2;
            top = is_low ? view.height() - height : 0;
        }
        const Rect box = Rect::at({inset, std::max(top, 0)}, {view.width() - 2 * inset, height});
        add_panel(marks, box, content.builtin.panel, scale);

        Point pen{margin, box.top + padding};
        if (dialogue.speech.portrait != SpriteId::invisible) {
            const Point anchor =
                pen + Point{0, (inside - portrait.reach.height()) / 2} - portrait.reach.corner();
            marks.push_back(
                {Rect::pixel(anchor), white,
                 content.atlas.picture_at(portrait.clip(Pose::idle, Facing::down), world.tick)});
        }
        std::size_t letters = dialogue.is_typed_out ? std::u32string::npos : letters_shown(world);
        const TextStyle style{font, bound, view.width() - 2 * margin - dialogue.indent};
        for (const RichText& line : dialogue.rich_lines_of_page()) {
            add_line(marks, line, letters, pen + Point{dialogue.indent, 0}, style);
            letters -= std::min(letters, line.size());
            pen.y += font.height;
        }
        if (const std::u32string speaker = letters_of(dialogue.speech.speaker); !speaker.empty()) {
            const Rect plate =
                beside(box, is_low, box.left,
                       {font.width_of(speaker) + 2 * padding, font.height + 4 * unit});
            add_panel(marks, plate, content.builtin.panel, scale);
            add_text(marks, font, speaker, plate.corner() + Point{padding, unit}, speaker_colour);
        }
        if (!dialogue.is_typed_out) return;
        if (!dialogue.is_on_last_page()) {
            add_pointer({view.width() - margin, box.bottom - 6 * unit}, Facing::down);
        } else if (!dialogue.choices.empty()) {
            add_choices(box, is_low);
        }
    }
};

}  // namespace

void add_hud(const World& world, Rect view, std::vector<Mark>& marks, const BoundKeys& bound) {
    using Kind = Transition::Kind;
    Display display{world, view, marks, bound};
    const SceneState& scene = world.scene;
    const Transition& fade = world.transition;
    if ((fade.kind == Kind::fading_out || fade.kind == Kind::fading_in) && fade.length != 0) {
        const int dark = fade.kind == Kind::fading_out ? fade.ticks : fade.length - fade.ticks;
        const int alpha = 255 * std::min(dark, fade.length) / fade.length;
        marks.push_back({Rect::at({}, view.size()), rgba(0, 0, 0, alpha)});
    }
    if (world.content().presentation.shows_hud && scene.shows_hud) {
        display.add_hearts();
        display.add_inventory();
    }
    if (scene.fade_colour != 0) marks.push_back({Rect::at({}, view.size()), scene.fade_colour});
    std::ranges::copy_if(scene.canvas, std::back_inserter(marks),
                         [](const Mark& mark) { return !mark.is_in_world; });
    if (fade.kind == Kind::none && world.dialogue.is_open() &&
        world.dialogue.box == Dialogue::Box::built_in)
        display.add_text_box();
    const Player& player = world.player();
    if (!world.is_paused() && player.state == HeroState::dying &&
        player.state_ticks >= world.rules().hurt.death)
        display.add_continue_prompt();
}

void add_notice(const World& world, std::string_view text, Edge side, Pixel colour,
                std::vector<Mark>& marks) {
    const int unit = world.rules().scale.whole();
    const int padding = 5 * unit;
    const Size view = world.content().view;
    const Font& font = world.language().font;
    RichText letters;
    append_letters(letters, font, text);
    const std::vector<RichText> lines = wrap(letters, view.width - 2 * padding);
    int width = 0;
    for (const RichText& line : lines) width = std::max(width, width_of(line));
    const Size size{width + 2 * padding,
                    static_cast<int>(lines.size()) * font.height + 2 * (padding - unit)};
    const Rect panel = Rect::at({(view.width - size.width) / 2,
                                 side == Edge::top ? 0 : std::max(view.height - size.height, 0)},
                                size);
    add_panel(marks, panel, world.builtin().panel, world.rules().scale);
    Point pen = panel.corner() + Point{padding, padding - 2 * unit};
    for (const RichText& line : lines) {
        add_line(marks, line, line.size(), pen, {font, {}, width, colour});
        pen.y += font.height;
    }
}

void add_loading_screen(const World& world, double progress, std::vector<Mark>& marks) {
    const Size view = world.content().view;
    const Font& font = world.language().font;
    const std::u32string word = letters_of(world.language().translated("Loading"));
    const int unit = world.rules().scale.whole();
    const Rect bar = Rect::at({view.width / 4, view.height / 2}, {view.width / 2, 12 * unit});
    Rect filled = bar.grown(-4 * unit);
    filled.right = filled.left + static_cast<int>(std::max(filled.width(), 0) * progress);
    marks.push_back({Rect::at({}, view), black});
    add_text(marks, font, word,
             {(view.width - font.width_of(word)) / 2, bar.top - font.height - 2 * unit});
    add_panel(marks, bar, world.builtin().panel, world.rules().scale);
    marks.push_back({filled, border_colour});
}

}  // namespace lintel
